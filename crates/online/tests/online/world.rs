//! Devices, their tabs and relays, on one seeded timeline.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_online::{Client, Deed, Device, Fault, Input, Output, Report, Request, Standing, Time};
use mancala_records::Link;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::relay::Relay;

/// The true date at which each world begins, in milliseconds.
const EPOCH: u64 = 1_800_000_000_000;

pub(crate) type Shelf = Rc<RefCell<BTreeMap<String, String>>>;

struct Phone {
    shelf: Shelf,
    is_blocked: Rc<Cell<bool>>,
    random: Pcg64Mcg,
}

impl Phone {
    fn shelf(&self) -> Option<&Shelf> {
        (!self.is_blocked()).then_some(&self.shelf)
    }
}

impl Device for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.shelf()?.borrow().get(key).cloned()
    }
    fn set(&mut self, key: &str, text: &str) -> bool {
        let Some(shelf) = self.shelf() else { return false };
        shelf.borrow_mut().insert(key.into(), text.into());
        true
    }
    fn remove(&mut self, key: &str) {
        if let Some(shelf) = self.shelf() {
            shelf.borrow_mut().remove(key);
        }
    }
    fn keys(&self) -> Vec<String> {
        self.shelf().map_or(Vec::new(), |shelf| shelf.borrow().keys().cloned().collect())
    }
    fn is_blocked(&self) -> bool {
        self.is_blocked.get()
    }
    fn random(&mut self) -> [u8; 32] {
        let mut bytes = [0; 32];
        self.random.fill_bytes(&mut bytes);
        bytes
    }
}

#[derive(Default)]
pub(crate) struct Tab {
    pub(crate) shelf: Shelf,
    /// The browser keeps this tab from its shelf.
    pub(crate) is_blocked: Rc<Cell<bool>>,
    /// The milliseconds by which the device's calendar is wrong.
    pub(crate) skew: i64,
    /// Every state of the game on the board that it was told of, since it was last looked at.
    pub(crate) told: Vec<Standing>,
    pub(crate) standing: Option<Standing>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) turns: usize,
    /// The id of the game that it has asked to be shown.
    wanted: Option<String>,
    client: Option<Client>,
    timer: Option<u64>,
}

enum Happening {
    Connect(usize),
    ToRelay(usize, String),
    ToTab(usize, Input),
    Wake(usize),
    Stored(usize),
    Show(usize, String),
}

pub(crate) struct World {
    pub(crate) now: u64,
    pub(crate) relays: Vec<Relay>,
    pub(crate) tabs: Vec<Tab>,
    /// The tab and relay of each socket that has been asked for, until it is closed.
    pub(crate) sockets: Vec<Option<(usize, usize)>>,
    /// How many frames the tabs have sent.
    pub(crate) frames: usize,
    queue: BTreeMap<(u64, u64), Happening>,
    serial: u64,
    random: Pcg64Mcg,
}

fn address(relay: usize) -> String {
    format!("ws://127.0.0.1:{relay}")
}

impl World {
    pub(crate) fn new(seed: u64, relays: usize) -> World {
        World {
            now: 0,
            relays: (0..relays).map(|_| Relay::default()).collect(),
            tabs: Vec::new(),
            sockets: Vec::new(),
            frames: 0,
            queue: BTreeMap::new(),
            serial: 0,
            random: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub(crate) fn below(&mut self, limit: u64) -> u64 {
        self.random.next_u64() % limit
    }

    pub(crate) fn chance(&mut self, percent: u64) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.below(among.len() as u64) as usize].clone()
    }

    /// Opens a tab on a device with this shelf.
    pub(crate) fn add_tab(&mut self, shelf: Shelf, skew: i64) -> usize {
        self.tabs.push(Tab { shelf, skew, ..Tab::default() });
        self.reload(self.tabs.len() - 1);
        self.tabs.len() - 1
    }

    pub(crate) fn is_open(&self, tab: usize) -> bool {
        self.tabs[tab].client.is_some()
    }

    pub(crate) fn close(&mut self, tab: usize) {
        (self.tabs[tab].client, self.tabs[tab].timer) = (None, None);
        self.hang_up(|own, _| own == tab);
    }

