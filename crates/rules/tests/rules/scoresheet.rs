use mancala_rules::Scoresheet;

#[test]
fn null_stands_for_a_key_that_is_left_out() {
    let read = |start: &str, rest: &str| {
        let board = r#""south": [1, 0, 0, 0, 0, 0], "north": [2, 0, 0, 0, 0, 0], "turn": "south""#;
        let json = format!(r#"{{"game": "kalah", "start": {{{board}{start}}}{rest}}}"#);
        serde_json::from_str::<Scoresheet>(&json).unwrap()
    };
    let start = r#", "stores": null, "closed": null, "south_owns": null"#;
    assert_eq!(read(start, r#", "options": null, "deal": null, "moves": null"#), read("", ""));
}
