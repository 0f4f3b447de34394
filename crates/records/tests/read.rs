//! Reading records, clean and as people save them.

mod support;

use mancala_records::{BadFile, Note, Problem, Reader, Record, Remark, encoding_of, notation};
use mancala_rules::{BadRules, Game, GameId, Illegal, Rules, Setting, Side};
use support::{entries, record};

const OGN: &str = r#"[Variant "Oware Abapa"]
[Event "Club night"]
[South "Ama Mensah"]
[North "Kofi"]
[Result "*"]

1. D b 2. F e 3. C+2 d+3 4. C e
"#;

const PLAYOK: &str = r#"[Event "1"]
[White "Айгүл"]
[Black "Нурлан"]
[Result "0-1"]

1. 76(10) 76(10) 2. 99 89(12) 3. 12(22) 56X 4. 81 0-1
"#;

const BARE: &str = "1. 76 76\n2. 99 89\n3. 12 56x\n4. 81\n";

const BAO: &str = "title: First;\nSouth: Juma;\nwinner: north;\n1: 6L* 5L;\n2: 3R A5L; why not\n";

fn moves(record: &Record) -> String {
    record.game.plies().iter().map(|ply| ply.token()).collect::<Vec<_>>().join(" ")
}

fn comment(after: usize, text: &str) -> Note {
    Note(after, Remark::Comment(text.into()))
}

/// The legal part of the first game, and its only problem.
#[track_caller]
fn fault(text: &str) -> (String, Problem) {
    let entry = entries(text).remove(0);
    let [fault] = entry.faults.try_into().unwrap();
    (entry.record.as_ref().map(moves).unwrap_or_default(), fault.problem)
}

#[test]
fn the_format_is_recognised_from_the_content() {
    for (text, game, played) in [
        (OGN, GameId::Oware, "D b F e C d C e"),
        (PLAYOK, GameId::Toguz, "G g I h A e H"),
        (BARE, GameId::Toguz, "G g I h A e H"),
        ("76 76 99", GameId::Toguz, "G g I"),
        (BAO, GameId::Bao, "A6L* a5L A3R a5L"),
        (include_str!("fixtures/record-1.mgn"), GameId::Kalah, "B F swap C"),
    ] {
        let record = record(text);
        assert_eq!((record.game.rules().game(), moves(&record).as_str()), (game, played));
    }
    assert_eq!(record(PLAYOK).tags.player(Side::North), Some("Нурлан"));
    assert_eq!(record(BAO).notes, [comment(4, "why not")]);
}

#[test]
fn white_space_of_any_kind_reads_the_same() {
    for text in [OGN, PLAYOK, BARE, BAO] {
        for messy in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n  "),
            text.replace('\n', " "),
            text.replace(' ', "\t"),
            text.replace(' ', "\u{a0} "),
            format!("\u{feff}\n\n{}\u{1a}", text.trim_end()),
        ] {
            assert_eq!(record(&messy), record(text), "{messy:?}");
        }
    }
}

#[test]
fn a_line_may_break_anywhere_between_words_and_marks() {
    for text in [OGN, PLAYOK, BARE] {
        let broken = text.replace(' ', "\n").replace('+', "\n+").replace('(', "\n(");
        assert_eq!(record(&broken.replace('X', "\nX")), record(text));
        assert_eq!(record(&text.replace(". ", ".")), record(text));
    }
}

#[test]
fn letter_case_is_free_where_it_tells_nothing() {
    for text in [OGN, PLAYOK, BARE, BAO] {
        for odd in [text.to_lowercase(), text.to_uppercase()] {
            assert_eq!(record(&odd).game, record(text).game, "{odd}");
        }
    }
    assert_eq!(record(&BARE.replace('x', "х")), record(BARE));
    let (played, problem) = fault("1. D b 2. f e");
    assert!(matches!(problem, Problem::Move { number: 3, why: Illegal::NotYours, .. }));
    assert_eq!(played, "D b");
}

