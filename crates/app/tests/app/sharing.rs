//! Sharing, and playing a friend by link.

use mancala_app::input::{Content, NewGameInput, PageInput, PlayInput, ShareInput, TableInput};
use mancala_app::{Effect, Panel};
use mancala_rules::GameId;

use crate::driver::{Browser, Driver};

impl Driver {
    fn sent(&mut self) -> String {
        let Some(Effect::Share { fragment, .. }) = self.given.pop() else { panic!("no link") };
        fragment
    }

    /// Plays a turn, and returns the link that sends it.
    fn turn(&mut self, pits: &str) -> String {
        self.press(pits);
        self.click("Send your move");
        self.sent()
    }

    fn receive(&mut self, link: &str) {
        self.send(PageInput::Dismiss);
        self.send(PageInput::Link(link.into()));
        self.settle();
    }
}

/// Two devices after a turn each, and both links. South has yet to open the second.
fn friends() -> (Driver, Driver, [String; 2]) {
    let mut south = Driver::open("game=kalah&opponent=friend");
    let first = south.turn("C F");
    let mut north = Driver::open("");
    north.receive(&first);
    let second = north.turn("a");
    (south, north, [first, second])
}

#[test]
fn a_link_holds_the_game_the_position_or_the_rules() {
    let mut page = Driver::open("game=kalah&stones=3&name=Ours&opponent=human&moves=A");
    for (subject, rest) in [
        (Content::Game, "name=Ours&opponent=human&moves=A"),
        (Content::Position, "start=0-4-4-4-3-3-3-3-3-3-3-3-0-0-N&name=Ours&side=north"),
        (Content::Rules, "name=Ours"),
    ] {
        page.send(ShareInput::Copy(subject));
        assert_eq!(page.sent().replace("&count=1", ""), format!("game=kalah&stones=3&{rest}"));
    }
    page.send(ShareInput::Copied(false));
    assert_eq!(page.panel(), Some(Panel::Share));
    assert!(page.share().report.contains("copy it yourself"));
}

#[test]
fn the_friends_turn_is_played_out_on_the_board() {
    let (_, _, [first, _]) = friends();
    let mut north = Driver::open(&first);
    assert!(north.shown().is_empty() && north.view().scene.busy);
    north.settle();
    assert_eq!(
        (north.shown().as_str(), north.view().status.as_str()),
        ("C F", "Your turn. Tap one of your pits.")
    );
}

#[test]
fn every_game_can_be_played_by_link() {
    for game in GameId::ALL {
        let mut devices = [Driver::open(&format!("game={game}&opponent=friend")), Driver::open("")];
        for step in 0usize.. {
            let [mover, other] = &mut devices;
            let (view, enabled) = (mover.view(), mover.enabled());
            let mut actions = view.card.iter().flat_map(|card| &card.actions).chain(&view.actions);
            if let Some(action) =
                actions.find(|action| action.label.starts_with("Send") || action.label == "Done")
            {
                mover.click(&action.label);
                if !mover.given.is_empty() {
                    other.receive(&mover.sent());
                    assert_eq!((other.moves(), other.notice()), (mover.moves(), String::new()));
                    devices.reverse();
                }
            } else if view.card.is_some() || step > 150 {
                break;
            } else {
                mover.press(&enabled[step * 7 % enabled.len()]);
            }
        }
        assert!(devices.iter().all(|device| device.games.moves().len() == 1), "{game}");
    }
}

#[test]
fn an_older_link_and_ones_own_are_recognised() {
    let (mut south, mut north, [first, second]) = friends();
    south.send(NewGameInput::Start);
    south.receive(&second);
    north.receive(&first);
    assert!(north.notice().contains("older than your copy"));
    north.receive(&second);
    assert!(north.notice().contains("you made for your friend"));
    assert_eq!((north.moves(), north.save().side), (south.moves(), !south.save().side));
}

#[test]
fn a_contradiction_is_told_and_both_versions_can_be_kept() {
    let (mut south, _, [_, second]) = friends();
    south.receive(&second);
    south.receive(&second.replace("C.F.a", "C.F.c"));
    assert!(south.notice().contains("contradicts your copy of this game at move 3"));
    assert_eq!(south.moves(), "C F a");
    south.send(south.screen().notice.unwrap().actions[0].input.clone().unwrap());
    south.settle();
    assert_eq!(south.games.moves(), ["C F a", "C F c"]);
    assert!(
        south
            .turn("A")
            .contains(&second[second.find("&id=").unwrap()..second.find("&moves").unwrap()])
    );
}

