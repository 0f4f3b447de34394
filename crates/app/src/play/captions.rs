//! The words around a game in progress: its title, its subtitle and what to do now.

use mancala_records::{Opponent, Remark};
use mancala_rules::{Setting, Turn};

use super::Play;
use crate::context::Context;
use crate::text::{clean, facts, sentences};
use crate::{house_rules, t, words};

impl Play {
    pub(super) fn title(&self) -> String {
        let name = self.save.rules_name.as_ref();
        let name = name.map(|name| house_rules::shown_name(self.game().rules(), name));
        name.unwrap_or_else(|| words::game_name(self.game().rules().game()))
    }

    /// A phone's header has room for two parts, and the opponent is the one to give way.
    pub(super) fn subtitle(&self) -> String {
        let rules = self.rules_note();
        // The result is not given away while the last stones are still falling.
        let [one, two] = if self.table.is_moving() { self.save.score } else { self.score() };
        let series = ([one, two] != [0, 0]).then(|| t!("series-short", one = one, two = two));
        let form = if rules.is_some() || series.is_some() { ".short" } else { "" };
        let opponent = (rules.is_none() || series.is_none()).then(|| match self.save.opponent {
            Opponent::Level(level) => {
                let name = t!(format!("level-{level}"));
                t!(format!("against-level{form}"), level = level, name = name)
            }
            opponent => t!(format!("against-{opponent}{form}")),
        });
        facts([rules, opponent, series].into_iter().flatten())
    }

    /// What the title leaves unsaid of the rules.
    fn rules_note(&self) -> Option<String> {
        let rules = self.game().rules();
        if rules.is_on(Setting::Rounds) {
            let round = self.game().round() - u32::from(self.table.is_round_over());
            return Some(match rules.number(Setting::RoundLimit) {
                Some(limit) => t!("round-of", round = round, limit = limit),
                None => t!("round", round = round),
            });
        }
        match self.save.rules_name {
            Some(_) => Some(words::game_name(rules.game())),
            None => self.has_house_rules().then(|| t!("house-rules")),
        }
    }

    fn has_house_rules(&self) -> bool {
        self.game().rules().changes().next().is_some()
    }

    pub(super) fn status(&self, cx: &Context) -> String {
        let (names, plies) = (self.table.names(), self.game().plies());
        let about = |side, id| names.about(side, id, &[]);
        let Some(turn) = self.table.turn().filter(|_| !self.table.is_moving()) else {
            return t!("status-moving");
        };
        let mover = turn.mover();
        if let Some(status) = self.friend_status() {
            return status;
        }
        if !self.is_here(mover) {
            let failed = self.computer.has_failed();
            return about(mover, if failed { "status-engine-failed" } else { "status-waiting" });
        }
        if let Some(hint) = self.hint.status().filter(|_| !self.table.is_asking()) {
            return hint;
        }
        if let Some(set_up) = &self.set_up {
            return match set_up.in_hand() {
                0 => about(mover, "status-set-up"),
                count => t!("status-set-up-in-hand", count = count),
            };
        }
        let last = plies.last().filter(|ply| ply.round() == self.game().round());
        // Someone who was sent these rules has not seen them yet.
        let newcomer = self.has_house_rules() && self.undo_target().is_none();
        self.table.prompt(cx).or_else(|| self.comments()).unwrap_or_else(|| match turn {
            Turn::Both if self.may_both_choose() => t!("status-both"),
            Turn::Both if newcomer => {
                sentences([about(mover, "status-secret"), t!("status-house-rules")])
            }
            Turn::Both | Turn::Blind => about(mover, "status-secret"),
            _ if self.swap().is_some() => about(mover, "status-swap"),
            _ if last.is_some_and(|ply| ply.turn() == turn) => about(mover, "status-again"),
            _ if newcomer => sentences([about(mover, "status-turn"), t!("status-house-rules")]),
            _ => match words::guidance(self.game()) {
                Some(guidance) => sentences([about(mover, "status-turn"), guidance]),
                None if self.undo_target().is_none() => about(mover, "status-first"),
                None => about(mover, "status-turn"),
            },
        })
    }

    /// What an imported record says of the position on the board.
    fn comments(&self) -> Option<String> {
        let here = self.save.notes.iter().filter(|note| note.0 == self.game().plies().len());
        let comments = here.filter_map(|note| match &note.1 {
            Remark::Comment(time) if note.1.clock().is_some() => {
                Some(t!("record-clock", time = time))
            }
            Remark::Comment(text) => Some(clean(text)),
            _ => None,
        });
        Some(sentences(comments)).filter(|text| !text.is_empty())
    }

    fn may_both_choose(&self) -> bool {
        self.save.opponent == Opponent::Human && self.early.is_none()
    }
}
