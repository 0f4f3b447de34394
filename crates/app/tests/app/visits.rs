//! The first screen, on a first day and on later ones.

use mancala_app::Panel;
use mancala_app::input::{NewGameInput, StackInput, TableInput};
use mancala_app::ladder::Character;
use mancala_app::new_game::Against;
use mancala_records::Opponent;

use crate::driver::Driver;

impl Driver {
    pub(crate) fn offers(&self) -> Vec<String> {
        self.screen().welcome.offers.into_iter().map(|offer| offer.label).collect()
    }

    pub(crate) fn take_offer(&mut self, label: &str) {
        let offer = self.screen().welcome.offers.into_iter().find(|offer| offer.label == label);
        self.send(offer.unwrap().input);
        self.settle();
    }
}

#[test]
fn a_first_visit_is_asked_only_to_move_and_shown_the_ways_to_other_games() {
    let mut page = Driver::open("");
    for page in [&page, &page.tab("")] {
        let welcome = page.screen().welcome;
        assert!(welcome.is_before_game && !welcome.replaces_status);
        assert_eq!(welcome.opponent.unwrap().character, Character::Chick);
    }
    page.send(NewGameInput::Open(Against::Human));
    assert_eq!(
        (page.panel(), page.new_game().draft.against),
        (Some(Panel::NewGame), Against::Human)
    );
    page.send(StackInput::ClosePanels);
    page.press("A");
    page.send(TableInput::Undo);
    assert!(!page.screen().welcome.is_before_game && page.offers().is_empty());
}

#[test]
fn the_next_day_has_the_next_opponent_ready_and_offers_what_is_due() {
    let mut page = Driver::open("");
    page.win();
    assert!(page.reload().view().card.is_some() && page.tab("").view().card.is_some());

    page.go_to_day(1);
    assert!(page.view().card.is_none() && page.moves().is_empty());
    assert!(matches!(page.save().opponent, Opponent::Rung(2..)));
    assert_eq!(page.offers(), ["Daily puzzle", "Lesson 1"]);
    assert!(page.screen().welcome.replaces_status);
    assert_eq!(page.games.moves().len(), 1, "yesterday's game is kept");

    page.take_offer("Daily puzzle");
    assert!(page.screen().is_learning && page.offers().is_empty());
    page.send(StackInput::Back);
    assert!(page.screen().welcome.replaces_status);
    page.send(TableInput::Consider(page.view().scene.spots.first().map(|spot| spot.pit)));
    assert!(!page.screen().welcome.replaces_status, "a preview needs the status");
    page.press("A");
    assert!(page.offers().is_empty());
}

#[test]
fn an_unfinished_game_and_an_open_review_wait_overnight() {
    let mut page = Driver::open("game=oware&opponent=rung2");
    page.press("A");
    let id = page.save().id;
    page.go_to_day(30);
    assert_eq!((page.save().id, page.offers().len()), (id.clone(), 2));

    page.resign();
    page.send(StackInput::Review);
    page.go_to_day(31);
    assert!(page.save().id == id && page.view().coach.is_some());
}

#[test]
fn yesterdays_game_with_a_friend_gives_way_to_the_computer() {
    let mut page = Driver::open("game=oware&opponent=friend");
    page.press("A");
    page.resign();
    page.go_to_day(1);
    assert_eq!((page.view().title.as_str(), page.save().opponent), ("Oware", Opponent::Rung(1)));
}
