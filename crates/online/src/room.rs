//! One invitation's games, as a device keeps them.

use std::collections::VecDeque;
use std::rc::Rc;

use mancala_records::{Link, Offer};
use serde::{Deserialize, Serialize};

use crate::act::{Act, Commitment, Entry};
use crate::crypto::{self, Bytes32, SeatKey};
use crate::invitation::{Invitation, VERSION};
use crate::logs::{self, GUEST, HOST, Logs, Message, Player, Union};
use crate::nostr::{Event, KEPT_SECONDS};
use crate::referee::Series;
use crate::{Deed, Delivery, Device, Fault, Role, Standing, Wish};

/// A series goes on only while its logs are below this many bytes, which relays are happy with.
const REMATCH_BYTES: usize = 16_000;

/// How many events are remembered, so that one that comes from five relays is checked once.
const MOST_RECENT: usize = 16;

/// A room as it is stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    version: u8,
    invitation: String,
    /// The seat's secret key.
    key: Option<String>,
    relays: Vec<String>,
    revision: u32,
    /// When it last changed, in milliseconds since 1970.
    pub(crate) updated: u64,
    /// It is unfinished, or no relay has its end.
    open: bool,
    accepted: Option<usize>,
    by_link: bool,
    message: Message,
}

/// What is remembered of an event that has been checked.
#[derive(Clone)]
pub(crate) struct Post {
    pub(crate) id: String,
    pub(crate) created_at: u64,
    /// The log of this device's seat, if that seat wrote it.
    pub(crate) own: Option<Rc<[Entry]>>,
}

pub(crate) struct Room {
    pub(crate) invitation: Invitation,
    pub(crate) relays: Vec<String>,
    pub(crate) revision: u32,
    pub(crate) updated: u64,
    pub(crate) series: Series,
    /// What the player is yet to be told.
    pub(crate) faults: Vec<Fault>,
    /// The guest's log has been nowhere else, so it can give way to someone who joined earlier.
    pub(crate) is_unannounced: bool,
    /// The seat's log has given way to another, so events that were passed over may now be of use.
    pub(crate) must_reread: bool,
    /// Its record has changed since it was stored.
    pub(crate) is_unsaved: bool,
    seat: Option<SeatKey>,
    logs: Logs,
    /// How many of the seat's entries a relay has accepted, once one has taken any event.
    accepted: Option<usize>,
    /// The friend's latest entries came by link.
    by_link: bool,
    /// The logs as they are sent, once that has been needed, and the last event made of that.
    content: Option<(String, Option<Event>)>,
    recent: VecDeque<Post>,
}

impl Record {
    /// Whether it is worth connecting for even when another game is on the board.
    pub(crate) fn is_open(&self, wall: u64) -> bool {
        self.open && wall.saturating_sub(self.updated) < KEPT_SECONDS * 1000
    }
}

impl Room {
    pub(crate) fn new(invitation: Invitation, seat: Option<SeatKey>, relays: Vec<String>) -> Room {
        Room {
            series: Series::new(&invitation.terms),
            logs: Logs::new(&invitation),
            invitation,
            relays,
            revision: 1,
            updated: 0,
            faults: Vec::new(),
            is_unannounced: false,
            is_unsaved: false,
            must_reread: false,
            seat,
            accepted: None,
            by_link: false,
            content: None,
            recent: VecDeque::new(),
        }
    }

    pub(crate) fn of_record(record: Record) -> Result<Room, Fault> {
        let invitation = Invitation::read(&record.invitation)?;
        let logs = Logs::read(&record.message, &invitation)?;
        let series = Series::of(&invitation.terms, &logs)?;
        let seat = record.key.and_then(|key| SeatKey::new(&crypto::from_hex(&key)?));
        let relays = crate::read_relays(&record.relays.join(","))?;
        let Record { revision, updated, accepted, by_link, .. } = record;
        Ok(Room {
            logs,
            series,
            revision,
            updated,
            accepted,
            by_link,
            ..Room::new(invitation, seat, relays)
        })
    }

    pub(crate) fn record(&self) -> Record {
        Record {
            version: VERSION,
            invitation: self.invitation.text.clone(),
            key: self.seat.as_ref().map(|seat| crypto::to_hex(&seat.secret())),
            relays: self.relays.clone(),
            revision: self.revision,
            updated: self.updated,
            open: self.is_open(),
            accepted: self.accepted,
            by_link: self.by_link,
            message: self.logs.message(),
        }
    }

