//! How a game in progress appears.

use std::rc::Rc;

use mancala_records::{Opponent, Remark};
use mancala_rules::{Setting, Side, Turn};

use super::Play;
use crate::context::Context;
use crate::input::{Input, Panel};
use crate::scene::Scene;
use crate::view::{Action, Card, View};
use crate::words::{self, Verdict};
use crate::{new_game, t};

impl Play {
    pub(super) fn show(&self, cx: &Context) -> View {
        let verdict = self.verdict().filter(|_| !self.table.is_moving());
        let status = match &verdict {
            Some(verdict) => verdict.headline.clone(),
            None => self.status(cx),
        };
        View {
            title: new_game::title(self.game().rules(), self.save.rules_name.as_deref()),
            subtitle: self.subtitle(),
            scene: Rc::new(self.scene(cx)),
            status,
            actions: self.actions(),
            card: verdict.filter(|_| !self.card_dismissed).map(|verdict| self.card(verdict)),
            moves: self.moves.clone(),
            can_undo: self.undo_target().is_some()
                || self.table.is_asking()
                || self.early.is_some(),
            can_redo: !self.save.undone().is_empty(),
            clock: self.clock.zip(self.clock_seconds()),
            desk: None,
        }
    }

    fn scene(&self, cx: &Context) -> Scene {
        let (mut scene, names) =
            (self.table.scene(self.save.side, self.is_open(), cx), self.table.names());
        scene.face_to_face = cx.prefs.face_to_face && self.save.opponent == Opponent::Human;
        if self.computer_to_move().is_some() && !self.computer.has_failed() {
            scene.seats[!self.save.side].thinking = !scene.busy;
            scene.busy = true;
        }
        scene.busy |= self.arrived().is_some();
        if let Some(set_up) = self.set_up.as_ref().filter(|_| self.is_open()) {
            scene.board = set_up.lay_on(scene.board);
            scene.trail = Rc::from([]);
            for spot in &mut scene.spots {
                spot.label = words::pit_label(names, &scene.board, spot.pit);
                spot.enabled = set_up.can_press(spot.pit);
            }
        } else if self.early.is_some() {
            (scene.turn, scene.seats[Side::North].active) = (Side::South.name(), false);
        } else {
            for spot in &mut scene.spots {
                spot.enabled |= !scene.busy && self.may_choose_early(spot.pit);
            }
        }
        self.hint.show(&self.table, &mut scene);
        scene
    }

    fn subtitle(&self) -> String {
        let mut parts = vec![match self.save.opponent {
            Opponent::Level(level) => {
                t!("against-level", level = level, name = t!(format!("level-{level}")))
            }
            opponent => t!(format!("against-{opponent}")),
        }];
        if self.game().rules().is_on(Setting::Rounds) {
            parts.push(t!(
                "round",
                round = self.game().round() - u32::from(self.table.is_round_over())
            ));
        }
        // The result is not given away while the last stones are still falling.
        let [one, two] = if self.table.is_moving() { self.save.score } else { self.score() };
        if [one, two] != [0, 0] {
            parts.push(t!("series-short", one = one, two = two));
        }
        parts.join(" · ")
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
        self.table.prompt(cx).or_else(|| self.comments()).unwrap_or_else(|| match turn {
            Turn::Both if self.may_both_choose() => t!("status-both"),
            Turn::Both | Turn::Blind => about(mover, "status-secret"),
            _ if self.swap().is_some() => about(mover, "status-swap"),
            _ if last.is_some_and(|ply| ply.turn() == turn) => about(mover, "status-again"),
            _ if self.undo_target().is_none() => about(mover, "status-first"),
            _ => about(mover, "status-turn"),
        })
    }

    /// What an imported record says of the position on the board.
    fn comments(&self) -> Option<String> {
        let here = self.save.notes.iter().filter(|note| note.0 == self.game().plies().len());
        let comments = here.filter_map(|note| match &note.1 {
            Remark::Comment(text) => Some(text.as_str()),
            _ => None,
        });
        Some(comments.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }

    fn may_both_choose(&self) -> bool {
        self.save.opponent == Opponent::Human && self.early.is_none()
    }

    /// The legal move that starts from no pit.
    fn swap(&self) -> Option<String> {
        let pitless = self.game().position().legal().into_iter().find(|(_, pit)| pit.is_none());
        pitless.map(|(token, _)| token)
    }

    fn actions(&self) -> Vec<Action> {
        if self.computer.has_failed() {
            vec![Action::primary(t!("try-again"), Input::Retry)]
        } else if self.card_dismissed {
            vec![self.onward(), review()]
        } else if !self.is_open() {
            self.send_action().filter(|_| self.mover().is_some()).into_iter().collect()
        } else if let Some(set_up) = &self.set_up {
            let layout =
                Action::new(t!("set-up-layout", name = set_up.layout_name()), Input::NextLayout);
            let input = set_up.token().map(Input::Move);
            vec![layout, Action { label: t!("set-up-done"), input, primary: true }]
        } else {
            self.swap()
                .map(|token| Action::new(t!("swap"), Input::Move(token)))
                .into_iter()
                .collect()
        }
    }

    /// The way on from a result.
    fn onward(&self) -> Action {
        if self.table.is_round_over() {
            Action::primary(t!("next-round"), Input::NextRound)
        } else {
            Action::primary(t!("rematch"), Input::Rematch)
        }
    }

    fn card(&self, verdict: Verdict) -> Card {
        let (names, board, near) = (self.table.names(), self.table.board(), self.save.side);
        let mut card = Card {
            headline: verdict.headline,
            cheerful: verdict.winner.is_some_and(|side| self.is_here(side)),
            score: [near, !near].map(|side| (names.name(side), words::tally(&board, side))).into(),
            lines: verdict.reasons,
            actions: vec![self.onward()],
        };
        if self.table.is_round_over() {
            return card;
        }
        if let Some(send) = self.send_action() {
            card.actions = vec![send, Action { primary: false, ..self.onward() }, review()];
            return card;
        }
        let [one, two] = self.score();
        if one.saturating_add(two) > 1 {
            let [first, second] = [near, !near].map(|side| names.name(side));
            card.lines.push(t!("series", first = first, one = one, second = second, two = two));
        }
        card.actions.push(review());
        card.actions.push(match self.suggested_level() {
            Some(level) => {
                let label = t!("try-level", level = level.number());
                Action::new(label, Input::ChangeLevel(level.number()))
            }
            None => Action::new(t!("new-game"), Input::Show(Some(Panel::NewGame))),
        });
        card
    }
}

fn review() -> Action {
    Action::new(t!("review"), Input::Review)
}