#[test]
fn moves_may_be_laid_out_in_many_ways() {
    for text in [
        "1. 76 76; 2. 99 89; 3. 12 56x; 4. 81",
        "1) 76 76 2) 99 89 3) 12 56x 4) 81",
        "1 . 76 - 76\n2 . 99 - 89\n3 . 12 - 56x\n4 . 81",
        "1\t76\t76\n2\t99\t89\n3\t12\t56x\n4\t81",
        "1 | 76[10] | 76[10]\n2 | 99 | 89[12]\n3 | 12 | 56x\n4 | 81",
        "\u{202a}1. 76 76 2. 99 89 3. 12 56x 4. 81\u{202c}",
    ] {
        let twice = entries(&format!("{text}\n\n{text}")).into_iter().map(|entry| entry.record);
        assert_eq!(twice.collect::<Vec<_>>(), [Some(record(BARE)), Some(record(BARE))], "{text}");
    }
    assert_eq!(record(&BAO.replace('L', "\nL ").replace('R', " R >")).game, record(BAO).game);
    assert_eq!(moves(&record("1: 6L* 5L; (good) 2: 3R 5L;")), moves(&record(BAO)));
    assert_eq!(fault("1 76 76\n3 99 89").1, Problem::Numbering { expected: 2, found: 3 });
}

/// From its eleventh row on, the numbers of a table look like moves of Toguz.
#[test]
fn a_long_table_keeps_its_numbers_apart_from_its_moves() {
    let (mut game, mut table) = (Game::opening(Rules::new(GameId::Toguz)), String::new());
    for index in 0..40 {
        game.play(&game.legal()[0]).unwrap();
        if index % 2 == 0 {
            table += &format!("\n{}", index / 2 + 1);
        }
        table += &format!("\t{}", notation(&game, index));
    }
    assert_eq!(record(&table).game, game);
}

#[test]
fn a_remark_among_the_moves_is_no_move() {
    let read = record("1. 76 [0:05] 76 ; 2. 12 was better\n2. 99 resigns");
    assert_eq!(moves(&read), "G g I");
    assert_eq!(
        read.notes,
        [comment(1, "0:05"), comment(2, "2. 12 was better"), comment(3, "resigns")]
    );
}

#[test]
fn a_slip_on_the_last_line_is_not_taken_for_a_footer() {
    for slip in ["2. 9q 89", "2. oops 89", "9q", "99 and so on", "I won"] {
        let (legal, problem) = fault(&format!("1. 76 76\n\n{slip}"));
        assert_eq!(legal, if slip.starts_with("99") { "G g I" } else { "G g" });
        assert!(matches!(problem, Problem::Move { why: Illegal::Notation, .. }), "{slip}");
    }
}

#[test]
fn a_result_has_several_spellings() {
    for (written, result) in [("1:0", "1-0"), ("0 - 1", "0-1"), ("0.5-0.5", "1/2-1/2")] {
        assert_eq!(record(&format!("{BARE}{written}")).tags.get("Result"), Some(result));
    }
}

#[test]
fn a_heading_or_a_doubled_tag_is_no_game() {
    for heading in ["1", "12", "A", "[Club games]", "Date: 1 May"] {
        for text in [OGN, PLAYOK, BAO, BARE] {
            assert_eq!(record(&format!("{heading}\n\n{text}")).game, record(text).game);
        }
    }
    for heading in ["2018", "2019-05-12", "№ 5", "1. Round", "3. Ama - Kofi"] {
        let all = entries(&format!("{BARE}\n{heading}\n{OGN}"));
        assert_eq!(all.iter().map(|entry| entry.faults.len()).collect::<Vec<_>>(), [0, 0]);
        assert_eq!(all[1].record.as_ref().unwrap().notes, [comment(0, heading)]);
    }
    assert_eq!(record(&OGN.replace("[North", "[North \"Kofi\"]\n[North")), record(OGN));
    let dated = record(&format!("Date: May\n\n{}", BAO.replace("winner", "date: 1994;\nwinner")));
    assert_eq!(
        (dated.tags.get("date"), dated.tags.get("south")),
        (Some("May, 1994"), Some("Juma"))
    );
}

#[test]
fn a_variant_has_several_spellings() {
    for variant in ["Oware-Abapa", "Oware (Abapa)", "Standard"] {
        assert_eq!(record(&OGN.replace("Oware Abapa", variant)).game, record(OGN).game);
    }
    assert_eq!(record(&OGN.replace('"', "'")), record(OGN));
    assert_eq!(record(&format!("[Variant \"Тоғызқұмалақ\"]\n{BARE}")).game, record(BARE).game);
}

