//! Online games at the board.

use std::cell::RefCell;
use std::rc::Rc;

use mancala_app::input::{Content, LibraryInput, OnlineInput, PageInput, PlayInput, ShareInput};
use mancala_app::input::{StackInput, Tab, TableInput};
use mancala_app::storage::Shelf;
use mancala_app::{Effect, Input, Panel};
use mancala_records::Proposal;
use serde_json::Value;

use crate::driver::{Browser, Driver};
use crate::person::Person;

fn uninvited(terms: &str) -> Person {
    Person::new(
        Driver::open(&format!("{terms}&opponent=online")),
        &Rc::new(RefCell::new(Some(Vec::new()))),
    )
}

fn joined(terms: &str) -> (Person, Person) {
    let mut host = uninvited(terms);
    host.send(OnlineInput::Invite);
    let guest = host.bring();
    (host, guest)
}

#[test]
fn nothing_is_loaded_dialled_played_or_listed_too_early() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.press("A");
    assert!(page.timers.iter().all(|timer| !matches!(timer.0, Input::Online(_))));

    let mut host = uninvited("game=oware&south=Ama&clock=180&increment=2&relays=ws://127.0.0.1:7");
    host.reload();
    assert!(host.page.enabled().is_empty() && host.dialled.is_empty() && host.stored().is_empty());
    assert!(host.invitation().unwrap().about.contains("can see your internet address"));
    host.send(OnlineInput::Invite);
    assert_eq!(host.dialled, ["ws://127.0.0.1:7"]);

    let link = host.invitation().unwrap().fragment.unwrap();
    let mut guest = Person::new(Driver::open(&link), &host.relay);
    guest.reload();
    let invitation = guest.invitation().unwrap();
    assert_eq!(invitation.headline, "Ama invites you to play");
    assert_eq!(invitation.terms.unwrap(), "Oware · 3:00 each, plus 2 s a turn · Ama starts");
    assert!(guest.dialled.is_empty() && guest.stored().is_empty());
    guest.send(PlayInput::Name(0, "Bo".into()));
    guest.send(OnlineInput::Join);
    host.sync();
    assert_eq!((host.invitation(), &*host.page.last_said()), (None, "Bo has joined."));
}

#[test]
fn a_take_back_needs_consent_and_leaves_one_stored_game() {
    let (mut host, mut guest) = joined("game=oware");
    host.press("A");
    guest.press("a");
    for (answer, moves) in [("Decline", "A a"), ("Accept", "")] {
        host.send(TableInput::Undo);
        assert_eq!(host.shown(), "A a");
        assert_eq!(guest.status(), "Your friend asks to take a move back.");
        guest.click(answer);
        assert_eq!([host.shown(), guest.shown()], [moves, moves]);
    }
    host.press("B");
    guest.sync();
    for person in [host, guest] {
        assert_eq!(
            Vec::from_iter(person.stored().iter().map(|it| it.sheet().moves.join(" "))),
            ["B"]
        );
    }
}

#[test]
fn there_is_no_help_until_the_end_and_then_a_rematch() {
    let (mut host, mut guest) = joined("game=oware");
    for input in
        [Input::from(TableInput::Hint), StackInput::Analyse.into(), StackInput::Edit.into()]
    {
        host.send(input);
        assert_eq!(host.status(), "An online game has no hints or analysis until it is over.");
    }
    host.press("A");
    guest.send(PlayInput::Offer(Proposal::Draw));
    host.click("Decline");
    assert_eq!(guest.status(), "Your friend declines.");
    guest.send(Panel::Resign);
    guest.click("Resign");
    host.click("Rematch");
    guest.sync();
    assert!(guest.page.view().card.unwrap().lines.concat().contains("wants a rematch"));
    guest.click("Rematch");
    // In Oware the winner starts.
    host.press("C");
    assert_eq!(
        (&*guest.shown(), host.page.save().score, guest.page.save().score),
        ("C", [1, 0], [0, 1])
    );
    let results = Vec::from_iter(host.stored().iter().map(|save| save.summary().result.is_some()));
    assert_eq!(results, [true, false]);
    // The first game can be opened and reviewed while the second goes on.
    host.send(LibraryInput::Resume(host.stored()[0].id.clone()));
    host.send(StackInput::Review);
    assert!(host.page.view().coach.is_some());
}

#[test]
fn each_device_times_its_own_player_and_the_absent_can_be_claimed_against() {
    let (mut host, mut guest) = joined("game=oware&clock=60&increment=2");
    host.press("A");
    host.wait(20_000);
    guest.wait(5_000);
    guest.press("a");
    host.sync();
    assert_eq!(host.page.save().details().clock.unwrap().left, [62_000, 57_000]);
    host.press("B");
    host.wait(86_000);
    assert_eq!(host.page.labels(), [""; 0]);
    host.wait(2_000);
    host.click("Claim the win");
    guest.reload();
    assert!(guest.page.view().card.unwrap().lines[0].contains("You ran out of time"));

    let (mut host, mut guest) = joined("game=oware&clock=60");
    host.press("A");
    guest.send(StackInput::Hidden(false));
    guest.wait(61_000);
    host.sync();
    assert!(host.page.view().card.unwrap().lines[0].contains("Your friend ran out of time"));
}

