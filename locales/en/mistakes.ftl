### A review's page for one mistake. $mv is a move in notation.

review-you = { $side } (you)
review-button-own-mistakes = Go through your mistakes
review-button-mistakes = Go through the mistakes
review-own-mistake = **Your mistake { $number } of { $count }**
review-mistake = **{ $side }'s mistake { $number } of { $count }**
review-left = Outlook for { $side }: { $kept } before it, { $outlook } after it.
review-step = ▶ **On the board, { $number } of { $total }:** { $played }
review-played-alt = The move { $mv } is marked as a mistake.
review-find = Find a better move than { $mv }.
review-found = ✅ **{ $mv }** is better! Outlook: { $outlook }.
button-try-again = Try again
review-button-better = Show the better move
review-button-why = Play it out ▶
review-button-next = Next mistake
review-could-gain = { $side } could have won a piece { $moves ->
    [one] at once
   *[other] by force in { $moves } moves
}. Can you find how?
review-could-win = { $side } could have won the game { $moves ->
    [one] at once
   *[other] by force in { $moves } moves
}. Can you find how?
review-no-better = ❌ **{ $mv }** is not good enough. Outlook for { $side } after it: { $outlook }.
review-marks = -# Diamonds mark the points that the idea is about.
review-button-lesson = Lesson: { $name }
review-button-practise = Practise another
review-nothing-to-practise = Your last five games have no more mistakes to practise. `/morris play` starts a new one, and `/morris puzzle` has others.
