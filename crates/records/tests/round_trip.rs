//! Whatever is written reads back the same, for every game and any house rules.

use mancala_records::{Format, Link, Note, Opponent, Reader, Record, Remark, Save, Variation};
use mancala_rules::{Game, GameId, Rules, Side, Start};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const SET_UP: &str = "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4";

/// Words that mean something to the reader, with single spaces between them.
fn text() -> impl Strategy<Value = String> {
    let words = [
        "}",
        "{",
        ";",
        "%",
        "\\",
        "\"]",
        "”]",
        "[Event",
        "\"x\"]",
        "1.",
        "2:",
        "A",
        "76",
        "1-0",
        "date:",
        "(",
        ")",
        "zero",
        "<b>",
        "Айгүл",
        "extraordinarily",
    ];
    prop::collection::vec(select(words.to_vec()), 1..20).prop_map(|words| words.join(" "))
}

fn play(game: &mut Game, choices: &[Index]) {
    for choice in choices {
        match game.legal() {
            _ if game.outcome().is_some() => return,
            legal if legal.is_empty() => game.play(SET_UP).unwrap(),
            legal => game.play(choice.get::<String>(&legal)).unwrap(),
        }
    }
}

prop_compose! {
    fn game()(
        id in select(GameId::ALL),
        options in prop::collection::vec(any::<(Index, Index)>(), 0..3),
        deal in any::<u32>(),
        choices in prop::collection::vec(any::<Index>(), 0..200),
        from_board in prop::bool::weighted(0.25),
    ) -> Game {
        let options = options.iter().filter(|_| !id.settings().is_empty()).map(|(setting, value)| {
            let setting = setting.get(id.settings());
            (setting.name(), *value.get(setting.values()))
        });
        let rules = Rules::with(id, options).unwrap_or(Rules::new(id));
        let mut game = Game::new(rules, Start::Opening { deal }).unwrap();
        if from_board {
            play(&mut game, &choices[..choices.len() / 4]);
            game = Game::new(rules, Start::Board(game.board())).unwrap_or(game);
        }
        play(&mut game, &choices);
        game
    }
}

prop_compose! {
    fn record()(
        game in game(),
        name in prop_oneof![Just("Juma".to_owned()), text()],
        notes in prop::collection::vec((any::<Index>(), text(), 0..3, any::<[Index; 3]>()), 0..4),
    ) -> Record {
        let mut record = Record::new(game.clone());
        record.set_player(Side::South, &name);
        for (place, text, kind, choices) in notes {
            let after = place.index(game.plies().len() + 1);
            let remark = match kind {
                1 if after > 0 => Remark::Glyph("!?".into()),
                2 if after > 0 => {
                    let mut line = game.clone();
                    while line.plies().len() >= after {
                        line.undo();
                    }
                    play(&mut line, &choices);
                    let mut variation = Variation::default();
                    variation.moves.extend(line.plies()[after - 1..].iter().map(|ply| ply.token().into()));
                    variation.notes.push(Note(variation.moves.len(), Remark::Comment(text)));
                    Remark::Variation(variation)
                }
                _ => Remark::Comment(text),
            };
            record.notes.push(Note(after, remark));
        }
        record.notes.sort_by_key(|note| note.0);
        record
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn through_a_link(game in game(), name in text()) {
        let mut link = Link::new(game);
        link.name = Some(name.chars().take(Link::MAX_NAME).collect());
        prop_assert_eq!(link.to_string().parse(), Ok(link));
    }

    #[test]
    fn through_a_save(record in record()) {
        let mut save = Save::new("id".into(), &record.game, Opponent::Human, Side::South, 0);
        (save.tags, save.notes) = (record.tags.clone(), record.notes.clone());
        prop_assert_eq!(Record::try_from(&Save::from_json(&save.to_json())?), Ok(record));
    }

    #[test]
    fn through_a_file(records in prop::collection::vec(record(), 1..4)) {
        let texts = records.iter().map(|record| record.export().1).collect::<Vec<_>>();
        let file = texts.join("\n");
        let entries = Reader::new(&file)?.collect::<Vec<_>>();
        prop_assert_eq!(entries.len(), records.len(), "{}", file);
        for ((entry, record), text) in entries.into_iter().zip(records).zip(texts) {
            prop_assert_eq!(entry.faults, [], "{}", text);
            let read = entry.record.unwrap();
            prop_assert_eq!(&read.notes, &record.notes, "{}", text);
            prop_assert_eq!(read.tags.player(Side::South), record.tags.player(Side::South));
            prop_assert!(read.game == record.game, "{}", text);
            prop_assert_eq!(read.export().1.to_lowercase(), text.to_lowercase());
        }
    }
}

#[test]
fn each_game_is_written_as_its_players_write_it() {
    for (format, text) in [
        (
            Format::Ogn,
            "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"?\"]\n\
             [South \"Ama\"]\n[North \"?\"]\n[Result \"*\"]\n\n1. D b 2. F e 3. C+2 d+3\n",
        ),
        (
            Format::PlayOk,
            "[Event \"1\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
             [Result \"0-1\"]\n\n1. 76(10) 76(10) 2. 99 89(12) 3. 12(22) 56X 0-1\n",
        ),
        (Format::Transcript, "south: Juma;\n% A remark\n1: A6L* a5L; Another\n2: A3R;\n"),
        (Format::Mgn, "[Variant \"bestemshe\"]\n[MGN \"1\"]\n\n1. 32(6) 43(2) *\n"),
        (Format::Mgn, "[Variant \"oanquan\"]\n[MGN \"1\"]\n\n1. AR cL (1... cR) *\n"),
        (Format::Mgn, include_str!("fixtures/record-1.mgn")),
    ] {
        let record = Reader::new(text).unwrap().next().unwrap().record.unwrap();
        assert_eq!(record.export(), (format, text.to_owned()));
    }
}

#[test]
fn a_result_tag_that_is_no_result_stays_out_of_the_moves() {
    for result in ["0-+1", "White won", ""] {
        let text = format!("[Result \"{result}\"] 1. 76");
        let record = Reader::new(&text).unwrap().next().unwrap().record.unwrap();
        assert!(record.export().1.ends_with("1. 76(10) *\n"), "{result}");
    }
}

#[test]
fn oware_is_written_as_ogn_only_if_auale_can_read_it() {
    let circling = "[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"] A a B b C c D d E e F f";
    for (format, text) in [
        (Format::Ogn, "1. D {Good (I think).} b !? (1... c {or so}) 2. F"),
        (Format::Ogn, "[Options \"repetitions=none\"] 1. D b"),
        (Format::Ogn, circling),
        (Format::Mgn, &format!("{circling} A")),
        (Format::Mgn, "{A title} 1. D b"),
        (Format::Mgn, "1. D b (1... c (1... d))"),
        (Format::Mgn, "1. D b (1... c {bad :) face})"),
        (Format::Mgn, "1. D b ; a {brace}"),
        (Format::Mgn, "[South-Club \"Accra\"] 1. D b"),
        (Format::Mgn, r#"[Event "[\"Cup\"] final"] 1. D b"#),
    ] {
        let record = Reader::new(text).unwrap().next().unwrap().record.unwrap();
        assert_eq!(record.export().0, format, "{text}");
    }
}
