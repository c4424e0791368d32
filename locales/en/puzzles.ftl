### Puzzles. All of these messages are private.

command-morris-puzzle = Solve today's puzzle, then as many more as you like

puzzle-title = **Puzzle { $number }** · { $difficulty }
puzzle-title-today = **Today's puzzle** (no. { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
    }

## The goal. $moves is 2, 3 or 4, and counts the solver's moves only.

puzzle-goal-win = You play { $side }. **Win in { $moves } moves,** against any defence.
puzzle-goal-capture = You play { $side }. **Take a piece in { $moves } moves,** against any defence, without losing one first.

## Solving. $task is one of the board's task-… messages, and $mv is in notation, such as d6-d5.

puzzle-turn = **Move { $turn } of { $moves }:** { $task }
puzzle-right = ✅ Right.
puzzle-wrong = ❌ **{ $mv } is not it:** the defence can now hold out too long.
puzzle-solved = 🎉 **Solved!**
puzzle-streak = Streak: { $streak } · Best: { $best } · Solved at the first try: { $solved }
puzzle-tried = -# You have tried this puzzle before, so it does not change your streak.
puzzle-more = For another puzzle, choose a difficulty.

## Buttons

puzzle-button-back = Back to the puzzle
puzzle-button-solution = Show the solution

## Asking for a puzzle, and its solution

option-number = The puzzle's number (default: today's)
puzzle-unknown = I do not have that puzzle: they are numbered from 1 to { $most }. `/morris puzzle` gives today's.
puzzle-solution = **The solution:** { $moves }
