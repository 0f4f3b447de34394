//! Sharing, and playing a friend by link.

use mancala_app::share::{Command, Subject};
use mancala_app::{Effect, Input, Panel};
use mancala_rules::GameId;

use crate::driver::Driver;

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
        self.send(Input::Dismiss);
        self.send(Input::Link(link.into()));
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
        (Subject::Game, "name=Ours&opponent=human&moves=A"),
        (Subject::Position, "start=0-4-4-4-3-3-3-3-3-3-3-3-0-0-N&name=Ours&side=north"),
        (Subject::Rules, "name=Ours"),
    ] {
        page.send(Input::Share(Command::Copy(subject)));
        assert_eq!(page.sent(), format!("game=kalah&stones=3&{rest}"));
    }
    page.send(Input::Share(Command::Copied(false)));
    assert_eq!(page.app.panel(), Some(Panel::Share));
    assert!(page.app.share_offer().report.contains("copy it yourself"));
}

#[test]
fn the_friends_turn_is_played_out_on_the_board() {
    let (_, _, [first, _]) = friends();
    let mut north = Driver::open(&first);
    assert!(north.moves().is_empty() && north.view().scene.busy);
    north.settle();
    assert_eq!(
        (north.moves().as_str(), north.view().status.as_str()),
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
    south.send(Input::Start);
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
    south.send(south.app.notice().unwrap().action.clone().unwrap().input.unwrap());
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
    south.send(Input::Undo);
    south.press("A");
    assert_eq!((south.moves().as_str(), south.enabled()), ("C", vec![]));
    south.send(Input::Redo);
    assert_eq!(south.moves(), "C F a");
}
