//! What a record says beside its moves.

use std::fmt;

use mancala_rules::Side;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The tags that can name South's player, and North's.
pub(crate) const PLAYER_TAGS: [[&str; 3]; 2] = [["South", "White", "P1"], ["North", "Black", "P2"]];

/// A record's tags, such as `Event` and `South`, in the order they were written. In JSON they are
/// an object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of a tag. The name's letter case does not matter.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The name of a player, if it is known.
    pub fn player(&self, side: Side) -> Option<&str> {
        PLAYER_TAGS[side]
            .into_iter()
            .filter_map(|name| self.get(name))
            .find(|name| !matches!(*name, "" | "?"))
    }

    /// Adds a tag, or changes its value.
    pub fn set(&mut self, name: &str, value: &str) {
        value.clone_into(self.value_mut(name));
    }

    /// Adds a tag. If there is one of that name, it keeps both values.
    pub(crate) fn append(&mut self, name: &str, value: &str) {
        let own = self.value_mut(name);
        if own != value && !value.is_empty() {
            if !own.is_empty() {
                *own += ", ";
            }
            *own += value;
        }
    }

    /// Drops what says how the game ended.
    pub(crate) fn forget_result(&mut self) {
        let ending = ["Result", "winner", "Termination"];
        self.0.retain(|(name, _)| !ending.iter().any(|tag| tag.eq_ignore_ascii_case(name)));
    }

    fn value_mut(&mut self, name: &str) -> &mut String {
        let index = self.0.iter().position(|(own, _)| own.eq_ignore_ascii_case(name));
        let index = index.unwrap_or_else(|| {
            self.0.push((name.to_owned(), String::new()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tags, D::Error> {
        deserializer.deserialize_map(TagsVisitor)
    }
}

struct TagsVisitor;

impl<'de> Visitor<'de> for TagsVisitor {
    type Value = Tags;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of tags")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tags, A::Error> {
        let mut tags = Vec::new();
        while let Some(tag) = map.next_entry()? {
            tags.push(tag);
        }
        Ok(Tags(tags))
    }
}

/// A remark and its place in a line of moves. In JSON it is a pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note(
    /// How many of the line's moves come before it.
    pub usize,
    /// What it says.
    pub Remark,
);

/// Something said about a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Remark {
    /// Free text.
    Comment(String),
    /// A judgement of the move before it: `!`, `?!`, `$4` and the like.
    Glyph(String),
    /// What could have been played instead of the move before it.
    Variation(Variation),
}

/// A line that was not played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variation {
    /// The moves' tokens.
    pub moves: Vec<String>,
    /// The notes on them, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}
