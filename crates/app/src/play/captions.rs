//! The words around a game in progress: its title, its subtitle and what to do now.

use mancala_engine::ladder::Ladder;
use mancala_records::Remark;
use mancala_rules::{MoveKind, Setting, Side, Turn};

use super::Play;
use crate::contest::Seat;
use crate::context::Context;
use crate::families::Variant;
use crate::text::{clean, facts, sentences};
use crate::{about, house_rules, t, words};

impl Play {
    pub(super) fn title(&self) -> String {
        let rules = self.contest.game().rules();
        match &self.contest.save().rules_name {
            Some(name) => house_rules::shown_name(rules, name),
            None => Variant::of(rules).name(),
        }
    }

    /// At most two facts, which is all that a phone's header has room for. The opponent's is
    /// shortened beside one other fact, and left out beside two.
    pub(super) fn subtitle(&self) -> String {
        // The result is not given away while the last stones are still to fall.
        let is_unfolding = self.table.is_moving() || self.arrived().is_some();
        let [one, two] =
            if is_unfolding { self.contest.save().score } else { self.contest.series() };
        let series = ([one, two] != [0, 0]).then(|| t!("series-short", one = one, two = two));
        let serious = self.contest.details().serious.then(|| t!("serious.short"));
        let rules = self.rules_note();
        let score = self.set_score().or(series);
        let opponent = match [&rules, &score, &serious].into_iter().flatten().count() {
            0 => Some(self.opponent_caption(false)),
            1 => Some(self.opponent_caption(true)),
            _ => None,
        };
        facts([rules, opponent, score, serious].into_iter().flatten().take(2))
    }

    fn opponent_caption(&self, is_short: bool) -> String {
        let form = if is_short { ".short" } else { "" };
        match self.far_seat() {
            Seat::Engine(bot) if is_short => bot.name(),
            Seat::Engine(bot) => bot.title(&Ladder::of(self.contest.game().rules())),
            Seat::Here => t!(format!("against-human{form}")),
            Seat::Remote if self.contest.is_online() => t!("against-online"),
            Seat::Remote => t!(format!("against-friend{form}")),
        }
    }

    /// How a match of sets stands, once a set has been seen to end.
    fn set_score(&self) -> Option<String> {
        let mut seen = self.table.game().half_points().map(|_| self.table.game().clone())?;
        if self.table.is_moving() && self.table.turn().is_none() {
            seen.undo();
        }
        let points = words::set_points(&seen)?;
        let near = self.contest.near();
        (seen.round() > 1).then(|| t!("sets-short", one = &points[near], two = &points[!near]))
    }

    /// The round of a match, the game behind a name for house rules, or that there are house rules.
    fn rules_note(&self) -> Option<String> {
        let rules = self.contest.game().rules();
        if rules.is_match() {
            let game = rules.game().name();
            let round = self.table.game().round() - u32::from(self.table.is_round_over());
            let sets = rules.number(Setting::Sets).filter(|&sets| sets > 1);
            return Some(match rules.number(Setting::RoundLimit).or(sets) {
                Some(limit) => t!("round-of", game = game, round = round, limit = limit),
                None => t!("round", game = game, round = round),
            });
        }
        match self.contest.save().rules_name {
            Some(_) => Some(words::game_name(rules.game())),
            None => self.has_house_rules().then(|| t!("house-rules")),
        }
    }

    fn has_house_rules(&self) -> bool {
        house_rules::has_house_rules(self.contest.game().rules())
    }

    /// An earlier position is on show, and undo has not brought it there to be played from.
    pub(super) fn is_looking_back(&self) -> bool {
        let is_live = self.is_open() && !self.contest.is_over();
        !self.is_at_latest() && !is_live && self.arrived().is_none() && !self.table.is_moving()
    }