    /// Takes in what only another copy from this device or from a backup has.
    pub(crate) fn absorb(&mut self, other: Room) {
        if self.player().is_none() && other.player().is_some() {
            self.seat = other.seat;
            self.is_unsaved = true;
        }
        // Each copy is legal, but together they may not be. This one then stands.
        let _ = self.adopt(self.logs.union(&other.logs).logs);
        let latest = other.revision.saturating_add(u32::from(self.logs != other.logs));
        if latest > self.revision {
            self.revision = latest;
            self.is_unsaved = true;
        }
        self.recent = other.recent;
        self.faults.extend(other.faults);
    }

    /// Goes over to the copy that another tab has stored, and takes in what only this one has.
    pub(crate) fn update_to(&mut self, stored: Room) {
        let older = std::mem::replace(self, stored);
        self.absorb(older);
    }

    /// The seat that this device has, or has asked for.
    pub(crate) fn player(&self) -> Option<Player> {
        let key = self.seat.as_ref()?.public();
        self.logs.0.iter().position(|log| log.owner == key)
    }

    pub(crate) fn has_guest(&self) -> bool {
        self.logs.guest().is_some()
    }

    /// Both players' keys, once they are settled.
    pub(crate) fn authors(&self) -> Option<[Bytes32; 2]> {
        self.logs.is_seated().then(|| self.logs.0.each_ref().map(|log| log.owner))
    }

    pub(crate) fn is_open(&self) -> bool {
        let is_waiting = self.series.bout.result().is_none() || self.series.asked.is_some();
        self.player().is_some() && (is_waiting || self.delivery().is_none())
    }

    /// The id of the save of the game with this index in the series.
    pub(crate) fn game_id(&self, index: usize) -> String {
        format!("{}-{}", self.invitation.id(), index + 1)
    }

    pub(crate) fn latest_id(&self) -> String {
        self.game_id(self.series.earlier.len())
    }

    fn adopt(&mut self, logs: Logs) -> Result<(), Fault> {
        if logs == self.logs {
            return Ok(());
        }
        self.series = Series::of(&self.invitation.terms, &logs)?;
        if let Some(player) = self.player() {
            let (old, new) = (&self.logs.0[player], &logs.0[player]);
            if old.shared(new) < old.entries.len() {
                self.accepted = None;
                self.must_reread = true;
                self.recent.clear();
                if old.owner == new.owner {
                    self.faults.push(Fault::Overruled);
                }
            }
        }
        self.logs = logs;
        self.changed();
        Ok(())
    }

    fn changed(&mut self) {
        self.revision = self.revision.saturating_add(1);
        self.content = None;
        self.is_unsaved = true;
    }

    pub(crate) fn use_relays(&mut self, relays: Vec<String>) {
        self.relays = relays;
        self.is_unsaved = true;
    }

    /// Takes the free seat, or else watches.
    pub(crate) fn join(&mut self, name: Option<String>, device: &mut dyn Device) {
        if let (None, Some(seat)) = (self.logs.guest(), SeatKey::new(&device.random())) {
            self.logs.0[GUEST].owner = seat.public();
            self.seat = Some(seat);
            self.is_unannounced = true;
            if !self.append(Act::Deed(Deed::Name(name.unwrap_or_default())), None, device) {
                self.append(Act::Seen, None, device);
            }
        }
    }

    /// Adds an act to the seat's log, if the rules allow it.
    fn append(&mut self, act: Act, left: Option<u32>, device: &mut dyn Device) -> bool {
        let (Some(player), Some(seat)) = (self.player(), &self.seat) else { return false };
        let entry = Entry { seen: self.logs.0[1 - player].entries.len(), left, act };
        let log = &mut self.logs.0[player];
        let text = entry.to_string();
        // The friend must be able to read it back.
        let fits = logs::spell(&log.entries).len() + text.len() < logs::MOST_BYTES;
        let is_readable =
            fits && !text.contains(' ') && Entry::read(&text).as_ref() == Some(&entry);
        if !is_readable || !self.series.apply(player, &log.owner, &entry) {
            return false;
        }
        log.entries.push(entry);
        self.logs.sign(player, &self.invitation, seat, &device.random());
        self.changed();
        true
    }

    /// Does what the player asks for, unless they were looking at a game that has moved on since.
    pub(crate) fn act(
        &mut self,
        moves: usize,
        deed: Deed,
        left: Option<u32>,
        device: &mut dyn Device,
    ) {
        let (Some(player), Some(seat)) = (self.player(), &self.seat) else { return };
        let bout = &self.series.bout;
        let is_current = moves == bout.game.plies().len();
        let act = match deed {
            Deed::Name(_) | Deed::React(_) | Deed::Resign => Act::Deed(deed),
            _ if !is_current => return,
            Deed::Flag if !self.series.is_due(player) => return,
            Deed::Move(token) if self.series.is_secret() => {
                if !bout.may_choose(bout.side(player), &token) {
                    return;
                }
                Act::Commit(Commitment::new(&token, seat, &device.random()))
            }
            _ => Act::Deed(deed),
        };
        self.append(act, left, device);
    }

