//! Judging the moves of a game from an [`Analysis`] of each of its positions.
//!
//! Position `n` is the one after `n` moves, in which the move with index `n` was played.

mod merit;

use mancala_rules::{AnyPosition, Game, Side, Turn};

use crate::family::{is_set_up_due, profile};
use crate::score::{lead_in_scores, seen_by};
use crate::{Analysis, Line, STONE, Unit, WIN};
pub use merit::PlainLoss;

/// What a position or a move is worth to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worth {
    /// As [`Line::score`].
    pub score: i32,
    /// As [`Line::proved`].
    pub proved: bool,
}

impl From<&Line> for Worth {
    fn from(line: &Line) -> Worth {
        Worth { score: line.score, proved: line.proved }
    }
}

impl Worth {
    fn seen_by(self, side: Side) -> Worth {
        Worth { score: seen_by(side, self.score), ..self }
    }
}

/// How to read the scores of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    unit: Unit,
    /// The game is played to the last stone, so that a proved score is a margin.
    exact: bool,
    /// The least estimate that counts as being ahead.
    clear: i32,
}

impl Scale {
    /// The [`share`](Scale::share) of a certain win.
    pub const FULL: i32 = 1000;

    /// The scale of a game.
    pub fn of(game: &Game) -> Scale {
        let family = game.rules().family();
        let exact = profile(game.rules().game()).has_margin;
        // Three stones in a game of 48.
        let clear = (game.board().total() as i32 * STONE / 16).max(STONE);
        Scale { unit: Unit::of(family), exact, clear }
    }

    /// Whether a score has a size. If not, it is proved and only its sign means anything.
    pub fn is_measured(self, worth: Worth) -> bool {
        self.exact || !worth.proved
    }

    /// An advantage squeezed to within [`FULL`](Scale::FULL) either way, so that a stone counts
    /// for more in a close game.
    pub fn share(self, worth: Worth) -> i32 {
        match self.is_measured(worth) {
            true => Scale::FULL * worth.score / (worth.score.abs() + 2 * self.clear),
            false => Scale::FULL * worth.score.signum(),
        }
    }

    /// 1 for a win or a clear lead, -1 for the opposite, and 0 for a draw or a close game.
    pub fn standing(self, worth: Worth) -> i32 {
        if worth.proved || worth.score.abs() >= self.clear { worth.score.signum() } else { 0 }
    }

    /// What a position is worth to its mover, given each move's line, best first.
    fn best(self, lines: &[Line]) -> Option<Worth> {
        let best = Worth::from(lines.first()?);
        // Nothing beats a win, but another move could still beat a margin or a draw.
        let unbeatable = !self.is_measured(best) && best.score > 0;
        Some(Worth { proved: unbeatable || lines.iter().all(|line| line.proved), ..best })
    }

    /// What a finished game or round is worth to South.
    fn result(self, end: &AnyPosition) -> Option<Worth> {
        let winner = end.outcome()?.winner;
        let score = match self.unit {
            Unit::Stones => lead_in_scores(end.scores()),
            Unit::Advantage => winner.map_or(0, |winner| seen_by(winner, WIN)),
        };
        Some(Worth { score, proved: true })
    }
}

/// A move that was clearly worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its index among the game's moves.
    pub index: usize,
    /// Who played it.
    pub mover: Side,
    /// What the best move was worth to them.
    pub best: Worth,
    /// What theirs was.
    pub played: Worth,
    /// The difference to the nearest stone, where the game counts stones and both have a size.
    pub stones: Option<u32>,
    /// It lowered their [`standing`](Scale::standing).
    pub changed_result: bool,
    /// The [`share`](Scale::share) that it lost.
    pub weight: i32,
}

impl Mistake {
    /// Whether it owes nothing to an estimate.
    pub fn is_proved(&self) -> bool {
        self.best.proved && self.played.proved
    }
}

/// A game, and what is known so far of each of its positions.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    scale: Scale,
    lines: Vec<Vec<Line>>,
}

impl Review {
    /// A review that knows nothing yet.
    pub fn new(game: Game) -> Review {
        let (scale, lines) = (Scale::of(&game), vec![Vec::new(); game.plies().len() + 1]);
        Review { game, scale, lines }
    }

    /// The player who chose openly among the moves of a position. Secret choices are partly
    /// luck and set-ups are countless, so neither is judged.
    pub fn chooser(&self, position: usize) -> Option<Side> {
        let now = self.game.plies().get(position).map_or(self.game.position(), |ply| ply.before());
        match now.turn()? {
            Turn::Open(side) if !is_set_up_due(now) => Some(side),
            _ => None,
        }
    }

