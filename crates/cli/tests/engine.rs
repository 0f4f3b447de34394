//! `best`, `solve`, `match`, `uci` and `train`, through the real command.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const MANCALA: &str = env!("CARGO_BIN_EXE_mancala");

/// Standard output and standard error, and whether the command succeeded.
fn mancala<'a>(args: impl IntoIterator<Item = &'a str>, input: &str) -> (String, bool) {
    let mut command = Command::new(MANCALA);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), output.status.success())
}

#[test]
fn best_proves_a_win_and_refuses_a_finished_game() {
    let start = r#""start": {"south": [0,1,0,0,5,2], "north": [3,1,2,1,4,0], "stores": [18,11], "turn": "south"}"#;
    let input = format!(
        "{{\"game\": \"oware\", {start}}}\n{{\"game\": \"oware\", {start}, \"moves\": [\"E\"]}}"
    );
    let (output, succeeded) = mancala(["best"], &input);
    let answers: Vec<serde_json::Value> =
        output.lines().map(|line| line.parse().unwrap()).collect();
    let won = serde_json::json!({ "move": "E", "score": 1400, "proved": true, "line": ["E"] });
    assert_eq!(answers, [won, serde_json::json!({ "error": "the game is over" })]);
    assert!(!succeeded);
}

#[test]
fn a_higher_level_wins_a_match() {
    let (output, _) = mancala("match oware 4 1 --games 6".split(' '), "");
    assert!(output.starts_with("oware: level 4 scores 100.0% ± "), "{output}");
}

#[test]
fn outside_engines_are_refereed() {
    let quoted = shlex::try_quote(MANCALA).unwrap();
    let (uci, json) = (format!("uci:{quoted} uci"), format!("json:{quoted} best --level 2"));
    let (output, succeeded) = mancala(["match", "oware", &uci, &json, "--games=2", "--ms=1"], "");
    assert!(succeeded && output.matches(" 0 illegal").count() == 2, "{output}");

    let (output, succeeded) =
        mancala(["match", "oware", "1", &format!("json:{quoted} replay")], "");
    assert!(!succeeded && output.contains("gave no move"), "{output}");
    let (output, succeeded) = mancala(["match", "bao", "1", &uci], "");
    assert!(!succeeded && output.contains("UCI is for oware"), "{output}");
}

#[cfg(unix)]
#[test]
fn an_illegal_move_loses() {
    let cheat = r#"json:sh -c 'while read line; do echo "{\"move\": \"Z\"}"; done'"#;
    let (output, _) = mancala(["match", "kalah", "random", cheat, "--games=2"], "");
    assert!(output.contains("won 2, drew 0, lost 0") && output.contains("2 illegal"), "{output}");
}

#[test]
fn uci_never_searches_a_position_that_it_refused() {
    let session = "uci\nposition fen 0-1-0-0-5-2-3-1-2-1-4-0-18-11-S\ngo infinite\nstop\n\
        position startpos moves FF\ngo movetime 10\nposition startpos moves Ff\ngo nodes 500\n";
    let (output, _) = mancala(["uci"], session);
    let moves: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert!(matches!(moves[..], ["E", "0000", last] if last.contains(" ponder ")), "{output}");
    assert!(output.contains("uciok") && output.contains("error: move 2"), "{output}");
}

#[test]
fn uci_listens_while_a_command_waits_for_a_search() {
    let waiting = "go depth 60\nposition startpos moves F\ngo depth 60\nisready\n";
    let (output, _) = mancala(["uci"], &format!("{waiting}quit\n"));
    assert_eq!(output, "readyok\n");
    let (output, _) = mancala(["uci"], &format!("{waiting}stop\nquit\n"));
    let moves = output.lines().filter_map(|line| line.strip_prefix("bestmove ")?.chars().next());
    assert_eq!(moves.map(char::is_uppercase).collect::<Vec<_>>(), [true, false], "{output}");
}