#[test]
fn moves_made_for_you_are_pointed_out() {
    let (mut south, _, [_, second]) = friends();
    south.receive(&format!("{second}.A.c"));
    assert!(south.notice().contains("not made on this device"));
}

#[test]
fn a_friends_move_cannot_be_taken_back() {
    let (mut south, _, [_, second]) = friends();
    south.receive(&second);
    south.send(TableInput::Undo);
    south.press("A");
    assert_eq!((south.shown().as_str(), south.enabled()), ("C", vec![]));
    south.send(TableInput::Redo);
    assert_eq!(south.shown(), "C F a");
}

#[test]
fn every_tab_comes_to_show_the_latest_turn() {
    let (mut first_tab, _, [_, second]) = friends();
    first_tab.tab(&second).settle();
    assert_eq!(first_tab.reload().shown(), "C F a");
    assert_eq!(first_tab.tab("").shown(), "C F a");
}

#[test]
fn a_link_opened_twice_says_so_and_a_good_link_clears_the_notice() {
    let (mut south, mut north, [first, second]) = friends();
    north.send(PageInput::Link(first));
    south.receive(&second);
    south.send(PageInput::Link(second));
    assert!(south.notice().contains("opened that link before") && !south.view().scene.busy);
    north.send(PageInput::Link(south.turn("A")));
    assert_eq!(north.notice(), "");
}

#[test]
fn a_link_that_was_cut_short_is_refused() {
    let (_, _, [first, _]) = friends();
    let north = Driver::open(first.strip_suffix(".F").unwrap());
    assert!(north.notice().contains("cannot be opened"), "{}", north.notice());
}

#[test]
fn names_clocks_offers_and_endings_travel_by_link() {
    let mut south = Driver::open("game=oware&opponent=friend&south=Ama&clock=60");
    let mut north = Driver::open("");
    north.send(PlayInput::Name(0, "Bo".into()));
    north.receive(&south.turn("A"));
    north.wait(10_000);
    south.wait(100_000);
    south.receive(&north.turn("a"));
    assert_eq!(south.view().scene.plates.each_ref().map(|it| &*it.name), ["Ama", "Bo"]);
    assert_eq!(south.clocks(), ["1:00", "0:50"]);

    south.choose_in_menu("Offer a draw");
    south.click("Send your offer");
    north.receive(&south.sent());
    north.click("Accept");
    north.click("Send the result");
    south.receive(&north.sent());
    assert_eq!(south.result(), "It’s a draw. The players agreed to a draw.");
}

#[test]
fn a_friend_can_resign_but_cannot_end_the_game_for_you() {
    let (mut south, mut north, [_, second]) = friends();
    for claim in ["north-resignation", "north-time", "draw-agreement"] {
        south.receive(&format!("{second}&end={claim}"));
        assert!(south.notice().contains("not agreed") && south.view().card.is_none(), "{claim}");
    }
    north.resign();
    north.send(TableInput::Cancel);
    north.click("Send the result");
    south.receive(&north.sent());
    south.send(TableInput::Undo);
    south.press("A");
    assert_eq!(south.games.saves()[0].summary(), north.save().summary());
}

#[test]
fn a_page_that_is_a_file_says_that_its_links_cannot_be_clicked() {
    let browser = Browser { is_file: true, ..Browser::default() };
    let mut page = browser.open("game=kalah&opponent=friend");
    page.turn("A");
    page.send(ShareInput::Copied(true));
    assert_eq!(page.panel(), Some(Panel::Share));
    assert!(page.share().about.contains("cannot click"));
}

#[test]
fn a_link_that_declines_an_offer_says_so() {
    let (mut south, mut north, [_, second]) = friends();
    south.receive(&second);
    south.choose_in_menu("Offer a draw");
    south.click("Send your offer");
    north.receive(&south.sent());
    north.click("Decline");
    north.send(ShareInput::Send(Content::Turn));
    south.receive(&north.sent());
    assert!(south.notice().contains("does not accept your offer"), "{}", south.notice());
}
