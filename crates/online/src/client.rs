//! All of a tab's rooms and relays, as one state machine.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::crypto::SeatKey;
use crate::invitation::Invitation;
use crate::nostr::Frame;
use crate::relay::{Errand, Relay};
use crate::room::Room;
use crate::shelf::{self, StoredRoom};
use crate::{ANY_OPEN_KEY, Delivery, Fault, Health, Report, Request, Role, Standing, Trouble};
use crate::{link_value, read_relays};

/// The most games that are followed besides the one on the board. Relays limit subscriptions.
const MOST_FOLLOWED: usize = 16;

/// How long another tab is given to publish what it has stored.
const OTHER_TAB_MS: u64 = 2_000;

/// How often a blocked shelf is looked at again. Nothing else says when it is back.
const BLOCKED_SHELF_MS: u64 = 5_000;

/// A moment, by two clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// Milliseconds since 1970, by the device's calendar, which may be wrong.
    pub wall: u64,
    /// Milliseconds since any fixed moment.
    pub steady: u64,
}

/// The texts that all of a device's tabs share, and its source of secrets.
pub trait Device {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts a text under a key. False if there is no room.
    fn set(&mut self, key: &str, text: &str) -> bool;
    /// Removes a key.
    fn remove(&mut self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// Whether the texts are out of reach for now. None is found then, although none is gone.
    fn is_blocked(&self) -> bool {
        false
    }
    /// Bytes that nobody can guess.
    fn random(&mut self) -> [u8; 32];
}

/// What happens to a client. A relay is named by its address.
#[derive(Clone, Debug, Deserialize)]
pub enum Input {
    /// The app asks for something.
    Request(Request),
    /// A relay's socket has opened.
    Opened(String),
    /// It has brought this text.
    Frame(String, String),
    /// It has closed or failed, though not by [`Output::Close`].
    Closed(String),
    /// The timer has run out.
    Wake,
}

/// What a client needs done.
#[derive(Clone, Debug, Serialize)]
pub enum Output {
    /// Tell the app.
    Report(Report),
    /// Open a socket to a relay.
    Open(String),
    /// Send it this text.
    Send(String, String),
    /// Close it, and pass on nothing more from it.
    Close(String),
    /// Set the one timer to so many milliseconds.
    Wake(u64),
}

/// A room that this tab follows.
struct Followed {
    stored: StoredRoom,
    /// The revision and the index of the latest game when the app was last told.
    told: Option<(u32, usize)>,
    /// The steady time until which publishing is left to another tab.
    quiet_until: u64,
}

/// One tab's end of the protocol.
pub struct Client {
    device: Box<dyn Device>,
    /// The shelf was blocked at the latest input.
    is_blocked: bool,
    rooms: BTreeMap<String, Followed>,
    relays: BTreeMap<String, Relay>,
    /// The invitation that has been opened and not accepted. Nothing is stored or connected for it.
    invited: Option<Room>,
    forgotten: Vec<Room>,
    /// The id of the game on the board, and what the app was last told of its room.
    shown: Option<String>,
    told: Option<Standing>,
    turns: Option<Vec<String>>,
    now: Time,
    outputs: Vec<Output>,
}

fn room_id(game: &str) -> &str {
    game.rsplit_once('-').map_or(game, |(room, _)| room)
}

/// A game's place in its series, from 0.
fn game_index(game: &str) -> usize {
    game.rsplit('-')
        .next()
        .and_then(|number| number.parse::<usize>().ok())
        .map_or(0, |it| it.saturating_sub(1))
}

impl Client {
    /// A client that has yet to look at the shelf. [`Request::Reload`] makes it do so.
    pub fn new(device: Box<dyn Device>) -> Client {
        Client {
            device,
            is_blocked: false,
            rooms: BTreeMap::new(),
            relays: BTreeMap::new(),
            invited: None,
            forgotten: Vec::new(),
            shown: None,
            told: None,
            turns: None,
            now: Time::default(),
            outputs: Vec::new(),
        }
    }

    /// Takes in what has happened, and returns what to do about it, in order.
    pub fn update(&mut self, input: Input, now: Time) -> Vec<Output> {
        self.now = now;
        let was_blocked = std::mem::replace(&mut self.is_blocked, self.device.is_blocked());
        if was_blocked && !self.is_blocked {
            self.reload();
        }
        self.refresh();
        match input {
            Input::Request(request) => {
                if let Err(fault) = self.take(request) {
                    self.report(Report::Fault(fault));
                }
            }
            Input::Opened(address) => {
                if let Some(relay) = self.relays.get_mut(&address) {
                    relay.opened(now);
                }
            }
            Input::Frame(address, text) => self.hear(&address, &text),
            Input::Closed(address) => {
                if let Some(relay) = self.relays.get_mut(&address) {
                    relay.closed(Trouble::Unreachable, now);
                }
            }
            Input::Wake => {}
        }
        self.store();
        self.serve_relays();
        self.tell();
        std::mem::take(&mut self.outputs)
    }

