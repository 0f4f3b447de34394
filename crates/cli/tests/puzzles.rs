//! `mancala puzzles`

use std::process::Command;

use mancala_records::Link;

fn mine(seed: &str) -> String {
    let args = ["puzzles", "kalah", "--count", "3", "--nodes", "20000", "--seed", seed];
    let output = Command::new(env!("CARGO_BIN_EXE_mancala")).args(args).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn puzzles_are_graded_legal_and_the_same_for_a_seed() {
    let mined = mine("1");
    let lines: Vec<Vec<&str>> = mined.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!(lines.iter().map(|line| line[0]).collect::<Vec<_>>(), ["easy", "medium", "hard"]);
    for line in lines {
        let link = format!("game=kalah&start={}&moves={}", line[2], line[3..].join("."));
        assert!(!link.parse::<Link>().unwrap().game.plies().is_empty());
    }
    assert_eq!(mined, mine("1"));
    assert_ne!(mined, mine("2"));
}
