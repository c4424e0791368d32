### The tutorial. The learner plays White, and $task is one of the board's task-… messages.

command-morris-learn = Learn the rules in five minutes, and then strategy, one position at a time
learn-offer = New to Nine Men's Morris? A few positions teach you all of it. Your game will wait.
button-learn = Learn in 5 minutes
button-next-lesson = Next lesson
button-skip-lesson = Skip this lesson
button-play-beginner = Play against Beginner
learn-title = **Lesson { $number } of { $total }: { $name }**
learn-turn = -# You are White: { $task }
learn-again = ✅ { $played }
    { "" }**Now close a mill again.**

learn-name = { $lesson ->
    [place] Placing
    [mill] A mill
    [protected] Protected pieces
    [slide] Sliding
    [block] Blocking
    [double-mill] The double mill
    [fly] Flying
    [win-by-taking] Winning by taking
   *[win-by-blocking] Winning by blocking
    }

learn-task = { $lesson ->
    [place] You each have nine pieces, and take turns placing them. Each key below is a point of the board. **Place a piece on a point with four neighbours.**
    [mill] Three of your pieces on one line are a mill, and closing one takes an enemy piece. **Close a mill, then take a piece.**
    [protected] Pieces in a mill cannot be taken while others stand outside. Black is about to close a second mill. **Close yours, and take a piece so that Black cannot.**
    [slide] Once all are placed, a move slides one piece along a line to the next empty point. **Slide into a mill.**
    [block] Before each move, look for what your opponent threatens. **Stop Black from closing a mill.**
    [double-mill] Here one piece can leave a mill and close another in the same move. **Find that move.**
    [fly] A side that is down to three pieces flies: it moves to any empty point. **Fly into a mill.**
    [win-by-taking] Whoever is down to two pieces has lost. Black has three. **Win now.**
   *[win-by-blocking] Whoever cannot move has lost too. **Leave Black without a move.**
    }

learn-wrong = { $lesson ->
    [place] That point has fewer than four neighbours. Look at the middle of each side of the middle square.
    [mill] That is no mill: all three must stand on one drawn line, and corners are not joined. Look at d7 and d6.
    [protected] Close your mill on f2, and take one of the two pieces that aim at b2.
    [slide] That closes no mill. Which piece can reach g7?
    [block] Black had two in a line, and a third piece next to the gap on d6.
    [double-mill] That closes no mill. Try the piece that can go between d7 and d6.
    [fly] That closes no mill. Keep the two pieces that share a line, and bring the third.
    [win-by-taking] Black still has three pieces. Close the mill on f2.
   *[win-by-blocking] Black can still move. Only d1 is open to the black pieces.
    }

learn-solved = { $lesson ->
    [place] Those four points leave a piece the most room to move, so they are a good start.
    [mill] The lines across the squares count too. A piece that is taken never comes back.
    [protected] a1, d1 and g1 were safe in their mill. Of the rest, take the piece that threatens most.
    [slide] You may also slide out of a mill, and close it again on your next move.
    [block] A piece in the gap stops the mill for as long as it stays there.
    [double-mill] That is a double mill: it takes a piece with every move, and usually wins.
    [fly] Even three pieces can be dangerous, so take care when your opponent flies.
    [win-by-taking] Two pieces can make no mill, so the game is over.
   *[win-by-blocking] Black is locked in, and you know the whole game! One rule more: 50 moves without a capture are a draw.
    }
