//! What OGN and Toguz notation say about a move beyond its pit. The writer adds it, and the
//! reader holds a record against it.

use mancala_rules::{Ending, Event, Family, Game, Place};

/// PlayOK's comment on a game that ended with an empty row.
pub(crate) const ATSYRAU: &str = "zero";

/// What a move of Oware or Toguz did.
pub(crate) struct Marks {
    /// The number, from 1, of the pit it began in.
    pub(crate) from: u32,
    /// The number of the pit where the last stone fell.
    pub(crate) to: u32,
    pub(crate) tuzdyk: bool,
    pub(crate) captured: u32,
    /// The rise in the mover's store, with the stones collected at the end.
    pub(crate) gain: u32,
    /// The mover's store, without them.
    pub(crate) total: u32,
    /// The mover's store, with them.
    pub(crate) final_total: u32,
}

impl Marks {
    /// The marks of the last move.
    pub(crate) fn of_last(game: &Game) -> Marks {
        Marks::of(game, game.plies().len() - 1)
    }

    fn of(game: &Game, index: usize) -> Marks {
        let ply = &game.plies()[index];
        let [before, after] =
            [ply.before(), ply.after()].map(|position| u32::from(position.stores()[ply.mover()]));
        let mut marks = Marks {
            from: 0,
            to: 0,
            tuzdyk: false,
            captured: 0,
            gain: after.saturating_sub(before),
            total: after,
            final_total: after,
        };
        for event in game.events(index) {
            match event {
                Event::Lift { from: Place::Pit(pit), .. } => marks.from = pit.index() as u32 + 1,
                Event::Drop { into: Place::Pit(pit), .. } => marks.to = pit.index() as u32 + 1,
                Event::Tuzdyk(_) => marks.tuzdyk = true,
                Event::Capture { count, .. } => marks.captured += u32::from(count),
                Event::Collect { count, to, .. } if to == ply.mover() => {
                    marks.total = marks.total.saturating_sub(count.into());
                }
                _ => {}
            }
        }
        marks
    }
}

/// The move at this index of a game as a move list shows it: Toguz in tournament notation
/// (`76`, `93x`), any other game by its token.
///
/// # Panics
///
/// If there is no such move.
pub fn notation(game: &Game, index: usize) -> String {
    if game.rules().family() != Family::Toguz {
        return game.plies()[index].token().to_owned();
    }
    let Marks { from, to, tuzdyk, .. } = Marks::of(game, index);
    format!("{from}{to}{}", if tuzdyk { "x" } else { "" })
}

/// The last move as its players write it: `F+2` in Oware, `76(10)` in Toguz, else its token.
pub(crate) fn last_move(game: &Game) -> String {
    let token = game.plies().last().map_or("", |ply| ply.token());
    match game.rules().family() {
        Family::Oware => match Marks::of_last(game).gain {
            0 => token.to_owned(),
            gain => format!("{token}+{gain}"),
        },
        Family::Toguz => match Marks::of_last(game) {
            Marks { from, to, tuzdyk: true, .. } => format!("{from}{to}X"),
            Marks { from, to, captured: 0, .. } => format!("{from}{to}"),
            Marks { from, to, total, .. } => format!("{from}{to}({total})"),
        },
        _ => token.to_owned(),
    }
}

pub(crate) fn ended_in_atsyrau(game: &Game) -> bool {
    let ending = game.outcome().map(|outcome| outcome.ending);
    game.rules().family() == Family::Toguz && matches!(ending, Some(Ending::RowEmpty(_)))
}
