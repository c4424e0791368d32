//! What must hold for any text that a person can send. The targets in `fuzz/` call these.

use crate::discord::respell;
use crate::game::{Record, TimeControl, read_records};
use crate::i18n::Language;
use crate::morris::{Line, Move, Position, Reading, Variant, read_move, read_position};

/// A game that is read is legal, and survives export and storage. A refusal can be put in words.
pub fn record(text: &str) {
    let records = read_records(text).unwrap_or_else(|error| {
        assert!(!Language::ENGLISH.record_error(&error, str::to_owned).is_empty());
        Vec::new()
    });
    let game = |record: Record| (record.line, record.score);
    for record in records {
        let mut replayed = Line::new(*record.line.start());
        assert!(record.line.moves().iter().all(|&mv| replayed.play_on(mv).is_ok()));
        let (written, expected) = (record.to_string(), (replayed, record.score));
        assert_eq!(Record::from_stored(&written).map(game).as_ref(), Some(&expected), "{written}");
        let again = read_records(&written).map(|all| Vec::from_iter(all.into_iter().map(game)));
        assert_eq!(again, Ok(vec![expected]), "{written}");
    }
}

/// A position that is read can be played on, and it and its successors are read back as written.
pub fn position(text: &str) {
    for start in Variant::ALL.iter().filter_map(|&variant| read_position(variant, text).ok()) {
        let reread = |position: Position| read_position(start.variant(), &position.to_string());
        assert_eq!(reread(start), Ok(start));
        if start.ending().is_none() {
            assert!(!start.moves().is_empty());
            for mv in start.moves() {
                let next = start.play_unchecked(mv);
                assert_eq!((start.play(mv), reread(next)), (Ok(next), Ok(next)));
            }
        }
    }
}

/// Each line is typed in turn, or sets up a position. What is understood is legal or begins a legal move.
pub fn typed_move(text: &str) {
    for variant in Variant::ALL {
        let mut position = Position::start(variant);
        for line in text.lines() {
            position = read_position(variant, line).unwrap_or(position);
            let Ok(reading) = read_move(&position, line) else { continue };
            let fits = |mv: Move| match reading {
                Reading::Move(read) => mv == read,
                Reading::NeedsCapture { from, to } => {
                    (mv.from, mv.to) == (from, to) && mv.take.is_some()
                }
                Reading::NeedsSource { to, sources } => {
                    mv.to == to && mv.from.is_some_and(|from| sources.contains(from))
                }
                Reading::NeedsTarget { from } => mv.from == Some(from),
            };
            assert!(position.moves().into_iter().any(fits), "{reading:?} in {position}");
            if let Reading::Move(mv) = reading {
                assert_eq!(read_move(&position, &mv.to_string()), Ok(reading));
                position = position.play_unchecked(mv);
            }
        }
    }
}

/// A clock that is read is within the limits, and comes back from the form that the database stores.
pub fn clock(text: &str) {
    let Ok(clock) = text.parse::<TimeControl>() else { return };
    assert_eq!(clock.to_string().parse(), Ok(clock));
    assert!(match clock {
        TimeControl::Minutes { minutes, increment } =>
            (1..=180).contains(&minutes) && increment <= 180,
        TimeControl::Hours(hours) => (4..14 * 24).contains(&hours),
        TimeControl::Days(days) => (1..=14).contains(&days),
    });
}

/// At most one kind of button reads an id, and it reads its own spelling back unchanged.
pub fn button_id(text: &str) {
    let spellings = respell(text);
    assert!(spellings.len() <= 1);
    for id in spellings {
        assert_eq!(respell(&id), [id]);
    }
}

#[test]
fn the_properties_hold_for_plain_input() {
    record("[White \"ada\"]\n\n1. d6 f4 2. d7 b4 3. d5xb4 b4 1-0");
    record("1. d6 d6");
    position("WWW/WWW/.../BBBBBB/.../.../... w 0 0 0");
    typed_move("d6\nF4\n2\nb4\nd5\nd5 x b4\nWWW/WWW/.../BBBBBB/.../.../... w 0 0 0\nd6\nd5");
    ["5+3", "12 hours", "2 weeks"].into_iter().for_each(clock);
    button_id("forget:true");
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::morris::testing::seeded(256))]

    #[test]
    fn any_text_is_refused_or_a_clock_that_round_trips(text in "\\PC{0,6}|[0-9]{1,3}[+dhm:.][0-9]{0,3}") {
        clock(&text);
    }
}