    fn report(&mut self, report: Report) {
        self.outputs.push(Output::Report(report));
    }

    /// Takes in what other tabs have done, so that nothing here is built on an old state.
    fn refresh(&mut self) {
        self.rooms.retain(|_, followed| {
            let before = followed.stored.room.revision;
            let is_kept = followed.stored.refresh(&*self.device);
            if followed.stored.room.revision != before {
                followed.quiet_until = self.now.steady + OTHER_TAB_MS;
            }
            is_kept
        });
    }

    /// Follows the stored rooms that are open or on the board.
    fn reload(&mut self) {
        let merged = shelf::merge_copies(&mut *self.device, self.now.wall);
        self.refresh();
        let open = shelf::open_rooms(&*self.device, self.now.wall);
        let shown = self.shown.as_deref().map(|game| room_id(game).to_owned());
        for id in open.into_iter().take(MOST_FOLLOWED).chain(merged).chain(shown) {
            // A room that cannot be read is told of when its game is opened.
            let _ = self.load(&id);
        }
    }

    /// Follows a stored room. False if there is none.
    fn load(&mut self, id: &str) -> Result<bool, Fault> {
        if !self.rooms.contains_key(id)
            && let Some(stored) = StoredRoom::load(id, &*self.device)?
        {
            // If this tab is already running, the room comes from another tab, which publishes
            // first.
            let quiet_until = self.turns.as_ref().map_or(0, |_| self.now.steady + OTHER_TAB_MS);
            self.rooms.insert(id.to_owned(), Followed { stored, told: None, quiet_until });
        }
        Ok(self.rooms.contains_key(id))
    }

    fn follow(&mut self, room: Room) {
        let id = room.invitation.id().to_owned();
        self.rooms
            .insert(id, Followed { stored: StoredRoom::new(room), told: None, quiet_until: 0 });
    }

    fn take(&mut self, request: Request) -> Result<(), Fault> {
        match request {
            Request::Show(game) => self.show(game)?,
            Request::Invite { terms, relays } => {
                let relays = read_relays(&relays)?;
                let seat = SeatKey::new(&self.device.random());
                let host = seat.as_ref().ok_or(Fault::Damaged)?.public();
                let invitation = Invitation::new(&terms, &host, &self.device.random())?;
                self.enter(Room::new(invitation, seat, relays));
            }
            Request::Open(fragment) => self.open(&fragment)?,
            Request::Join(name) => {
                let Some(mut room) = self.invited.take() else { return Ok(()) };
                // Another tab may have joined since.
                if self.load(room.invitation.id())? {
                    self.put_on_board(room.invitation.id());
                } else {
                    room.join(name, &mut *self.device);
                    self.enter(room);
                }
            }
            Request::Act { game, moves, deed, left } => {
                // The app may have run ahead, so it is told how the game stands in any case.
                self.told = None;
                let Some(followed) = self.rooms.get_mut(room_id(&game)) else { return Ok(()) };
                let room = &mut followed.stored.room;
                if room.latest_id() == game {
                    room.act(moves, deed, left, &mut *self.device);
                    followed.quiet_until = 0;
                }
                if !self.relays.values().any(|relay| relay.is_listening(room)) {
                    self.relays.values_mut().for_each(Relay::redial);
                }
            }
            Request::UseRelays(list) => {
                let shown = self.shown.as_deref().and_then(|it| self.rooms.get_mut(room_id(it)));
                if let Some(room) = shown.map(|it| &mut it.stored.room).or(self.invited.as_mut()) {
                    room.use_relays(read_relays(&list)?);
                }
            }
            Request::Forget(game) => {
                let id = room_id(&game);
                if self.load(id)?
                    && self.rooms[id].stored.room.latest_id() == game
                    && let Some(followed) = self.rooms.remove(id)
                {
                    self.forgotten.push(followed.stored.remove(&mut *self.device));
                }
            }
            Request::Recall(game) => {
                if let Some(index) = self.forgotten.iter().position(|it| it.latest_id() == game) {
                    let room = self.forgotten.remove(index);
                    self.follow(room);
                }
            }
            Request::Retry => self.relays.values_mut().for_each(Relay::retry),
            Request::Reload => self.reload(),
        }
        Ok(())
    }