    pub(crate) fn reload(&mut self, tab: usize) {
        self.close(tab);
        let phone = Phone {
            shelf: self.tabs[tab].shelf.clone(),
            is_blocked: self.tabs[tab].is_blocked.clone(),
            random: Pcg64Mcg::from_rng(&mut self.random),
        };
        self.tabs[tab].client = Some(Client::new(Box::new(phone)));
        self.ask(tab, Request::Show(self.tabs[tab].wanted.clone()));
        self.ask(tab, Request::Reload);
    }

    /// Closes the sockets between some tabs and relays, and returns those.
    fn hang_up(&mut self, is_meant: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
        let mut closed = Vec::new();
        for (socket, ends) in self.sockets.iter_mut().enumerate() {
            if let Some((tab, relay)) = ends.take_if(|ends| is_meant(ends.0, ends.1)) {
                self.relays[relay].filters.retain(|(own, _), _| *own != socket);
                closed.push((tab, relay));
            }
        }
        closed
    }

    /// Stops a relay, which loses all that it holds.
    pub(crate) fn kill(&mut self, relay: usize) {
        self.relays[relay].manners.is_down = true;
        self.relays[relay].held.clear();
        for (tab, _) in self.hang_up(|_, own| own == relay) {
            self.feed(tab, Input::Closed(address(relay)));
        }
    }

    pub(crate) fn standing(&self, tab: usize) -> &Standing {
        self.tabs[tab].standing.as_ref().unwrap()
    }

    pub(crate) fn link(&self, tab: usize) -> Link {
        self.standing(tab).link.parse().unwrap()
    }

    pub(crate) fn invite(&mut self, tab: usize, terms: &str) -> String {
        let relays = Vec::from_iter((0..self.relays.len()).map(address)).join(",");
        self.ask(tab, Request::Invite { terms: terms.into(), relays });
        self.standing(tab).invitation.clone()
    }

    pub(crate) fn join(&mut self, tab: usize, invitation: &str, name: &str) {
        self.ask(tab, Request::Open(invitation.into()));
        self.ask(tab, Request::Join(Some(name.into())));
    }

    pub(crate) fn act(&mut self, tab: usize, deed: Deed) {
        let (game, link) = (self.standing(tab).id.clone(), self.link(tab));
        let left = link.details.clock.map(|clock| clock.left[link.side].saturating_sub(700));
        let left = left.filter(|_| matches!(deed, Deed::Move(_)));
        self.ask(tab, Request::Act { game, moves: link.game.plies().len(), deed, left });
    }

    pub(crate) fn ask(&mut self, tab: usize, request: Request) {
        self.feed(tab, Input::Request(request));
    }

    fn later(&mut self, ms: u64, happening: Happening) {
        self.serial += 1;
        self.queue.insert((self.now + ms, self.serial), happening);
    }

    /// Sends something over a socket, as well as its relay does.
    fn carry(&mut self, relay: usize, happening: impl Fn() -> Happening) {
        let manners = self.relays[relay].manners.clone();
        let copies =
            u64::from(!self.chance(manners.drops)) + u64::from(self.chance(manners.repeats));
        for _ in 0..copies {
            let delay = 10 + self.below(manners.delay + 1);
            self.later(delay, happening());
        }
    }

    fn feed(&mut self, tab: usize, input: Input) {
        let own = &mut self.tabs[tab];
        let now =
            Time { wall: (EPOCH + self.now).saturating_add_signed(own.skew), steady: self.now };
        let (shelf, before) = (own.shelf.clone(), own.shelf.borrow().clone());
        let Some(client) = &mut own.client else { return };
        for output in client.update(input, now) {
            self.carry_out(tab, output);
        }
        for other in 0..self.tabs.len() {
            if other != tab
                && Rc::ptr_eq(&shelf, &self.tabs[other].shelf)
                && *shelf.borrow() != before
            {
                // A tab in the background hears late.
                let delay = self.pick(&[1, 1, 5_000]);
                self.later(delay, Happening::Stored(other));
            }
        }
    }

