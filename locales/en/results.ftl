tournament-crosstable-alt = The crosstable of the first { $count } of { $total } players: a row for each, with every result, the opponent's row and the total.
tournament-crosstable-key = In the crosstable, 3w1 is a win as White against row 3, and 3b½ a draw as Black. + and - are byes and forfeits, and * has no result. A result in [ ] does not count. An apostrophe before a name keeps a spreadsheet from changing it.
tournament-bracket-alt = The bracket of a knockout of { $count } players, with each tie's seeds, score and winner. Round { $round }:

## Words in the pictures and in the crosstable's file. A cell must not look like a number or a date.

results-bye = bye
results-player = Player { $number }
results-row = Row
results-place = Place
results-name = Name
results-points = Points
results-round = Round { $number }
results-against = Against { $number }
results-game = Game { $number }
tournament-games-elsewhere = For its games, use this command in { $channel }.
