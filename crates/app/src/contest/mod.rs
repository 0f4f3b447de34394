//! A game between two seats, with its clocks and its result.
//!
//! A contest knows nothing of the screen. Which move is being looked at is no part of it, so
//! looking back can change nothing that is stored, counted or exported.

mod record;
mod seat;
mod tree;

use std::cmp::Ordering;

use mancala_records::{
    BadSave, Change, Conclusion, Details, Edit, Link, Offer, Opponent, Proposal, Reason, Save,
    Verdict,
};
use mancala_rules::{Game, Illegal, Side, Start, Turn};

use crate::line::rewind;
use crate::t;
use crate::words::Names;
pub(crate) use record::{edited_tags, fingerprint, format_warning, record, tags_with_players};
pub(crate) use seat::{Seat, players};
pub(crate) use tree::{ROOT, Tree, flatten_notes};

/// A game as it stands after its last move, and all that is stored with it.
#[derive(Clone, Debug)]
pub(crate) struct Contest {
    /// Its `score` leaves out this game.
    save: Save,
    game: Game,
}

/// A save's details. The first release stored none, so for its saves they are worked out from the
/// tags, which only imported games had. `game` matters only to the reason for the result, so a
/// caller that ignores the reason may pass any position of it.
pub(crate) fn details_of(save: &Save, game: &Game) -> Details {
    let mut details = save.details().clone();
    if details == Details::default() && !save.tags.is_empty() {
        details.imported = true;
        details.conclusion = Conclusion::from_tags(&save.tags, game);
    }
    details
}

/// The game without a secret choice that still waits for the other player's.
pub(crate) fn without_secret(game: &Game) -> Game {
    let mut game = game.clone();
    if game.turn() == Some(Turn::Blind) {
        game.undo();
    }
    game
}

/// Turns the notes on the moves after the first `kept` into an edit, before those moves are taken
/// back. They then stay, as a variation.
pub(crate) fn keep_notes(save: &mut Save, kept: usize) {
    let notes: Vec<_> = save.notes.iter().filter(|note| note.0 > kept).cloned().collect();
    if !notes.is_empty() {
        let text = serde_json::to_string(&notes).expect("they are plain data");
        // They came with the record, so they are older than any edit of them.
        save.add_edits(&[Edit::new(0, Change::Notes, &save.sheet().moves, text)]);
    }
}

fn larger([south, north]: [u8; 2]) -> Verdict {
    match south.cmp(&north) {
        Ordering::Greater => Verdict::South,
        Ordering::Less => Verdict::North,
        Ordering::Equal => Verdict::Draw,
    }
}

impl Contest {
    /// A contest in which the owner of the device plays `near`.
    pub(crate) fn new(id: String, game: Game, opponent: Opponent, near: Side, now: u64) -> Contest {
        let mut contest = Contest { save: Save::new(id, &game, opponent, near, now), game };
        contest.end_at_move_limit();
        contest
    }

    /// The game of a link, against `opponent`.
    pub(crate) fn of_link(id: String, link: Link, opponent: Opponent, now: u64) -> Contest {
        let mut contest = Contest::new(id, link.game, opponent, link.side, now);
        contest.save.rules_name = link.name;
        contest.save.set_details(link.details);
        contest.end_at_move_limit();
        contest
    }

