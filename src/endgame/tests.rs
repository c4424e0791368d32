//! The tables against the rules and outside figures. Only the smallest is ever built here.

use std::fs;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

use super::index::Layout;
use super::*;
use crate::morris::Position;
use crate::morris::testing::{moves, rows, seeded};
use crate::morris::topology::{MILLS, PLAIN, SYMMETRIES, image};

const SMALLEST: Material = Material { mover: 3, other: 3, in_hand: 0 };
const SIX: Goal = Goal::Pieces(FEWEST_PIECES);
static TABLES: LazyLock<Tables> = LazyLock::new(|| build(&folder().1, &|_| {}));

fn folder() -> (TempDir, Folder) {
    let guard = tempfile::tempdir().unwrap();
    let folder = Folder::new(guard.path().join("tables"));
    (guard, folder)
}

fn build(folder: &Folder, tell: &(impl Fn(Event) + Sync)) -> Tables {
    let mut tables = Tables::default();
    folder.build(&mut tables, SIX, tell).unwrap();
    tables
}

/// A folder with the smallest table, its entries changed by `edit` under a valid checksum.
fn copy(edit: impl FnOnce(&mut [u8])) -> (TempDir, Folder) {
    let (guard, folder) = folder();
    let mut entries = TABLES.read(SMALLEST, 0..210_140).unwrap().to_vec();
    edit(&mut entries);
    fs::create_dir(folder.path()).unwrap();
    file::write(&folder.file(SMALLEST), &[&file::plain_header(SMALLEST, &entries), &entries])
        .unwrap();
    (guard, folder)
}

fn vectors() -> impl Iterator<Item = (Position, Vec<&'static str>)> {
    rows(include_str!("../../tests/data/endgames.tsv")).map(|row| (row[1].parse().unwrap(), row))
}

#[test]
fn the_figures_for_three_a_side_are_the_known_ones() {
    let census = TABLES.census(SMALLEST).unwrap();

    assert_eq!(census.positions, Tally { won: 2_232_160, drawn: 4_112, lost: 455_648 });
    assert_eq!(census.classes, Tally { won: 140_621, drawn: 269, lost: 28_736 });
    assert_eq!((census.longest_win, census.longest_loss), (Some(25), Some(26)));
}

#[test]
fn values_and_choices_agree_with_malom_at_any_count() {
    for (position, row) in vectors() {
        let (mv, value) = TABLES.choose(&position, &mut StdRng::seed_from_u64(1)).unwrap();
        let (expected, allowed) = match row[2] {
            "win" => (Value::Win(row[3].parse().unwrap()), row[5]),
            "loss" => (Value::Loss(row[3].parse().unwrap()), row[5]),
            _ => (Value::Draw, row[4]),
        };
        assert_eq!(value, expected, "{}", row[0]);
        assert!(allowed == "*" || moves(allowed).contains(&mv), "{}: {mv}", row[0]);
        if let Value::Win(length) | Value::Loss(length) = value {
            assert_eq!(TABLES.line(&position).len(), usize::from(length), "{}", row[0]);
        }
    }
}

#[test]
fn a_draw_is_held_with_the_move_that_leaves_most_losing_replies() {
    for (position, row) in vectors().filter(|(_, row)| row[2] == "draw") {
        let losing_replies = |next: Position| {
            let loses = |reply: &_| {
                matches!(TABLES.value(&next.play_unchecked(*reply)), Some(Value::Win(_)))
            };
            next.moves().into_iter().filter(loses).count()
        };
        let after = position.moves().into_iter().map(|mv| position.play_unchecked(mv));
        let most =
            after.filter(|it| TABLES.value(it) == Some(Value::Draw)).map(losing_replies).max();

        let (mv, _) = TABLES.choose(&position, &mut StdRng::seed_from_u64(2)).unwrap();

        assert_eq!(Some(losing_replies(position.play_unchecked(mv))), most, "{}", row[0]);
    }
}

#[test]
fn other_material_and_pieces_in_hand_are_outside_the_tables() {
    assert_eq!(TABLES.probe(0b1111, 0b111 << 8, 0), None);
    assert_eq!(TABLES.probe(0xFFF, 0xFFF << 12, 0), None);
    assert_eq!(TABLES.value(&"WW./.../.../.....W/.../BB./..B w 1 1 0".parse().unwrap()), None);
    assert_eq!((TABLES.most_pieces(), Tables::default().most_pieces()), (6, 0));
}

