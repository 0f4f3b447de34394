//! One situation at a time: what is sent, and what the player is told.

use mancala_online::{Deed, Delivery, Fault, Health, Request, Role, Trouble, Wish};

use crate::relay::Manners;
use crate::world::World;

const HOST: usize = 0;
const GUEST: usize = 1;
const DAY: i64 = 86_400_000;

/// Two people at a game that has just been joined.
fn joined(terms: &str, relays: usize) -> World {
    let mut world = World::new(1, relays);
    world.add_tab(Default::default(), 0);
    world.add_tab(Default::default(), 0);
    let invitation = world.invite(HOST, terms);
    world.wait(1_000);
    world.join(GUEST, &invitation, "Bo Ö");
    world.wait(1_000);
    world
}

fn play(world: &mut World, tab: usize, token: &str) {
    world.act(tab, Deed::Move(token.into()));
    world.wait(100);
}

fn moves(world: &World, tab: usize) -> String {
    Vec::from_iter(world.link(tab).game.plies().iter().map(|ply| ply.token())).join(" ")
}

#[test]
fn a_turn_is_one_event_and_waiting_is_silent() {
    let mut world = joined("game=kalah", 2);
    let frames = world.frames;
    play(&mut world, HOST, "C");
    assert_eq!((world.frames, world.tabs[HOST].turns), (frames, 1), "the turn goes on");
    world.act(HOST, Deed::Move("F".into()));
    assert_eq!(world.standing(HOST).delivery, Delivery::Sending);
    world.wait(DAY as u64);
    assert_eq!((world.frames, &*moves(&world, GUEST)), (frames + 2, "C F"));
    assert_eq!(world.relays[0].taken.last(), world.relays[1].taken.last());
    assert_eq!(world.standing(HOST).delivery, Delivery::Accepted);
    assert_eq!([world.tabs[HOST].turns, world.tabs[GUEST].turns], [0, 1]);
    play(&mut world, GUEST, "a");
    assert_eq!(world.standing(HOST).delivery, Delivery::Seen);
}

#[test]
fn a_second_tab_sends_nothing_twice() {
    let mut world = joined("game=oware", 1);
    let second = world.add_tab(world.tabs[HOST].shelf.clone(), 0);
    world.wait(1_000);
    let frames = world.frames;
    play(&mut world, HOST, "A");
    world.wait(60_000);
    assert_eq!((world.frames, &*moves(&world, second)), (frames + 1, "A"));
}

#[test]
fn nothing_connects_or_is_stored_before_joining_or_after_forgetting() {
    let mut world = World::new(1, 1);
    let [host, guest] = [(); 2].map(|()| world.add_tab(Default::default(), 0));
    assert!(world.sockets.is_empty());
    let invitation = world.invite(host, "game=oware&south=Ama");
    world.ask(guest, Request::Open(invitation));
    world.wait(60_000);
    assert_eq!((world.standing(guest).role, world.sockets.len()), (Role::Invited, 1));
    assert_eq!(world.link(guest).details.names[0].as_deref(), Some("Ama"));
    assert!(world.tabs[guest].shelf.borrow().is_empty());

    let game = world.standing(host).id.clone();
    world.ask(host, Request::Forget(game.clone()));
    assert!(world.tabs[host].shelf.borrow().is_empty() && world.sockets == [None]);
    world.ask(host, Request::Recall(game));
    assert_eq!(world.standing(host).role, Role::Player);
}

#[test]
fn a_game_goes_on_while_the_shelf_is_blocked_and_is_stored_afterwards() {
    let mut world = joined("game=oware", 1);
    world.tabs[GUEST].is_blocked.set(true);
    play(&mut world, HOST, "A");
    play(&mut world, GUEST, "a");
    assert_eq!(moves(&world, HOST), "A a");
    assert_eq!(world.tabs[GUEST].faults, [Fault::NotSaved]);

    world.kill(0);
    world.tabs[GUEST].is_blocked.set(false);
    world.wait(10_000);
    world.reload(GUEST);
    assert_eq!(moves(&world, GUEST), "A a");
}

#[test]
fn a_tab_that_starts_with_a_blocked_shelf_finds_its_seat_later() {
    let mut world = joined("game=oware", 1);
    world.tabs[GUEST].is_blocked.set(true);
    world.reload(GUEST);
    play(&mut world, HOST, "A");
    world.wait(60_000);
    assert_eq!(world.tabs[GUEST].standing, None);

    world.tabs[GUEST].is_blocked.set(false);
    world.wait(10_000);
    assert_eq!((world.standing(GUEST).role, &*moves(&world, GUEST)), (Role::Player, "A"));
}

#[test]
fn a_finished_game_off_the_board_is_not_connected_for() {
    let mut world = joined("game=oware", 1);
    world.act(HOST, Deed::Resign);
    world.ask(HOST, Request::Show(None));
    world.wait(1_000);
    assert!(world.link(GUEST).details.conclusion.is_some());
    assert!(!world.sockets.contains(&Some((HOST, 0))));
    assert!(!world.tabs[HOST].shelf.borrow().contains_key(mancala_online::ANY_OPEN_KEY));
}

