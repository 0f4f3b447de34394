//! `replay`, `perft` and the handling of JSON Lines, through the real command.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut child = spawn(args);
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn replay(input: impl AsRef<[u8]>) -> (Vec<Value>, Option<i32>) {
    let output = run(&["replay"], input.as_ref());
    let replies = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (replies.collect(), output.status.code())
}

#[test]
fn gives_a_state_for_each_move() {
    let state = json!({
        "south": [4, 4, 0, 5, 5, 5], "north": [4, 4, 4, 4, 4, 4], "stores": [1, 0],
        "turn": "south", "legal": ["A", "B", "D", "E", "F"],
    });
    let answered = (vec![json!({ "states": [state], "result": null })], Some(0));
    assert_eq!(replay(r#"{"game": "kalah", "moves": ["C"], "name": "a note"}"#), answered);
}

#[test]
fn a_state_has_the_keys_of_its_own_game() {
    let state = |game, token| {
        let (replies, _) = replay(json!({ "game": game, "moves": [token] }).to_string());
        replies[0]["states"][0].clone()
    };
    let oanquan = state("oanquan", "AR");
    assert_eq!((&oanquan["mandarins"], &oanquan["debt"]), (&json!(["board", "board"]), &json!(0)));
    assert_eq!(state("toguz", "C")["tuzdyk"], json!([null, null]));
    assert_eq!(state("bestemshe", "C").get("tuzdyk"), None);
}

#[test]
fn skips_byte_order_marks_and_blank_lines() {
    let (replies, status) = replay("\u{FEFF}{\"game\":\"kalah\"}\r\n\r\n  \n{\"game\":\"oware\"}");
    assert_eq!((replies, status), (vec![json!({ "states": [], "result": null }); 2], Some(0)));
}

#[test]
fn a_bad_line_is_named_and_the_next_still_answered() {
    let long = vec![b'x'; 5 << 20];
    let cases: &[(&[u8], &str)] = &[
        (b"{", "not JSON"),
        (b"[]", "expected an object"),
        (b"\xFF\xFE{", "not UTF-8"),
        (&long, "longer than 4 MiB"),
        (br#"{}"#, "missing field `game`"),
        (br#"{"game":"chess"}"#, "no game called \"chess\""),
        (br#"{"game":"kalah","moves":"C"}"#, "moves: invalid type"),
        (br#"{"game":"kalah","move":["C"]}"#, "did you mean \"moves\""),
        (br#"{"game":"kalah","stones":5}"#, "belongs inside \"options\""),
        (br#"{"game":"kalah","south":[]}"#, "belongs inside \"start\""),
        (br#"{"game":"kalah","start":{"store":[1,0]}}"#, "did you mean \"stores\""),
        (br#"{"game":"kalah","options":{"stones":9}}"#, "stones must be one of"),
        (br#"{"game":"kalah","moves":["C","C"]}"#, "move 2 (\"C\") is illegal: that pit is empty"),
    ];
    for &(line, cause) in cases {
        let (replies, status) = replay([line, b"\n{\"game\":\"kalah\"}\n"].concat());
        assert!(replies[0]["error"].as_str().unwrap().contains(cause), "{}", replies[0]);
        assert_eq!((&replies[1]["states"], replies.len(), status), (&json!([]), 2, Some(1)));
    }
}

#[test]
fn answers_at_once_and_leaves_quietly_when_the_reader_does() {
    let mut child = spawn(&["replay"]);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, r#"{{"game":"kalah"}}"#).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains("states"));
    writeln!(input, r#"{{"game":"kalah"}}"#).unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn perft_takes_options() {
    assert_eq!(run(&["perft", "kalah", "5"], b"").stdout, b"4690\n");
    assert_eq!(run(&["perft", "kalah", "2", "--option", "pie=true"], b"").stdout, b"40\n");
    let refused = run(&["perft", "oware", "2", "--option", "pie=true"], b"");
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no option called \"pie\""));
}

#[test]
fn perft_starts_where_published_counts_do() {
    assert_eq!(run(&["perft", "sungka", "3"], b"").stdout, b"230\n");
    assert_eq!(run(&["perft", "sungka", "2", "-o", "start=simultaneous"], b"").stdout, b"49\n");
    assert_eq!(run(&["perft", "omweso", "1"], b"").stdout, b"8\n");
}

#[test]
fn a_state_of_the_simultaneous_start_is_the_next_choosers() {
    let (replies, _) = replay(r#"{"game": "sungka", "moves": ["A", "a", "B"]}"#);
    let turns = [0, 1, 2].map(|index| &replies[0]["states"][index]["turn"]);
    assert_eq!(turns, ["north", "south", "north"]);
}