    fn show(&mut self, game: Option<String>) -> Result<(), Fault> {
        let id = game.as_deref().map(|game| room_id(game).to_owned());
        self.invited.take_if(|room| Some(room.invitation.id()) != id.as_deref());
        self.shown = game.clone();
        self.told = None;
        let Some((id, game)) = id.zip(game) else { return Ok(()) };
        let loaded = self.load(&id);
        if loaded != Ok(true) && self.invited.is_none() {
            self.report(Report::Unknown(game));
        }
        loaded.map(drop)
    }

    /// Follows a new room, and puts its game on the board.
    fn enter(&mut self, room: Room) {
        let id = room.invitation.id().to_owned();
        self.follow(room);
        self.put_on_board(&id);
    }

    fn put_on_board(&mut self, id: &str) {
        if let Some(standing) = self.standing(id, None) {
            self.shown = Some(standing.id.clone());
            self.report(Report::Opened(Box::new(standing)));
        }
    }

    fn open(&mut self, fragment: &str) -> Result<(), Fault> {
        // A link at the end of a sentence takes the full stop with it.
        let value = |key| link_value(fragment.trim_end_matches('.'), key);
        let invitation = Invitation::read(&value("online").unwrap_or_default())?;
        let relays = read_relays(&value("relays").unwrap_or_default())?;
        let id = invitation.id().to_owned();
        let turn = value("turn");
        if !self.load(&id)? {
            let mut room = Room::new(invitation, None, relays);
            match turn.map(|turn| room.hear_link(&turn, &mut *self.device)) {
                None | Some(Ok(()) | Err(Fault::NothingNew)) => self.invited = Some(room),
                Some(Err(fault)) => return Err(fault),
            }
            self.put_on_board(&id);
            return Ok(());
        }
        let room = &mut self.rooms.get_mut(&id).expect("it is loaded").stored.room;
        let heard = match turn {
            Some(turn) => room.hear_link(&turn, &mut *self.device).map(|()| {
                // The friend may have moved to other relays because the old ones are gone.
                let own = room.relays.iter().filter(|relay| !relays.contains(relay));
                let all = relays.iter().chain(own).take(crate::MOST_RELAYS).cloned().collect();
                room.use_relays(all);
            }),
            None if room.has_guest() => Ok(()),
            None => Err(Fault::OwnInvitation),
        };
        room.settle(&mut *self.device);
        self.put_on_board(&id);
        heard
    }

    fn hear(&mut self, address: &str, text: &str) {
        let Some(relay) = self.relays.get_mut(address) else { return };
        if !relay.admits(text.len(), self.now) {
            return relay.hang_up(Trouble::Flooding, address, self.now, &mut self.outputs);
        }
        if let Some(frame) = Frame::read(text)
            && let Some(followed) = relay.room_of(&frame).and_then(|id| self.rooms.get_mut(&id))
        {
            relay.hear(frame, &mut followed.stored.room, self.now, &mut *self.device);
        }
    }

    /// Stores every change. This comes before anything is sent, so that no reload can take back
    /// what the friend has seen.
    fn store(&mut self) {
        for Followed { stored, .. } in self.rooms.values_mut() {
            stored.room.settle(&mut *self.device);
            stored.store(&mut *self.device, self.now.wall);
            if std::mem::take(&mut stored.room.must_reread) {
                self.relays.values_mut().for_each(Relay::retry);
            }
        }
    }

    fn is_wanted(&self, id: &str) -> bool {
        self.shown.as_deref().map(room_id) == Some(id) || self.rooms[id].stored.room.is_open()
    }

    fn serve_relays(&mut self) {
        let mut wanted = BTreeMap::<String, Vec<String>>::new();
        for (id, followed) in self.rooms.iter().filter(|(id, _)| self.is_wanted(id)) {
            for address in &followed.stored.room.relays {
                wanted.entry(address.clone()).or_default().push(id.clone());
            }
        }
        let Client { rooms, relays, device, outputs, now, .. } = self;
        relays.retain(|address, _| {
            let is_wanted = wanted.contains_key(address);
            if !is_wanted {
                outputs.push(Output::Close(address.clone()));
            }
            is_wanted
        });
        let mut wake = self.is_blocked.then_some(now.steady + BLOCKED_SHELF_MS);
        for (address, ids) in &wanted {
            let mut relay = relays.remove(address).unwrap_or_default();
            let mut errand = Errand { address, now: *now, wake: &mut wake, outputs };
            relay.keep_only(|name| ids.iter().any(|id| id == name), &mut errand);
            for id in ids {
                let Followed { stored, quiet_until, .. } = rooms.get_mut(id).expect("it is wanted");
                let is_spare = relays.values().any(|it| it.health(&stored.room) == Health::Working);
                relay.serve(&mut stored.room, is_spare, *quiet_until, &mut errand, &mut **device);
            }
            relays.insert(address.clone(), relay);
        }
        outputs.extend(wake.map(|wake| Output::Wake(wake - now.steady)));
    }

