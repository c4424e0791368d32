### The game in the terminal. The typed commands and the letters W and B stay as they are.
### Each line is wrapped to the window when it is shown.

terminal-opening =
    Nine Men's Morris: you play { $side } against the computer ({ $level }, seed { $seed }).
    Three in a line take an enemy piece.
    Type help for the rules and commands, hint for advice, or quit to leave.
terminal-help =
    Rules
      Take turns { terminal-rule-turns }
      Three of yours in a line are a mill. Closing one takes an enemy piece, but not one in a mill while there are others. { terminal-rule-flying }
      A side loses when it is down to two pieces or cannot move. { terminal-rule-draw }
    Moves
      d6        place on d6 (W is a white piece, B a black one, a dot an empty point)
      d6-d5     move from d6 to d5; d5 alone will do if only one piece can get there
      d6-d5xb4  the same, and take b4; leave xb4 out and you are asked
    Commands
      hint      suggest a move, and say why
      undo      take back your last move and the reply
      moves     list your legal moves
      board     show the board again
      back      drop a half-made move
      draw      offer a draw
      resign    give up
      quit      leave the game unfinished
terminal-rule-turns = { $variant ->
    [lasker] to place one of your ten pieces, or else to slide one a step along the lines.
    [twelve] placing twelve pieces each, then slide them one step along the lines. { page-diagonals }
   *[standard] placing nine pieces each, then slide them one step along the lines.
}
terminal-rule-flying = { $variant ->
    [no-flying] With three pieces left, you still slide.
    [lasker] With three pieces left and none in hand, you fly anywhere.
   *[standard] With three pieces left, you fly anywhere.
}
terminal-rule-draw = { $variant ->
    [lasker] 50 moves in a row without a capture or a placement (25 each) draw.
    [twelve] A full board is a draw, and so are 50 moves in a row without a capture (25 each) once all are placed.
   *[standard] Once all are placed, 50 moves in a row without a capture (25 each) draw.
}

## Beside the board

terminal-side-placing = { $side }: { $board } on the board, { $hand } in hand, { $lost } lost
terminal-side-sliding = { $side }: { $board } on the board, { $lost } lost
terminal-side-flying = { $side }: { $board } on the board, { $lost } lost, now flying
terminal-count = { $count } moves without a capture; { $limit } draw

## Prompts

terminal-place = Your move: place a piece on an empty point, such as { $example }.
terminal-slide = Your move: slide a piece to the next point, such as { $example }.
terminal-place-or-slide = Your move: place a piece, such as { $example }, or name one of yours to slide it.
terminal-fly = Your move: fly a piece to any empty point, such as { $example }.
terminal-ask-capture = { $point } closes a mill. Which piece do you take: { $choices }?
terminal-ask-source = Which piece goes to { $point }: { $choices }?
terminal-ask-target = Where does { $point } go: { $choices }?
terminal-hint = Hint: play { $mv }. { $reason }
terminal-undone = Took back your move { $own } and the reply { $reply }.
terminal-nothing-to-undo = You have no move to take back.
terminal-draw-too-early = The computer considers a draw only once all pieces are placed.
terminal-draw-declined = The computer thinks it stands better, and plays on.

## Endings

terminal-two-pieces = { $winner ->
    [player] You win! The computer is down to two pieces.
   *[computer] The computer wins: you are down to two pieces.
    }
terminal-blocked = { $winner ->
    [player] You win! The computer cannot move.
   *[computer] The computer wins: you cannot move.
    }
terminal-fifty-moves = The game is drawn: { $limit } moves passed without a capture.
terminal-full-board = The game is drawn: the board is full.
terminal-draw-accepted = The computer accepts. The game is drawn.
terminal-resigned = You resigned. The computer wins.
terminal-left = The game is left unfinished. Thanks for playing.
terminal-unsolved = Perfect needs the solution of the whole game, which is not built here. Build it with `morris-bot tables build --all`, or play `--difficulty expert`.

review-comment = Outlook: { $outlook }. Better was { $better }: { $kept }.
review-comment-better = Better was { $better }.
