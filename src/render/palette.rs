//! The inks of each theme. A hue means the same in all of them.

use crate::game::Theme;
use crate::morris::{ByColor, Color};

pub(super) type Rgb = [u8; 3];

pub(super) struct Palette {
    pub(super) board: Rgb,
    /// Streaks in the board. A plain board repeats its own ink here.
    pub(super) grain: Rgb,
    pub(super) line: Rgb,
    /// An empty point, its outline and its coordinate.
    pub(super) socket: Rgb,
    pub(super) socket_rim: Rgb,
    pub(super) label: Rgb,
    pub(super) shadow: Rgb,
    pub(super) pieces: ByColor<PieceInks>,
    pub(super) rim_width: f32,
    /// The last move, a good move and a win.
    pub(super) blue: Rgb,
    /// The last move, where other marks matter more, and a move that draws.
    pub(super) grey: Rgb,
    /// A capture, a bad move and a loss.
    pub(super) red: Rgb,
    /// A move being chosen, and the points that it marks, which must not pass for pieces.
    pub(super) green: Rgb,
    pub(super) target: Rgb,
    /// The points that an idea is about.
    pub(super) violet: Rgb,
    /// Around blue, red and green, and written on them.
    pub(super) keyline: Rgb,
    /// The mill just closed and its edge, and the mills that stood before.
    pub(super) gold: Rgb,
    pub(super) gold_edge: Rgb,
    pub(super) standing_mill: Rgb,
    /// The nameplates. A lit one has a stripe in its muted ink.
    pub(super) waiting: Panel,
    pub(super) to_move: Panel,
    pub(super) winner: Panel,
    /// Under the pieces on a nameplate, light enough for black ones.
    pub(super) rack: Rgb,
    /// Charts and tables, and their stripes and grids.
    pub(super) paper: Panel,
    pub(super) stripe: Rgb,
}

pub(super) struct PieceInks {
    pub(super) face: Rgb,
    pub(super) relief: Rgb,
    pub(super) rim: Rgb,
    pub(super) label: Rgb,
}

/// A ground, and the inks that read well on it.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) ground: Rgb,
    pub(super) text: Rgb,
    pub(super) muted: Rgb,
}

const fn hex(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    [red, green, blue]
}

const WOOD: Palette = Palette {
    board: hex(0xe4bb82),
    grain: hex(0xdfb479),
    line: hex(0x6b4526),
    socket: hex(0xdbad70),
    socket_rim: hex(0xdbad70),
    label: hex(0x54331a),
    shadow: hex(0x4a2c14),
    pieces: ByColor::new(
        piece([0xfffcf4, 0xddd0b8, 0x6b4f35, 0x6a5c4c]),
        piece([0x1c1b20, 0x4c4b56, 0x0e0d10, 0xbdbac2]),
    ),
    rim_width: 2.0,
    blue: hex(0x1462d0),
    grey: hex(0x6c6a68),
    red: hex(0xcc2228),
    green: hex(0x157a3a),
    target: hex(0xa9d98c),
    violet: hex(0x8a22c4),
    keyline: hex(0xfffcf4),
    gold: hex(0xffd23c),
    gold_edge: hex(0x6b4526),
    standing_mill: hex(0xb07c2c),
    waiting: panel([0x45342a, 0xf3e7d6, 0xcbb69e]),
    to_move: panel([0x2f4d30, 0xffffff, 0xa9d98c]),
    winner: panel([0x5c4519, 0xffffff, 0xffd23c]),
    rack: hex(0xd5a566),
    paper: panel([0xfcf4e4, 0x2c2018, 0x73593f]),
    stripe: hex(0xefdfc2),
};