    /// Does what needs no asking: revealing a choice, and giving a guest the seat.
    pub(crate) fn settle(&mut self, device: &mut dyn Device) {
        let (Some(player), Some(seat)) = (self.player(), &self.seat) else { return };
        if let Some(key) = self.series.to_reveal(player).map(|commitment| commitment.key(seat)) {
            self.append(Act::Reveal(key), None, device);
        }
        if player == HOST && self.has_guest() && !self.logs.is_seated() {
            self.append(Act::Seen, None, device);
        }
    }

    /// Takes in logs from outside, unless they are forged or illegal.
    fn merge(&mut self, theirs: &Logs, device: &mut dyn Device) -> Result<(), Fault> {
        if !theirs.are_signed(&self.logs, &self.invitation) {
            return Err(Fault::Damaged);
        }
        let has_rival = theirs.guest().is_some() && theirs.guest() != self.logs.guest();
        let mut own = self.logs.clone();
        if has_rival && self.is_unannounced && !own.is_seated() {
            own.0[GUEST] = logs::Log::default();
        }
        let Union { logs, forks } = own.union(theirs);
        self.adopt(logs)?;
        let Some(player) = self.player().filter(|_| !has_rival) else { return Ok(()) };
        match forks[1 - player].filter(|_| self.logs.0[1 - player] != theirs.0[1 - player]) {
            // Building on the log that came first tells the friend's devices which one stands.
            Some(shared) if self.logs.0[player].seen() <= shared => {
                self.append(Act::Seen, None, device);
                Err(Fault::Rewritten)
            }
            Some(_) => Err(Fault::Rewritten),
            None => Ok(()),
        }
    }

    fn friends_entries(&self, logs: &Logs) -> usize {
        self.player().map_or(0, |player| logs.0[1 - player].entries.len())
    }

    /// Takes in the game that a link carries.
    pub(crate) fn hear_link(
        &mut self,
        content: &str,
        device: &mut dyn Device,
    ) -> Result<(), Fault> {
        let before = self.revision;
        let known = self.friends_entries(&self.logs);
        self.merge(&Logs::decrypt(content, &self.invitation)?, device)?;
        self.by_link |= self.player().is_none() || self.friends_entries(&self.logs) > known;
        (self.revision > before).then_some(()).ok_or(Fault::NothingNew)
    }

    /// Takes in an event. `None` if it is forged or a stranger's.
    pub(crate) fn hear_event(&mut self, event: &Event, device: &mut dyn Device) -> Option<Post> {
        let author = event.author(&self.invitation.tag)?;
        if let Some(post) = self.recent.iter().find(|post| post.id == event.id) {
            return Some(post.clone());
        }
        let is_player = self.authors().is_none_or(|authors| authors.contains(&author));
        if !is_player || !event.is_signed_by(&author) {
            return None;
        }

        let writer = self.logs.0.iter().position(|log| log.owner == author);
        let theirs = Logs::decrypt(&event.content, &self.invitation);
        let merged = theirs.as_ref().map_err(Fault::clone).and_then(|it| self.merge(it, device));
        let is_own = writer.is_some() && writer == self.player();
        match (merged, &theirs) {
            (Ok(()), Ok(theirs)) if !is_own => {
                let is_level = self.friends_entries(theirs) >= self.friends_entries(&self.logs);
                if self.by_link && is_level {
                    self.by_link = false;
                    self.is_unsaved = true;
                }
            }
            // Only the friend's faults are worth telling.
            (Err(fault), _) if writer.is_some() && !is_own => self.faults.push(fault),
            _ => {}
        }
        let own = writer.filter(|_| is_own).map(|player| {
            theirs.map_or(Rc::from([]), |logs| logs.0[player].entries.as_slice().into())
        });
        Some(self.remember(event, own))
    }

    fn remember(&mut self, event: &Event, own: Option<Rc<[Entry]>>) -> Post {
        let post = Post { id: event.id.clone(), created_at: event.created_at, own };
        self.recent.truncate(MOST_RECENT - 1);
        self.recent.push_front(post.clone());
        post
    }

    /// The seat's entries that the friend should have. The moves of a turn wait for its end.
    fn news(&self) -> Option<&[Entry]> {
        let player = self.player()?;
        let entries = &self.logs.0[player].entries;
        let bout = &self.series.bout;
        let plies = bout.game.plies().iter().rev();
        let turn = plies
            .take_while(|ply| ply.mover() == bout.side(player) && ply.round() == bout.game.round());
        let moves =
            entries.iter().rev().take_while(|it| matches!(it.act, Act::Deed(Deed::Move(_))));
        let waiting = if self.series.is_due(player) { turn.zip(moves).count() } else { 0 };
        Some(&entries[..entries.len() - waiting])
    }

