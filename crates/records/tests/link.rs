//! Links.

use mancala_records::{BadLink, Link, Opponent, View};
use mancala_rules::{BadPosition, BadRules, Illegal, Setting, Side};

fn refusal(fragment: &str) -> BadLink {
    fragment.parse::<Link>().unwrap_err()
}

#[test]
fn every_key_is_read_and_written_back() {
    let fragment = "game=kalah&stones=5&random_start=true&deal=77&name=Gran%27s%20%26%20mine\
                    &puzzle=k-12&view=analysis&opponent=friend&side=north&id=a_1-Z";
    let link: Link = fragment.parse().unwrap();
    assert_eq!(link.name.as_deref(), Some("Gran's & mine"));
    assert_eq!(link.view, Some(View::Analysis));
    assert_eq!((link.opponent, link.side), (Some(Opponent::Friend), Side::North));
    assert_eq!(link.to_string(), fragment);
}

#[test]
fn a_start_is_a_board_on_one_line() {
    let fragment = "game=oware&start=0-1-0-0-5-2-3-1-2-1-4-0-15-14-S&moves=E";
    let link: Link = fragment.parse().unwrap();
    assert_eq!(link.game.board().stores(), [22, 14]);
    assert_eq!(link.to_string(), fragment);
}

#[test]
fn keys_come_in_any_order_and_a_full_stop_does_no_harm() {
    let link: Link = "#opponent=human&stones=5&game=kalah&moves=B.F.a.".parse().unwrap();
    assert_eq!(link.to_string(), "game=kalah&stones=5&opponent=human&moves=B.F.a");
}

#[test]
fn refusals_name_their_cause() {
    assert_eq!(refusal("#main"), BadLink::Empty);
    assert_eq!(refusal("game=chess"), BadRules::Game("chess".into()).into());
    assert_eq!(refusal("game=oware&stones=5"), BadRules::Option("stones".into()).into());
    assert_eq!(refusal("game=oware&game=wari"), BadLink::Twice("game"));
    assert_eq!(refusal("opponent=7"), BadLink::Value { key: "opponent", value: "7".into() });
    assert_eq!(refusal("start=1-2-S"), BadLink::Value { key: "start", value: "1-2-S".into() });
    assert_eq!(
        refusal("game=kalah&round_limit=3"),
        BadLink::Idle { setting: Setting::RoundLimit, because: Setting::Rounds }
    );
    assert_eq!(
        refusal("game=oware&start=1-0-0-0-0-0-1-0-0-0-0-0-0-0-N"),
        BadPosition::Total { expected: 48, found: 2 }.into()
    );
    assert_eq!(refusal(&format!("moves={}", "A.".repeat(20_001))), BadLink::TooLong);
    assert_eq!(refusal(&"a=b&".repeat(200_000)), BadLink::TooLong);
}

#[test]
fn an_illegal_move_leaves_the_legal_part() {
    let BadLink::Move { number: 2, why: Illegal::Empty, legal, .. } =
        refusal("game=kalah&opponent=2&moves=C.C.a")
    else {
        panic!("the second move is from an empty pit");
    };
    assert_eq!(legal.to_string(), "game=kalah&opponent=2&moves=C");
}

#[test]
fn names_clocks_offers_and_endings_are_read_and_written_back() {
    let fragment = "game=oware&count=2&south=Ama&north=B%C3%B8&clock=420&increment=5\
                    &left=1500,420000&serious=true&offer=north-count&end=south-time&moves=E.c";
    let link: Link = fragment.parse().unwrap();
    assert_eq!(link.details.names[Side::North].as_deref(), Some("Bø"));
    assert_eq!(link.details.clock.unwrap().left, [1_500, 420_000]);
    assert_eq!(link.to_string(), fragment);
    for (key, bad) in [("clock", "0"), ("clock", "36001"), ("increment", "5"), ("end", "x-time")] {
        assert_eq!(refusal(&format!("{key}={bad}")), BadLink::Value { key, value: bad.into() });
    }
}

#[test]
fn keys_that_leave_the_game_alone_are_ignored() {
    let link: Link = "game=oware&lang=sw&x-theme=night&utm_source=chat".parse().unwrap();
    assert_eq!(link.to_string(), "game=oware");
    assert_eq!(refusal("#lang=sw"), BadLink::Empty);
}

#[test]
fn a_link_cut_anywhere_in_its_moves_is_noticed() {
    let whole = "game=oware&count=3&end=north-resignation&moves=E.c.D";
    for end in whole.find("&moves").unwrap()..whole.len() {
        match refusal(&whole[..end]) {
            BadLink::Cut { expected: 3, legal } => assert_eq!(legal.details.conclusion, None),
            other => assert!(matches!(other, BadLink::Rules(_)), "{other}"),
        }
    }
}

#[test]
fn a_board_on_one_line_holds_mandarins_and_debt() {
    let (south, north) = (Some(Side::South), Some(Side::North));
    let read = |board: &str| format!("game=oanquan&start={board}").parse::<Link>();
    for (board, captors, debt) in [
        ("5-5-5-5-5-0Q-5-5-5-5-5-0q-0-0-N", [None, None], 0),
        ("1-0-0-0-0-0-1-0-0-0-0-8q-30-10Qd3-S", [north, None], -3),
        ("1-0-0-0-0-8-1-0-0-0-0-0-30Qd12-10q-S", [south, north], 12),
        ("1-0-0-0-0-8-1-0-0-0-0-0-30q-10Q-S", [north, south], 0),
        ("1-0-0-0-0-8-1-0-0-0-0-0-30Qq-10-S", [south, south], 0),
    ] {
        let link = read(board).unwrap();
        let start = link.game.board();
        assert_eq!((Side::ALL.map(|home| start.captor(home)), start.debt()), (captors, debt));
        assert_eq!(link.to_string(), format!("game=oanquan&start={board}"));
    }
    for wrong in [
        "5-5-5-5-5-0-5-5-5-5-5-0q-0-0-S",
        "5-5-5-5-5-0Q-5-5-5-5-5-0q-0Q-0-S",
        "5Q-5-5-5-5-0-5-5-5-5-5-0q-0-0-S",
        "5-5-5-5-5-0Q-5-5-5-5-5-0q-0d40000-0-S",
    ] {
        assert!(matches!(read(wrong), Err(BadLink::Value { key: "start", .. })), "{wrong}");
    }
    assert!("game=kalah&start=4-4-4-4-4-4-4-4-4-4-4-4-0d1-0-S".parse::<Link>().is_err());
}