#[test]
fn a_title_or_footer_becomes_a_comment() {
    for title in ["Club games (2018)", "A game of 12 May", "Round 3: final", "% 1. E", "Финал"]
    {
        for text in [OGN, PLAYOK, BARE, BAO] {
            let (titled, clean) = (record(&format!("{title}\n\n{text}The end\n")), record(text));
            assert_eq!((&titled.game, &titled.tags), (&clean.game, &clean.tags));
            assert_eq!(titled.notes[0], comment(0, title.trim_start_matches("% ")));
            assert_eq!(titled.notes.last(), Some(&comment(clean.game.plies().len(), "The end")));
        }
    }
    assert_eq!(record(&format!("Event: old\n{PLAYOK}")).tags, record(PLAYOK).tags);
}

#[test]
fn games_of_any_formats_share_a_file() {
    let texts = [OGN, OGN, BARE, BARE, BAO, BAO, PLAYOK, BARE, PLAYOK, BAO, OGN];
    for between in ["", "\n", "\nAnother game\n", "31.01.2022, Taraz\n"] {
        let texts = texts.map(|text| format!("{between}{text}"));
        let mut reader = Reader::new(&texts.concat()).unwrap();
        for text in &texts {
            let entry = reader.next().unwrap();
            assert_eq!(reader.entry_at(entry.bookmark).as_ref(), Some(&entry));
            assert_eq!((entry.record, entry.faults), (Some(record(text)), vec![]));
        }
        assert_eq!((reader.percent(), reader.next()), (100, None));
    }
}

#[test]
fn a_result_needs_no_moves() {
    let tags = PLAYOK.split("\n\n").next().unwrap();
    let all = entries(&format!("{tags}\n\n0-1\n\n{tags}\n\n{PLAYOK}"));
    let games = all.iter().map(|entry| &entry.record.as_ref().unwrap().game);
    let games = games.map(|game| (game.rules().game(), game.plies().len())).collect::<Vec<_>>();
    assert_eq!(games, [(GameId::Toguz, 0), (GameId::Toguz, 0), (GameId::Toguz, 7)]);
}

#[test]
fn comments_glyphs_and_variations_keep_their_places() {
    let record = record("{Go} 1. D!? b (1... c {or} (1... d) 2. A) (too slow) $2 ; a {note}\n2. F");
    assert_eq!(moves(&record), "D b F");
    assert_eq!(
        serde_json::to_string(&record.notes).unwrap().replace('"', ""),
        "[[0,{comment:Go}],[1,{glyph:!?}],[2,{variation:{moves:[c,A],notes:[[1,{comment:or}],\
         [1,{variation:{moves:[d]}}]]}}],[2,{comment:too slow}],[2,{glyph:$2}],\
         [2,{comment:a {note}}]]"
    );
}

#[test]
fn oware_may_play_on_through_a_repetition() {
    let start = "[Variant \"Oware Abapa\"]\n[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"]\n";
    let cycle = "A a B b C c D d E e F f ";
    for (cycles, then, repetitions) in
        [(1, "", "2"), (1, "A a", "3"), (2, "A a", "none"), (900, "", "none")]
    {
        let played = cycle.repeat(cycles) + then;
        let read = record(&format!("{start}{played}"));
        assert_eq!(moves(&read), played.trim_end());
        assert_eq!(read.game.rules().value(Setting::Repetitions), repetitions);
        assert_eq!(record(&read.export().1).game, read.game);
    }
}

#[test]
fn oware_stopped_by_agreement_counts_the_row_in_its_last_gain() {
    let start = "[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"] A a B b C c D d E e F";
    for (rest, moves) in [("f A a+1 24-24", 14), ("f+1 A a", 14)] {
        assert_eq!(record(&format!("{start} {rest}")).game.plies().len(), moves);
    }
    for text in [format!("{start} f A a+2"), format!("{start}+1 f")] {
        assert!(matches!(fault(&text).1, Problem::Mismatch { .. }), "{text}");
    }
}

#[test]
fn a_fault_is_named_and_costs_only_the_rest_of_its_game() {
    let all = entries(&format!("{PLAYOK}{}{BAO}", OGN.replace("2. F", "2. D")));
    assert_eq!(all.iter().map(|entry| entry.faults.len()).collect::<Vec<_>>(), [0, 1, 0]);
    assert_eq!(
        all[1].faults[0].to_string(),
        r#"line 13: move 2 ("D") is illegal: that pit is empty"#
    );
    assert_eq!((all[1].number, moves(all[1].record.as_ref().unwrap()).as_str()), (2, "D b"));
}