    pub(super) fn status(&self, cx: &Context) -> String {
        let Some(turn) = self.turn().filter(|_| !self.table.is_moving()) else {
            return t!("status-moving");
        };
        if let Some(status) = self.online_status() {
            return status;
        }
        let about = |id: &str| about!(self.table.names(), turn.mover(), id);
        let hint = self.hint.status().filter(|_| !self.table.is_asking());
        let offer = self.offer_status().filter(|_| self.is_at_latest() && !self.table.is_asking());
        let prompt = || self.table.prompt(cx).filter(|_| self.is_open());
        if let Some(status) = hint.or(offer).or_else(prompt) {
            return status;
        } else if self.is_looking_back() {
            let id =
                if self.is_open() { "status-looking-back.open" } else { "status-looking-back" };
            return self.comments().unwrap_or_else(|| t!(id));
        }
        let status = match (self.contest.seat(turn.mover()), &self.set_up) {
            (Seat::Remote, _) if self.arrived().is_none() => about("friend-waiting"),
            (Seat::Engine(_), _) if self.computer.has_failed() => about("status-engine-failed"),
            (Seat::Engine(_) | Seat::Remote, _) => about("status-waiting"),
            (Seat::Here, Some(set_up)) => match set_up.in_hand() {
                0 => about("status-set-up"),
                count => t!("status-set-up-in-hand", count = count),
            },
            (Seat::Here, None) => self.comments().unwrap_or_else(|| self.task(turn)),
        };
        sentences([self.lost_turn().unwrap_or_default(), status])
    }

    /// Whether a status only asks someone here for a move.
    pub(crate) fn is_plain_turn(&self, status: &str) -> bool {
        self.table.turn().is_some_and(|turn| self.is_open() && self.task(turn) == status)
    }

    /// What the player to move here is asked to do.
    fn task(&self, turn: Turn) -> String {
        let (names, game) = (self.table.names(), self.table.game());
        let about = |id: &str| about!(names, turn.mover(), id);
        let last = game.plies().last().filter(|ply| ply.round() == game.round());
        let is_first = self.undo_target().is_none();
        // Someone who was sent these rules has not seen them yet.
        let house_rules = (is_first && self.has_house_rules()).then(|| t!("status-house-rules"));
        let (task, more) = match turn {
            Turn::Both if self.may_either_choose() => (t!("status-both"), None),
            Turn::Both => (about("status-secret"), house_rules),
            Turn::Blind => (about("status-secret"), None),
            Turn::Open(_) if self.table.swap_action().is_some() => (about("status-swap"), None),
            Turn::Open(_) if last.is_some_and(|ply| ply.turn() == turn) => {
                (about("status-again"), self.decided())
            }
            Turn::Open(_) => match self.decided().or(house_rules).or_else(|| words::guidance(game))
            {
                None if is_first => (about("status-first"), None),
                more => (about("status-turn"), more),
            },
        };
        sentences([task].into_iter().chain(more))
    }

    fn decided(&self) -> Option<String> {
        let winner = self.contest.early_end().filter(|_| self.is_at_latest())?.result.winner()?;
        Some(about!(self.table.names(), winner, "status-decided"))
    }

    /// That the move clock has cost someone here their last turn. It stands until they move again.
    fn lost_turn(&self) -> Option<String> {
        let last_of = |side| self.table.game().plies().iter().rfind(|ply| ply.mover() == side);
        let has_passed = |&side: &Side| {
            last_of(side).is_some_and(|ply| MoveKind::of(ply.token()) == MoveKind::Pass)
        };
        let mover = self.mover()?;
        let late = [mover, !mover].into_iter().find(has_passed)?;
        Some(about!(self.table.names(), late, "status-lost-turn"))
    }

    /// What an imported record says of the position on the board.
    pub(super) fn comments(&self) -> Option<String> {
        let here = self.contest.save().notes.iter().filter(|note| note.0 == self.cursor());
        let comments = here.filter_map(|note| match &note.1 {
            Remark::Comment(time) if note.1.clock().is_some() => {
                Some(t!("record-clock", time = time))
            }
            Remark::Comment(text) => Some(clean(text)),
            _ => None,
        });
        Some(sentences(comments)).filter(|text| !text.is_empty())
    }
}