    fn carry_out(&mut self, tab: usize, output: Output) {
        let relay_at =
            |address: &str| address.rsplit(':').next().unwrap().parse::<usize>().unwrap();
        let own = &mut self.tabs[tab];
        match output {
            Output::Report(Report::Game(standing))
                if own.wanted.as_ref().is_some_and(|wanted| *wanted != standing.id) =>
            {
                // A player who finds a rematch in My games opens it.
                if own.wanted.as_ref().is_some_and(|wanted| *wanted < standing.id) {
                    self.later(0, Happening::Show(tab, standing.id));
                }
            }
            Output::Report(Report::Game(standing) | Report::Opened(standing)) => {
                own.told.push(*standing.clone());
                own.wanted = Some(standing.id.clone());
                own.standing = Some(*standing);
            }
            Output::Report(Report::Unknown(_)) => own.standing = None,
            Output::Report(Report::Fault(fault)) => own.faults.push(fault),
            Output::Report(Report::Turns(turns)) => own.turns = turns.len(),
            Output::Open(address) => {
                let ends = Some((tab, relay_at(&address)));
                assert!(!self.sockets.contains(&ends), "a tab has one socket to a relay");
                self.sockets.push(ends);
                self.later(20, Happening::Connect(self.sockets.len() - 1));
            }
            Output::Send(address, text) => {
                let relay = relay_at(&address);
                let socket = self.sockets.iter().position(|it| *it == Some((tab, relay))).unwrap();
                self.frames += 1;
                self.carry(relay, || Happening::ToRelay(socket, text.clone()));
            }
            Output::Close(address) => {
                self.hang_up(|own, it| (own, it) == (tab, relay_at(&address)));
            }
            Output::Wake(ms) => {
                if own.timer.replace(self.now + ms) != Some(self.now + ms) {
                    self.later(ms, Happening::Wake(tab));
                }
            }
        }
    }

    /// Lets time pass.
    pub(crate) fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        while let Some(next) = self.queue.first_entry().filter(|next| next.key().0 <= end) {
            let ((time, _), happening) = next.remove_entry();
            self.now = time;
            self.happen(happening);
        }
        self.now = end;
    }

    fn happen(&mut self, happening: Happening) {
        match happening {
            Happening::Stored(tab) => self.ask(tab, Request::Reload),
            Happening::Show(tab, id) => {
                self.tabs[tab].wanted = Some(id.clone());
                self.ask(tab, Request::Show(Some(id)));
            }
            Happening::Wake(tab) => {
                if self.tabs[tab].timer.take_if(|due| *due == self.now).is_some() {
                    self.feed(tab, Input::Wake);
                }
            }
            Happening::Connect(socket) => match self.sockets[socket] {
                Some((tab, relay)) if self.relays[relay].manners.is_down => {
                    self.sockets[socket] = None;
                    self.feed(tab, Input::Closed(address(relay)));
                }
                Some((tab, relay)) => self.feed(tab, Input::Opened(address(relay))),
                None => {}
            },
            Happening::ToTab(socket, input) => {
                if let Some((tab, _)) = self.sockets[socket] {
                    self.feed(tab, input);
                }
            }
            Happening::ToRelay(socket, text) => {
                let Some((_, relay)) = self.sockets[socket] else { return };
                let mut answers = self.relays[relay].hear(socket, &text, EPOCH + self.now);
                if self.chance(self.relays[relay].manners.lies) {
                    let choice = self.below(1_000) as usize;
                    answers.extend(self.relays[relay].lie(socket, choice).map(|it| (socket, it)));
                }
                for (socket, text) in answers {
                    self.carry(relay, || {
                        Happening::ToTab(socket, Input::Frame(address(relay), text.clone()))
                    });
                }
            }
        }
    }

    /// Has a relay send a frame to a tab.
    pub(crate) fn push(&mut self, relay: usize, tab: usize, text: &str) {
        if self.sockets.contains(&Some((tab, relay))) {
            self.feed(tab, Input::Frame(address(relay), text.into()));
        }
    }
}
