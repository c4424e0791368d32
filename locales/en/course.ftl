### The course of strategy that follows the tutorial.

course-title = **Strategy { $number } of { $total }: { $name }** · position { $count } of { $most }
course-contents = Go to a lesson
course-part-rules = The rules, lesson { $number }
course-part-strategy = Strategy, lesson { $number }
course-finished = 🎓 **You have finished every lesson.** Go through any of them again, or try `/morris puzzle`.
button-next-position = Next position

course-name = { $lesson ->
    [crossings] The crossings
    [early-mill] Why an early mill loses
    [double-threat] Double threats while placing
    [defence] Seeing the threat
    [forcing-moves] Forcing moves
    [last-placement] The last placement
    [right-capture] What to capture
    [unstoppable-mill] The unstoppable mill
    [zugzwang] Zugzwang
    [shutting-in] Shutting in
    [running-mill] Running mills
    [sacrifice] The sacrifice
    [three-against-three] Three against three
    [against-three] Against a flying side
   *[holding-with-three] Holding with three
}

# Above each of a lesson's positions.
course-idea = { $lesson ->
    [crossings] The four points with four neighbours are the crossings: b4, d6, f4 and d2. A piece there is hard to shut in, and blocks two lines.
    [early-mill] You can close a mill here, and **that loses**. It wins one piece, but packs three of yours into one line, while your opponent gets the good points.
    [double-threat] One piece can make two open lines at once. Your opponent can block only one.
    [defence] Ask what your opponent wants to do next. Here a plan is coming that wins a piece, and one move stops it.
    [forcing-moves] A threat must be blocked, so it gains you a free move. Make one that prepares a double threat, and whose block does your opponent no good.
    [last-placement] This is your last piece in hand. From now on a mill can be closed, or blocked, only by a piece that stands next to the gap.
    [right-capture] Closing the mill is half the move. Take the piece that your opponent needs for a mill, or the one that stands in the way of your next.
    [unstoppable-mill] Once pieces slide, a threat needs no twin if no enemy piece stands next to the gap. Opening a mill of your own makes such a threat too.
    [zugzwang] Nobody may pass. If every move of your opponent gives way, you need no threat: take away the last harmless move.
    [shutting-in] A side that cannot move has lost, however many pieces it has. Close the last exits, and keep them closed.
    [running-mill] A piece that leaves one mill and closes another with the same step takes a piece with every move. Build one.
    [sacrifice] Blocking is no duty. Let your opponent close a mill if your own attack wins more.
    [three-against-three] Both sides fly, and the first mill wins. Make threats that force blocks, until one move makes two.
    [against-three] A flying side can block any one mill, and close its own from anywhere. You need two threats at once.
   *[holding-with-three] With three pieces, one mill against you ends the game. But you fly, so you can always get to the point that matters.
}

# After a right move, and after a wrong one.
course-moral = { $lesson ->
    [crossings] Early on, a crossing is usually worth more than a threat. Whoever leaves them to the opponent runs out of room later.
    [early-mill] In the opening, room is worth more than a piece. The open mill will keep, or cost your opponent a move to block.
    [double-threat] Look for an empty point where two of your half-open lines cross.
    [defence] A double threat has to be stopped before it is made: sit on its point, or make a threat that drives the play elsewhere.
    [forcing-moves] Before you make a threat, see where the block will stand. It must not make a threat of its own.
    [last-placement] Place your last piece for the slides that follow: count who can reach each gap first.
    [right-capture] First look at what your opponent could close next, and then at which piece blocks you.
    [unstoppable-mill] Count the steps to the gap. If you are nearer, the mill is yours.
    [zugzwang] When your opponent is short of room, count their moves before you look for mills.
    [shutting-in] Block with the piece that frees nothing behind it.
    [running-mill] Two lines side by side, with one piece to run between them, beat almost anything.
    [sacrifice] Before you defend, check whether your threats are faster, or outlast the loss of any one piece.
    [three-against-three] Each block pulls a piece out of its own line. Choose the threat whose block is useless to your opponent.
    [against-three] Prepare two open mills before you take your opponent down to three pieces.
   *[holding-with-three] Stop a double threat before it is made, or answer with a threat of your own that must be blocked.
}
