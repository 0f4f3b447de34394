//! How a game in progress appears.

use std::rc::Rc;

use mancala_records::Opponent;
use mancala_rules::Side;

use super::Play;
use crate::context::Context;
use crate::input::{Input, Panel};
use crate::scene::Scene;
use crate::text::sentences;
use crate::view::{Action, Card, View};
use crate::words::{self, Verdict};
use crate::{about, t};

impl Play {
    pub(super) fn show(&self, cx: &Context) -> View {
        let verdict = self.verdict().filter(|_| !self.table.is_moving());
        let status = match &verdict {
            Some(verdict) => verdict.headline.clone(),
            None => self.status(cx),
        };
        View {
            title: self.title(),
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

    /// The legal move that starts from no pit.
    pub(super) fn swap(&self) -> Option<String> {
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
            score: [near, !near]
                .map(|side| (names.name(side), words::tally(names.game, &board, side)))
                .into(),
            score_label: words::tally_label(names.game),
            lines: [sentences(verdict.reasons)].into_iter().chain(verdict.outlook).collect(),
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
            card.lines.push(about!(names, near, "series", count = one, rival_count = two));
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
