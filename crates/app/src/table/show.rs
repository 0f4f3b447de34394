//! How a table appears: its scene, and what it has to say.

use std::rc::Rc;

use mancala_rules::{MoveKind, Place, Side, Turn};

use super::Table;
use super::question::Question;
use crate::context::Context;
use crate::input::TableInput;
use crate::view::move_list::MoveList;
use crate::view::scene::{Plate, Scene, Spot};
use crate::view::{Action, View};
use crate::{about, t, words};

impl Table {
    /// What pressing the pit under the pointer would lead to. A secret choice has no preview.
    fn prospect(&self, cx: &Context) -> Option<Question> {
        let open = matches!(self.turn(), Some(Turn::Open(_)));
        let pit = self.considered.filter(|_| open && cx.prefs().previews && !self.is_moving())?;
        match &self.question {
            Some(question) => question.answer(pit),
            None => Question::begin(&self.game, pit),
        }
    }

    /// The table's own status for the player to move: a preview, the open question, or that the
    /// other player's sowing is paused.
    pub(crate) fn prompt(&self, cx: &Context) -> Option<String> {
        let mover = self.turn()?.mover();
        let whole = self.prospect(cx).filter(|prospect| prospect.settled().is_some());
        let preview = whole.and_then(|whole| {
            words::preview(&self.names, mover, whole.events(), &whole.board(self.game.board()))
        });
        let held = self.game.board().count(Place::Hand(!mover));
        let paused =
            || (held > 0).then(|| about!(self.names, mover, "status-paused", count = held));
        preview.or_else(|| self.question.as_ref().map(Question::prompt)).or_else(paused)
    }

    /// The button for the pie rule's swap, which no pit stands for, if that can be played.
    pub(crate) fn swap_action(&self) -> Option<Action> {
        let is_swap = |token: &String| MoveKind::of(token) == MoveKind::Swap;
        let token = self.game.legal().into_iter().find(is_swap)?;
        Some(Action::new(t!("swap"), TableInput::Move(token)))
    }

    /// A view of a scene and the moves so far, to which an activity adds its words and buttons.
    pub(crate) fn bare_view(&self, scene: Scene) -> View {
        View {
            title: String::new(),
            subtitle: String::new(),
            scene: Rc::new(scene),
            status: String::new(),
            actions: Vec::new(),
            card: None,
            moves: Rc::new(MoveList::new(&self.game, self.game.plies().len(), &self.names)),
            can_undo: false,
            can_redo: false,
            countdown: None,
            coach: None,
        }
    }

    /// The board as it should look. Pits can be pressed only if `open`.
    pub(crate) fn scene(&self, near: Side, open: bool, cx: &Context) -> Scene {
        let (board, names) = (self.board(), &self.names);
        let open = open && !self.is_moving() && self.turn().is_some();
        let offers = self.question.as_ref().filter(|_| open).map_or(Vec::new(), Question::offers);
        let origins = match &self.question {
            None if open => self.game.position().legal(),
            _ => Vec::new(),
        };
        let spot = |pit| {
            let label = words::pit_label(names, &board, pit);
            let offer = offers.iter().find(|offer| offer.pit == pit);
            let enabled = offer.is_some() || origins.iter().any(|origin| origin.1 == Some(pit));
            let label = match offer {
                Some(offer) => t!("pit-offer", choice = &offer.label, label = label),
                None => label,
            };
            Spot { pit, label, enabled, marked: false }
        };
        // While a move is being sown, its player's plate stays lit.
        let is_sowing = self.motion.as_ref().is_some_and(|motion| !motion.events.is_empty());
        let sowing = self.game.plies().last().filter(|_| is_sowing && !self.is_asking());
        let lit = sowing.map(|ply| ply.turn()).or(self.turn());
        let both = lit == Some(Turn::Both) || sowing.is_some() && lit == Some(Turn::Blind);
        let plate = |side| Plate {
            name: names.name(side),
            character: names.players[side].character(),
            store_label: words::store_label(names, &board, side),
            store_enabled: false,
            active: both || lit.is_some_and(|turn| turn.mover() == side),
            thinking: false,
            clock: None,
        };
        Scene {
            game: names.game,
            rules: *self.game.rules(),
            board,
            motion: self.motion.clone(),
            pace: cx.prefs().pace,
            pit_names: cx.prefs().pit_names,
            near,
            face_to_face: false,
            asked: None,
            plates: Side::ALL.map(plate),
            turn: match self.turn() {
                None => "none",
                Some(Turn::Both) => "both",
                Some(turn) => turn.mover().name(),
            },
            busy: self.is_moving(),
            spots: board.shape().pits().map(spot).collect(),
            selected: self.question.as_ref().map(|question| Place::Pit(question.origin())),
            offers,
            trail: if self.is_asking() { Rc::from([]) } else { self.trail.clone() },
            preview: (self.prospect(cx).filter(|_| open))
                .map(|prospect| prospect.events()[self.shown()..].into()),
            badges: Vec::new(),
            frames: Vec::new(),
            chime: None,
        }
    }
}