#[test]
fn north_can_lay_out_a_hidden_set_up_first() {
    let (mut host, mut guest) = joined("game=omweso&setup=hidden");
    guest.send(PlayInput::NextLayout);
    host.send(PlayInput::NextLayout);
    let arranged = host.page.view().scene.board;
    guest.click("Done");
    assert!(guest.status().starts_with("You have chosen") && !guest.page.screen().is_your_turn);
    assert_eq!((&*host.shown(), host.page.view().scene.board), ("", arranged));
    host.click("Done");
    assert_eq!(guest.shown().matches('=').count(), 2);
    assert_eq!(host.shown(), guest.shown());
    assert!(!host.page.enabled().is_empty());
}

#[test]
fn a_match_of_rounds_is_played_out_and_watched() {
    let (mut host, mut guest) = joined("game=mangala&sets=3&start=0-0-0-0-0-1-1-0-0-0-0-0-30-16-S");
    let mut watcher = host.bring();
    assert!(watcher.status().starts_with("You are watching") && watcher.page.enabled().is_empty());
    host.press("F");
    for person in [&mut host, &mut guest, &mut watcher] {
        person.click("Next set");
    }
    let mover = if host.page.enabled().is_empty() { &mut guest } else { &mut host };
    mover.press(&mover.page.enabled()[0]);
    assert_eq!(host.shown().len(), 3);
    assert_eq!([guest.shown(), watcher.shown()], [host.shown(), host.shown()]);
    watcher.send(Panel::Menu);
    assert_eq!(watcher.page.labels(), [""; 0]);
}

#[test]
fn a_watched_game_is_listed_but_is_in_nobodys_record() {
    let (mut host, mut guest) = joined("game=oware");
    let mut watcher = host.bring();
    host.press("A");
    host.send(PlayInput::Resign(host.page.save().side));
    for (person, tables) in [(&mut guest, 1), (&mut watcher, 0)] {
        person.send(LibraryInput::Tab(Tab::Record));
        let view = person.page.library_view();
        assert_eq!((view.list.rows.len(), view.record.len()), (1, tables));
    }
}

#[test]
fn the_first_screen_offers_a_turn_that_waits_in_another_game() {
    let (mut host, mut guest) = joined("game=oware");
    guest.send(PageInput::Link("game=kalah&opponent=1".into()));
    assert_eq!(guest.page.offers(), ["Daily puzzle", "Lesson 1"]);
    guest.press("C");
    host.press("A");
    guest.sync();
    assert_eq!(guest.page.offers(), ["Your move online"]);
    assert!(guest.page.screen().welcome.replaces_status);
    guest.page.take_offer("Your move online");
    guest.sync();
    assert!(guest.page.last_said().starts_with("Your turn"));
    guest.press("a");
    assert_eq!((guest.page.panel(), &*host.shown()), (None, "A a"));
}

#[test]
fn each_device_calls_its_own_player_you_and_tells_only_of_moves_that_were_made() {
    let mut host = uninvited("game=oware&south=Ama");
    assert_eq!(host.page.last_said(), "Press Invite to get a link for your friend.");
    host.send(OnlineInput::Invite);
    assert_eq!(host.status(), "Nobody has joined yet. Your turn. Tap one of your pits.");
    let mut guest = host.bring();
    assert_eq!(guest.status(), "Ama’s turn.");
    assert_eq!(host.page.view().scene.plates[0].name, "Ama");
    host.press("A");
    assert_eq!(host.status(), "Your friend’s turn. A server accepted your move.");
    guest.reload();
    assert_eq!(guest.page.screen().lesson_offer, None);
    host.send(PlayInput::Offer(Proposal::Draw));
    assert_eq!([host.status(), guest.status()], ["You offer a draw.", "Ama offers a draw."]);
}

#[test]
fn an_outage_and_its_end_are_told_whatever_was_said_before() {
    let (mut host, mut guest) = joined("game=oware&relays=ws://127.0.0.1:7");
    host.press("A");
    host.send(PlayInput::Offer(Proposal::Draw));
    guest.click("Decline");
    assert_eq!((&*host.status(), host.form().is_about_relays), ("Your friend declines.", false));
    let events = host.relay.take();
    host.feed(mancala_online::Input::Closed(host.dialled[0].clone()));
    assert!(host.status().ends_with("No server can be reached.") && host.form().is_about_relays);
    guest.press("a");
    assert!(guest.page.last_said().starts_with("Your turn is stuck"));
    host.relay.replace(events);
    guest.send(OnlineInput::Retry);
    assert_eq!(guest.page.last_said(), "A server accepted your move.");
}

#[test]
fn whoever_invites_is_told_at_once_that_no_server_can_be_reached() {
    let mut host = uninvited("game=oware");
    host.relay.take();
    host.send(OnlineInput::Invite);
    assert!(host.status().starts_with("No server can be reached. Your turn."));
}