    /// How a room's game with this index stands, or its latest.
    fn standing(&mut self, id: &str, index: Option<usize>) -> Option<Standing> {
        let is_followed = self.rooms.contains_key(id);
        let invited = self.invited.as_mut().filter(|room| room.invitation.id() == id);
        let room = self.rooms.get_mut(id).map(|it| &mut it.stored.room).or(invited)?;
        let latest = room.series.earlier.len();
        let mut standing =
            room.standing(index.map_or(latest, |it| it.min(latest)), &mut *self.device);
        if !is_followed {
            standing.role = Role::Invited;
            standing.revision = 0;
        }
        let (mut troubles, mut is_cut_off) = (Vec::new(), true);
        for address in &room.relays {
            let relay = self.relays.get(address).filter(|_| is_followed);
            let health = relay.map_or(Health::Connecting, |relay| relay.health(room));
            troubles.push(if let Health::Failing(trouble) = health { Some(trouble) } else { None });
            is_cut_off &=
                health != Health::Connecting && !relay.is_some_and(|it| it.is_listening(room));
            standing.relays.push((address.clone(), health));
        }
        let worst =
            troubles.into_iter().collect::<Option<Vec<_>>>().and_then(|it| it.into_iter().max());
        if let (Delivery::Sending, Some(trouble)) = (standing.delivery, worst) {
            standing.delivery = Delivery::Stuck(trouble);
        }
        standing.is_cut_off = is_cut_off;
        Some(standing)
    }

    /// Tells the app of every game that has changed, and of anything new about the one on the board.
    fn tell(&mut self) {
        for id in Vec::from_iter(self.rooms.keys().cloned()) {
            let followed = self.rooms.get_mut(&id).expect("it is listed");
            let room = &mut followed.stored.room;
            let latest = room.series.earlier.len();
            let faults = std::mem::take(&mut room.faults);
            let revision = room.revision;
            let shown = self.shown.as_deref().filter(|it| room_id(it) == id).map(game_index);
            let before = followed.told.replace((revision, latest));
            let first = before.map_or(latest, |(_, index)| index.min(latest));
            let has_changed = before != Some((revision, latest));
            for index in (first..=latest).filter(|_| has_changed) {
                if index == latest && first < latest && shown == Some(first) {
                    self.put_on_board(&id);
                } else if shown != Some(index) || shown == Some(first) && first < latest {
                    let standing = self.standing(&id, Some(index)).expect("it is followed");
                    self.report(Report::Game(Box::new(standing)));
                }
            }
            // A rematch is undone if another device of this seat had declined it.
            if shown > Some(latest) {
                self.put_on_board(&id);
            }
            for fault in faults.into_iter().filter(|it| shown.is_some() || *it == Fault::NotSaved) {
                self.report(Report::Fault(fault));
            }
        }
        let shown = self.shown.clone();
        let standing =
            shown.and_then(|game| self.standing(room_id(&game), Some(game_index(&game))));
        match (std::mem::replace(&mut self.told, standing.clone()), standing) {
            (before, Some(standing)) if before.as_ref() != Some(&standing) => {
                self.report(Report::Game(Box::new(standing)));
            }
            (Some(before), None) => self.report(Report::Unknown(before.id)),
            _ => {}
        }
        self.tell_turns();
    }

    fn tell_turns(&mut self) {
        let rooms = || self.rooms.values().map(|followed| &followed.stored.room);
        let is_any_open = rooms().any(Room::is_open);
        let is_due = |room: &&Room| room.player().is_some_and(|it| room.series.is_due(it));
        let turns: Vec<_> = rooms().filter(is_due).map(Room::latest_id).collect();
        match (is_any_open, self.device.get(ANY_OPEN_KEY).is_some()) {
            (true, false) => {
                self.device.set(ANY_OPEN_KEY, "true");
            }
            // This tab may not have heard yet of a room that another has just made.
            (false, true) if shelf::open_rooms(&*self.device, self.now.wall).is_empty() => {
                self.device.remove(ANY_OPEN_KEY);
            }
            _ => {}
        }
        if self.turns.as_ref() != Some(&turns) {
            self.turns = Some(turns.clone());
            self.report(Report::Turns(turns));
        }
    }
}
