### Descriptions of commands and options, of at most 100 characters each, and the two pages.

command-morris = Play Nine Men's Morris
command-morris-play = Play against the computer
command-morris-challenge = Challenge someone, or anyone, to a game
command-morris-move = Make a move by typing it
command-morris-board = Show a game's board
command-morris-games = List your games and the others in this channel
command-morris-resign = Give up a game
command-morris-draw = Offer a draw, or accept one
command-morris-rules = How the game is played
command-morris-help = What this bot can do
option-difficulty = How strong the computer is (default: Adaptive, which finds your strength)
option-color = The colour you play; White moves first
option-private = Play where only you can see it, and post nothing
option-opponent = Whom to challenge (leave out: anyone may accept)
option-move = For example d6, d6-d5, or d6-d5xb4 to take a piece
option-game = The game's number (leave out if only one fits)
option-player = Whose games (default: yours)
option-share = Show it to everyone in the channel

page-rules =
    ## Nine Men's Morris
    Each side has { page-pieces } pieces, and White moves first. Three of your pieces on one line are a **mill**.

    1. **Place.** Take turns putting a piece on any empty point.
    2. **Take.** Whenever your move closes a mill, take one enemy piece. A piece in a mill is safe unless all its fellows are in mills too. You may open a mill and close it again.
    3. { page-slide }
    4. { page-fly }

    You **win** when your opponent has two pieces left or cannot move.
    { page-draw }
page-pieces = { $variant ->
    [lasker] ten
    [twelve] twelve
   *[standard] nine
}
page-slide = { $variant ->
    [lasker] **Slide.** Instead of placing, and once your hand is empty, move a piece along a line to the next empty point.
   *[standard] **Slide.** Once your hand is empty, move a piece along a line to the next empty point.
}
page-fly = { $variant ->
    [no-flying] **No flying.** Down to three pieces, you still slide.
    [lasker] **Fly.** Down to three pieces, with none in hand, you may move to any empty point.
   *[standard] **Fly.** Down to three pieces, you may move to any empty point.
}
page-draw = { $variant ->
    [lasker] It is a **draw** after 50 moves (25 each) without a capture or a placement.
   *[standard] It is a **draw** after 50 moves (25 each) without a capture, counted once all pieces are placed.
}
page-rules-alt = Four boards: a piece is placed, a mill of three in a line takes a piece, a piece slides to the next point, and a piece flies across the board.

help-privacy-policy = Privacy policy: <{ $link }>

## Beside the rules

page-mills = The lines that cross the squares make mills too. The corners of different squares are not joined.
page-mills-alt = The whole board. a7, d7 and g7 are a mill, and so are a4, b4 and c4 across the squares. The corners e3, f2 and g1 are not joined, and are no mill.
button-rules-moves = Show the four moves
button-rules-board = Show the board
