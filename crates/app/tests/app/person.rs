//! Someone who plays online: a page with the real protocol, and a relay that keeps every event.

use std::cell::RefCell;
use std::rc::Rc;

use mancala_app::input::{OnlineInput, TableInput};
use mancala_app::online::{Form, Invitation};
use mancala_app::storage::Shelf;
use mancala_app::view::Sheet;
use mancala_app::{Effect, Input, Panel};
use mancala_online::{Client, Device, Output, Time};
use mancala_records::Save;
use serde_json::{Value, json};

use crate::driver::Driver;
use crate::memory::Memory;

/// The events that the relay holds; `None` while it is down.
pub(crate) type Relay = Rc<RefCell<Option<Vec<Value>>>>;

struct Phone(Memory, u64);

impl Device for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }
    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.set(key, text)
    }
    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
    fn random(&mut self) -> [u8; 32] {
        self.1 += 1;
        [self.1.to_le_bytes(); 4].concat().try_into().unwrap()
    }
}

/// A page with the protocol beside it.
pub(crate) struct Person {
    pub(crate) page: Driver,
    client: Client,
    pub(crate) relay: Relay,
    /// The names of its subscriptions, and how many of the relay's events each has been sent.
    pub(crate) subscriptions: Vec<(Value, usize)>,
    /// The relays that it has tried to reach.
    pub(crate) dialled: Vec<String>,
}

impl Person {
    pub(crate) fn new(page: Driver, relay: &Relay) -> Person {
        thread_local!(static SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        let client =
            Client::new(Box::new(Phone(page.shelf.clone(), SEED.replace(SEED.get() + 1_000))));
        let (relay, subscriptions, dialled) = (relay.clone(), Vec::new(), Vec::new());
        let mut person = Person { page, client, relay, subscriptions, dialled };
        person.sync();
        person
    }

    pub(crate) fn reload(&mut self) {
        *self = Person::new(self.page.reload(), &self.relay);
    }

    pub(crate) fn feed(&mut self, input: mancala_online::Input) {
        use mancala_online::Input::{Closed, Frame, Opened};
        let now = Time { wall: self.page.now.wall, steady: self.page.now.steady };
        let mut answers = Vec::new();
        for output in self.client.update(input, now) {
            match output {
                Output::Report(report) => {
                    self.page.send(OnlineInput::Report(json!(report).to_string()));
                }
                Output::Open(address) => {
                    self.dialled.push(address.clone());
                    answers.push(if self.relay.borrow().is_some() {
                        Opened(address)
                    } else {
                        Closed(address)
                    });
                }
                Output::Send(address, text) => {
                    let frame: Value = serde_json::from_str(&text).unwrap();
                    match (frame[0].as_str(), &mut *self.relay.borrow_mut()) {
                        (_, None) => answers.push(Closed(address)),
                        (Some("EVENT"), Some(events)) => {
                            events.push(frame[1].clone());
                            answers.push(Frame(
                                address,
                                json!(["OK", frame[1]["id"], true]).to_string(),
                            ));
                        }
                        (Some("REQ"), Some(events)) => {
                            self.subscriptions.push((frame[1].clone(), events.len()));
                            let stored =
                                events.iter().rev().map(|event| json!(["EVENT", frame[1], event]));
                            let frames = stored.chain([json!(["EOSE", frame[1]])]);
                            answers.extend(frames.map(|it| Frame(address.clone(), it.to_string())));
                        }
                        _ => {}
                    }
                }
                Output::Close(_) => self.subscriptions.clear(),
                Output::Wake(_) => {}
            }
        }
        answers.into_iter().for_each(|answer| self.feed(answer));
    }

    /// Lets the page, the protocol and the relay finish what they have to say to each other.
    pub(crate) fn sync(&mut self) {
        loop {
            self.page.wait(0);
            let request = self.page.given.iter().position(|it| matches!(it, Effect::Online(_)));
            let events = self.relay.borrow().clone().unwrap_or_default();
            if let Some(Effect::Online(json)) = request.map(|index| self.page.given.remove(index)) {
                self.feed(mancala_online::Input::Request(serde_json::from_str(&json).unwrap()));
            } else if let Some((name, sent)) =
                self.subscriptions.iter_mut().find(|it| it.1 < events.len())
            {
                let frame = json!(["EVENT", name, events[*sent]]).to_string();
                *sent += 1;
                self.feed(mancala_online::Input::Frame(
                    self.dialled.last().unwrap().clone(),
                    frame,
                ));
            } else {
                return self.page.settle();
            }
        }
    }

    pub(crate) fn send(&mut self, input: impl Into<Input>) {
        self.sync();
        self.page.send(input);
        self.sync();
    }

    pub(crate) fn press(&mut self, pit: &str) {
        self.send(TableInput::Press(self.page.pit(pit)));
    }

    pub(crate) fn click(&mut self, label: &str) {
        self.sync();
        self.page.click(label);
        self.sync();
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        self.sync();
        self.page.wait(ms);
        self.feed(mancala_online::Input::Wake);
        self.sync();
    }

    pub(crate) fn status(&mut self) -> String {
        self.sync();
        self.page.view().status
    }

    pub(crate) fn shown(&mut self) -> String {
        self.sync();
        self.page.shown()
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        self.page.screen().online?.invitation
    }

    pub(crate) fn form(&self) -> Form {
        let Sheet::Online(Some(form)) = self.page.app.sheet(Panel::Online) else { panic!() };
        form
    }

    pub(crate) fn stored(&self) -> Vec<Save> {
        self.page
            .games
            .entries
            .borrow()
            .values()
            .map(|text| Save::from_json(text).unwrap())
            .collect()
    }

    /// Someone on another device who has opened this game's link and pressed Join.
    pub(crate) fn bring(&mut self) -> Person {
        let mut other = Person::new(Driver::open(&self.form().invitation.unwrap()), &self.relay);
        other.send(OnlineInput::Join);
        self.sync();
        other
    }
}
