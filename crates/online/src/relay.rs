//! One relay: its socket, a subscription for each room, and when to try again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::nostr::{self, Frame};
use crate::room::{Post, Room};
use crate::{Device, Health, Output, Time, Trouble};

/// How long a socket may take to open, and a relay to answer.
const PATIENCE_MS: u64 = 8_000;

/// The first wait after a failure. It doubles with each that follows.
const FIRST_WAIT_MS: u64 = 1_000;
const FIRST_REFUSED_WAIT_MS: u64 = 4_000;
/// The longest wait for a relay that the game depends on, and for one that it can do without.
const LONGEST_WAIT_MS: u64 = 30_000;
const LONGEST_SPARE_WAIT_MS: u64 = 600_000;

/// A relay may send this many frames at once, and then one in so many milliseconds. A frame counts
/// once more for each so many bytes.
const BURST_FRAMES: u64 = 400;
const FRAME_MS: u64 = 50;
const FRAME_BYTES: usize = 10_000;

/// A run of failures.
#[derive(Clone, Copy)]
struct Failure {
    trouble: Trouble,
    count: u32,
    /// The steady time of the last; `None` once the player has asked to try again.
    at: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Closed,
    /// It was asked for at this steady time.
    Opening(u64),
    Open,
}

/// What a relay has to do with one room.
#[derive(Default)]
struct Channel {
    subscription: Stage,
    /// The seat's event that the relay holds.
    held: Option<Post>,
    /// The event that waits for its answer, and since when.
    sent: Option<(Post, u64)>,
    failure: Option<Failure>,
    /// The date of the last event that was sent, unless that was refused for its date.
    last_date: u64,
    /// The date of the friend's latest event, and the steady time at which that came.
    friends_date: Option<(u64, u64)>,
    /// The relay has refused this device's date, so the friend's is used.
    distrusts_clock: bool,
}

#[derive(Default)]
pub(crate) struct Relay {
    socket: Stage,
    opened_at: u64,
    failure: Option<Failure>,
    /// A leaky bucket: each frame moves this steady time on, and a relay that pushes it too far
    /// ahead of the present is flooding.
    paid_until: u64,
    channels: BTreeMap<String, Channel>,
}

/// What a relay needs in order to do what is due.
pub(crate) struct Errand<'a> {
    pub(crate) address: &'a str,
    pub(crate) now: Time,
    /// The steady time at which something will next be due.
    pub(crate) wake: &'a mut Option<u64>,
    pub(crate) outputs: &'a mut Vec<Output>,
}

impl Errand<'_> {
    /// Whether this steady time has come. If not, the client is woken for it.
    pub(crate) fn is_due(&mut self, time: u64) -> bool {
        if time > self.now.steady {
            self.wake_at(time);
        }
        time <= self.now.steady
    }

    /// Has the client woken at this steady time, if not sooner.
    fn wake_at(&mut self, time: u64) {
        *self.wake = Some(self.wake.map_or(time, |wake| wake.min(time)));
    }

    fn may_try(&mut self, failure: Option<Failure>, is_spare: bool) -> bool {
        let Some(Failure { trouble, count, at: Some(at) }) = failure else { return true };
        let first =
            if trouble == Trouble::Unreachable { FIRST_WAIT_MS } else { FIRST_REFUSED_WAIT_MS };
        let longest = if is_spare || trouble == Trouble::Refused {
            LONGEST_SPARE_WAIT_MS
        } else {
            LONGEST_WAIT_MS
        };
        self.is_due(at + (first << (count - 1).min(10)).min(longest))
    }

    fn send(&mut self, frame: String) {
        self.outputs.push(Output::Send(self.address.to_owned(), frame));
    }
}

fn fail(failure: &mut Option<Failure>, trouble: Trouble, now: Time) {
    let count = failure.map_or(1, |last| last.count.saturating_add(1));
    *failure = Some(Failure { trouble, count, at: Some(now.steady) });
}

impl Channel {
    /// Notes that the relay has had an event of the seat's. Of two, it keeps the later, and of two
    /// with one date that with the lower id.
    fn hold(&mut self, post: Post, room: &mut Room, now: Time) {
        let order = |post: &Post| (post.created_at, Reverse(post.id.clone()));
        if self.held.as_ref().is_some_and(|held| order(held) >= order(&post)) {
            return;
        }
        if !room.has_news_for(self.held.as_ref()) && room.has_news_for(Some(&post)) {
            // Another device of this seat disagrees. The two must not answer each other without pause.
            fail(&mut self.failure, Trouble::Refused, now);
        }
        room.note_held(&post);
        self.held = Some(post);
    }

