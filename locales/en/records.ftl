### Game records: reading, exporting and importing them. A record is a game written down as text.

command-morris-export = Get a game's record, to keep or to open in another program
command-morris-import = Paste the record of a game played elsewhere, to replay and review it

export-ready = The record of game #{ $game }:
export-too-long = The record of game #{ $game } is too long to show, and I may not attach files here. Ask me in a DM.

# The form's title and the label of its box take 45 characters each, the example 100.
import-title = Import a game
import-label = The record, or just the moves
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Imported as game #{ $game }, for you alone and unrated.
import-dropped = I keep your last { $most } imported games, so #{ $game } has made room.
import-several = That text holds { $count } games. Please import one at a time.
import-no-moves = That record has no moves.

## How an imported game ended

end-recorded-win = 🏆 **{ $side } wins:** { $winner }, according to the record.
end-recorded-draw = 🤝 **Draw,** according to the record.
end-unrecorded = The record ends here, with no result.
record-past-draw = By our rules this game was drawn at move { $number }, after { $most } moves without a capture. It is kept whole.

## Why a record is refused. $text is what was found there.

record-at-line = Line { $line }: { $problem }
record-in-game = Game { $game }, line { $line }: { $problem }
record-bad-move = Move { $number } ({ $side }), “{ $text }”: { $reason }
record-which-piece = Several pieces can go to { $point }, so the record must say which: { $choices }.
record-no-target = The record does not say where the piece on { $point } goes.
record-off-board = { $text } is not a point on the board. Only games on the 24 points of Nine Men's Morris can be read.
record-misnumbered = Move { $expected } is due, but the record says “{ $text }”. A move is missing, or there is one too many.
record-bare-numbers = These numbers may be points, move numbers or seconds. Write coordinates (1. d6 f4), use PlayOK's own form (1. 5 14 2. 2 11), or head the two columns of moves “White” and “Black”.
record-unknown-start = The game has a set-up start that I cannot read: “{ $text }”. Give it in a FEN or Position tag, in this bot's notation or Sanmill's.
record-fits-only = { $problem } The moves do fit the variant { $name }. If that is the game, put [Variant "{ $name }"] above them.
record-contradiction = The tag “{ $text }” contradicts an earlier one.
record-unknown-result = “{ $text }” is not a result. Write 1-0, 0-1, 1/2-1/2 or *.
record-inferred-variant = The record calls its rules “Custom”. It is read as { $name }, which fits its moves. If that is wrong, name the variant in its Variant tag.
record-columns = I cannot tell which columns hold the moves. Head them “White” and “Black”, in that order, or remove the others.
record-white-missing = White's move { $number } is missing before Black's.
record-variant = This is a game of “{ $text }”. Only Nine Men's Morris and its variants No flying, Lasker and Twelve can be read.
record-bad-tag = “{ $text }” is not a tag such as [White "ada"].
record-unclosed = The “{ $text }” here is never closed.
record-unopened = The “{ $text }” here closes nothing.
record-wrong-result = The result is given as { $text }, but the rest of the record makes it { $actual }.
record-empty = There is no game in that text. A record looks like this: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = That text is too large: the limit is { $most } KiB for one game.
record-too-many-moves = The game is too long: the limit is { $most } moves, counting both sides.
record-too-many-tags = The game has too many tags: the limit is { $most }.
record-too-deep = Variations are nested too deeply: the limit is { $most } levels.
