//! The forms in which sites, clubs and books write their games. The files in `dialects/` are our
//! own, each in the form of a real source.

mod support;

use mancala_records::{Note, Record, Remark, notation};
use mancala_rules::{AnyPosition, Game, GameId, Rules, Scoresheet, Side, Start};
use support::{entries, record};

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/dialects/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Each game as `id options: moves, winner`, with its faults in brackets.
fn reading(text: &str) -> String {
    let games = entries(text).into_iter().map(|entry| {
        let mut told = entry.record.as_ref().map(describe).unwrap_or_default();
        for fault in entry.faults {
            let name = format!("{:?}", fault.problem);
            told += &format!(" [{}]", name.split([' ', '(']).next().unwrap());
        }
        told.trim().to_owned()
    });
    games.collect::<Vec<_>>().join(" | ")
}

fn describe(record: &Record) -> String {
    let sheet = Scoresheet::from(&record.game);
    let options = sheet.options.iter().flat_map(|(name, value)| [" ", name, "=", value]);
    let start = if sheet.start.is_some() { " from a board" } else { "" };
    let winner = (record.game.outcome().map(|outcome| outcome.winner))
        .or(record.conclusion().map(|conclusion| conclusion.result.winner()))
        .map(|winner| format!(", {}", winner.map_or("draw", Side::name)));
    let (options, moves) = (options.collect::<String>(), sheet.moves.join(" "));
    format!("{}{options}{start}: {moves}{}", sheet.game, winner.unwrap_or_default())
}

/// A game of arbitrary moves, the same each time.
fn plain_game(id: GameId, moves: usize) -> Game {
    let mut game = Game::opening(Rules::new(id));
    while game.plies().len() < moves && game.outcome().is_none() {
        let legal = game.legal();
        game.play(&legal[game.plies().len() * 7 % legal.len()]).unwrap();
    }
    game
}

#[test]
fn each_file_has_its_right_reading() {
    for (name, expected) in [
        ("toguz-resigned.pgn", "toguz: F d I h B, south"),
        ("bao-resigned.bao", "bao: A7L* a5R A6R* a6R*, north"),
        ("playstrategy-toguz.pgn", "toguz: F d I h B a"),
        ("playstrategy-fen.pgn", "toguz: F d I"),
        ("toguz-gain-in-brackets.pgn", "toguz: F d I h B a"),
        ("toguz-result-lines.txt", "toguz: F d I h, south | toguz: H c B g, north"),
        ("toguz-two-columns.txt", "toguz: F d I h B a D e"),
        ("toguz-two-games-side-by-side.txt", "[SideBySide]"),
        ("toguz-diagram.txt", "toguz: F d I h B a"),
        ("bao-opening-novice.bao", "bao-kujifunza: A6L"),
        ("bao-takasia-no.bao", "bao takasia=false: A7L* a5R"),
        ("bao-kiba.txt", "bao: A7R* a7R* A8R* a6R*"),
        (
            "oware-cycle-after-empty-row.ogn",
            "oware repeat_needs_both_rows=true from a board: F a A b B c C d D e E f F, south",
        ),
        ("oware-clk.ogn", "oware: F f"),
        ("oware-digits.txt", "oware: F f B e B c"),
        ("oware-run-together.txt", "oware: F f B e B c D a"),
        ("oware-bare-fen.txt", "oware from a board:"),
        ("oware-move-number.ogn", "oware: F a [Move]"),
    ] {
        let text = file(name);
        for text in
            [text.replace('\n', "\r\n"), text.replace('\t', "   "), text.trim_end().into(), text]
        {
            assert_eq!(reading(&text), expected, "{text}");
        }
        for read in entries(&file(name)).into_iter().filter_map(|entry| entry.record) {
            let again = record(&read.export().1);
            assert_eq!((describe(&again), again.notes), (describe(&read), read.notes), "{name}");
        }
    }
}