    /// A date that the relay will take, and that is later than the seat's last.
    fn next_date(&self, now: Time) -> u64 {
        let date = match self.friends_date.filter(|_| self.distrusts_clock) {
            Some((date, since)) => date.saturating_add((now.steady - since) / 1000),
            None => now.wall / 1000,
        };
        let last = self.held.as_ref().map_or(0, |held| held.created_at).max(self.last_date);
        date.max(last.saturating_add(1))
    }

    fn answered(&mut self, post: Post, answer: Result<(), Trouble>, room: &mut Room, now: Time) {
        match answer {
            Ok(()) => {
                self.failure = None;
                self.hold(post, room, now);
            }
            Err(trouble) => {
                fail(&mut self.failure, trouble, now);
                if trouble == Trouble::WrongClock {
                    self.last_date = 0;
                    self.distrusts_clock = !self.distrusts_clock && self.friends_date.is_some();
                }
            }
        }
    }

    fn waiting_since(&self) -> Option<u64> {
        match self.subscription {
            Stage::Opening(since) => Some(since),
            Stage::Closed | Stage::Open => self.sent.as_ref().map(|&(_, since)| since),
        }
    }
}

impl Relay {
    pub(crate) fn opened(&mut self, now: Time) {
        self.socket = Stage::Open;
        self.opened_at = now.steady;
    }

    /// Notes that the socket is gone. What the relay holds has to be asked anew.
    pub(crate) fn closed(&mut self, trouble: Trouble, now: Time) {
        // A socket that has lasted begins a new run of failures.
        if self.socket == Stage::Open && now.steady > self.opened_at + LONGEST_WAIT_MS {
            self.failure = None;
        }
        self.socket = Stage::Closed;
        fail(&mut self.failure, trouble, now);
        for channel in self.channels.values_mut() {
            channel.subscription = Stage::Closed;
            channel.held = None;
            channel.sent = None;
        }
    }

    pub(crate) fn hang_up(
        &mut self,
        trouble: Trouble,
        address: &str,
        now: Time,
        outputs: &mut Vec<Output>,
    ) {
        outputs.push(Output::Close(address.to_owned()));
        self.closed(trouble, now);
    }

    /// Ends the wait for a socket.
    pub(crate) fn redial(&mut self) {
        if let Some(failure) = &mut self.failure {
            failure.at = None;
        }
    }

    /// Ends every wait and asks for the rooms again, which also shows up a socket that has died
    /// unnoticed.
    pub(crate) fn retry(&mut self) {
        self.redial();
        for channel in self.channels.values_mut() {
            if channel.subscription == Stage::Open && channel.sent.is_none() {
                channel.subscription = Stage::Closed;
                channel.held = None;
            }
            if let Some(failure) =
                channel.failure.as_mut().filter(|it| it.trouble != Trouble::RateLimited)
            {
                failure.at = None;
            }
        }
    }

    /// Counts a frame of this length. False if the relay has sent too much.
    pub(crate) fn admits(&mut self, bytes: usize, now: Time) -> bool {
        let cost = (1 + bytes / FRAME_BYTES) as u64 * FRAME_MS;
        self.paid_until = self.paid_until.max(now.steady) + cost;
        bytes <= nostr::MOST_FRAME_BYTES && self.paid_until <= now.steady + BURST_FRAMES * FRAME_MS
    }

    /// The id of the room that a frame is about.
    pub(crate) fn room_of(&self, frame: &Frame) -> Option<String> {
        let is_about = |(room, channel): &(&String, &Channel)| match frame {
            Frame::Event(name, _) | Frame::CaughtUp(name) | Frame::Closed(name, _) => name == *room,
            Frame::Ok(id, _) => channel.sent.as_ref().is_some_and(|(post, _)| post.id == *id),
        };
        self.channels.iter().find(is_about).map(|(room, _)| room.clone())
    }