    /// Whether a relay that holds this event of the seat's needs a later one.
    pub(crate) fn has_news_for(&self, held: Option<&Post>) -> bool {
        let own = held.and_then(|post| post.own.as_deref());
        self.news().is_some_and(|news| !own.is_some_and(|own| own.starts_with(news)))
    }

    /// Notes that a relay holds this event.
    pub(crate) fn note_held(&mut self, post: &Post) {
        let count = self.news().map(<[Entry]>::len);
        if !self.has_news_for(Some(post)) && count > self.accepted {
            self.accepted = count;
            self.is_unsaved = true;
        }
    }

    /// How far the seat's latest entries have come; `None` if no relay has accepted them.
    pub(crate) fn delivery(&self) -> Option<Delivery> {
        let Some((player, news)) = self.player().zip(self.news()) else {
            return Some(Delivery::Seen);
        };
        let friend = &self.logs.0[1 - player];
        if !friend.entries.is_empty() && friend.seen() >= news.len() {
            return Some(Delivery::Seen);
        }
        (self.accepted >= Some(news.len())).then_some(Delivery::Accepted)
    }

    fn content(&mut self, device: &mut dyn Device) -> &mut (String, Option<Event>) {
        self.content
            .get_or_insert_with(|| (self.logs.encrypt(&self.invitation, &device.random()), None))
    }

    /// The frame that publishes the logs with this date, and what it holds.
    pub(crate) fn publish(
        &mut self,
        created_at: u64,
        device: &mut dyn Device,
    ) -> Option<(String, Post)> {
        let player = self.player()?;
        let seat = self.seat.clone()?;
        let tag = self.invitation.tag.clone();
        let (content, last) = self.content(device);
        last.take_if(|event| event.created_at != created_at);
        let make = || Event::new(&tag, content.clone(), created_at, &seat, &device.random());
        let event = last.get_or_insert_with(make).clone();
        self.is_unannounced = false;
        let own = self.logs.0[player].entries.as_slice().into();
        Some((event.frame(), self.remember(&event, Some(own))))
    }

    /// How the game with this index stands, but for what only the relays know.
    pub(crate) fn standing(&mut self, index: usize, device: &mut dyn Device) -> Standing {
        let invitation =
            format!("online={}&relays={}", self.invitation.text, self.relays.join(","));
        let turn_link = format!("{invitation}&turn={}", self.content(device).0);
        let series = &self.series;
        let player = self.player();
        let bout = series.earlier.get(index).unwrap_or(&series.bout);
        let near = player.unwrap_or(GUEST);
        let is_latest = index >= series.earlier.len();
        let wish = series.asked.filter(|_| is_latest).map(|it| (bout.side(it.by), it.wish));
        let turn = [near, 1 - near].into_iter().find(|&it| is_latest && series.is_due(it));

        let mut link = Link::new(bout.game.clone());
        link.side = bout.side(near);
        link.name = self.invitation.terms.name.clone();
        let details = &mut link.details;
        let mut remarks = [None, None];
        details.clock = bout.clock;
        details.conclusion = bout.conclusion;
        details.serious = self.invitation.terms.details.serious;
        if let Some((by, Wish::End(proposal))) = wish {
            details.offer = Some(Offer { by, proposal });
        }
        for each in [HOST, GUEST] {
            details.names[bout.side(each)].clone_from(&series.names[each]);
            remarks[bout.side(each)] = series.remarks[each];
        }
        let may = |allows: &dyn Fn(Player) -> bool| is_latest && player.is_some_and(allows);
        let bytes = self.logs.0.iter().map(|log| logs::spell(&log.entries).len());
        Standing {
            id: self.game_id(index),
            link: link.to_string(),
            score: [bout.score[near], bout.score[1 - near]],
            revision: self.revision,
            role: if player.is_some() { Role::Player } else { Role::Watcher },
            has_guest: self.has_guest(),
            turn: turn.map(|it| bout.side(it)),
            helped: bout.helped,
            wish,
            remarks,
            may_take_back: may(&|it| series.before_last_move(it).is_some()),
            may_react: may(&|it| series.may_react(it)),
            may_rematch: may(&|_| bytes.clone().sum::<usize>() < REMATCH_BYTES || wish.is_some()),
            delivery: self.delivery().unwrap_or(Delivery::Sending),
            is_cut_off: false,
            came_by_link: self.by_link,
            relays: Vec::new(),
            invitation,
            turn_link,
        }
    }
}