#[test]
fn playstrategy_names_squares_and_numbers_its_players() {
    let read = record(&file("playstrategy-toguz.pgn"));
    assert_eq!(Side::ALL.map(|side| read.tags.player(side)), [Some("Ann"), Some("Bo")]);
    assert!(read.export().1.contains("[White \"Ann\"]"));
    for (text, expected) in [
        ("[Variant \"Oware\"]\n\n1. d1e2 c2b1 2. e1c2 b2d1", "oware: D d E e"),
        ("1. d1e2 c2b1", "oware: D d"),
        ("1. f1e2 f2d1", "toguz: F d"),
        ("1. f1e2 f2e1", "toguz: F [Mismatch]"),
        ("1. f1e2 a1i1", "toguz: F [Move]"),
        ("[Termination \"Normal\"]\n1. f1e2 { P2 resigns. } 1-0", "toguz: F, south"),
    ] {
        assert_eq!(reading(text), expected);
    }
}

#[test]
fn playstrategy_counts_runs_of_empty_pits() {
    for (theirs, ours) in [
        ("2S,4,1S/1S,1S,3,1S 22 20 N 50", "1-1-0-0-0-1-1-0-0-0-0-2-22-20-N"),
        ("9S,5,t,1S,1S/5S,7,4S 72 70 S 9", "5-0-0-0-0-0-0-0-4-1-1-0x-0-0-0-0-0-9-72-70-S"),
    ] {
        assert_eq!(record(&format!("[FEN \"{theirs}\"]")).game, record(ours).game);
        assert_eq!(record(theirs).game, record(ours).game);
    }
    assert_eq!(reading("[Variant \"Oware\"] [FEN \"2S,4/1S,1S,3,1S 22 21 N 5\"]"), "[Tag]");
}

#[test]
fn a_clock_is_read_from_a_comment_and_other_commands_are_dropped() {
    let read = record(&file("oware-clk.ogn"));
    let clocks = read.notes.iter().map(|Note(after, remark)| (*after, remark.clock()));
    assert_eq!(clocks.collect::<Vec<_>>(), [(1, Some(300)), (2, Some(298))]);
    assert!(read.export().1.ends_with("1. F {[%clk 0:05:00]} f {[%clk 0:04:58]}\n"));
    let read =
        record("1. F {[%eval 0.2] Good [sic]. [%clk 1:00:00.5]} f [%clk 0:00:09] {[%emt 1]}");
    let comments = [(1, "1:00:00.5"), (1, "Good [sic]."), (2, "0:00:09")];
    assert_eq!(read.notes, comments.map(|(after, text)| Note(after, Remark::Comment(text.into()))));
}

#[test]
fn a_result_line_ends_the_game_above_it() {
    for (line, winner) in [
        ("0,5 - 0,5", "draw"),
        ("Result 0,5 – 0,5", "draw"),
        ("½ : ½", "draw"),
        ("Result: 1-0", "south"),
        ("Winner: Black", "north"),
        ("Нәтиже: 0 : 1", "north"),
        ("Счёт 82 - 61", "south"),
        ("0:2", "north"),
    ] {
        for (before, after) in [("\n", "\n"), ("\n", "\n\n"), ("\n\n", "\n\n"), (" ", "\n\n")] {
            if (line, before) != ("0:2", " ") {
                let text = format!("1. 65 44{before}{line}{after}1. 87 33");
                assert_eq!(reading(&text), format!("toguz: F d, {winner} | toguz: H c"), "{text}");
            }
        }
    }
    let headed = "1: 7L* 5R;\n\nwinner: north;\n1: 6L*;";
    assert_eq!(reading(headed), "bao: A7L* a5R | bao: A6L*, north");
    assert_eq!(reading("1. 65 44 2. 99 Black resigns"), "toguz: F d I, south");
    assert_eq!(reading("1. 65-44 2. 99-89 1-0"), "toguz: F d I h, south");
}