    pub(crate) fn hear(
        &mut self,
        frame: Frame,
        room: &mut Room,
        now: Time,
        device: &mut dyn Device,
    ) {
        let Some(channel) = self.channels.get_mut(room.invitation.id()) else { return };
        match frame {
            Frame::Event(_, event) => match room.hear_event(&event, device) {
                Some(post) if post.own.is_some() => channel.hold(post, room, now),
                Some(post) => {
                    channel.friends_date =
                        channel.friends_date.max(Some((post.created_at, now.steady)));
                }
                None => {}
            },
            Frame::Ok(_, answer) => {
                if let Some((post, _)) = channel.sent.take() {
                    channel.answered(post, answer, room, now);
                    self.failure = None;
                }
            }
            Frame::CaughtUp(_) => {
                channel.subscription = Stage::Open;
                // A relay that sends events but has refused ours is still failing.
                if !room.has_news_for(channel.held.as_ref()) {
                    channel.failure = None;
                }
            }
            Frame::Closed(_, trouble) => {
                channel.subscription = Stage::Closed;
                fail(&mut channel.failure, trouble, now);
            }
        }
    }

    /// Drops the subscriptions of the rooms that are no longer `wanted`.
    pub(crate) fn keep_only(&mut self, wanted: impl Fn(&str) -> bool, errand: &mut Errand<'_>) {
        self.channels.retain(|name, channel| {
            if !wanted(name) && channel.subscription != Stage::Closed {
                errand.send(nostr::unsubscribe(name));
            }
            wanted(name)
        });
    }

    /// Does what is due for a room. It `is_spare` if another relay carries that, and nothing is
    /// published before the steady time `quiet_until`.
    pub(crate) fn serve(
        &mut self,
        room: &mut Room,
        is_spare: bool,
        quiet_until: u64,
        errand: &mut Errand<'_>,
        device: &mut dyn Device,
    ) {
        let now = errand.now;
        let name = room.invitation.id().to_owned();
        let channel = self.channels.entry(name.clone()).or_default();
        // An event also holds the moves of an unfinished turn, which may have ended since.
        if let Some(held) = &channel.held {
            room.note_held(held);
        }
        let overdue = match self.socket {
            Stage::Closed => None,
            Stage::Opening(since) => Some((since, Trouble::Unreachable)),
            Stage::Open => channel.waiting_since().map(|since| (since, Trouble::Silent)),
        };
        if let Some((since, trouble)) = overdue {
            if !errand.is_due(since + PATIENCE_MS) {
                return;
            }
            self.hang_up(trouble, errand.address, now, errand.outputs);
            return self.serve(room, is_spare, quiet_until, errand, device);
        }
        if self.socket == Stage::Closed {
            if !errand.may_try(self.failure, is_spare) {
                return;
            }
            self.socket = Stage::Opening(now.steady);
            errand.outputs.push(Output::Open(errand.address.to_owned()));
        } else if channel.subscription == Stage::Closed {
            if !errand.may_try(channel.failure.filter(|_| self.failure.is_none()), is_spare) {
                return;
            }
            channel.subscription = Stage::Opening(now.steady);
            errand.send(nostr::subscribe(&name, &room.invitation.tag, room.authors()));
        } else if room.has_news_for(channel.held.as_ref())
            && errand.is_due(quiet_until)
            && errand.may_try(channel.failure, is_spare)
            && let Some((frame, post)) = room.publish(channel.next_date(now), device)
        {
            channel.last_date = post.created_at;
            channel.sent = Some((post, now.steady));
            errand.send(frame);
        } else {
            return;
        }
        errand.wake_at(now.steady + PATIENCE_MS);
    }

    /// Whether it passes on a room's events.
    pub(crate) fn is_listening(&self, room: &Room) -> bool {
        self.channels.get(room.invitation.id()).is_some_and(|it| it.subscription == Stage::Open)
    }

    pub(crate) fn health(&self, room: &Room) -> Health {
        let channel = self.channels.get(room.invitation.id());
        let is_listening = self.is_listening(room);
        let is_level = channel.is_some_and(|it| !room.has_news_for(it.held.as_ref()));
        let socket = self.failure.filter(|it| !is_listening || it.trouble == Trouble::Silent);
        match socket.or(channel.and_then(|it| it.failure)) {
            Some(failure) if !(is_listening && is_level) => Health::Failing(failure.trouble),
            _ if is_listening => Health::Working,
            _ => Health::Connecting,
        }
    }
}
