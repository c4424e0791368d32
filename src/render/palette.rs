//! The colours.

pub(super) type Rgb = [u8; 3];

pub(super) const FRAME: Rgb = [38, 30, 28];
pub(super) const TRAY: Rgb = [84, 68, 60];
pub(super) const WOOD: Rgb = [218, 172, 114];
pub(super) const INLAY: Rgb = [229, 188, 134];
pub(super) const SHADOW: Rgb = [172, 126, 78];
pub(super) const LINE: Rgb = [98, 62, 36];
pub(super) const IVORY: Rgb = [255, 252, 244];
pub(super) const IVORY_SHADE: Rgb = [218, 208, 190];
pub(super) const EBONY: Rgb = [22, 22, 28];
pub(super) const EBONY_SHINE: Rgb = [74, 76, 90];
pub(super) const GOLD: Rgb = [255, 206, 52];
pub(super) const BLUE: Rgb = [16, 98, 214];
pub(super) const RED: Rgb = [208, 34, 38];