#[test]
fn uci_answers_every_go_with_a_move() {
    for limit in ["wtime -20 btime 1000", "movetime 0", "depth 0", "nodes 0", "depth x", "infinite"]
    {
        let (output, _) = mancala(["uci"], &format!("go {limit}\n"));
        assert_eq!(output.matches("bestmove ").count(), 1, "{limit}: {output}");
        assert!(!output.contains("bestmove 0000"), "{limit}: {output}");
        assert_eq!(output.contains("error"), limit == "depth x", "{limit}: {output}");
    }
}

#[test]
fn an_error_quotes_only_the_ends_of_a_long_value() {
    let long = "é".repeat(20_000);
    for (command, input, cause) in [
        ("replay", format!(r#"{{"game": "kalah", "deal": "{long}"}}"#), "expected u32"),
        ("best", format!(r#"{{"game": "kalah", "options": {{"{long}": []}}}}"#), "expected a word"),
        ("uci", long.clone(), "unknown command"),
    ] {
        let (output, _) = mancala([command], &input);
        assert!(output.len() < 600 && output.contains(cause), "{output}");
    }
}

#[test]
fn an_impossible_start_is_refused() {
    let start = r#""south": [0,0,0,0,0,0], "north": [4,4,4,4,4,4], "turn": "north",
        "closed": ["A", "B", "C", "D", "E", "F"]"#;
    let input = format!(r#"{{"game": "kalah", "start": {{{start}}}}}"#).replace('\n', "");
    for command in ["replay", "best", "solve"] {
        let (output, succeeded) = mancala([command], &input);
        assert!(!succeeded && output.contains("impossible start: each player"), "{output}");
    }
}

#[test]
fn training_repeats_exactly() {
    let [first, second] = ["first.bin", "second.bin"].map(|name| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let args = ["train", "kalah", path.to_str().unwrap(), "--positions=1", "--depth=1"];
        assert!(mancala(args, "").1);
        std::fs::read(path).unwrap()
    });
    assert!(
        first == second && first.len() == include_bytes!("../../engine/weights/kalah.bin").len()
    );
}

#[test]
fn solve_answers_what_it_has_proved_and_nothing_else() {
    let start = r#""start": {"south": [0,0,0,0,2,1], "north": [3,0,2,0,0,1], "stores": [19,20], "turn": "south"}"#;
    let input = [
        r#"{"game": "kalah"}"#.to_owned(),
        format!(r#"{{"game": "mancala", {start}}}"#),
        format!(r#"{{"game": "mancala", "options": {{"relay": true}}, {start}}}"#),
    ];
    let (output, succeeded) = mancala(["solve"], &input.join("\n"));
    // F, E and F again each store a stone, and then South's row is empty.
    let expected = [(8, "C"), (2, "F"), (2, "F")];
    let expected = expected.map(|(value, pit)| serde_json::json!({ "value": value, "move": pit }));
    let answers: Vec<serde_json::Value> =
        output.lines().map(|line| line.parse().unwrap()).collect();
    assert!(succeeded && answers == expected, "{output}");

    let input = "{\"game\": \"kalah\"}\n{\"game\": \"oware\"}";
    let (output, succeeded) = mancala(["solve", "--no-book", "--ms", "5"], input);
    assert!(!succeeded && output.matches("not solved within 5 ms").count() == 2, "{output}");
}

#[test]
fn solve_gives_the_same_value_on_any_number_of_threads() {
    let input = r#"{"game": "kalah", "options": {"stones": 3}}"#;
    for threads in ["1", "3"] {
        let (output, succeeded) = mancala(["solve", "--memory", "80", "--threads", threads], input);
        assert!(succeeded && output.contains(r#""value":2"#), "{output}");
    }
    let (output, succeeded) = mancala(["solve", "--threads", "0"], "");
    assert!(!succeeded && output.contains("--threads"), "{output}");
}

#[test]
fn a_game_without_a_solver_gets_no_book() {
    let (output, succeeded) = mancala(["book", "oware", "no/such/folder/book.bin"], "");
    assert!(!succeeded && output.contains("have a solver"), "{output}");
}
