//! A line in which each of South's moves is the only good one.

use mancala_engine::{Engine, Line, STONE, Unit};
use mancala_rules::{Event, Family, Game, Place, Rules, Setting, Side, Start};

use crate::thinking::analyse;

/// A solution has at most so many moves, of both sides.
const LONGEST: usize = 6;

/// The solver soon proves a position with no more stones in play than this.
const PROVABLE_STONES: u8 = 30;

/// A move that was played, and what it did.
pub(super) struct Step {
    pub(super) side: Side,
    pub(super) token: String,
    pub(super) events: Vec<Event>,
    /// What each side captured.
    prizes: [u32; 2],
}

impl Step {
    pub(super) fn play(game: &mut Game, token: &str) -> Option<Step> {
        let (side, events) = (game.turn()?.mover(), game.preview(token).ok()?);
        game.play(token).ok()?;
        let prizes = Side::ALL.map(|side| prize(game.rules(), &events, side));
        Some(Step { side, token: token.to_owned(), events, prizes })
    }

    /// The stones that `side` captures.
    pub(super) fn captured(&self, side: Side) -> u32 {
        self.prizes[side]
    }

    pub(super) fn wins(&self) -> bool {
        matches!(self.events.last(), Some(Event::End(end)) if end.winner == Some(self.side))
    }

    /// Whether it is a move of South's that a puzzle can end on. A lone stone is no prize.
    pub(super) fn pays(&self) -> bool {
        self.side == Side::South && (self.wins() || self.captured(Side::South) > 1)
    }
}

/// What `side` captures in a move, a mandarin counting for its worth. Where the rules have no
/// captures, as in Avalanche, the stones sown into the store take their place.
fn prize(rules: &Rules, events: &[Event], side: Side) -> u32 {
    let sowing_pays = rules.value(Setting::Capture) == "none";
    let worth = |event: &Event| match *event {
        Event::Capture { by, count, .. } if by == side => count,
        Event::Mandarin { by, .. } if by == side => {
            rules.number(Setting::MandarinValue).unwrap_or(0)
        }
        Event::Drop { into, .. } => u8::from(sowing_pays && into == Place::Store(side)),
        _ => 0,
    };
    events.iter().map(worth).map(u32::from).sum()
}

pub(super) struct Solution {
    pub(super) steps: Vec<Step>,
    /// The lines of all the first moves, best first.
    pub(super) lines: Vec<Line>,
}

impl Solution {
    /// Follows best play for as long as South has one best move, and keeps it up to the last move
    /// that pays, or else keeps the first move alone.
    pub(super) fn find(engine: &mut Engine, start: &Game, nodes: u32) -> Option<Solution> {
        let (mut game, mut steps) = (start.clone(), Vec::new());
        let first = analyse(engine, &game, nodes);
        let mut lines = first.clone();
        while steps.len() < LONGEST && (!is_ours(&game) || stands_out(&game, &lines)) {
            steps.push(Step::play(&mut game, lines.first()?.token())?);
            if game.turn().is_none() {
                break;
            }
            lines = analyse(engine, &game, nodes);
        }
        steps.truncate(steps.iter().rposition(Step::pays).unwrap_or(0) + 1);
        (!steps.is_empty()).then_some(Solution { steps, lines: first })
    }

    /// Whether a deeper search agrees with each of South's moves, and finds little wrong with
    /// North's. Where there is a solver, nothing but a proof will do.
    pub(super) fn is_confirmed(&self, engine: &mut Engine, start: &Game, nodes: u32) -> bool {
        let mut game = start.clone();
        self.steps.iter().all(|step| {
            let agreed = game.legal().len() == 1 || {
                let lines = analyse(engine, &game, nodes);
                let played = lines.iter().position(|line| line.token() == step.token);
                let sound = match step.side {
                    Side::South => played == Some(0) && stands_out(&game, &lines),
                    Side::North => {
                        played.is_some_and(|at| lines[0].score - lines[at].score <= STONE)
                    }
                };
                sound && (!Engine::has_solver(&game) || lines.iter().all(|line| line.proved))
            };
            agreed && game.play(&step.token).is_ok()
        })
    }

    pub(super) fn moves(&self) -> Vec<String> {
        self.steps.iter().map(|step| step.token.clone()).collect()
    }
}

/// The position as a puzzle would start from it, if a short search sees one move far ahead of the
/// rest. Stones pass from one store to the other until that move is what decides the game.
pub(super) fn candidate(engine: &mut Engine, game: &Game, nodes: u32) -> Option<Game> {
    let (mut board, rules) = (game.board(), *game.rules());
    let in_play: u8 = Side::ALL.iter().flat_map(|&side| board.half(side)).sum();
    if Engine::has_solver(game) && in_play > PROVABLE_STONES {
        return None;
    }
    let lines = analyse(engine, game, nodes);
    if stands_out(game, &lines) {
        return Some(game.clone());
    }
    let [best, second] = [lines.first()?.score, lines.get(1)?.score];
    if Unit::of(rules.family()) != Unit::Stones || best - second < clear_gap(game) {
        return None;
    }
    // Each stone that changes stores moves both scores by two.
    let handicap = ((best + second + 2 * STONE).div_euclid(4 * STONE)).try_into().ok()?;
    let [south, north] = board.stores();
    board.set_count(
        Place::Store(Side::South),
        south.checked_add_signed(i8::checked_neg(handicap)?)?,
    );
    board.set_count(Place::Store(Side::North), north.checked_add_signed(handicap)?);
    let even = Game::new(rules, Start::Board(board)).ok()?;
    stands_out(&even, &analyse(engine, &even, nodes)).then_some(even)
}

fn is_ours(game: &Game) -> bool {
    game.turn().is_some_and(|turn| turn.mover() == Side::South)
}

/// Whether the best move leaves the mover ahead, and every other leaves them behind: for certain,
/// or by so wide a gap that a better evaluation is unlikely to close it.
fn stands_out(game: &Game, lines: &[Line]) -> bool {
    let [best, rest @ ..] = lines else { return false };
    let gap = clear_gap(game);
    let behind = |line: &Line| {
        line.score < 0 && (best.proved && line.proved || best.score - line.score >= gap)
    };
    best.score > 0 && rest.iter().all(behind)
}

fn clear_gap(game: &Game) -> i32 {
    let stones = match game.rules().family() {
        Family::Kalah | Family::Oware if !game.rules().is_on(Setting::Relay) => 4,
        _ => 8,
    };
    stones * STONE
}