#[test]
fn a_result_that_the_game_belies_is_a_fault() {
    let won = "[FEN \"0-0-0-0-0-1-3-0-0-0-0-0-23-21-S\"] 1. F 1-0";
    assert_eq!(reading(won), "oware from a board: F, north [Result]");
    let exported = entries(won).remove(0).record.unwrap().export().1;
    assert_eq!(record(&exported).tags.get("Result"), Some("23-25"));
    assert_eq!(reading("[Result \"1-0\"] 1. 65 0-1"), "toguz: F, south [Result]");
}

#[test]
fn the_recorded_result_chooses_the_rule_of_repetition() {
    let text = file("oware-cycle-after-empty-row.ogn");
    assert_eq!(record(&text).game.position().stores(), [25, 23]);
    let by_points = text.replace("25-23", "1-0").replace("+1", "");
    assert_eq!(record(&by_points).game, record(&text).game);
}

#[test]
fn a_scoresheet_may_have_any_number_of_columns() {
    let game = plain_game(GameId::Toguz, 45);
    let pair = |number: usize| {
        let moves = (2 * number - 2..2 * number).filter(|&index| index < game.plies().len());
        let moves = moves.map(|index| notation(&game, index)).collect::<Vec<_>>().join("\t");
        format!("{number}.\t{moves}{}", if number == 23 { "\t1-0" } else { "" })
    };
    for (rows, printed) in [(12, 23), (8, 23), (20, 23), (15, 30), (30, 60)] {
        let row = |first| (first..=printed).step_by(rows).map(pair).collect::<Vec<_>>().join("\t");
        let sheet = (1..=rows).map(row).collect::<Vec<_>>().join("\n");
        let twice = entries(&format!("{sheet}\n\n{sheet}"));
        assert_eq!(twice.len(), 2, "{sheet}");
        for entry in twice {
            assert_eq!(entry.faults, [], "{sheet}");
            assert_eq!(
                describe(&entry.record.unwrap()),
                describe(&Record::new(game.clone())) + ", south"
            );
        }
    }
    let two = file("toguz-two-columns.txt");
    for between in ["\t", ",", ";"] {
        let sheet = two.replace('\t', between);
        assert_eq!(
            [reading(&sheet), reading(&sheet.replace('.', ""))],
            [reading(&two), reading(&two)]
        );
    }
    assert_eq!(reading(&two.replace("4.", "5.")), "toguz: F d [Numbering]");
}

#[test]
fn games_side_by_side_are_never_mixed() {
    let beside = file("toguz-two-games-side-by-side.txt");
    for text in [
        beside.replace('.', ""),
        beside.replace('\t', "\n"),
        beside.replace("23\t13", "1-0"),
        format!("{beside}\t\t\t4.\t45\t57\n"),
    ] {
        assert_eq!(reading(&format!("{text}\n1. 65 44")), "[SideBySide] | toguz: F d", "{text}");
    }
    assert_eq!(reading("1. 65 44 1. 87 33 2. 22 78"), "toguz: F d | toguz: H c B g");
}

#[test]
fn a_count_in_a_diagram_is_never_a_move() {
    let [north, south] = ["12 1 11 11 2 2 11 11 11", "11 11 11 1 10 2 11 11 0"];
    for (diagram, fault) in [
        (format!("{north}\n{south}"), ""),
        (format!("{north}\n12\n10\n{south}"), ""),
        (format!("12 {north}\n\n{south} 10"), ""),
        (format!("9 8 7 6 5 4 3 2 1\n{north}\n-----\n{south}\n1 2 3 4 5 6 7 8 9\n12 10"), ""),
        (format!("12\n| {north} |\n| {south} |\n10"), ""),
        (format!("12 {north} {south} 10").replace(' ', "\n"), ""),
        (format!("13\n{north}\n{south}\n10"), " [Diagram]"),
    ] {
        for moves in ["1. 65 44\n2. 99 89", "65 44 99\n89"] {
            // Without a stores line of its own, the diagram could have the last move as one.
            if diagram != format!("{north}\n{south}") || moves.starts_with('1') {
                let text = format!("{moves}\n{diagram}\n3. 23 13");
                assert_eq!(reading(&text), format!("toguz: F d I h B a{fault}"), "{text}");
            }
        }
    }
    let oware = "f e d c b a\n4 4 5 5 5 5\n4 4 4 4 4 0\nA B C D E F\n";
    assert_eq!(reading(&format!("1. F\n{oware}1... f")), "oware: F f");
    assert_eq!(reading(&format!("{oware}1. A")), "oware: A [Diagram]");
    assert_eq!(reading("4 4 4 4 4 4\n4 4 4 4 4 4\n1. A"), "oware: A");
}

