### Words that are drawn in pictures. There is little room, so keep them short.

picture-computer = Computer
picture-move = Move { $number }
picture-per-move = { $clock }/move
picture-won = { $side } wins
picture-drawn = Draw
picture-no-result = No result
picture-two-pieces = Two pieces left
picture-blocked = Blocked
picture-fifty-moves = 50 moves
picture-full-board = Full board
picture-resigned = Resigned
picture-time = Out of time
picture-agreed = Agreed
picture-absent = Absent
picture-ruling = By ruling
picture-evaluation = Who stood better
picture-evaluation-caption = Move by move; higher is better for White
picture-grid = Who scored what against whom
picture-crosstable = Each round's result, over the opponent's number
picture-bracket = Knockout: the winners go on to the right

## The card of a person's statistics

card-caption = Nine Men's Morris
card-won = Won
card-drawn = Drawn
card-lost = Lost
card-helped = Won with help
card-rating = Rating
card-place = Place
card-step = Adaptive step
card-tournaments = Tournaments won
card-rated-games = Rated games
card-adaptive-games = Games against Adaptive
card-puzzle-rating = Puzzle rating
card-puzzles = Puzzles
card-accuracy = Accuracy
card-reviewed-games = Reviewed games
