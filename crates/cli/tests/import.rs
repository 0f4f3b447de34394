//! `import`, through the real command.

use std::path::Path;
use std::process::Command;

/// The standard output, standard error and exit status for a file.
fn import(name: &str, bytes: Option<&[u8]>) -> (String, String, Option<i32>) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    if let Some(bytes) = bytes {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    let output = command.current_dir(folder).args(["import", name]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.code())
}

#[test]
fn every_encoding_gives_the_same_game() {
    let text = "[White \"Иван\"]\r\n1. 76 76 2. 99 89 3. 12 56х {ok}";
    let utf16 = "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_be_bytes);
    let line = r#"{"game":"toguz","moves":["G","g","I","h","A","e"],"result":null,"tags":{"White":"Иван"},"notes":[[6,{"comment":"ok"}]]}"#;
    let windows = encoding_rs::WINDOWS_1251.encode(text).0;
    for bytes in [text.as_bytes(), &windows, &utf16.collect::<Vec<_>>()] {
        assert_eq!(import("encoded", Some(bytes)), (format!("{line}\n"), String::new(), Some(0)));
    }
}

#[test]
fn the_kazakh_code_page_is_told_from_the_russian() {
    let bytes = include_bytes!("../../records/tests/dialects/toguz-kazakh-codepage.pgn");
    let games = import("kazakh", Some(bytes)).0;
    assert!(games.contains(r#"{"White":"Қайрат","Black":"Әлия"}"#), "{games}");
}

#[test]
fn a_fault_is_reported_and_everything_legal_is_kept() {
    let (games, faults, status) = import("faulty", Some(b"1. D b\n2. D e\n\n1. 76 98"));
    assert_eq!(
        games.lines().collect::<Vec<_>>(),
        [
            r#"{"game":"oware","moves":["D","b"],"result":null,"tags":{}}"#,
            r#"{"game":"toguz","moves":["G","i"],"result":null,"tags":{}}"#
        ]
    );
    let fault = "mancala: faulty: game 1, line 2: move 2 (\"D\") is illegal: that pit is empty\n";
    assert_eq!((faults.as_str(), status), (fault, Some(1)));
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let large = vec![b' '; (20 << 20) + 1];
    for (name, bytes, cause) in [
        ("absent", None, "cannot read absent"),
        ("large", Some(&large[..]), "larger than 20 MB"),
        ("empty", Some(b""), "no game here"),
    ] {
        let (games, faults, status) = import(name, bytes);
        assert!(games.is_empty() && faults.contains(cause) && status == Some(1), "{faults}");
    }
}

#[test]
fn the_result_is_given_however_the_game_ended() {
    let text = "1. 76 1-0\n\n1. 76 98 resigns\n\n1. D 1/2-1/2\n\n1. D\n\n\
        [FEN \"0-0-0-0-0-1-3-0-0-0-0-0-23-21-S\"] 1. F";
    let games = import("results", Some(text.as_bytes())).0;
    let result =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["result"].to_string();
    let results = games.lines().map(result).collect::<Vec<_>>().join(" ");
    assert_eq!(results, r#""south" "north" "draw" null "north""#);
}