#[test]
fn lines_of_bare_moves_are_no_diagram() {
    let game = plain_game(GameId::Toguz, 90);
    let moves: Vec<_> = (0..game.plies().len()).map(|index| notation(&game, index)).collect();
    for width in 2..=11 {
        let lines: Vec<_> = moves.chunks(width).map(|line| line.join(" ")).collect();
        assert_eq!(record(&lines.join("\n")).game, game);
    }
}

#[test]
fn donkers_gives_a_board_as_it_is_seen_from_the_south() {
    let opening = |board: &str| format!("south: Ann;\nopening: [ {board} ] ;\nwinner:  ;\n");
    let usual = "0 0 0 0 0 0 0 0 | 0 2 2 6 0 0 0 0 | 0 0 0 0 6 2 2 0 | 0 0 0 0 0 0 0 0 | 22 22 | T T | 255 | 0";
    assert_eq!(*record(&opening(usual)).game.start(), Start::default());
    let late = "1 2 3 4 0 0 0 0 | 0 2 2 6 0 0 3 0 | 0 0 0 0 9 2 2 5 | 7 0 0 0 0 0 0 16 | 0 0 | F T | 1 | 1";
    let fen = "0-0-0-0-9-2-2-5-7-0-0-0-0-0-0-16-0-3b-0-0-6h-2-2-0-0-0-0-0-4-3-2-1-0-0-N";
    let ours = record(&format!("[Variant \"bao\"] [FEN \"{fen}\"]"));
    assert_eq!(record(&opening(late)).game, ours.game);
    assert_eq!(reading(&opening(&usual.replace("| 255", ""))), "[Tag]");
    assert_eq!(reading(&opening(&usual.replace("22 22", "10 34"))), "[Start]");
    assert_eq!(reading("takasia: perhaps;\n1: 6L*"), "[Tag]");
}

/// A game in KIBA's notation. With `by_sowing`, a namua capture's arrow points as the seeds go.
fn kiba(game: &Game, by_sowing: bool) -> String {
    let written = game.plies().iter().map(|ply| {
        let AnyPosition::Bao(bao) = ply.before() else { unreachable!() };
        let turned = by_sowing && bao.must_capture() && ply.before().stores()[ply.mover()] > 0;
        let [left, right] = if turned { [">", "<"] } else { ["<", ">"] };
        let win = if ply.after().outcome().is_some() { "#" } else { "" };
        ply.token().replace('>', "+").replace('L', left).replace('R', right) + win
    });
    let pairs = written.collect::<Vec<_>>();
    (pairs.chunks(2).zip(1..))
        .map(|(pair, number)| format!("{number}: {}\n", pair.join(" ")))
        .collect()
}

#[test]
fn the_moves_of_a_kiba_game_tell_how_to_read_its_arrows() {
    let game = plain_game(GameId::Bao, 400);
    assert!(game.outcome().is_some());
    for by_sowing in [false, true] {
        assert_eq!(record(&kiba(&game, by_sowing)).game, game);
    }
    let safari = reading("1: 6<* 6>;\n2: 4> 6>;\n3: 5>+ 5>;");
    assert!(safari.starts_with("bao: A6L* a6R A4R a6R A5R> a5R"), "{safari}");
    assert_eq!(reading("1: A7<* a5>;"), "bao: A7L* a5R [Arrows]");
    assert_eq!(reading("1: A7L* a5R#;"), "bao: A7L* a5R, north");
}

