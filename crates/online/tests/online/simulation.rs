//! Whole games over bad relays. `MANCALA_GAMES` says how many, and `MANCALA_SEED` the first seed.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use mancala_online::{Deed, Delivery, Fault, Reaction, Request, Role, Standing, Wish};
use mancala_records::{Link, Proposal};
use mancala_rules::family::Omweso;
use mancala_rules::{GameId, Side, Turn};

use crate::relay::Manners;
use crate::world::{Tab, World};

const DAY: i64 = 86_400_000;

/// A game is given up after one of these numbers of moves, since some families take hundreds.
const LENGTHS: [usize; 8] = [4, 6, 8, 8, 12, 12, 20, 50];

/// How often each thing has happened.
type Tally = BTreeMap<&'static str, u64>;

struct Run<'a> {
    world: World,
    /// The host's tabs and the guest's.
    tabs: [Vec<usize>; 2],
    /// One player has the seat on two devices, which can each sign another move.
    has_two_phones: bool,
    /// No relay will ever serve both, so the players may send links.
    needs_links: bool,
    longest: usize,
    /// The moves that each tab has shown of each game.
    shown: BTreeMap<(usize, String), Vec<String>>,
    tally: &'a mut Tally,
}

fn tokens(link: &Link) -> Vec<String> {
    link.game.plies().iter().map(|ply| ply.token().to_owned()).collect()
}

fn bad_manners(world: &mut World) -> Manners {
    Manners {
        is_down: false,
        delay: world.pick(&[0, 300, 3_000, 12_000]),
        drops: world.pick(&[0, 0, 10, 30]),
        repeats: world.pick(&[0, 30]),
        lies: world.pick(&[0, 0, 30]),
        swallows: world.chance(10),
        refusal: world.chance(10).then_some("pow: difficulty 28"),
        pause: world.pick(&[0, 0, 12_000]),
        tolerance: world.pick(&[None, Some(900)]),
    }
}

/// The game as both players must have it: all but which side is near.
fn common(standing: &Standing) -> impl PartialEq + std::fmt::Debug {
    let mut link: Link = standing.link.parse().unwrap();
    let [near, far] = standing.score;
    let score = if std::mem::replace(&mut link.side, Side::South) == Side::South {
        [near, far]
    } else {
        [far, near]
    };
    (standing.id.clone(), link.to_string(), score, standing.wish, standing.remarks, standing.helped)
}