    /// Takes up a stored game.
    pub(crate) fn open(mut save: Save) -> Result<Contest, BadSave> {
        let mut game = save.replay()?;
        // The first release stored the moves after the one being looked at apart from the game.
        if !save.undone().is_empty() {
            let _ = save.undone().iter().rev().try_for_each(|token| game.play(token));
            save.set_game(&game, Vec::new(), save.updated);
        }
        save.set_details(details_of(&save, &game));
        let mut contest = Contest { save, game };
        contest.end_at_move_limit();
        Ok(contest)
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn details(&self) -> &Details {
        self.save.details()
    }

    /// The side of the device's owner, which is drawn nearest.
    pub(crate) fn near(&self) -> Side {
        self.save.side
    }

    pub(crate) fn seat(&self, side: Side) -> Seat {
        Seat::of(&self.save, side)
    }

    pub(crate) fn names(&self) -> Names {
        // Online, a name is for the friend. With it, both devices would say "Ama's turn".
        let reader =
            Some(self.near()).filter(|&it| self.is_online() && self.seat(it) == Seat::Here);
        Names::new(self.game.rules().game(), players(&self.save, self.details())).read_by(reader)
    }

    /// How it ended, on the board or off it.
    pub(crate) fn result(&self) -> Option<Verdict> {
        let on_board = self.game.outcome().map(|outcome| Verdict::new(outcome.winner));
        on_board.or(self.details().conclusion.map(|conclusion| conclusion.result))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// Who is to move, until it is over.
    pub(crate) fn mover(&self) -> Option<Side> {
        let turn = self.game.turn().filter(|_| !self.is_over())?;
        // Online, either player can make a secret choice first.
        let awaited = self.details().online.and_then(|online| online.turn);
        Some(awaited.filter(|_| turn == Turn::Both).unwrap_or(turn.mover()))
    }

    /// It is played through relays, or waits for someone to be invited.
    pub(crate) fn is_online(&self) -> bool {
        self.save.opponent == Opponent::Online
    }

    /// It is being played without hints or undo.
    pub(crate) fn forbids_help(&self) -> bool {
        (self.details().serious || self.is_online()) && !self.is_over()
    }

    /// Why it [forbids help](Contest::forbids_help).
    pub(crate) fn why_no_help(&self) -> String {
        if self.is_online() { t!("online-no-help") } else { t!("serious-no-help") }
    }

    /// The games of the series that the near player and the other have won, this one included.
    pub(crate) fn series(&self) -> [u32; 2] {
        let mut score = self.save.score;
        if let Some(winner) = self.result().and_then(Verdict::winner) {
            let wins = &mut score[usize::from(winner != self.near())];
            *wins = wins.saturating_add(1);
        }
        score
    }

    /// Whether it belongs in My games. A new game does not, even if the computer has made the first
    /// move.
    pub(crate) fn is_worth_listing(&self) -> bool {
        let Details { helped, imported, conclusion, online, .. } = *self.details();
        if self.is_online() {
            return online.is_some_and(|online| online.revision > 0);
        }
        let mut movers = self.game.plies().iter().map(|ply| self.seat(ply.mover()));
        movers.any(|seat| seat == Seat::Here || helped)
            || imported
            || !self.save.edits().is_empty()
            || conclusion.is_some()
            || matches!(self.game.start(), Start::Board(_))
            || self.seat(!self.near()) == Seat::Remote
    }

    /// Changes what is stored beside the moves.
    pub(crate) fn relabel(&mut self, change: impl FnOnce(&mut Save)) {
        change(&mut self.save);
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Details)) {
        let mut details = self.details().clone();
        change(&mut details);
        self.save.set_details(details);
    }

    /// Dates the latest change. It counts as later than the last even if the device's clock has
    /// been put back.
    pub(crate) fn stamp(&mut self, now: u64) {
        self.save.updated = now.max(self.save.updated.saturating_add(1));
    }

    /// Plays a move, whoever has chosen it.
    pub(crate) fn play(&mut self, token: &str) -> Result<(), Illegal> {
        let mover = self.mover().ok_or(Illegal::GameOver)?;
        self.game.play(token)?;
        self.save.set_game(&self.game, Vec::new(), self.save.updated);
        let (next, is_over) = (self.mover(), self.is_over());
        self.change(|details| {
            // A move declines the other player's offer.
            details.offer.take_if(|offer| offer.by != mover || is_over);
            let has_ended_turn = next != Some(mover) && !is_over;
            if has_ended_turn && let Some(clock) = &mut details.clock {
                let increment = clock.increment.saturating_mul(1000);
                clock.left[mover] = clock.left[mover].saturating_add(increment);
            }
        });
        self.end_at_move_limit();
        Ok(())
    }

    /// Drops every move after the first `kept`, and any result.
    pub(crate) fn take_back(&mut self, kept: usize) {
        keep_notes(&mut self.save, kept);
        rewind(&mut self.game, kept);
        self.save.set_game(&self.game, Vec::new(), self.save.updated);
        self.change(|details| {
            details.helped = true;
            details.offer = None;
            details.conclusion = None;
        });
    }

    pub(crate) fn conclude(&mut self, conclusion: Conclusion) {
        if !self.is_over() {
            self.change(|details| {
                details.offer = None;
                details.conclusion = Some(conclusion);
            });
        }
    }

    /// What agreeing to a proposal would come to, if the rules allow it now.
    pub(crate) fn terms(&self, proposal: Proposal) -> Option<Conclusion> {
        self.mover()?;
        match proposal {
            Proposal::Draw => Some(Conclusion::new(Verdict::Draw, Reason::Agreement)),
            Proposal::Count => Some(Conclusion::new(larger(self.game.count_out()?), Reason::Count)),
            _ => None,
        }
    }

    /// The offer that waits for an answer, and what accepting it would come to.
    pub(crate) fn offer(&self) -> Option<(Offer, Conclusion)> {
        let offer = self.details().offer?;
        Some((offer, self.terms(offer.proposal)?))
    }

    /// The ending that either player may ask for once the result can no longer change.
    pub(crate) fn early_end(&self) -> Option<Conclusion> {
        let winner = self.game.decided().filter(|_| !self.is_over())?;
        Some(Conclusion::new(Verdict::new(Some(winner)), Reason::Agreement))
    }

    /// Ends a game that has as many moves as a save can hold.
    fn end_at_move_limit(&mut self) {
        if self.game.plies().len() >= Game::MAX_MOVES {
            let result = self.game.count_out().map_or(Verdict::Draw, larger);
            self.conclude(Conclusion::new(result, Reason::MoveLimit));
        }
    }

    /// A link that opens it just as it is for the player of `side`.
    pub(crate) fn link_for(&self, side: Side) -> Link {
        let mut link = Link::new(self.game.clone());
        link.opponent = Some(self.save.opponent);
        link.side = side;
        link.counted = true;
        link.name = self.save.rules_name.clone();
        link.details = self.details().clone();
        link.id = (self.save.opponent == Opponent::Friend).then(|| self.save.id.clone());
        link
    }

    /// The contest without a secret choice that still waits for the other player's.
    pub(crate) fn public(&self) -> Contest {
        let mut public = self.clone();
        if !self.is_over() {
            public.game = without_secret(&self.game);
            public.save.set_game(&public.game, Vec::new(), self.save.updated);
        }
        public
    }
}
