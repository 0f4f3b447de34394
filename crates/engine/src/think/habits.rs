//! How the lower levels and the ladder's opponents fall short: they look less far, and overlook moves.

use mancala_rules::GameId;

use crate::family::profile;
use crate::ladder::{MOST_SKILL, Style};
use crate::search::Sight;
use crate::{Evaluation, Level, STONE};

/// The habits at every tenth skill, from 0 up: nodes, neglect, oversight, doubt and taste.
const SKILLS: [[u32; 5]; 11] = [
    [1, 100, 50, 100, 400],
    [1, 84, 50, 100, 400],
    [1, 62, 50, 100, 350],
    [10, 42, 40, 100, 300],
    [25, 26, 30, 100, 250],
    [60, 14, 22, 100, 200],
    [150, 6, 15, 90, 160],
    [400, 2, 10, 70, 130],
    [1_200, 0, 6, 50, 100],
    [4_000, 0, 3, 35, 70],
    [16_000, 0, 1, 25, 50],
];

/// The tastes in [`SKILLS`] suit a game with this [swing](crate::tuning::Profile::swing) or less.
const CALM_SWING: i32 = 75;

pub(crate) struct Habits {
    /// The positions looked at for a move.
    pub(crate) nodes: u32,
    pub(crate) evaluation: Evaluation,
    /// The percentage of its own moves that it does not think of.
    pub(crate) neglect: u32,
    /// The percentage of moves that it overlooks when it thinks ahead.
    oversight: u8,
    /// It cannot tell apart scores that are closer than about this.
    pub(crate) doubt: u32,
    /// The style of a ladder's opponent, and the most that it gives up to play in that style.
    pub(crate) taste: Option<(Style, i32)>,
}

impl Habits {
    /// The habits of a level. The top level has none.
    pub(crate) fn of(level: Level, game: GameId) -> Option<Habits> {
        use Evaluation::{Network, Stones};
        let (nodes, evaluation, neglect, oversight, doubt) = match level.number() {
            1 => (1, Stones, profile(game).beginners_neglect, 0, STONE),
            2 => (20, Stones, 35, 40, STONE),
            3 => (150, Stones, 4, 15, STONE),
            4 => (500, Network, 0, 10, STONE),
            5 => (20_000, Network, 0, 2, STONE / 3),
            _ => return None,
        };
        Some(Habits { nodes, evaluation, neglect, oversight, doubt: doubt as u32, taste: None })
    }

    /// The habits of a ladder's opponent, interpolated between two rows of [`SKILLS`].
    pub(crate) fn styled(style: Style, skill: u8, game: GameId) -> Habits {
        let skill = usize::from(skill.min(MOST_SKILL));
        let (below, above, part) =
            (SKILLS[skill / 10], SKILLS[skill.div_ceil(10)], skill as u32 % 10);
        let [nodes, neglect, oversight, doubt, taste] =
            std::array::from_fn(|at| (below[at] * (10 - part) + above[at] * part + 5) / 10);
        // In a game whose scores swing more, a style needs a larger bonus to show.
        let taste =
            taste as i32 * profile(game).swing.clamp(CALM_SWING, 3 * CALM_SWING) / CALM_SWING;
        let (evaluation, taste) = (Evaluation::Network, Some((style, taste)));
        Habits { nodes, evaluation, neglect, oversight: oversight as u8, doubt, taste }
    }

    pub(crate) fn sight(&self, seed: u64) -> Sight {
        Sight { evaluation: self.evaluation, oversight: self.oversight, seed }
    }
}