impl Run<'_> {
    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    /// Something that a person might do at this tab. Only a `restless` one does more than play.
    fn choose(&mut self, tab: usize, restless: bool) -> Option<Deed> {
        let (standing, link) = (self.world.standing(tab).clone(), self.world.link(tab));
        let world = &mut self.world;
        if standing.wish.is_some_and(|(by, _)| by != link.side) && world.chance(70) {
            return Some(world.pick(&[Deed::Accept, Deed::Accept, Deed::Decline]));
        } else if standing.turn.is_none() {
            return (restless && standing.id.ends_with("-1") && world.chance(10))
                .then_some(Deed::Ask(Wish::Rematch));
        } else if restless && world.chance(10) {
            let name = Deed::Name(format!("N {}", world.below(9)));
            let (draw, back) = (Deed::Ask(Wish::End(Proposal::Draw)), Deed::Ask(Wish::TakeBack));
            let (count, nice) =
                (Deed::Ask(Wish::End(Proposal::Count)), Deed::React(Reaction::Nice));
            let ending =
                world.pick(&[Deed::Resign, Deed::Flag, Deed::Claim, Deed::EndEarly, draw, count]);
            return Some(world.pick(&[ending, back.clone(), back, name, nice.clone(), nice]));
        } else if standing.turn != Some(link.side) {
            return None;
        } else if link.game.plies().len() >= self.longest {
            return Some(Deed::Resign);
        }
        let mut game = link.game;
        if game.legal().is_empty() {
            return Some(Deed::Move(Omweso::set_up_token(&world.pick(Omweso::LAYOUTS).1)));
        } else if game.turn() == Some(Turn::Both) && link.side == Side::North {
            game.play(&game.legal()[0]).unwrap();
        }
        Some(Deed::Move(world.pick(&game.legal())))
    }

    fn take_turn(&mut self, player: usize, restless: bool) {
        let tab = self.world.pick(&self.tabs[player]);
        if !self.world.is_open(tab) {
            self.world.reload(tab);
        }
        if let Some(deed) = self.choose(tab, restless) {
            self.world.act(tab, deed);
        }
        let standing = self.world.standing(tab);
        let is_offered = matches!(standing.delivery, Delivery::Stuck(_))
            || standing.is_cut_off
            || standing.came_by_link;
        if self.needs_links && is_offered && standing.delivery != Delivery::Seen {
            self.send_link(tab, 1 - player);
        }
    }

    fn send_link(&mut self, from: usize, to_player: usize) {
        let (link, tab) =
            (self.world.standing(from).turn_link.clone(), self.world.pick(&self.tabs[to_player]));
        if !self.world.is_open(tab) {
            self.world.reload(tab);
        }
        self.world.ask(tab, Request::Open(link));
        self.count("links");
    }

    fn mishap(&mut self) {
        let (player, relay) = (
            self.world.below(2) as usize,
            self.world.below(self.world.relays.len() as u64) as usize,
        );
        let tab = self.world.pick(&self.tabs[player]);
        let Tab { shelf, skew, .. } = &self.world.tabs[tab];
        let (shelf, skew) = (shelf.clone(), *skew);
        let what = match self.world.below(8) {
            0 | 1 => {
                self.world.reload(tab);
                "reloads"
            }
            2 => {
                self.world.close(tab);
                "closed tabs"
            }
            3 => {
                self.world.kill(relay);
                "dead relays"
            }
            4 => {
                self.world.tabs[tab].skew =
                    self.world.pick(&[0, -400 * DAY, -DAY / 24, DAY / 24, 400 * DAY]);
                "changed clocks"
            }
            5 if self.tabs[player].len() == 1 => {
                let is_phone = !self.has_two_phones && self.world.chance(40);
                let shelf =
                    if is_phone { Rc::new(RefCell::new(shelf.borrow().clone())) } else { shelf };
                let second = self.world.add_tab(shelf, skew);
                self.world.ask(second, Request::Show(Some(self.world.standing(tab).id.clone())));
                self.tabs[player].push(second);
                self.has_two_phones |= is_phone;
                if is_phone { "second phones" } else { "second tabs" }
            }
            _ if self.needs_links => return,
            _ => {
                self.world.relays[relay].manners = bad_manners(&mut self.world);
                "changed relays"
            }
        };
        self.count(what);
    }

    /// No tab may lose a move that it has shown, but by a take-back or to its own second phone.
    fn check_what_was_shown(&mut self) {
        for tab in self.tabs.concat() {
            for fault in std::mem::take(&mut self.world.tabs[tab].faults) {
                let is_fork = matches!(fault, Fault::Rewritten | Fault::Overruled);
                assert!(fault == Fault::NothingNew || is_fork && self.has_two_phones, "{fault:?}");
                self.count(if is_fork { "forks" } else { "needless links" });
            }
            let mut told = std::mem::take(&mut self.world.tabs[tab].told);
            told.dedup_by_key(|standing| (standing.id.clone(), standing.revision));
            for standing in told {
                let link: Link = standing.link.parse().unwrap();
                assert_ne!(link.game.turn(), Some(Turn::Blind), "a secret choice is on show");
                let has_crossed = standing.helped || link.details.conclusion.is_some();
                let now = tokens(&link);
                if let Some(before) = self.shown.insert((tab, standing.id), now.clone()) {
                    assert!(now.starts_with(&before) || has_crossed || self.has_two_phones);
                }
            }
        }
    }

    fn is_settled(&self) -> bool {
        let first = self.world.standing(self.tabs[0][0]);
        let agrees = |&tab: &usize| common(self.world.standing(tab)) == common(first);
        first.turn.is_none() && self.tabs.concat().iter().all(agrees)
    }

    fn play(&mut self) {
        for _ in 0..self.world.below(6 * self.longest as u64) {
            if self.world.chance(20) {
                self.mishap();
            }
            let (player, ms) =
                (self.world.below(2) as usize, self.world.pick(&[0, 0, 400, 4_000, 40_000]));
            self.take_turn(player, true);
            self.world.wait(ms);
            self.check_what_was_shown();
        }
        // One relay mends, unless links are to finish the game. Each player comes back once.
        if !self.needs_links {
            self.world.kill(0);
            self.world.relays[0].manners = Manners { delay: 300, ..Manners::default() };
        }
        self.tabs.concat().into_iter().for_each(|tab| self.world.reload(tab));
        for step in 0..400 {
            self.world.wait(if self.is_settled() { 60_000 } else { 2_000 + step * 100 });
            self.check_what_was_shown();
            if self.is_settled() {
                return;
            }
            self.take_turn(step as usize % 2, false);
            if self.needs_links && step % 8 > 5 {
                // A phone that has missed a link is sent the latest again.
                let from = self.world.pick(&self.tabs[step as usize % 2]);
                self.send_link(from, 1 - step as usize % 2);
            }
        }
        let ends = self.tabs.concat().into_iter().map(|tab| {
            let Standing { id, link, delivery, relays, .. } = self.world.standing(tab);
            format!("{id} {link} {delivery:?} {relays:?}")
        });
        panic!("the players do not reach one game: {:#?}", Vec::from_iter(ends));
    }
}