#[test]
fn a_block_on_the_fiftieth_move_wins() {
    let value = Value::Loss(0);

    assert_eq!(value.at_count(50), Value::Loss(0));
    assert_eq!(value.before(false).at_count(49), Value::Win(1));
    assert_eq!(value.before(false).before(false).at_count(49), Value::Draw);
}

#[test]
fn verifying_passes_a_sound_table_and_finds_one_wrong_entry() {
    let (_guard, folder) = copy(|entries| entries[1000] ^= 2);

    let verify = |tables: &Tables| {
        folder.verify(tables, SIX, &|_| {}, |_, entries| assert_eq!(entries, 210_140))
    };
    verify(&TABLES).unwrap();
    assert!(matches!(verify(&build(&folder, &|_| {})), Err(Flaw::Wrong { .. })));
}

#[test]
fn any_damage_is_refused_and_a_build_reports_and_mends_it() {
    let (_guard, folder) = copy(|_| {});
    let path = folder.file(SMALLEST);
    let sound = fs::read(&path).unwrap();
    let flips = (0..file::HEADER).chain([sound.len() - 1]).map(|place| {
        let mut bytes = sound.clone();
        bytes[place] ^= 1;
        bytes
    });
    for bytes in flips.chain([vec![], sound[..100].to_vec(), [&sound[..], b"!"].concat()]) {
        fs::write(&path, bytes).unwrap();
        assert!(!folder.open(&mut Tables::default(), SIX).unwrap_err().is_missing());
    }
    fs::write(path.with_extension("partial"), "left by an interruption").unwrap();

    let (rejected, work) = (AtomicU32::new(0), AtomicU64::new(0));
    build(&folder, &|event| match event {
        Event::Rejected(_) => _ = rejected.fetch_add(1, Relaxed),
        Event::Advanced(entries) => _ = work.fetch_add(entries, Relaxed),
        _ => {}
    });

    assert_eq!((rejected.into_inner(), work.into_inner()), (1, folder.needs_to_build(SIX).work));
    assert!(fs::read(&path).unwrap() == sound && !path.with_extension("partial").exists());
}

#[test]
fn two_builders_in_one_folder_build_a_table_once() {
    let (_guard, folder) = folder();
    let built = AtomicU32::new(0);
    let tell = |event: Event| _ = built.fetch_add(matches!(event, Event::Built(_)).into(), Relaxed);

    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(build(&folder, &tell).most_pieces(), 6));
        }
    });

    assert_eq!(built.into_inner(), 1);
}

#[test]
fn the_library_builds_nothing_until_a_game_is_down_to_twelve_pieces() {
    let (_guard, folder) = folder();
    let library = Library::up_to(FEWEST_PIECES, folder.clone(), |error| panic!("{error}"));
    let thirteen = "WWW/WWW/W../BBBBBB/.../.../... w 0 0 0".parse().unwrap();
    let twelve = "WWW/WWW/.../BBBBBB/.../.../... w 0 0 0".parse().unwrap();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(50));

    assert!(library.tables_for(&Position::START).or(library.tables_for(&thirteen)).is_none());
    assert!(!library.building.is_completed() && !folder.path().exists());

    let built = (0..1200).inspect(|_| pause()).find_map(|_| library.tables_for(&twelve));
    assert_eq!(built.unwrap().most_pieces(), 6);
    let restarted = Library::up_to(FEWEST_PIECES, folder, |error| panic!("{error}"));
    assert!(restarted.tables_for(&Position::START).is_some());
}

#[test]
fn every_symmetry_keeps_mills_and_neighbours() {
    for symmetry in 0..SYMMETRIES {
        assert!(MILLS.iter().all(|&mill| MILLS.contains(&image(mill, symmetry))));
        for point in (0..24).map(|index| 1 << index) {
            let neighbours = PLAIN.neighbours(image(point, symmetry));
            assert_eq!(image(PLAIN.neighbours(point), symmetry), neighbours);
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn an_index_names_an_image_of_its_position(
        points in Just((0..24).collect::<Vec<u32>>()).prop_shuffle(),
        movers in 0..=9usize,
        others in 0..=6usize,
    ) {
        let bits = |points: &[u32]| points.iter().map(|point| 1 << point).sum::<u32>();
        let (mover, other) = (bits(&points[..movers]), bits(&points[24 - others..]));
        let layout = Layout::of(Material::of(mover, other));

        let index = layout.index(mover, other);

        let shape = &layout.shapes[index / layout.block];
        let named = (layout.movers(shape).nth(index % layout.block).unwrap(), shape.pieces);
        prop_assert!((0..SYMMETRIES).any(|it| (image(mover, it), image(other, it)) == named));
    }
}
