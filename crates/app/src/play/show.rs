//! How a game in progress appears.

use std::rc::Rc;

use mancala_records::{Opponent, Reason};
use mancala_rules::Side;

use super::{Play, ResultCard, SetUp};
use crate::contest::Seat;
use crate::context::Context;
use crate::input::{Content, PlayInput, ShareInput, TableInput};
use crate::view::scene::Scene;
use crate::view::{Action, View};
use crate::{t, words};

/// The buttons that decline and accept what the other player has asked for.
pub(super) fn answers() -> Vec<Action> {
    vec![
        Action::new(t!("offer-decline"), PlayInput::Answer(false)),
        Action::new(t!("offer-accept"), PlayInput::Answer(true)),
    ]
}

impl Play {
    pub(super) fn show(&self, cx: &Context) -> View {
        let result = self.announcement();
        let has_begun_move = self.table.is_asking()
            || self.early.is_some()
            || self.set_up.as_ref().is_some_and(SetUp::hides_own);
        let may_undo = !self.contest.forbids_help() || !self.is_at_latest();
        let mut view = View {
            title: self.title(),
            subtitle: self.subtitle(),
            scene: Rc::new(self.scene(cx)),
            status: result.as_ref().map_or_else(|| self.status(cx), |it| it.headline.clone()),
            actions: self.actions(cx),
            card: result.filter(|_| self.card != ResultCard::PutAside).map(|it| self.card(it, cx)),
            moves: self.moves.clone(),
            can_undo: has_begun_move || may_undo && self.undo_target().is_some(),
            can_redo: !self.is_at_latest(),
            countdown: self.countdown(),
            coach: None,
        };
        if self.connection.is_loaded() {
            self.show_online(&mut view);
        }
        view
    }

    fn scene(&self, cx: &Context) -> Scene {
        let near = self.contest.near();
        let names = self.table.names();
        let mut scene = self.table.scene(near, self.is_open(), cx);
        scene.face_to_face = cx.prefs().face_to_face && self.far_seat() == Seat::Here;
        scene.asked = self.offer_to_answer().filter(|_| self.is_at_latest()).map(|it| !it.by);
        scene.chime = self.chime;
        for side in Side::ALL {
            scene.plates[side].clock = self.clock_face(side);
        }
        let is_computers_go = self.computer_to_move().is_some() || self.is_computer_asked();
        if is_computers_go && !self.computer.has_failed() {
            scene.plates[!near].thinking = !scene.busy;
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
            scene.turn = Side::South.name();
            scene.plates[Side::North].active = false;
        } else if self.is_open() {
            for spot in &mut scene.spots {
                spot.enabled |= self.may_choose_early(spot.pit);
            }
        }
        self.hint.show(&self.table, &mut scene);
        scene
    }

    /// The toolbar's buttons. It has room for two at most.
    fn actions(&self, cx: &Context) -> Vec<Action> {
        if self.computer.has_failed() {
            vec![Action::primary(t!("try-again"), TableInput::Retry)]
        } else if self.announcement().is_some() {
            // The card has these buttons until it is put aside.
            let room = if self.card == ResultCard::PutAside { 2 } else { 0 };
            self.ways_on(cx).into_iter().take(room).collect()
        } else if self.is_looking_back() {
            vec![Action::new(t!("go-to-latest"), TableInput::GoTo(usize::MAX))]
        } else if self.offer_to_answer().is_some() && self.is_at_latest() {
            answers()
        } else if let Some(send) = self.send_action() {
            vec![send]
        } else if let Some(set_up) = self.set_up.as_ref().filter(|_| self.is_open()) {
            let input = set_up.token().map(|token| TableInput::Move(token).into());
            let done = Action { label: t!("set-up-done"), input, primary: true };
            let layout = set_up.layout_name();
            vec![Action::new(layout, PlayInput::NextLayout), done]
        } else if let Some(swap) = self.table.swap_action().filter(|_| self.is_open()) {
            vec![swap]
        } else if self.contest.early_end().is_some() && self.is_at_latest() && self.is_open() {
            vec![Action::new(t!("end-early"), PlayInput::EndEarly)]
        } else {
            Vec::new()
        }
    }

    /// The button that sends the link, while the friend has something to hear of.
    pub(super) fn send_action(&self) -> Option<Action> {
        let (near, details) = (self.contest.near(), self.contest.details());
        let last = self.contest.game().plies().last().map(|ply| ply.mover());
        let is_by_link = self.contest.save().opponent == Opponent::Friend;
        if !is_by_link || !self.is_at_latest() || self.table.is_moving() {
            return None;
        }
        let label = match (details.conclusion, self.contest.mover()) {
            // The friend already knows of their own resignation or loss on time.
            (Some(end), _) if matches!(end.reason, Reason::Resignation | Reason::Time) => {
                (end.result.winner() != Some(near)).then_some("friend-send-result")?
            }
            (Some(_), _) => "friend-send-result",
            (None, None) => (last == Some(near)).then_some("friend-send")?,
            (None, Some(_)) if details.offer.is_some_and(|it| it.by == near) => "friend-send-offer",
            (None, Some(mover)) if mover == near => return None,
            (None, Some(_)) if last.is_none() => "friend-invite",
            (None, Some(_)) => "friend-send",
        };
        Some(Action::primary(t!(label), ShareInput::Send(Content::Turn)))
    }
}
