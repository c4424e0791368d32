### Puzzles, and the course's positions. $side is the solver in a goal, and the opponent in a reason.

command-morris-puzzle = Solve today's puzzle, then as many more as you like

puzzle-title = **Puzzle { $number }** · { $difficulty }
puzzle-title-today = **Today's puzzle** (no. { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
    }

## The goal

puzzle-goal-win = You play { $side }. **Find the way to win.**

## Solving. $task is one of the board's task-… messages, and $mv is in notation, such as d6-d5.

puzzle-turn = **Move { $turn } of { $moves }:** { $task }
puzzle-right = ✅ Right.
puzzle-solved = 🎉 **Solved!**
puzzle-streak = Puzzle rating: { $rating } · Streak: { $streak } · Best: { $best } · Solved at the first try: { $solved }
puzzle-tried = -# You have tried this puzzle before, so it changes neither your rating nor your streak.

## Buttons

puzzle-button-solution = Show the solution

## Asking for a puzzle, and its solution

option-number = The puzzle's number (default: today's)
puzzle-unknown = I do not have that puzzle: they are numbered from 1 to { $most }. `/morris puzzle` gives today's.
puzzle-solution = **The solution:** { $moves }
puzzle-goal-draw = You play { $side }. **Hold the draw:** a wrong move loses.
puzzle-wrong-win = ❌ **{ $mv } gives the win away.**
puzzle-wrong-draw = ❌ **{ $mv } loses.**
puzzle-blocked = { $side } blocks the mill on { $point }, and you have no quick way left to win a piece.
puzzle-parried = It gives { $side } time for { $mv }, after which you have no quick way left to win a piece.
puzzle-deep = { $side } answers { $mv }. The harm shows only later, but the solved game proves it.
puzzle-also = That is just as good as the line that I had in mind: { $moves }.
puzzle-threat = This was the threat: { $reason }
puzzle-button-next = Next puzzle
puzzle-button-share = Share my result
puzzle-by-theme = Practise a theme
puzzle-own-mistakes = My own mistakes
option-theme = Practise one idea, or the mistakes of your last games
puzzle-number-or-theme = Give either `number` or `theme`, not both.
puzzle-withdrawn = Puzzle { $number } was withdrawn, as it was unsound or dull. Your result stays. `/morris puzzle` gives today's.
puzzle-shared-solved = 🧩 🟩 **{ $player }** solved the daily puzzle (no. { $number }) at the first try. Streak: { $streak }.
puzzle-shared-missed = 🧩 🟥 The daily puzzle (no. { $number }) got the better of **{ $player }**. Can you solve it?