fn simulate(seed: u64, tally: &mut Tally) {
    let mut world = World::new(seed, 1 + seed as usize % 3);
    let needs_links = world.chance(15);
    for relay in 0..world.relays.len() {
        world.relays[relay].manners = Manners { is_down: needs_links, ..bad_manners(&mut world) };
    }
    let [host, guest] = [(); 2].map(|()| {
        let skew = world.pick(&[0, 0, 0, -3 * DAY, 3 * DAY]);
        world.add_tab(Default::default(), skew)
    });
    let game = format!("game={}", world.pick(GameId::ALL));
    let special = [
        "game=kalah&stones=3&pie=true",
        "game=sungka",
        "game=omweso&setup=hidden",
        "game=mangala&start=0-0-0-1-1-1-0-0-0-1-1-1-21-21-S",
    ];
    let game = if world.chance(50) { game } else { world.pick(&special).to_owned() };
    let options = [world.pick(&["", "&side=north"]), world.pick(&["", "&clock=180&increment=2"])];
    let invitation = world.invite(host, &(game + &options.concat()));
    world.join(guest, &invitation, "Bo");

    let (tabs, longest) = ([vec![host], vec![guest]], world.pick(&LENGTHS));
    let mut run = Run {
        world,
        tabs,
        has_two_phones: false,
        needs_links,
        longest,
        shown: BTreeMap::new(),
        tally,
    };
    run.play();
    let (end, link) = (run.world.standing(host).clone(), run.world.link(host));
    assert_ne!(link.side, run.world.link(guest).side);
    run.count(link.details.conclusion.map_or("ended on the board", |it| it.reason.name()));
    *run.tally.entry("moves").or_default() += link.game.plies().len() as u64;
    for (what, has_happened) in [("rematches", !end.id.ends_with("-1")), ("take-backs", end.helped)]
    {
        *run.tally.entry(what).or_default() += u64::from(has_happened);
    }

    // A third person with the link finds the same game, and no seat.
    if run.world.chance(70) {
        return;
    }
    run.count("watchers");
    let watcher = run.world.add_tab(Default::default(), 0);
    run.world.join(watcher, if needs_links { &end.turn_link } else { &invitation }, "Cy");
    run.world.wait(60_000);
    assert_eq!(run.world.standing(watcher).role, Role::Watcher);
    assert_eq!(common(run.world.standing(watcher)), common(&end));
    assert!(run.is_settled());
}

#[test]
fn both_players_always_end_with_the_same_game() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, games, mut tally) =
        (number("MANCALA_SEED", 0), number("MANCALA_GAMES", 60), Tally::new());
    let fails =
        |&seed: &u64| catch_unwind(AssertUnwindSafe(|| simulate(seed, &mut tally))).is_err();
    assert_eq!(Vec::from_iter((first..first + games).filter(fails)), [0; 0], "these seeds fail");
    println!("{games} series ended alike for both players: {tally:?}");
    for what in ["links", "forks", "second tabs", "rematches", "take-backs", "ended on the board"] {
        assert!(games < 60 || tally.get(what) > Some(&0), "no game had {what}");
    }
}

/// A second phone is overruled: in a rematch, and after it has passed over the other's last move.
#[test]
fn series_that_once_ended_differently_end_alike() {
    for seed in [594, 5748] {
        simulate(seed, &mut Tally::new());
    }
}
