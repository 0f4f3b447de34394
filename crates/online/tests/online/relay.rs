//! A relay as NIP-01 has it, and the ways in which one can fail.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// How a relay and the way to it behave. Chances are in percent.
#[derive(Clone, Default)]
pub(crate) struct Manners {
    pub(crate) is_down: bool,
    /// The most milliseconds that a frame takes. Frames overtake each other.
    pub(crate) delay: u64,
    pub(crate) drops: u64,
    pub(crate) repeats: u64,
    /// It sends old events, changed events and nonsense.
    pub(crate) lies: u64,
    /// It says that it has taken each event, and keeps none.
    pub(crate) swallows: bool,
    /// Its answer to every event.
    pub(crate) refusal: Option<&'static str>,
    /// The milliseconds that must lie between two events.
    pub(crate) pause: u64,
    /// The most seconds by which an event's date may be wrong.
    pub(crate) tolerance: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Relay {
    pub(crate) manners: Manners,
    /// The latest event of each author.
    pub(crate) held: BTreeMap<String, Value>,
    /// Every event that it has taken.
    pub(crate) taken: Vec<Value>,
    /// Each subscription's filter, by its socket and name.
    pub(crate) filters: BTreeMap<(usize, String), Value>,
    last_taken: u64,
}

fn matches(filter: &Value, event: &Value) -> bool {
    let is_by_author = filter["authors"].as_array().is_none_or(|it| it.contains(&event["pubkey"]));
    is_by_author && filter["#d"][0] == event["tags"][0][1]
}

impl Relay {
    /// The frames that a frame leads to, each with its socket.
    pub(crate) fn hear(&mut self, socket: usize, text: &str, wall: u64) -> Vec<(usize, String)> {
        let frame: Value = serde_json::from_str(text).unwrap();
        let name = || frame[1].as_str().unwrap().to_owned();
        let answers = match frame[0].as_str().unwrap() {
            "REQ" => {
                self.filters.insert((socket, name()), frame[2].clone());
                let stored = self.held.values().filter(|event| matches(&frame[2], event));
                let stored = stored.map(|event| json!(["EVENT", name(), event]));
                stored.chain([json!(["EOSE", name()])]).map(|it| (socket, it)).collect()
            }
            "CLOSE" => {
                self.filters.remove(&(socket, name()));
                Vec::new()
            }
            _ => self.publish(socket, &frame[1], wall),
        };
        answers.into_iter().map(|(socket, frame)| (socket, frame.to_string())).collect()
    }

    fn publish(&mut self, socket: usize, event: &Value, wall: u64) -> Vec<(usize, Value)> {
        let date = |event: &Value| event["created_at"].as_u64().unwrap();
        let order = |event: &Value| (date(event), std::cmp::Reverse(event["id"].to_string()));
        let author = event["pubkey"].to_string();
        let refusal = match self.manners.tolerance {
            _ if wall < self.last_taken + self.manners.pause => Some("rate-limited: slow down"),
            Some(most) if date(event).abs_diff(wall / 1000) > most => {
                Some("invalid: created_at is off")
            }
            _ => self.manners.refusal,
        };
        let mut answers =
            vec![(socket, json!(["OK", event["id"], refusal.is_none(), refusal.unwrap_or("")]))];
        let is_later = self.held.get(&author).is_none_or(|held| order(held) < order(event));
        if refusal.is_none() && is_later && !self.manners.swallows {
            self.last_taken = wall;
            self.held.insert(author, event.clone());
            self.taken.push(event.clone());
            let listeners = self.filters.iter().filter(|(_, filter)| matches(filter, event));
            answers.extend(
                listeners.map(|((socket, name), _)| (*socket, json!(["EVENT", name, event]))),
            );
        }
        answers
    }

    /// One of the things that a lying relay sends on a socket.
    pub(crate) fn lie(&self, socket: usize, choice: usize) -> Option<String> {
        let (_, name) = self.filters.keys().find(|(own, _)| *own == socket)?;
        let mut event = self.taken.get(choice / 5 % self.taken.len().max(1))?.clone();
        match choice % 5 {
            0 => event["content"] = self.taken[0]["content"].clone(),
            1 => event["created_at"] = json!(u64::MAX),
            2 => (event["id"], event["sig"]) = (json!("00"), json!("zz")),
            3 => return Some(r#"["EVENT",[[[7"#.to_owned()),
            _ => {}
        }
        Some(json!(["EVENT", name, event]).to_string())
    }
}
