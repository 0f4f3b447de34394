//! The tables against brute force, which knows only `mancala-rules`.

use std::collections::HashMap;

use mancala_rules::{Board, Game, GameId, Place, Rules, Side, Start, Turn};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::{Answer, Engine, Limit, Line, Task};

/// Each game with tables, and the most stones that brute force is tried on.
const GAMES: [(GameId, usize); 3] = [(GameId::Oware, 5), (GameId::Wari, 5), (GameId::Bestemshe, 6)];

/// South to move, with the pits in the order of sowing, and the rest of the stones in the stores.
fn board(rules: Rules, pits: &[u8], south_lead: u8) -> Board {
    let mut board = Game::opening(rules).board();
    let stored = board.total() as u8 - pits.iter().sum::<u8>();
    for (pit, &count) in board.shape().pits().zip(pits) {
        board.set_count(Place::Pit(pit), count);
    }
    board.set_count(Place::Store(Side::South), stored / 2 + south_lead);
    board.set_count(Place::Store(Side::North), stored - stored / 2 - south_lead);
    board.set_turn(Some(Turn::Open(Side::South)));
    board
}

/// Every way to put so many stones in so many pits.
fn layouts(pits: usize, stones: u8) -> Vec<Vec<u8>> {
    if pits == 1 {
        return vec![vec![stones]];
    }
    let with_last = |last| {
        layouts(pits - 1, stones - last).into_iter().map(move |rest| [rest, vec![last]].concat())
    };
    (0..=stones).flat_map(with_last).collect()
}

fn tables(game: &Game, stones: usize) -> Tables {
    let mut endings = Endings::new(usize::MAX);
    let build = endings.of(game).unwrap();
    while !build.has_reached(stones) {
        build.step();
    }
    build.tables().clone()
}

/// What a move gives its player and the opponent, and the next board unless the game is over.
type Step = ([u8; 2], Option<Vec<u8>>);

fn steps(rules: Rules, pits: &[u8]) -> Vec<Step> {
    let mut game = Game::new(rules, Start::Board(board(rules, pits, 0))).unwrap();
    let before = game.board().stores();
    let step = |token: String| {
        game.play(&token).unwrap();
        let after = game.board();
        game.undo();
        let mut gains = [0, 1].map(|side| after.stores()[side] - before[side]);
        let next = [after.half(Side::North), after.half(Side::South)].concat();
        // A majority ends a game early, but the tables play on. So the board is judged afresh.
        let goes_on = |next: &[u8]| {
            Game::new(rules, Start::Board(board(rules, next, 0)))
                .is_ok_and(|game| game.turn().is_some())
        };
        if goes_on(&next) {
            return (gains, Some(next));
        }
        // With no move left, Oware gives the board to the player to move, and Bestemshe to the other.
        gains[usize::from(rules.game() != GameId::Bestemshe)] += next.iter().sum::<u8>();
        (gains, None)
    };
    let legal = Game::new(rules, Start::Board(board(rules, pits, 0))).unwrap().legal();
    legal.into_iter().map(step).collect()
}

#[test]
fn every_claim_is_what_can_be_forced_in_any_number_of_moves() {
    for (id, most) in GAMES {
        let rules = Rules::new(id);
        let (opening, width) = (Game::opening(rules), rules.shape().pits().count());
        let counts = (1..=most as u8).filter(|stones| id != GameId::Bestemshe || stones % 2 == 0);
        let graph: Vec<_> = (counts.flat_map(|stones| layouts(width, stones)))
            .map(|pits| (steps(rules, &pits), pits))
            .filter(|(steps, _)| !steps.is_empty())
            .collect();
        // Each round looks one move further, until that changes nothing.
        let mut forced: HashMap<&[u8], [u8; 2]> = HashMap::new();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (steps, pits) in &graph {
                let ends = steps.iter().map(|(gains, next)| {
                    let rest = next.as_deref().and_then(|next| forced.get(next)).unwrap_or(&[0, 0]);
                    [gains[0] + rest[1], gains[1] + rest[0]]
                });
                let best = ends.reduce(|a, b| [a[0].max(b[0]), a[1].min(b[1])]).unwrap();
                has_changed |= forced.insert(pits, best) != Some(best);
            }
        }
        let tables = tables(&opening, most);
        assert!(forced.len() > 4_000);
        for (pits, stones) in forced {
            let (own, other) = pits.split_at(width / 2);
            let claims = tables.get([own, other].map(crate::row::pack)).unwrap();
            assert_eq!(claims.map(Claim::stones), stones, "{id} {pits:?}");
        }
    }
}

fn analyse(engine: &mut Engine, game: &Game) -> Vec<Line> {
    let task = Task::Analyse { game: game.into(), limit: Limit::depth(1) };
    let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
    analysis.lines
}

