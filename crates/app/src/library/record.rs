//! Wins, draws and losses, for each person who plays here.

use std::collections::BTreeMap;

use mancala_rules::Side;

use super::brief::{Brief, opponent_name};
use crate::contest::Seat;
use crate::t;
use crate::text::facts;
use crate::words::{Who, game_name};

/// One person's finished games, either the unaided ones or the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordTable {
    /// Whose they are, and which.
    pub heading: String,
    /// By game, then by opponent.
    pub tallies: Vec<Tally>,
}

/// The finished games of one kind against one opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// The game's name.
    pub game: String,
    /// The level, the other player, or friends.
    pub opponent: String,
    /// Won, drawn and lost.
    pub counts: [u32; 3],
}

/// The tables of the games that were played here.
pub(super) fn tables<'a>(games: impl Iterator<Item = &'a Brief>) -> Vec<RecordTable> {
    let mut counts = BTreeMap::<_, [u32; 3]>::new();
    for brief in games.filter(|brief| brief.recorded.is_none() && !brief.is_watched) {
        let Some(result) = brief.result else { continue };
        // Of two people at one device, only those with names can be told apart.
        let is_counted = |&side: &Side| match brief.far_seat {
            Seat::Here => matches!(brief.players[side], Who::Named(_)),
            Seat::Engine(_) | Seat::Remote => side == brief.near,
        };
        for side in Side::ALL.into_iter().filter(is_counted) {
            let opponent = match &brief.players[!side] {
                rival @ Who::Named(_) => rival.name(),
                _ => opponent_name(brief.far_seat),
            };
            let key = (brief.players[side].name(), !brief.is_unaided, brief.rules.game(), opponent);
            let column = match result.winner() {
                Some(winner) if winner == side => 0,
                None => 1,
                Some(_) => 2,
            };
            counts.entry(key).or_default()[column] += 1;
        }
    }
    let mut tables: Vec<RecordTable> = Vec::new();
    for ((player, is_apart, game, opponent), counts) in counts {
        let heading = facts([player, t!(if is_apart { "record-apart" } else { "record-unaided" })]);
        let tally = Tally { game: game_name(game), opponent, counts };
        match tables.last_mut().filter(|table| table.heading == heading) {
            Some(table) => table.tallies.push(tally),
            None => tables.push(RecordTable { heading, tallies: vec![tally] }),
        }
    }
    tables
}
