//! Endings off the board, as records give them and as they are exported.

use mancala_records::{Conclusion, Opponent, Reader, Reason, Record, Save, Tags, Verdict};
use mancala_rules::{Game, GameId, Rules, Side};

#[track_caller]
fn record(text: &str) -> Record {
    let entry = Reader::new(text).unwrap().next().unwrap();
    assert_eq!(entry.faults, [], "{text}");
    entry.record.unwrap()
}

fn from_tags(pairs: &[(&str, &str)]) -> Option<Conclusion> {
    let mut tags = Tags::default();
    for (name, value) in [("South", "Juma"), ("North", "Ali")].iter().chain(pairs) {
        tags.set(name, value);
    }
    Conclusion::from_tags(&tags, &Game::opening(Rules::new(GameId::Toguz)))
}

#[test]
fn a_result_is_understood_in_every_spelling() {
    for (result, spellings) in [
        (Some(Verdict::South), &["1-0", "1:0", "1 – 0", "25-19", "South", "White won", "juma"][..]),
        (Some(Verdict::North), &["0-1", "0-2", "0-1 (time)", "north", "Ali", "White resigns"]),
        (Some(Verdict::Draw), &["1/2-1/2", "½-½", "0,5 - 0,5", "0.5-0.5", "24-24", "Draw"]),
        (None, &["*", "?", "", "0-0", "0-+1", "1-0, 0-1", "Somebody"]),
    ] {
        for (name, text) in ["Result", "winner"]
            .into_iter()
            .flat_map(|name| spellings.iter().map(move |&text| (name, text)))
        {
            let expected = result.map(|result| Conclusion::new(result, Reason::Unstated));
            assert_eq!(from_tags(&[(name, text)]), expected, "{name}: {text}");
        }
    }
    assert_eq!(from_tags(&[("Result", "*"), ("winner", "north")]).unwrap().result, Verdict::North);
}

#[test]
fn the_termination_tag_gives_the_reason() {
    for (text, reason) in [
        ("Time forfeit", Reason::Time),
        ("time limit", Reason::Time),
        ("Timea won by resignation", Reason::Resignation),
        ("Game drawn by agreement", Reason::Agreement),
        ("Normal", Reason::Unstated),
    ] {
        let conclusion = from_tags(&[("Result", "1-0"), ("Termination", text)]);
        assert_eq!(conclusion.unwrap().reason, reason, "{text}");
    }
}

#[test]
fn the_moves_may_tell_the_reason() {
    for (text, result, reason) in [
        ("1. 76 resigns", Verdict::South, Reason::Resignation),
        ("1. 76 {White resigns.}", Verdict::North, Reason::Resignation),
        ("1. 76 98 сдался 1-0", Verdict::South, Reason::Resignation),
        ("winner: north;\n1: 6L* 5L; A resigns", Verdict::North, Reason::Resignation),
        ("1. 76 {Black nearly resigned} 98 1-0", Verdict::South, Reason::Unstated),
        ("1. F 19-29", Verdict::North, Reason::Unstated),
        ("1. F 20-28", Verdict::North, Reason::Count),
    ] {
        let (read, expected) = (record(text), Some(Conclusion::new(result, reason)));
        assert_eq!(read.conclusion(), expected, "{text}");
        assert_eq!(Conclusion::from_tags(&read.tags, &read.game), expected, "{text}");
    }
    assert_eq!(record("1. 76 {He should have resigned}").conclusion(), None);
}

#[test]
fn a_game_that_is_over_on_the_board_has_no_conclusion() {
    let mut read = record("[FEN \"0-0-0-0-0-1-3-0-0-0-0-0-23-21-S\"] 1. F 23-25");
    let before = read.clone();
    read.conclude(Conclusion::new(Verdict::South, Reason::Time));
    assert_eq!((read.conclusion(), read), (None, before));
}

#[test]
fn every_conclusion_survives_every_format() {
    for &id in GameId::ALL {
        let mut game = Game::opening(Rules::new(id));
        for _ in 0..2 {
            for result in [Verdict::South, Verdict::North, Verdict::Draw] {
                for &reason in Reason::ALL {
                    let mut written = Record::new(game.clone());
                    written.tags.set("winner", "south");
                    written.conclude(Conclusion::new(result, reason));
                    let text = written.export().1;
                    let read = record(&text).conclusion();
                    assert_eq!(read, Some(Conclusion::new(result, reason)), "{text}");
                }
            }
            if let Some(token) = game.legal().first() {
                game.play(token).unwrap();
            }
        }
    }
}

#[test]
fn playing_on_forgets_the_result_and_its_reason() {
    let Record { mut game, tags, .. } = record("1. 76 resigns");
    let mut save = Save::new("id".into(), &game, Opponent::Human, Side::South, 0);
    save.tags = tags;
    game.play("a").unwrap();
    save.set_game(&game, Vec::new(), 1);
    assert_eq!(save.tags, Tags::default());
}

#[test]
fn a_reason_is_stored_by_its_name() {
    for reason in Reason::ALL {
        assert_eq!(serde_json::to_value(reason).unwrap(), reason.name());
    }
}
