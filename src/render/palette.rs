//! The inks of each theme. A hue means the same in all of them.

use crate::game::Theme;
use crate::morris::{ByColor, Color};

pub(super) type Rgb = [u8; 3];

pub(super) struct Palette {
    pub(super) board: Rgb,
    /// Streaks in the board. A plain board repeats its own ink here.
    pub(super) grain: Rgb,
    pub(super) line: Rgb,
    /// An empty point, and its coordinate.
    pub(super) socket: Rgb,
    pub(super) label: Rgb,
    pub(super) shadow: Rgb,
    pub(super) pieces: ByColor<PieceInks>,
    pub(super) rim_width: f32,
    /// The last move, a good move and a win.
    pub(super) blue: Rgb,
    /// A capture, a bad move and a loss.
    pub(super) red: Rgb,
    /// A move being chosen, and the points that it marks, which must not pass for pieces.
    pub(super) green: Rgb,
    pub(super) target: Rgb,
    /// Around blue, red and green, and written on them.
    pub(super) keyline: Rgb,
    /// The mill just closed and its edge, and the mills that stood before.
    pub(super) gold: Rgb,
    pub(super) gold_edge: Rgb,
    pub(super) standing_mill: Rgb,
    /// The nameplates.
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
    socket: hex(0xd5a566),
    label: hex(0x54331a),
    shadow: hex(0x4a2c14),
    pieces: ByColor::new(
        piece([0xfffcf4, 0xddd0b8, 0x6b4f35, 0x6a5c4c]),
        piece([0x1c1b20, 0x4c4b56, 0x0e0d10, 0xbdbac2]),
    ),
    rim_width: 2.0,
    blue: hex(0x1462d0),
    red: hex(0xcc2228),
    green: hex(0x157a3a),
    target: hex(0xa9d98c),
    keyline: hex(0xfffcf4),
    gold: hex(0xffd23c),
    gold_edge: hex(0x6b4526),
    standing_mill: hex(0xb07c2c),
    waiting: panel([0x45342a, 0xf3e7d6, 0xcbb69e]),
    to_move: panel([0x35703c, 0xffffff, 0xdcefd4]),
    winner: panel([0xffd23c, 0x261a0e, 0x5c4310]),
    rack: hex(0xc9a06a),
    paper: panel([0xfcf4e4, 0x2c2018, 0x73593f]),
    stripe: hex(0xefdfc2),
};

const DARK: Palette = Palette {
    board: hex(0x465163),
    grain: hex(0x465163),
    line: hex(0x8795ab),
    socket: hex(0x535f73),
    label: hex(0xd0d8e6),
    shadow: hex(0x05070c),
    pieces: ByColor::new(
        piece([0xf4f6fa, 0xbec6d4, 0x161a22, 0x535d6e]),
        piece([0x0b0d12, 0x2c323e, 0xa9b5c9, 0xb4bdcc]),
    ),
    rim_width: 2.5,
    blue: hex(0x58aaff),
    red: hex(0xff6663),
    green: hex(0x5cdb88),
    target: hex(0x26694a),
    keyline: hex(0x12161d),
    gold: hex(0xffcd45),
    gold_edge: hex(0x12161d),
    standing_mill: hex(0xb5a06a),
    waiting: panel([0x1b2029, 0xe3e8f0, 0xa2aec0]),
    to_move: panel([0x24704c, 0xffffff, 0xd0f0de]),
    winner: panel([0xffcd45, 0x1c1808, 0x57420e]),
    rack: hex(0x7d8ba1),
    paper: panel([0x232a35, 0xeef2f8, 0xa9b5c7]),
    stripe: hex(0x333c4b),
};

/// The board is grey so that white pieces stand out from it as black ones do.
const HIGH_CONTRAST: Palette = Palette {
    board: hex(0xb9bec6),
    grain: hex(0xb9bec6),
    line: hex(0x000000),
    socket: hex(0xb9bec6),
    label: hex(0x000000),
    shadow: hex(0xb9bec6),
    pieces: ByColor::new(
        piece([0xffffff, 0xffffff, 0x000000, 0x000000]),
        piece([0x000000, 0x000000, 0x000000, 0xffffff]),
    ),
    rim_width: 4.0,
    blue: hex(0x0038e0),
    red: hex(0xc80000),
    green: hex(0x005e24),
    target: hex(0x7df59a),
    keyline: hex(0xffffff),
    gold: hex(0xffe600),
    gold_edge: hex(0x000000),
    standing_mill: hex(0x6e5600),
    waiting: panel([0x000000, 0xffffff, 0xe4e4e4]),
    to_move: panel([0x7df59a, 0x000000, 0x000000]),
    winner: panel([0xffe600, 0x000000, 0x000000]),
    rack: hex(0xb9bec6),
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

    /// The inks that a board can show.
    pub(super) fn inks(&self) -> Vec<Rgb> {
        let board = [self.board, self.grain, self.line, self.socket, self.label, self.rack];
        let marks = [self.blue, self.red, self.keyline];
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
