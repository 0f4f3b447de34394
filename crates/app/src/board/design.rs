//! A game's board in a finish. Nothing else that draws knows one game from another.

use mancala_art::{Form, Piece};
use mancala_rules::{GameId, Pit, Shape};

use crate::families::GameData;
use crate::families::look::*;
use crate::prefs::Finish;

/// All that is needed to lay out and draw an empty board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    /// Its materials and proportions.
    pub look: Look,
    /// What a store holds is its owner's score, and so worth showing even at nought.
    pub keeps_score: bool,
    pub(crate) shape: Shape,
    pub(crate) clockwise: bool,
}

impl Design {
    /// The board of a game, in a finish.
    pub fn of(game: GameId, finish: Finish) -> Design {
        Design {
            look: finished(GameData::of(game).look, finish),
            keeps_score: game.stores_keep_score(),
            shape: game.shape(),
            clockwise: game.is_clockwise(),
        }
    }

    /// What is written beside a pit.
    pub fn pit_name(&self, pit: Pit) -> String {
        self.look.pit_name(self.shape, pit)
    }
}

fn finished(look: Look, finish: Finish) -> Look {
    let wood = match finish {
        Finish::Traditional => return look,
        Finish::Contrast => {
            let stores = if look.stores == Stores::Prows { Stores::Ends } else { look.stores };
            let stretch = (look.stretch.0, look.stretch.1.max(1.6));
            let piece = COUNTERS;
            let mandarins = look.mandarins.and(Some(BIG_COUNTERS));
            let look = Look { wood: None, piece, mandarins, drawn: false, ..look };
            return Look { stores, corner: 0.3, stretch, ..look };
        }
        Finish::Maple => MAPLE,
        Finish::Walnut => WALNUT,
        Finish::Ebony => EBONY,
    };
    // Pieces must stand out from the wood they lie on.
    let piece = match look.piece {
        BLACK_SEEDS if !wood.is_pale() => GREY_SEEDS,
        TAMARIND_SEEDS if !wood.is_pale() => COWRIES,
        BONE_BALLS if wood.is_pale() => Piece { form: Form::Ball, ..BLACK_SEEDS },
        GRAVEL if wood.is_pale() => RIVER_STONES,
        piece => piece,
    };
    Look { wood: Some(wood), piece, ..look }
}
