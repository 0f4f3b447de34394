//! Beginning a game, and the series of rematches that it may lead to.

use mancala_engine::Level;
use mancala_records::{Link, Opponent, Save};
use mancala_rules::{Game, Side, Start};

use super::Play;
use crate::context::Context;
use crate::new_game::Draft;

/// A lead of this many games in a series suggests another level.
const STREAK: u32 = 3;

impl Play {
    /// Starts a game. South always moves first, so the starter takes that side.
    pub(crate) fn start(draft: &Draft, score: [u32; 2], cx: &mut Context) -> Play {
        let game = Game::new(draft.rules, Start::Opening { deal: cx.random() });
        let game = game.expect("an opening is always playable");
        let side = if draft.opponent_starts { Side::North } else { Side::South };
        let mut save = Save::new(cx.game_id(), &game, draft.opponent, side, cx.now);
        (save.score, save.rules_name) = (score, draft.rules_name.clone());
        Play::open(save, game, cx)
    }

    /// Opens the game of a link.
    pub(crate) fn from_link(link: Link, opponent: Opponent, cx: &mut Context) -> Play {
        let mut game = link.game;
        // A link to house rules with a random start leaves the dealing to whoever opens it.
        if game.plies().is_empty() && *game.start() == Start::default() {
            game = Game::new(*game.rules(), Start::Opening { deal: cx.random() }).unwrap_or(game);
        }
        let opponent = link.opponent.unwrap_or(opponent);
        let mut save = Save::new(cx.game_id(), &game, opponent, link.side, cx.now);
        save.rules_name = link.name;
        Play::open(save, game, cx)
    }

    /// The choices that would start this game again.
    pub(crate) fn draft(&self) -> Draft {
        Draft {
            rules: *self.game().rules(),
            rules_name: self.save.rules_name.clone(),
            opponent: self.save.opponent,
            opponent_starts: self.save.side == Side::North,
        }
    }

    /// The next game of the series. The winner starts; after a draw, whoever did not.
    pub(crate) fn rematch(&self, cx: &mut Context) -> Play {
        let winner = self.game().outcome().and_then(|outcome| outcome.winner);
        let opponent_starts = winner.unwrap_or(Side::North) != self.save.side;
        Play::start(&Draft { opponent_starts, ..self.draft() }, self.score(), cx)
    }

    /// The games that player one and player two have won, this one included.
    pub(super) fn score(&self) -> [u32; 2] {
        let mut score = self.save.score;
        if let Some(winner) = self.game().outcome().and_then(|outcome| outcome.winner) {
            let wins = &mut score[usize::from(winner != self.save.side)];
            *wins = wins.saturating_add(1);
        }
        score
    }

    pub(super) fn suggested_level(&self) -> Option<Level> {
        let ([won, lost], level) = (self.score(), self.level()?.number());
        let next = if won > lost { level + 1 } else { level - 1 };
        Level::new(next).filter(|_| won.abs_diff(lost) >= STREAK)
    }
}