    /// Takes in the analysis of a position. What is proved of each position carries over to the
    /// move that led to it, in whatever order they come.
    ///
    /// # Panics
    ///
    /// If the game has no such position.
    pub fn record(&mut self, position: usize, analysis: Analysis) {
        self.lines[position] = analysis.lines;
        self.carry_proof_to(position);
        for earlier in (0..position).rev() {
            if self.carry_proof_to(earlier).is_none() {
                break;
            }
        }
    }

    /// Gives the move with this index the proved value of the position after it, if that is news.
    fn carry_proof_to(&mut self, index: usize) -> Option<()> {
        let (ply, next) = (self.game.plies().get(index)?, self.after(index)?);
        let lines = &mut self.lines[index];
        let is_open = |line: &Line| line.token() == ply.token() && !line.proved;
        let at = lines.iter().position(is_open).filter(|_| next.proved)?;
        let Worth { score, proved } = next.seen_by(ply.mover());
        let line = Line { score, proved, ..lines.remove(at) };
        let share = |line: &Line| self.scale.share(line.into());
        lines.insert(lines.partition_point(|other| share(other) > share(&line)), line);
        Some(())
    }

    /// The line of each move in a position, best first; none until it has been analysed.
    pub fn lines(&self, position: usize) -> &[Line] {
        self.lines.get(position).map_or(&[], Vec::as_slice)
    }

    /// What a position is worth to `side`.
    pub fn worth(&self, position: usize, side: Side) -> Option<Worth> {
        let for_south = match self.chooser(position) {
            Some(mover) => self.scale.best(self.lines(position))?.seen_by(mover),
            None if position == self.game.plies().len() => {
                self.scale.result(self.game.position())?
            }
            None => return None,
        };
        Some(for_south.seen_by(side))
    }

    /// What the position after a move is worth to South, within that move's round.
    fn after(&self, index: usize) -> Option<Worth> {
        let end = self.scale.result(self.game.plies().get(index)?.after());
        end.or_else(|| self.worth(index + 1, Side::South))
    }

    /// The move with this index, if it was a mistake.
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        self.judge(index, self.game.plies().get(index)?.token())
    }

    /// The moves that would have been no mistake in place of the one with this index, best first.
    pub fn good_moves(&self, index: usize) -> impl Iterator<Item = &str> {
        let tokens = self.lines(index).iter().map(Line::token);
        tokens.filter(move |token| self.judge(index, token).is_none())
    }

    /// The mistake that `token` would have been as the move with this index.
    fn judge(&self, index: usize, token: &str) -> Option<Mistake> {
        let (scale, mover, lines) = (self.scale, self.chooser(index)?, self.lines(index));
        let played = Worth::from(lines.iter().skip(1).find(|line| line.token() == token)?);
        let best = scale.best(lines)?;
        let measured = scale.is_measured(best) && scale.is_measured(played);
        let (loss, weight) = (best.score - played.score, scale.share(best) - scale.share(played));
        let proved = best.proved && played.proved;
        let least = |estimated| if proved { STONE } else { estimated };
        let (is_clear, is_grave) = (loss >= least(scale.clear / 2), loss >= least(scale.clear));
        let changed_result =
            scale.standing(best) > scale.standing(played) && (is_grave || !measured);
        let stones = (measured && scale.unit == Unit::Stones)
            .then(|| (loss + STONE / 2).unsigned_abs() / STONE.unsigned_abs());
        // Without stones to count, a loss only matters while the game hangs in the balance.
        let costly = match stones {
            Some(_) => is_clear,
            None => weight >= Scale::FULL / 8 && (is_clear || !measured),
        };
        let mistake = Mistake { index, mover, best, played, stones, changed_result, weight };
        (changed_result || costly).then_some(mistake)
    }

    /// How much a deeper look at a move might show: the share that it seems to have lost, by its
    /// own analysis or by the next position's. Nothing if all is proved.
    pub fn doubt(&self, index: usize) -> Option<i32> {
        let (mover, lines) = (self.chooser(index)?, self.lines(index));
        let best = self.scale.best(lines).filter(|_| lines.len() > 1)?;
        let fall = self.scale.share(best) - self.scale.share(self.after(index)?.seen_by(mover));
        let open = lines.iter().any(|line| !line.proved);
        open.then(|| self.mistake(index).map_or(fall, |mistake| mistake.weight.max(fall)))
    }
}
