//! The small signs that stand in for words. Each is about 40 pixels wide.

use super::palette::*;
use super::pen::{MIDDLE, Pen, circle, line, polygon, rounded};

pub(super) fn pointer(pen: &mut Pen) -> Option<()> {
    pen.outlined(&polygon(&[(-9.0, -14.0), (13.0, 0.0), (-9.0, 14.0)])?, EBONY, EBONY)
}

pub(super) fn player(pen: &mut Pen, body: Rgb, rim: Rgb) -> Option<()> {
    pen.at((0.0, 12.0), 1.0, |pen| pen.outlined(&rounded(16.0, 8.0, 8.0)?, body, rim))?;
    pen.outlined(&circle((0.0, -9.0), 11.0)?, body, rim)
}

pub(super) fn robot(pen: &mut Pen, body: Rgb, rim: Rgb, ink: Rgb) -> Option<()> {
    pen.stroke(&line(&[(0.0, -18.0), (0.0, -8.0)])?, 4.0, rim);
    pen.outlined(&circle((0.0, -19.0), 3.5)?, body, rim);
    pen.at((0.0, 6.0), 1.0, |pen| {
        pen.outlined(&rounded(24.0, 5.0, 3.0)?, body, rim);
        pen.outlined(&rounded(18.0, 15.0, 7.0)?, body, rim);
        [-8.0, 8.0].into_iter().try_for_each(|x| pen.disc((x, -3.0), 4.5, ink))?;
        pen.stroke(&line(&[(-7.0, 8.0), (7.0, 8.0)])?, 3.0, ink)
    })
}

/// Four corners around a whole piece, which neither a ring nor the cross of a taken piece resembles.
pub(super) fn viewfinder(pen: &mut Pen) -> Option<()> {
    for (width, color) in [(12.0, IVORY), (8.0, RED)] {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = [(33.0, 14.0), (33.0, 33.0), (14.0, 33.0)].map(|(a, b)| (a * x, b * y));
            pen.stroke(&line(&corner)?, width, color);
        }
    }
    Some(())
}

pub(super) fn crown(pen: &mut Pen, body: Rgb, rim: Rgb) -> Option<()> {
    let tips = [(-18.0, -8.0), (0.0, -14.0), (18.0, -8.0)];
    let outline = [(-14.0, 13.0), tips[0], (-8.0, 1.0), tips[1], (8.0, 1.0), tips[2], (14.0, 13.0)];
    tips.iter().try_for_each(|&tip| pen.disc(tip, 5.0, rim))?;
    pen.outlined(&polygon(&outline)?, body, rim);
    tips.iter().try_for_each(|&tip| pen.disc(tip, 3.0, body))
}

/// Given up, or fallen on the clock.
pub(super) fn flag(pen: &mut Pen) -> Option<()> {
    let top = [(-12.0, -17.0), (-3.0, -19.0), (7.0, -14.0), (17.0, -16.0)];
    let bottom = top.map(|(x, y)| (x, y + 20.0));
    let cloth: Vec<_> = top.into_iter().chain(bottom.into_iter().rev()).collect();
    pen.fill(&polygon(&cloth)?, IVORY);
    pen.stroke(&line(&[(-13.0, -18.0), (-13.0, 19.0)])?, 4.0, IVORY)
}

pub(super) fn padlock(pen: &mut Pen) -> Option<()> {
    pen.disc(MIDDLE, 22.0, IVORY)?;
    pen.disc(MIDDLE, 20.0, RED)?;
    pen.stroke(&circle((0.0, -6.0), 6.5)?, 3.5, IVORY);
    pen.at((0.0, 4.0), 1.0, |pen| pen.fill(&rounded(11.0, 8.0, 3.0)?, IVORY))?;
    pen.disc((0.0, 4.0), 2.8, RED)
}

pub(super) fn wings(pen: &mut Pen) -> Option<()> {
    let feathers =
        [((7.0, -2.0), (29.0, -14.0)), ((7.0, 2.0), (27.0, -3.0)), ((7.0, 5.0), (21.0, 7.0))];
    for (width, color) in [(11.0, IVORY), (7.0, BLUE)] {
        for side in [-1.0, 1.0] {
            for (root, tip) in feathers {
                pen.stroke(&line(&[root, tip].map(|(x, y)| (x * side, y)))?, width, color);
            }
        }
    }
    pen.disc((0.0, 3.0), 10.0, BLUE)?;
    pen.disc((0.0, 3.0), 7.0, IVORY)
}

pub(super) fn cross(pen: &mut Pen, reach: f32, width: f32, color: Rgb) -> Option<()> {
    for x in [-reach, reach] {
        pen.stroke(&line(&[(x, -reach), (-x, reach)])?, width, color);
    }
    Some(())
}

pub(super) fn equals(pen: &mut Pen, color: Rgb) -> Option<()> {
    for y in [-7.0, 7.0] {
        pen.stroke(&line(&[(-13.0, y), (13.0, y)])?, 7.0, color);
    }
    Some(())
}

pub(super) fn void(pen: &mut Pen) -> Option<()> {
    pen.stroke(&circle(MIDDLE, 16.0)?, 5.0, IVORY);
    pen.stroke(&line(&[(-11.0, 11.0), (11.0, -11.0)])?, 5.0, IVORY)
}

/// Points right, with its tip on the origin.
pub(super) fn arrowhead(pen: &mut Pen) -> Option<()> {
    pen.outlined(&polygon(&[MIDDLE, (-21.0, -16.0), (-21.0, 16.0)])?, BLUE, IVORY)
}
