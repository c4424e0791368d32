//! One game as its players see it. It knows no rules, only the keypad and the alt text.

use super::message::Message;
use super::person::Person;
use super::place::Channel;

const READING_ORDER: &str =
    "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";

/// The points that White and Black hold.
type Pieces = [Vec<String>; 2];

pub(crate) struct Table {
    pub(crate) number: u64,
    white: Person,
    /// `None` is the computer.
    black: Option<Person>,
    pieces: Pieces,
    plies: usize,
}

/// The pieces that a board's alt text lists.
fn shown(message: &Message) -> Option<Pieces> {
    let (white, rest) = message.alt_text().strip_prefix("White: ")?.split_once(". Black: ")?;
    let points =
        |side: &str| side.split(' ').filter(|point| *point != "none").map(str::to_owned).collect();
    Some([points(white), points(rest.split_once('.')?.0)])
}

/// The points of `d6-d5xb4`, in the order in which they are tapped.
fn taps(mv: &str) -> Vec<&str> {
    mv.split(['-', 'x']).collect()
}

impl Table {
    /// `white` challenges `black` where `white` is, and `black` accepts.
    #[track_caller]
    pub(crate) fn between(white: &Person, black: &Person) -> Self {
        let challenge =
            white.run(&format!("/morris challenge opponent:{black} color:White")).reply();
        Self::accept(&challenge, white, black)
    }

    /// `black` accepts a challenge by `white`.
    #[track_caller]
    pub(crate) fn accept(challenge: &Message, white: &Person, black: &Person) -> Self {
        black.click(challenge, "Accept").answered();
        let board = white.shared.wait("the first board", |world| {
            let mut newer =
                world.messages_in(challenge.channel).filter(|message| message.id >= challenge.id);
            newer.find(|message| shown(message).is_some()).cloned()
        });
        Self::of(&board, white, Some(black.at(white.channel)))
    }

    #[track_caller]
    pub(crate) fn against_computer(white: &Person, difficulty: &str) -> Self {
        Self::of(&white.run(&format!("/morris play difficulty:{difficulty}")).reply(), white, None)
    }

    pub(crate) fn of(board: &Message, white: &Person, black: Option<Person>) -> Self {
        Self {
            number: board.game_numbers()[0],
            white: white.clone(),
            black,
            pieces: Pieces::default(),
            plies: 0,
        }
    }

    /// Both sides have moved, so that the game can have a result.
    #[track_caller]
    pub(crate) fn opened(mut self) -> Self {
        self.tap("a1");
        if self.black.is_some() {
            self.tap("g7")
        } else {
            drop(self.computer_moves())
        }
        self
    }

    pub(crate) fn channel(&self) -> Channel {
        self.white.channel
    }

    pub(crate) fn mover(&self) -> &Person {
        if self.plies.is_multiple_of(2) {
            &self.white
        } else {
            self.black.as_ref().expect("a person is to move")
        }
    }

    /// White's and Black's pieces on the board.
    pub(crate) fn piece_counts(&self) -> [usize; 2] {
        [self.pieces[0].len(), self.pieces[1].len()]
    }

    /// This game's newest public board that passes `test`, once there is one.
    #[track_caller]
    pub(crate) fn board_where(&self, test: impl Fn(&Message) -> bool) -> Message {
        self.white.shared.wait(
            &format!("a board of #{} after {:?}", self.number, self.pieces),
            |world| {
                let ours = |message: &&Message| {
                    !message.is_private() && message.game_numbers().first() == Some(&self.number)
                };
                let mut boards = world.messages_in(self.white.channel).filter(ours);
                boards.rfind(|board| shown(board).is_some() && test(board)).cloned()
            },
        )
    }

    /// The board, once it shows every move so far and none half made.
    #[track_caller]
    pub(crate) fn board(&self) -> Message {
        self.board_where(|board| self.is_shown_by(board) && !board.offers("↩"))
    }

    /// The board, once it has no point left to press.
    #[track_caller]
    pub(crate) fn final_board(&self) -> Message {
        self.board_where(|board| self.is_shown_by(board) && board.points().is_empty())
    }

    pub(crate) fn is_shown_by(&self, message: &Message) -> bool {
        shown(message).as_ref() == Some(&self.pieces)
    }

    /// Taps one point that does not finish the move, and returns the board that asks for more.
    #[track_caller]
    pub(crate) fn begin(&self, board: &Message, point: &str) -> Message {
        self.mover().click(board, point).answered();
        self.board_where(|next| next.id == board.id && next.offers("↩") && next.rows != board.rows)
    }

    /// Makes moves such as `"d6 f4 d6-d5xb4"` on the keypad.
    #[track_caller]
    pub(crate) fn tap(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            let mut points = taps(mv);
            let last = points.pop().unwrap();
            let board = points.iter().fold(self.board(), |board, point| self.begin(&board, point));
            self.mover().click(&board, last).answered();
            self.expect(mv);
        }
    }

    /// Makes moves with `/morris move`.
    #[track_caller]
    pub(crate) fn type_in(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            self.mover().run(&format!("/morris move move:{mv} game:{}", self.number)).answered();
            self.expect(mv);
        }
    }

    /// Notes a move that the test made in some other way.
    pub(crate) fn expect(&mut self, mv: &str) {
        let side = self.plies % 2;
        let (step, taken) = mv.split_once('x').unwrap_or((mv, ""));
        let (from, to) = step.split_once('-').unwrap_or(("", step));
        self.pieces[1 - side].retain(|point| point != taken);
        self.pieces[side].retain(|point| point != from);
        self.pieces[side].push(to.to_owned());
        self.pieces[side].sort_by_key(|point| READING_ORDER.find(point.as_str()));
        self.plies += 1;
    }

    /// Forgets the moves noted so far, and notes these.
    pub(crate) fn replay(&mut self, moves: &[String]) {
        (self.pieces, self.plies) = (Pieces::default(), 0);
        moves.iter().for_each(|mv| self.expect(mv));
    }

    /// Waits for the computer's answer to the last move, and notes it.
    #[track_caller]
    pub(crate) fn computer_moves(&mut self) -> Message {
        // Whatever it plays, a black piece stands where the last move left none.
        let arrived = |board: &Message| {
            shown(board).is_some_and(|[_, black]| black.iter().any(|p| !self.pieces[1].contains(p)))
        };
        let board = self.board_where(|board| arrived(board) && !board.offers("↩"));
        self.pieces = shown(&board).unwrap();
        self.plies += 1;
        board
    }
}