#[test]
fn marks_and_numbers_are_checked() {
    for (text, legal, number, written, played) in [
        ("1. 76 77", "G", 2, "77", "76(10)"),
        ("1. 76(12)", "", 1, "76(12)", "76(10)"),
        ("1. 76x", "", 1, "76x", "76(10)"),
        ("1. D b+2", "D", 2, "b+2", "b"),
    ] {
        let (written, played) = (written.into(), played.into());
        assert_eq!(fault(text), (legal.into(), Problem::Mismatch { number, written, played }));
    }
    assert_eq!(
        fault("1. D b 3. F e"),
        ("D b".into(), Problem::Numbering { expected: 2, found: 3 })
    );
    assert_eq!(moves(&record("1. D 2. b 3. F")), "D b F");
}

#[test]
fn damage_beside_the_moves_spares_them() {
    assert!(matches!(fault("1. D (1. a b) b"), (m, Problem::Variation { .. }) if m == "D b"));
    assert_eq!(fault("1. D) b"), ("D b".into(), Problem::Stray(")".into())));
    for (text, bracket) in [("1. D b {oh", '{'), ("1. D b (1... c", '(')] {
        let text = format!("{text}\n{PLAYOK}");
        assert_eq!(fault(&text), ("D b".into(), Problem::Unclosed(bracket)));
        assert_eq!(entries(&text)[1].record, Some(record(PLAYOK)));
    }
    let loose = record("[Event “Cup”]\n[Round 3]\n[South \"A \"B\" C\\D\"]\n1. D");
    assert_eq!(
        loose.tags.iter().map(|tag| tag.1).collect::<Vec<_>>(),
        ["Cup", "3", r#"A "B" C\D"#]
    );
}

#[test]
fn other_texts_are_refused() {
    for text in ["", "Dear Ama,\nsee you at 8.", "[White \"x\"]\n1. e4 e5", r#"{"a": 1}"#] {
        assert_eq!(fault(text), (String::new(), Problem::Unrecognised), "{text}");
    }
    let unknown = BadRules::Game("oware nam-nam".into());
    assert_eq!(fault("[Variant \"Oware Nam-nam\"] 1. A").1, unknown.into());
    assert_eq!(fault("[Variant \"kalah\"] [MGN \"2\"] 1. A").1, Problem::Newer);
    assert!(matches!(fault("[FEN \"4-4\"] 1. A").1, Problem::Tag { name: "FEN", .. }));
}

#[test]
fn limits_are_refused_by_name() {
    let nested = |depth| format!("1. D {}{}", "(1. A ".repeat(depth), ")".repeat(depth));
    assert_eq!(record(&nested(Reader::MAX_DEPTH)).notes.len(), 1);
    assert_eq!(fault(&nested(100_000)), ("D".into(), Problem::TooDeep));
    assert_eq!(fault(&format!("1. D {}", "(A) ".repeat(20_000))).1, Problem::TooLong);
    assert_eq!(fault(&format!("1. D {}", "{a}".repeat(60_001))).1, Problem::TooLong);
    assert_eq!(encoding_of(&vec![b' '; Reader::MAX_BYTES + 1]), Err(BadFile::TooLarge));
}

#[test]
fn the_encoding_is_told_from_the_bytes() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| PLAYOK.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    assert_eq!(encoding_of(&utf16(u16::to_le_bytes)), Ok("utf-16le"));
    assert_eq!(encoding_of(&utf16(u16::to_be_bytes)), Ok("utf-16be"));
    assert_eq!(encoding_of(b"\xFF\xFE1\0"), Ok("utf-16le"));
    assert_eq!(encoding_of(&[PLAYOK.as_bytes(), b"\xD0"].concat()), Ok("utf-8"));
    assert_eq!(encoding_of(b"[White \"\xC8\xE2\xE0\xED\"]"), Ok("windows-1251"));
    assert_eq!(encoding_of(b"V\xC9 Cup\n48 36\xF5 91\xF5"), Ok("windows-1251"));
    assert_eq!(encoding_of(b"[South \"Jos\xE9\"]"), Ok("windows-1252"));
    assert_eq!(encoding_of(b"48 36\xD7"), Ok("windows-1252"));
    assert_eq!(encoding_of(b"48 36 \xBD-\xBD"), Ok("windows-1252"));
    assert_eq!(encoding_of(&[b"\0\x4E".into(), utf16(u16::to_le_bytes)].concat()), Ok("utf-16le"));
    assert_eq!(encoding_of(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), Err(BadFile::NotText));
}