#[test]
fn a_stuck_turn_goes_by_link() {
    let (mut host, mut guest) = joined("game=oware");
    host.relay.take();
    host.press("A");
    assert!(host.status().starts_with("Your turn is stuck: no server can be reached"));
    host.click("Send your move");
    let Some(Effect::Share { fragment, .. }) = host.page.given.pop() else { panic!() };
    guest.send(LibraryInput::Text {
        name: None,
        text: format!("Your go: https://example.org/#{fragment}."),
    });
    assert_eq!(guest.shown(), "A");
    guest.send(PageInput::Link(fragment[..fragment.len() - 5].into()));
    assert!(guest.page.notice().contains("cut short"));
    guest.press("a");
    assert_eq!(guest.page.labels(), ["Send your move"]);
}

#[test]
fn only_a_backup_carries_the_key_and_moves_the_game() {
    let (mut host, mut guest) = joined("game=oware");
    let room = host.page.shelf.keys().into_iter().find(|key| key.starts_with("online.")).unwrap();
    let record: Value = serde_json::from_str(&host.page.shelf.text(&room)).unwrap();
    let key = record["key"].as_str().unwrap();
    host.press("A");
    for content in [Content::Turn, Content::Game, Content::Position, Content::Rules] {
        host.send(ShareInput::Copy(content));
    }
    host.send(ShareInput::Export);
    assert_eq!(host.page.given.len(), 5);
    assert!(!format!("{:?}{:?}", host.page.given, host.stored()).contains(key));
    host.send(LibraryInput::BackUp);
    let Some(Effect::Download { text, .. }) = host.page.given.pop() else { panic!() };
    assert!(text.contains(key));

    guest.press("a");
    let mut moved = Person::new(Driver::open(""), &host.relay);
    // It was only watching until the backup came.
    let mut watcher = host.bring();
    for person in [&mut moved, &mut watcher] {
        person.send(LibraryInput::Text { name: None, text: text.clone() });
        assert!(person.page.screen().is_your_turn);
    }
    moved.send(LibraryInput::Resume(host.page.save().id));
    moved.press("B");
    assert_eq!([guest.shown(), host.shown(), watcher.shown()], ["A a B"; 3]);
}

#[test]
fn a_game_is_forgotten_with_its_key() {
    let (mut host, mut guest) = joined("game=oware");
    let has_key =
        |person: &Person| person.page.shelf.keys().iter().any(|key| key.starts_with("online"));
    host.send(LibraryInput::Delete(host.page.save().id));
    assert!(!has_key(&host) && host.stored().is_empty() && host.subscriptions.is_empty());

    let id = guest.page.save().id;
    guest.send(Panel::Games);
    guest.send(LibraryInput::Delete(id.clone()));
    assert!(!has_key(&guest) && guest.stored().is_empty());
    guest.send(LibraryInput::Undelete(id));
    assert!(has_key(&guest) && guest.stored().len() == 1);
}

#[test]
fn relays_can_be_changed_and_bad_ones_are_refused() {
    let mut host = uninvited("game=oware&relays=http://example.org");
    host.send(OnlineInput::Invite);
    assert!(host.page.notice().contains("is not a server’s address") && host.dialled.is_empty());
    for list in ["ws://127.0.0.1:8", "ws://127.0.0.1:9"] {
        host.send(OnlineInput::TypeRelays(list.into()));
        host.send(OnlineInput::UseRelays);
        host.send(OnlineInput::Invite);
        assert_eq!(host.form().relays, [(list.into(), "Working".into())]);
    }
    assert_eq!(host.page.shelf.text("relays"), r#"{"data":"ws://127.0.0.1:9","version":1}"#);
}

#[test]
fn a_site_without_online_play_says_so() {
    let (host, _) = joined("game=oware");
    for link in [&host.form().invitation.unwrap(), "game=oware&opponent=online"] {
        let page = Browser { lacks_online: true, ..Browser::default() }.open(link);
        assert_eq!(page.notice(), "This copy of the game has no online play.");
        assert!(!page.new_game().has_online);
        assert!(page.timers.iter().all(|timer| !matches!(timer.0, Input::Online(_))));
    }
}

#[test]
fn a_link_leaves_the_address_even_if_it_brings_nothing_new() {
    let open_twice = |person: &mut Person, link: &str| {
        for _ in 0..2 {
            person.page.address = link.into();
            person.send(PageInput::Link(link.into()));
            assert_eq!(person.page.address, "", "{link}");
        }
    };
    let mut host = uninvited("game=oware");
    host.send(OnlineInput::Invite);
    let invitation = host.invitation().unwrap().fragment.unwrap();
    open_twice(&mut host, &invitation);
    host.send(StackInput::Show(Panel::Menu));
    host.reload();
    assert_eq!(host.page.panel(), Some(Panel::Menu));

    let mut guest = Person::new(Driver::open(""), &host.relay);
    open_twice(&mut guest, &invitation);
    guest.send(OnlineInput::Join);
    open_twice(&mut guest, &invitation);
    let others = "game=kalah game=kalah&moves=A game=kalah&moves=A&view=analysis \
                  puzzle=mangala-fbfabf1b";
    for link in others.split(' ') {
        open_twice(&mut guest, link);
    }
}
