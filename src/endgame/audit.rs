//! Reading a whole table: its figures, and whether every entry follows from its successors.

use std::ops::Range;

use rayon::prelude::*;

use super::error::TableError;
use super::file::Table;
use super::folder::{Folder, Goal};
use super::forward::Successors;
use super::index::Shape;
use super::material::{FEWEST_PIECES, Material};
use super::tables::Tables;
use super::value::{Truth, Value};
use super::{lanes, placing};
use crate::morris::{ByColor, Color, Points, Position, Variant};

/// Of each table, so many entries are also checked by the rules as games use them.
const SPOT_CHECKS: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: u64,
    pub(crate) drawn: u64,
    pub(crate) lost: u64,
}

impl Tally {
    fn add(&mut self, value: Value, times: u32) {
        *match value {
            Value::Win(_) => &mut self.won,
            Value::Draw => &mut self.drawn,
            Value::Loss(_) => &mut self.lost,
        } += u64::from(times);
    }

    fn plus(self, more: Self) -> Self {
        Self {
            won: self.won + more.won,
            drawn: self.drawn + more.drawn,
            lost: self.lost + more.lost,
        }
    }
}

/// The figures of one table, with the count at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub(crate) positions: Tally,
    /// Positions that a symmetry turns into each other count once.
    pub(crate) classes: Tally,
    pub(crate) longest_win: Option<u8>,
    pub(crate) longest_loss: Option<u8>,
}

impl Census {
    fn plus(self, more: Self) -> Self {
        Self {
            positions: self.positions.plus(more.positions),
            classes: self.classes.plus(more.classes),
            longest_win: self.longest_win.max(more.longest_win),
            longest_loss: self.longest_loss.max(more.longest_loss),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Flaw {
    #[error(transparent)]
    Unusable(#[from] TableError),
    #[error(
        "{material} is wrong: {position} is stored as {stored:?}, but its moves give another value"
    )]
    Wrong { material: Material, position: String, stored: Value },
}

impl Table {
    fn position_at(&self, index: usize) -> Option<Position> {
        let shape = self.layout.shapes.get(index / self.layout.block)?;
        let mover = self.layout.movers(shape).nth(index % self.layout.block)?;
        let [ours, theirs] = [mover, shape.pieces].map(Points::from_bits);
        // With an odd number in hand it is Black's turn.
        let (turn, half) =
            (Color::BOTH[usize::from(self.material.in_hand % 2)], self.material.in_hand / 2);
        let pieces = ByColor::from_fn(|side| if side == turn { ours } else { theirs });
        let hands = ByColor::new(half, self.material.in_hand - half);
        Position::new(Variant::Standard, pieces, hands, turn, 0).ok()
    }

    fn wrong_at(&self, index: usize, stored: u8) -> Flaw {
        let position = self.position_at(index).map_or("a position".into(), |it| it.to_string());
        Flaw::Wrong { material: self.material, position, stored: Value::from_byte(stored) }
    }
}

impl Tables {
    /// Reads every block, and checks its checksum.
    pub(crate) fn check(&self) -> Result<(), TableError> {
        self.all().try_for_each(Table::check)
    }

    pub(crate) fn census(&self, material: Material) -> Result<Census, TableError> {
        let Some(table) = self.table(material) else { return Ok(Census::default()) };
        let layout = &table.layout;
        let count_block = |(block, shape): (&[u8], &Shape)| {
            let (mut census, orbit) = (Census::default(), shape.stabiliser.orbit());
            for (&byte, mover) in block.iter().zip(layout.movers(shape)) {
                let (value, mut is_least) = (Value::from_byte(byte), true);
                shape.stabiliser.each_image(mover, |image| is_least &= image >= mover);
                census.positions.add(value, orbit);
                census.classes.add(value, is_least.into());
                match value {
                    Value::Win(moves) => census.longest_win = census.longest_win.max(Some(moves)),
                    Value::Loss(moves) => {
                        census.longest_loss = census.longest_loss.max(Some(moves))
                    }
                    Value::Draw => {}
                }
            }
            census
        };
        let count_run = |number: usize| {
            let entries = table.read(layout.run(number))?;
            let shapes = &layout.shapes[number * layout.blocks_per_run()..];
            let blocks = entries.chunks(layout.block).zip(shapes);
            Ok(blocks.map(count_block).fold(Census::default(), Census::plus))
        };
        let runs = layout.runs().into_par_iter();
        runs.map(count_run).try_reduce(Census::default, |a, b| Ok(a.plus(b)))
    }

    /// Derives every entry again from `next`, which holds the tables that its moves lead to.
    fn verify(
        &self,
        material: Material,
        next: &Self,
        advance: &(impl Fn(u64) + Sync),
    ) -> Result<u64, Flaw> {
        let Some(table) = self.table(material) else { return Ok(0) };
        let derive: Box<dyn Fn(Range<usize>) -> Vec<u8> + Sync> = if material.in_hand == 0 {
            let successors = Successors::new(material, next)?;
            Box::new(move |run| successors.derive(run))
        } else {
            let entries = lanes::derive(material, next)?;
            Box::new(move |run| entries[run].to_vec())
        };
        table.layout.runs().into_par_iter().try_for_each(|number| {
            let run = table.layout.run(number);
            let (stored, derived) = (table.read(run.clone())?, derive(run.clone()));
            advance(run.len() as u64);
            let wrong = stored.iter().zip(&derived).position(|(stored, derived)| stored != derived);
            wrong.map_or(Ok(()), |at| Err(table.wrong_at(run.start + at, stored[at])))
        })?;
        self.spot_check(table)?;
        Ok(table.layout.entries() as u64)
    }

    /// The builders have their own move generators. This holds them to the one that referees games.
    fn spot_check(&self, table: &Table) -> Result<(), Flaw> {
        let entries = table.layout.entries();
        (0..entries).into_par_iter().step_by(entries.div_ceil(SPOT_CHECKS)).try_for_each(|index| {
            let (position, stored) = (table.position_at(index), table.read(index..index + 1)?[0]);
            let moves = position.and_then(|position| self.truth_of_moves(&position));
            let best = moves.map(|all| all.iter().map(|it| it.1).fold(Truth::Loss, Truth::max));
            let is_right = best == Some(Value::from_byte(stored).into());
            if is_right { Ok(()) } else { Err(table.wrong_at(index, stored)) }
        })
    }
}

impl Folder {
    /// Checks every entry of `tables`, which are the goal's. `advance` hears of the work done, and
    /// `passed` of each table or stage and its number of entries.
    pub(crate) fn verify(
        &self,
        tables: &Tables,
        goal: Goal,
        advance: &(impl Fn(u64) + Sync),
        passed: impl Fn(&str, u64),
    ) -> Result<(), Flaw> {
        for material in (FEWEST_PIECES..=self.pieces(goal)).flat_map(Material::with) {
            passed(&material.to_string(), tables.verify(material, tables, advance)?);
        }
        for in_hand in self.stages(goal) {
            let next = placing::bridge(self.each, in_hand, tables, advance)?;
            let checked =
                self.stage(in_hand).into_iter().map(|it| tables.verify(it, &next, advance));
            passed(&format!("{in_hand} in hand"), checked.sum::<Result<u64, Flaw>>()?);
        }
        Ok(())
    }
}