#[test]
fn a_remark_does_not_swallow_the_rest_of_a_one_line_record() {
    let expected = "bao: A6L* a5L A3R a5L A5L";
    for text in [
        "1: 6L* 5L; good 2: 3R 5L; 3: 5L;",
        "1: 6L* 5L; 2: 3R 5L; not so good 3: 5L",
        "1: 6L* 5L; good; very good; 2: 3R 5L 3: 5L",
        "title: One; (page 135) south: Juma; a remark 1: 6L* 5L; 2: 3R 5L; 3: 5L; the end",
        "1. 6L * 5L; good,2. 3R 5L 3. 5L",
        "% A remark 1: 6L* 5L; 2: 3R 5L; 3: 5L;",
        "The final 1: 6L* 5L; 2: 3R 5L; 3: 5L;",
        "1: 6L* 5L; or 2: 7R 5L;\n2: 3R 5L;\n3: 5L; threatens 4: 1",
    ] {
        assert_eq!(reading(text), expected, "{text}");
    }
    let line = "south: Juma; 1: 6L* 5L; 2: 3R 5L; hm 3: 5L; Bao hamna";
    for between in [" ", "\n"] {
        assert_eq!(reading(&[line; 2].join(between)), [expected; 2].join(" | "));
    }
    let read = record("title: One; (page 135) south: Juma; 1: 6L* 5L; good 2: 3R;");
    let comments = [(0, "(page 135)"), (2, "good")];
    assert_eq!(read.notes, comments.map(|(after, text)| Note(after, Remark::Comment(text.into()))));
    assert_eq!(read.tags.player(Side::South), Some("Juma"));
    assert_eq!(reading("1. 65 1-0\nGame two 1. 87 33 2. 22"), "toguz: F, south | toguz: H c B");
}

#[test]
fn oware_is_read_as_engines_are_given_it() {
    let fen = file("oware-bare-fen.txt");
    let fen = fen.trim();
    assert_eq!(record(fen).game.board().half(Side::South), [1, 2, 10, 0, 7, 3]);
    for text in
        ["position startpos moves FfBe", "startpos moves F f B e", "1. Ff 2. Be", "Ff Be", "FfB\ne"]
    {
        assert_eq!(reading(text), "oware: F f B e", "{text}");
    }
    for text in
        [format!("position fen {fen} moves Aa"), format!("{fen} Aa"), format!("FEN: {fen}\n1. A a")]
    {
        assert_eq!(reading(&text), "oware from a board: A a", "{text}");
    }
    assert_eq!(reading(&format!("{fen}\n{fen}0")).matches('|').count(), 1);
    assert_eq!(reading(&fen[2..]), "[Tag]");
    assert_eq!(reading(&fen.replace("10", "11")), "[Start]");
    assert_eq!(reading("FfBe\nBBcD"), "oware: F f B e B [Move]");
    assert_eq!(reading("Ed\n1. F f\nBe careful"), "oware: F f");
}

#[test]
fn oware_in_digits_brackets_the_total() {
    assert_eq!(reading("1. 42 21 2. 65 55 3. 32 (2) 44 (3)"), "oware: D b F e C d");
    assert_eq!(reading("1. 64 98"), "toguz:  [Mismatch]");
}

#[test]
fn a_fault_gives_the_move_its_number_in_the_record() {
    for (text, told) in [
        (file("oware-move-number.ogn").as_str(), "move 2 "),
        ("F a F", "move 3 "),
        ("1. F a 2. B (2. C b 3. A) B", "move 2 "),
        ("1. F a (1... b 2. F)", "move 2 "),
    ] {
        let fault = entries(text)[0].faults[0].to_string();
        assert!(fault.contains(told), "{text}: {fault}");
    }
}