const DARK: Palette = Palette {
    board: hex(0x465163),
    grain: hex(0x465163),
    line: hex(0x8f9cb1),
    socket: hex(0x404a5b),
    socket_rim: hex(0x404a5b),
    label: hex(0xb2bdce),
    shadow: hex(0x05070c),
    pieces: ByColor::new(
        piece([0xf4f6fa, 0xbec6d4, 0x161a22, 0x535d6e]),
        piece([0x0b0d12, 0x2c323e, 0xa9b5c9, 0xb4bdcc]),
    ),
    rim_width: 2.5,
    blue: hex(0x58aaff),
    grey: hex(0xaab2be),
    red: hex(0xff6663),
    green: hex(0x5cdb88),
    target: hex(0x26694a),
    violet: hex(0xe6a3ff),
    keyline: hex(0x12161d),
    gold: hex(0xffcd45),
    gold_edge: hex(0x12161d),
    standing_mill: hex(0xb5a06a),
    waiting: panel([0x1b2029, 0xe3e8f0, 0xa2aec0]),
    to_move: panel([0x1a3d2e, 0xffffff, 0x86e0a8]),
    winner: panel([0x40361a, 0xffffff, 0xffcd45]),
    rack: hex(0x8795ab),
    paper: panel([0x232a35, 0xeef2f8, 0xa9b5c7]),
    stripe: hex(0x333c4b),
};

/// White pieces stand out from the pale board by their heavy rim.
const HIGH_CONTRAST: Palette = Palette {
    board: hex(0xeff0f2),
    grain: hex(0xeff0f2),
    line: hex(0x44484f),
    socket: hex(0xeff0f2),
    socket_rim: hex(0x9a9fa8),
    label: hex(0x3a3e45),
    shadow: hex(0x44484f),
    pieces: ByColor::new(
        piece([0xffffff, 0xffffff, 0x000000, 0x000000]),
        piece([0x000000, 0x000000, 0x000000, 0xffffff]),
    ),
    rim_width: 5.5,
    blue: hex(0x0038e0),
    grey: hex(0x686d76),
    red: hex(0xc80000),
    green: hex(0x005e24),
    target: hex(0x7df59a),
    violet: hex(0xa000c8),
    keyline: hex(0xffffff),
    gold: hex(0xffe600),
    gold_edge: hex(0x000000),
    standing_mill: hex(0x9c7c00),
    waiting: panel([0x000000, 0xffffff, 0xe4e4e4]),
    to_move: panel([0x00421a, 0xffffff, 0x7df59a]),
    winner: panel([0x3d3400, 0xffffff, 0xffe600]),
    rack: hex(0xa9aeb7),
    paper: panel([0xffffff, 0x000000, 0x2a2a2a]),
    stripe: hex(0xdadde2),
};

const fn piece([face, relief, rim, label]: [u32; 4]) -> PieceInks {
    PieceInks { face: hex(face), relief: hex(relief), rim: hex(rim), label: hex(label) }
}

const fn panel([ground, text, muted]: [u32; 3]) -> Panel {
    Panel { ground: hex(ground), text: hex(text), muted: hex(muted) }
}

impl Palette {
    pub(super) const fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Wood => &WOOD,
            Theme::Dark => &DARK,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// The crosses of lost pieces, since the board's red is too dark for a plate.
    pub(super) fn lost(&self) -> Rgb {
        mix(self.red, self.waiting.text, 0.45)
    }

    /// The inks that a board can show.
    pub(super) fn inks(&self) -> Vec<Rgb> {
        let board = [self.board, self.grain, self.line, self.socket, self.label, self.rack];
        let marks = [self.socket_rim, self.blue, self.red, self.lost(), self.keyline];
        let mills = [self.gold, self.gold_edge, self.standing_mill];
        let pieces = Color::BOTH.map(|color| &self.pieces[color]);
        let pieces = pieces.map(|it| [it.face, it.relief, it.rim, it.label]);
        let plates = [self.waiting, self.winner].map(|it| [it.ground, it.text, it.muted]);
        [&board[..], &marks, &mills, pieces.as_flattened(), plates.as_flattened()].concat()
    }
}

/// `from`, moved by this `share` of the way towards `to`.
pub(super) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let between = |a: f32, b: f32| (a + (b - a) * share).round() as u8;
    std::array::from_fn(|at| between(from[at].into(), to[at].into()))
}