#[test]
fn a_stuck_turn_says_why_and_goes_when_it_can() {
    let refusing = |refusal| Manners { refusal: Some(refusal), ..Manners::default() };
    let cases = [
        (refusing("rate-limited: slow down"), Trouble::RateLimited),
        (refusing("pow: difficulty 28 is needed"), Trouble::Refused),
        (refusing("invalid: event too large"), Trouble::TooLarge),
        (refusing("invalid: created_at too late"), Trouble::WrongClock),
        (Manners { drops: 100, ..Manners::default() }, Trouble::Silent),
        (Manners { is_down: true, ..Manners::default() }, Trouble::Unreachable),
    ];
    for (manners, trouble) in cases {
        let mut world = joined("game=oware", 1);
        if manners.is_down {
            world.kill(0);
        }
        world.relays[0].manners = manners;
        play(&mut world, HOST, "A");
        let tries = world.frames + world.sockets.len();
        world.wait(300_000);
        assert_eq!(world.standing(HOST).delivery, Delivery::Stuck(trouble));
        assert!(
            world.frames + world.sockets.len() < tries + 30,
            "{trouble:?} is not backed off from"
        );
        world.relays[0].manners = Manners::default();
        world.wait(600_000);
        assert_eq!(
            (world.standing(HOST).delivery, &*moves(&world, GUEST)),
            (Delivery::Accepted, "A")
        );
    }
}

#[test]
fn a_device_with_a_wrong_date_borrows_the_friends() {
    for skew in [-400 * DAY, 400 * DAY] {
        let mut world = joined("game=oware", 1);
        world.relays[0].manners.tolerance = Some(900);
        world.tabs[HOST].skew = skew;
        play(&mut world, HOST, "A");
        world.wait(10_000);
        assert_eq!(moves(&world, GUEST), "A");
    }
}

#[test]
fn the_first_to_join_has_the_seat_even_while_the_host_is_away() {
    let mut world = World::new(1, 1);
    let [host, first, second] = [(); 3].map(|()| world.add_tab(Default::default(), 0));
    let invitation = world.invite(host, "game=oware&side=north");
    world.close(host);
    world.join(first, &invitation, "Bo");
    play(&mut world, first, "A");
    world.wait(1_000);
    world.close(first);
    world.join(second, &invitation, "Cy");
    world.wait(1_000);
    assert_eq!((world.standing(second).role, &*moves(&world, second)), (Role::Watcher, "A"));
    world.reload(host);
    world.wait(1_000);
    play(&mut world, host, "a");
    assert_eq!(world.link(host).details.names[0].as_deref(), Some("Bo"));
    assert_eq!(moves(&world, second), "A a");
}

#[test]
fn of_two_who_join_at_once_one_plays() {
    let mut world = World::new(1, 1);
    let [host, one, two] = [(); 3].map(|()| world.add_tab(Default::default(), 0));
    let invitation = world.invite(host, "game=oware");
    world.join(one, &invitation, "Bo");
    world.join(two, &invitation, "Cy");
    world.wait(1_000);
    assert_eq!([one, two].map(|tab| world.standing(tab).role), [Role::Player, Role::Watcher]);
    assert_eq!(world.link(two).details.names, world.link(host).details.names);
}

#[test]
fn a_game_goes_on_by_link_and_returns() {
    let mut world = joined("game=oware", 1);
    world.kill(0);
    play(&mut world, HOST, "A");
    let link = world.standing(HOST).turn_link.clone();
    for link in [&link, &link, &link[..link.len() - 9]] {
        world.ask(GUEST, Request::Open(link.into()));
    }
    assert_eq!(world.tabs[GUEST].faults, [Fault::NothingNew, Fault::Damaged]);
    assert!(world.standing(GUEST).came_by_link && world.standing(GUEST).is_cut_off);
    play(&mut world, GUEST, "a");
    world.relays[0].manners.is_down = false;
    world.wait(60_000);
    assert_eq!(moves(&world, HOST), "A a");
    assert!(!world.standing(GUEST).came_by_link);
}

#[test]
fn a_relay_that_floods_is_hung_up_on() {
    for (frame, count) in [("[]".to_owned(), 500), ("x".repeat(600_000), 1)] {
        let mut world = joined("game=oware", 2);
        (0..count).for_each(|_| world.push(0, HOST, &frame));
        assert_eq!(world.standing(HOST).relays[0].1, Health::Failing(Trouble::Flooding));
        play(&mut world, HOST, "A");
        assert_eq!(moves(&world, GUEST), "A");
    }
}

#[test]
fn a_rematch_swaps_sides_and_keeps_the_score() {
    let mut world = joined("game=sungka&south=Ama&clock=180&increment=2", 1);
    let again = || Deed::Ask(Wish::Rematch);
    let deeds = [(GUEST, Deed::Resign), (HOST, again()), (GUEST, again())];
    for (tab, deed) in
        deeds.into_iter().chain([(HOST, Deed::Move("d".into())), (GUEST, Deed::Move("B".into()))])
    {
        assert_eq!(moves(&world, GUEST), "");
        world.act(tab, deed);
        world.wait(1_000);
    }
    assert_eq!([HOST, GUEST].map(|tab| world.standing(tab).score), [[1, 0], [0, 1]]);
    assert_eq!([HOST, GUEST].map(|tab| moves(&world, tab)), ["B d", "B d"]);
}
