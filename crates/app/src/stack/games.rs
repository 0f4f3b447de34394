//! Putting another game on the board.

use mancala_records::Save;

use super::Stack;
use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::input::Effect;
use crate::messages::Topic;
use crate::new_game::{Against, Draft};
use crate::play::Play;
use crate::storage::{GameNews, holds, with_stored_details};
use crate::{links, t};

impl Stack {
    /// Puts a game on the board, and closes all that was in front.
    pub(crate) fn open_game(&mut self, contest: Contest, cx: &mut Context) {
        self.open_with(contest, |_| {}, cx);
    }

    /// Opens a game that the player has just asked to play, and moves the focus to the board.
    pub(crate) fn begin_game(&mut self, contest: Contest, cx: &mut Context) {
        self.open_game(contest, cx);
        cx.effect(Effect::FocusBoard);
    }

    /// Opens a game whose id comes from a link's content.
    pub(crate) fn open_linked_game(&mut self, contest: Contest, cx: &mut Context) {
        self.open_game(contest, cx);
        self.is_from_link = true;
    }

    /// Opens a game, and lets `prepare` choose the position to show.
    pub(crate) fn open_with(
        &mut self,
        contest: Contest,
        prepare: impl FnOnce(&mut Play),
        cx: &mut Context,
    ) {
        self.suspend(cx);
        while !self.layers.is_empty() {
            self.displace_layer(0, cx);
        }
        self.is_flipped = false;
        self.is_from_link = false;
        self.play = Play::open(contest, cx);
        prepare(&mut self.play);
        self.resume(cx);
    }

    /// Changes the game that lies behind whatever is open.
    fn swap_game(&mut self, contest: Contest, cx: &mut Context) {
        if self.layers.is_empty() {
            self.play.interrupt(cx);
        }
        self.play = Play::open(contest, cx);
        if self.layers.is_empty() {
            self.resume(cx);
        }
    }

    /// Replaces a deleted game with a new one like it, which is not listed until someone here
    /// moves.
    pub(crate) fn drop_game(&mut self, cx: &mut Context) {
        let mut draft = Draft::of(self.play.contest());
        if self.play.contest().seat(!self.play.contest().near()) == Seat::Remote {
            draft.against = Against::Computer;
        }
        draft.opponent_starts = false;
        let next = draft.begin(self.play.own_names(), cx);
        self.swap_game(next, cx);
    }

    pub(crate) fn hear(&mut self, news: GameNews, cx: &mut Context) {
        match news {
            GameNews::Stored(stored) => self.compare(*stored, cx),
            GameNews::Overtaken(further) => {
                self.take_up(*further, cx);
                self.is_watching = true;
            }
            GameNews::Forked(id) => {
                self.play.relabel(|save| save.id = id, cx);
                cx.messages.notify(Topic::Found, t!("library-forked"), None);
            }
            GameNews::Deleted => {
                self.drop_game(cx);
                cx.notify(t!("library-deleted-elsewhere"));
            }
        }
    }

    fn take_up(&mut self, further: Save, cx: &mut Context) {
        if let Ok(contest) = Contest::open(further) {
            self.swap_game(contest, cx);
        }
    }

    /// Takes up what the stored game has and the one on the board lacks.
    fn compare(&mut self, stored: Save, cx: &mut Context) {
        let own = self.play.contest().save();
        // An online game is told of its moves by the protocol, in every tab.
        let is_further =
            holds(&stored, own) && !holds(own, &stored) && !self.play.contest().is_online();
        if is_further && self.is_from_link {
            // A link must open on its own position, not on the stored game that went on from it.
            // This copy therefore gets another id.
            let id = links::linked_id(&stored.id);
            cx.storage.clear_board();
            return self.play.relabel(|save| save.id = id, cx);
        }
        self.is_from_link = false;
        // Someone who is playing here goes on from their own move. If they part ways, both are kept.
        if is_further && !self.play.has_moved {
            self.take_up(stored, cx);
        } else {
            let updated = with_stored_details(own, &stored);
            if updated != *own {
                self.play.relabel(|save| *save = updated, cx);
            }
        }
    }
}
