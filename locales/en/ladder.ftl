### Choosing a level, and Adaptive's steps.

level-step = Adaptive, step { $step }
levels = **Choose a level.** Beginner overlooks things as newcomers do. Adaptive finds your strength within a few games, so that you win about half.
button-play = Play
button-another-level = Another level

## How a game has changed the step

ladder-up = 📈 Adaptive goes up to step **{ $step }** of { $most }.
ladder-down = 📉 Adaptive goes down to step **{ $step }** of { $most }.
ladder-stays = Adaptive stays at step **{ $step }** of { $most }.
ladder-set-up = A game from a set-up position does not change your step.
ladder-helped = Adaptive stays at step **{ $step }** of { $most }: a win with hints or undo does not raise it.

## In one's own statistics

stats-step = Your step with Adaptive: **{ $step }** of { $most }.