/// Whether `side` wins by playing the first line of each analysis, whatever the other side does.
/// It looks no further when `tries` runs out.
fn always_wins(engine: &mut Engine, game: &mut Game, side: Side, tries: &mut u32) -> bool {
    let Some(turn) = game.turn() else { return game.outcome().unwrap().winner == Some(side) };
    let tokens = match turn.mover() == side {
        true => vec![analyse(engine, game)[0].token().to_owned()],
        false => game.legal(),
    };
    tokens.iter().all(|token| {
        let Some(left) = tries.checked_sub(1) else { return true };
        *tries = left;
        game.play(token).unwrap();
        let wins = always_wins(engine, game, side, tries);
        game.undo();
        wins
    })
}

#[test]
fn a_proved_win_is_won_whatever_positions_the_game_has_been_through() {
    let mut random = Pcg32::seed_from_u64(1);
    for (id, most) in GAMES {
        let (rules, mut engine) = (Rules::new(id), Engine::new(1 << 20));
        let all = layouts(rules.shape().pits().count(), most as u8);
        let mut wins = 0;
        for _ in 0..150 {
            let pits = &all[random.next_u32() as usize % all.len()];
            let lead = random.next_u32() as u8 % 2;
            let mut game = Game::new(rules, Start::Board(board(rules, pits, lead))).unwrap();
            if game.turn().is_some() {
                engine.run(Task::Ponder { game: (&game).into() }, ticking());
            }
            // Aimless moves leave a history that a winning line can run into.
            while let Some(turn) = game.turn() {
                let best = analyse(&mut engine, &game).swap_remove(0);
                if best.proved && best.score > 0 {
                    wins += 1;
                    let is_won = always_wins(&mut engine, &mut game, turn.mover(), &mut 60);
                    assert!(is_won, "{:?}", mancala_rules::Scoresheet::from(&game));
                }
                let legal = game.legal();
                game.play(&legal[random.next_u32() as usize % legal.len()]).unwrap();
            }
        }
        assert!(wins > 100, "{id}: {wins}");
    }
}

#[test]
fn a_circle_of_bestemshe_that_either_can_win_is_not_counted_as_a_lead() {
    // North has 18 stones to 16 and the better claim, but a repetition here gives South 26.
    let rules = Rules::new(GameId::Bestemshe);
    let mut board = board(rules, &[0, 1, 1, 2, 6, 0, 1, 2, 1, 2], 0);
    board.set_count(Place::Store(Side::South), 16);
    board.set_count(Place::Store(Side::North), 18);
    board.set_turn(Some(Turn::Open(Side::North)));
    let game = Game::new(rules, Start::Board(board)).unwrap();
    let probe = Probe::new::<PackedToguz<5>>(&tables(&game, 16), &game);
    let value = probe.value(&PackedToguz::<5>::of(game.position(), &rules));
    assert_eq!(value, Some(crate::score::Value::estimate(0)));
}

/// A clock that ends a pondering after a few hundred steps.
fn ticking() -> impl Fn() -> f64 {
    let now = std::cell::Cell::new(0.0);
    move || now.replace(now.get() + 100.0)
}

/// Builds every table, and prints the figures of docs/performance.md.
#[test]
#[ignore = "takes half a minute"]
fn every_capture_is_near_enough_to_be_scored() {
    for (id, _) in GAMES {
        let game = Game::opening(Rules::new(id));
        let half = game.board().total() as u8 / 2;
        let (mut boards, mut exact, mut positions, mut decided, mut farthest) = (0, 0, 0, 0, 0);
        for (table, stones) in tables(&game, usize::MAX).by_stones.iter().zip(0u8..) {
            for claims in table.iter() {
                let [mover, opponent] = claims.map(Claim::stones);
                boards += 1;
                exact += u64::from(mover + opponent == stones);
                // Each way to share the other stones that leaves the game open.
                for own in
                    (half - stones..=half).filter(|own| id != GameId::Bestemshe || own % 2 == 0)
                {
                    let sure = [own + mover, 2 * half - stones - own + opponent];
                    positions += 1;
                    decided += u64::from(sure[0].max(sure[1]) > half || sure == [half; 2]);
                }
                let held = claims.iter().filter(|claim| claim.stones() > 0);
                farthest = held.map(|claim| claim.moves()).fold(farthest, u16::max);
            }
        }
        let (exact, decided) = (100 * exact / boards, 100 * decided / positions);
        println!("{id}: {boards} boards, {exact}% exact, {decided}% decided, {farthest} moves");
        assert!(i32::from(farthest) < probe::STONE_OF_A_WIN);
    }
}
