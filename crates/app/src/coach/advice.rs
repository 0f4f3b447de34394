//! The best turn in a position: which pits to tap, and why.

use mancala_engine::Line;
use mancala_records::notation;
use mancala_rules::{Game, Pit, Turn};

use crate::t;
use crate::table::Table;
use crate::text::list;
use crate::view::scene::{Badge, Scene, Tone};
use crate::words::{self, Names};

/// More moves than this are not named in a sentence.
const MOVES_NAMED: usize = 6;
/// More taps than this do not fit on one pit.
const TAPS_ON_A_PIT: usize = 3;

/// One player's moves up to the other's next, and the reason for them.
#[derive(Clone, Debug)]
pub(super) struct Advice {
    /// Never empty.
    moves: Vec<Step>,
    /// The turn goes on beyond these moves, where the search did not see.
    goes_on: bool,
    pub(super) reason: String,
}

#[derive(Clone, Debug)]
struct Step {
    token: String,
    /// As the list of moves has it.
    written: String,
    origin: Option<Pit>,
}

/// The move with this index, as the list of moves has it.
pub(super) fn written(game: &Game, index: usize) -> String {
    words::move_name(&notation(game, index))
}

/// The same move as a message's `$move`.
pub(super) fn move_at(game: &Game, index: usize) -> String {
    words::move_value(&notation(game, index)).to_owned()
}

impl Advice {
    /// The turn that the first of `lines` begins with, if it can be played in `game`.
    pub(super) fn new(names: &Names, game: &Game, lines: &[Line]) -> Option<Advice> {
        let (best, rivals) = lines.split_first()?;
        let mut next = game.clone();
        let mut moves = Vec::new();
        let mut goes_on = false;
        for token in &best.moves {
            let legal = next.position().legal();
            let origin = legal.into_iter().find(|(each, _)| each == token).and_then(|it| it.1);
            next.play(token).ok()?;
            moves.push(Step {
                token: token.clone(),
                written: written(&next, next.plies().len() - 1),
                origin,
            });
            let open = matches!(game.turn(), Some(Turn::Open(_)));
            goes_on = open && next.turn() == game.turn() && next.round() == game.round();
            if !goes_on {
                break;
            }
        }
        let rivals: Vec<&[String]> = rivals.iter().map(|line| &*line.moves).collect();
        let reason = words::reason(names, game, &best.moves, &rivals);
        (!moves.is_empty()).then_some(Advice { moves, goes_on, reason })
    }

    /// The move to play now.
    pub(super) fn token(&self) -> &str {
        &self.moves[0].token
    }

    /// What is left once the first move has been played.
    pub(super) fn rest(mut self) -> Option<Advice> {
        self.moves.remove(0);
        (!self.moves.is_empty()).then_some(Advice { reason: String::new(), ..self })
    }

    /// Whether the turn has more than one move.
    pub(super) fn is_chain(&self) -> bool {
        self.moves.len() > 1
    }

    /// Whether the turn has more moves than a sentence names.
    pub(super) fn is_long(&self) -> bool {
        self.moves.len() > MOVES_NAMED
    }

    /// Whether the turn goes on beyond its moves.
    pub(super) fn goes_on(&self) -> bool {
        self.goes_on
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = String> {
        self.moves.iter().map(|step| step.token.clone())
    }

    /// Every move, as the list of moves has it.
    pub(super) fn in_full(&self) -> Vec<String> {
        self.moves.iter().map(|step| step.written.clone()).collect()
    }

    /// The moves as the list of moves has them: "C, F, A".
    pub(super) fn written(&self) -> String {
        let named = self.moves.iter().take(MOVES_NAMED).map(|step| step.written.clone());
        list(named.chain(self.is_long().then(|| t!("and-more"))))
    }

    /// The presses that are still to be made; none if the player has begun another move.
    fn taps(&self, table: &Table) -> Vec<Pit> {
        let mut taps = table.taps(self.token());
        if !taps.is_empty() {
            taps.extend(self.moves[1..].iter().filter_map(|step| step.origin));
        }
        taps
    }

    /// Whether the move that waits for a choice can still become the advised one.
    pub(super) fn is_under_way(&self, table: &Table) -> bool {
        table.is_asking() && !self.taps(table).is_empty()
    }

    /// Numbers the taps on the board. A lone tap bears the message `lone`.
    pub(super) fn show(&self, table: &Table, lone: &str, scene: &mut Scene) {
        let taps = self.taps(table);
        for pit in scene.board.shape().pits() {
            let steps = (1u32..).zip(&taps).filter(|(_, tap)| **tap == pit);
            let steps: Vec<String> = steps.map(|(step, _)| step.to_string()).collect();
            let (text, spoken) = match (steps.len(), taps.len()) {
                (0, _) => continue,
                (_, 1) => (t!(lone), t!(lone)),
                (count, _) => {
                    let more = if count > TAPS_ON_A_PIT { "…" } else { "" };
                    let text = steps[..count.min(TAPS_ON_A_PIT)].join(",") + more;
                    (text, t!("tap-numbers", steps = list(steps)))
                }
            };
            pin(scene, Badge { pit, text, tone: Tone::Advice }, spoken);
        }
    }
}

/// Puts a badge on the board, and `spoken` in its pit's label.
pub(super) fn pin(scene: &mut Scene, badge: Badge, spoken: String) {
    if let Some(spot) = scene.spots.iter_mut().find(|spot| spot.pit == badge.pit) {
        spot.label = list([std::mem::take(&mut spot.label), spoken]);
    }
    // A preview would hide it for as long as the focus is on a pit.
    scene.preview = None;
    scene.badges.push(badge);
}
