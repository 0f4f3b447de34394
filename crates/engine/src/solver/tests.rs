//! The solver against `mancala-rules` and a plain minimax.

use std::collections::{HashMap, HashSet};

use mancala_rules::family::{Kalah, KalahMove};
use mancala_rules::{AnyPosition, Board, Game, GameId, Pit, Place, Position, Rules, Side, Start};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::endgame::Endgame;
use super::pits::{MOST_STONES, Pits, Row, Variant};
use super::rank::Ranks;
use super::table::{Entry, Table};
use super::{NODES_BEFORE_SHARING, Narrowing, Solver, book};

const GAMES: [GameId; 3] = [GameId::Mancala, GameId::Kalah, GameId::Mangala];

fn every_variant() -> impl Iterator<Item = (Rules, Variant)> {
    let captures =
        [("both", "true"), ("both", "false"), ("opposite_only", "false"), ("none", "false")];
    let kalahs = captures.into_iter().flat_map(|(capture, empty)| {
        ["owner", "finisher", "nobody"].map(|leftovers| {
            let options =
                [("capture", capture), ("empty_capture", empty), ("leftovers", leftovers)];
            Rules::with(GameId::Kalah, options).unwrap()
        })
    });
    kalahs.chain([Rules::new(GameId::Mangala)]).map(|rules| (rules, Variant::of(&rules).unwrap()))
}

/// An unfinished position, often with one large heap.
fn scatter(rules: Rules, stones: usize, random: &mut Pcg32) -> Kalah {
    let pits: Vec<_> = rules.shape().pits().collect();
    loop {
        let mut board = Board::empty(rules.shape());
        let (heap, share) =
            (random.next_u32() as usize % pits.len(), 12 << (random.next_u32() % 4));
        for _ in 0..stones {
            let place =
                Place::Pit(*pits.get(random.next_u32() as usize % share).unwrap_or(&pits[heap]));
            board.set_count(place, board.count(place) + 1);
        }
        let game = Game::new(rules, Start::Board(board)).unwrap();
        if let (AnyPosition::Kalah(position), Some(_)) = (*game.position(), game.turn()) {
            return position;
        }
    }
}

fn packed(position: &Kalah, mover: Side) -> Pits {
    Pits { own: Row::new(position.half(mover)), other: Row::new(position.half(!mover)) }
}

fn lead(position: &Kalah) -> i32 {
    i32::from(position.stores()[0]) - i32::from(position.stores()[1])
}

/// What South will yet gain on North.
fn minimax(position: &Kalah, seen: &mut HashMap<(Pits, Side), i32>) -> i32 {
    let Some(mover) = position.turn().map(|turn| turn.mover()) else { return 0 };
    let key = (packed(position, mover), mover);
    if let Some(&value) = seen.get(&key) {
        return value;
    }
    let mut values = Vec::new();
    position.for_each_child(|_, child| {
        values.push(lead(child) - lead(position) + minimax(child, seen));
    });
    let value = if mover == Side::South { values.iter().max() } else { values.iter().min() };
    *seen.entry(key).or_insert(*value.unwrap())
}

fn after(mut position: Kalah, pit: usize) -> Kalah {
    position.play(KalahMove::Sow(Pit::new(Side::South, pit)), &mut ());
    position
}

fn solve(solver: &mut Solver, pits: Pits) -> Narrowing {
    solver.solve(Narrowing::new(pits, 0))
}

#[test]
fn sowing_follows_the_rules_with_any_number_of_stones() {
    let mut random = Pcg32::seed_from_u64(1);
    for (rules, variant) in every_variant() {
        for stones in (2..=MOST_STONES).flat_map(|stones| [stones; 8]) {
            let position = scatter(rules, stones, &mut random);
            let pits = packed(&position, Side::South);
            for pit in pits.own.occupied() {
                let (sown, child) = (variant.sow(pits, pit), after(position, pit));
                assert_eq!(sown.pits.is_over(), child.turn().is_none(), "{position:?} {pit}");
                let Some(mover) = child.turn().map(|turn| turn.mover()) else {
                    assert_eq!(sown.value(variant.final_value(sown.pits)), lead(&child));
                    continue;
                };
                let expected = (packed(&child, mover), lead(&child), mover == Side::South);
                assert_eq!((sown.pits, sown.gain, sown.again), expected, "{position:?} {pit}");
            }
        }
    }
}

#[test]
fn the_search_and_the_endgame_table_each_agree_with_minimax() {
    let mut random = Pcg32::seed_from_u64(2);
    let first = every_variant().next().unwrap().1;
    let (mut searcher, mut tabled) =
        (Solver::new(first, 0, false), Solver::new(first, 6 << 20, false));
    for (rules, variant) in every_variant() {
        searcher.switch_to(variant);
        tabled.switch_to(variant);
        while tabled.build(u64::MAX) {}
        let mut seen = HashMap::new();
        for stones in (2..=9).flat_map(|stones| [stones; 12]) {
            let position = scatter(rules, stones, &mut random);
            let (pits, value) = (packed(&position, Side::South), minimax(&position, &mut seen));
            let rank = tabled.known.ranks.of(pits);
            assert_eq!(tabled.known.endgame.value(rank), value, "{position:?}");
            let goal = solve(&mut searcher, pits);
            assert_eq!(goal.lower, value, "{position:?}");
            assert!(searcher.moves_reaching(&goal).next().is_some());
            for child in searcher.moves_reaching(&goal).map(|pit| after(position, pit)) {
                assert_eq!(lead(&child) + minimax(&child, &mut seen), value, "{position:?}");
            }
        }
    }
}

#[test]
fn tables_of_any_size_give_the_same_values() {
    let mut random = Pcg32::seed_from_u64(3);
    for id in GAMES {
        let rules = Rules::new(id);
        let variant = Variant::of(&rules).unwrap();
        let (mut cramped, mut roomy) =
            (Solver::new(variant, 0, false), Solver::new(variant, 20 << 20, false));
        for stones in (10..=22).flat_map(|stones| [stones; 4]) {
            if stones == 20 {
                while roomy.build(u64::MAX) {}
            }
            let pits = packed(&scatter(rules, stones, &mut random), Side::South);
            assert_eq!(solve(&mut cramped, pits).lower, solve(&mut roomy, pits).lower, "{pits:?}");
        }
    }
}

/// This reaches rows that are long enough to lap the board, where minimax is too slow.
#[test]
fn an_endgame_table_built_by_several_threads_follows_from_its_own_moves() {
    let mut random = Pcg32::seed_from_u64(4);
    for id in [GameId::Kalah, GameId::Mangala] {
        let rules = Rules::new(id);
        let (variant, ranks) = (Variant::of(&rules).unwrap(), Ranks::new());
        let mut endgame = Endgame::new(variant, ranks.below(14) as usize, &ranks);
        while !endgame.is_full() {
            endgame.build(&ranks, 50_000, 3);
        }
        let value = |pits| endgame.value(ranks.of(pits));
        for stones in (2..=13).flat_map(|stones| [stones; 300]) {
            let pits = packed(&scatter(rules, stones, &mut random), Side::South);
            let moves = pits.own.occupied().map(|pit| variant.sow(pits, pit));
            assert_eq!(moves.map(|sown| sown.value(value(sown.pits))).max(), Some(value(pits)));
        }
    }
}

#[test]
fn several_threads_find_the_value_that_one_does_and_a_move_that_reaches_it() {
    let mut random = Pcg32::seed_from_u64(5);
    for id in GAMES {
        let rules = Rules::new(id);
        let variant = Variant::of(&rules).unwrap();
        let (mut alone, mut team) = (
            Solver::new(variant, 64 << 20, false),
            Solver::with_threads(variant, 64 << 20, false, 3),
        );
        assert_eq!(team.proofs.len(), 3);
        // Threads divide the moves of positions that are scouted, which takes 32 stones.
        let pits = packed(&scatter(rules, 33, &mut random), Side::South);
        let goal = team.solve(Narrowing { nodes: NODES_BEFORE_SHARING, ..Narrowing::new(pits, 0) });
        assert_eq!(goal.lower, solve(&mut alone, pits).lower, "{pits:?}");
        let sown = variant.sow(pits, team.moves_reaching(&goal).next().unwrap());
        assert_eq!(sown.value(solve(&mut alone, sown.pits).lower), goal.lower, "{pits:?}");
    }
}

/// The searches take turns on this thread, so that the test is the same on every run.
#[test]
fn threads_take_different_moves_where_all_are_expected_to_fail() {
    let variant = Variant::of(&Rules::new(GameId::Kalah)).unwrap();
    let Solver { known, mut proofs, .. } = Solver::with_threads(variant, 64 << 20, false, 3);
    let mut taken = HashSet::new();
    for proof in &mut proofs {
        while proof.line().next().is_none() {
            assert!(proof.run(Pits::OPENING, 20, &known, proof.nodes + 1).is_none());
        }
        taken.extend(proof.line().next());
    }
    assert_eq!(taken.len(), 3);
}

#[test]
fn growing_the_hash_table_keeps_its_entries() {
    let mut table = Table::new(8 << 20);
    let ranks = (1..2_000).map(|step| step * 0x0123_4567_89AB);
    let value = |rank| (rank % 241) as i32 - 120;
    for rank in ranks.clone() {
        table.store(rank, Entry::new(value(rank), 120, Some(5), 3));
        table.store(rank, Entry::new(-120, value(rank), None, 1));
    }
    while table.can_grow() {
        table.grow(100_000);
    }
    for rank in ranks {
        let entry = table.get(rank);
        assert_eq!(
            (entry.lower(), entry.upper(), entry.pit()),
            (value(rank), value(rank), Some(5))
        );
        assert_eq!(table.get(rank + 1).pit(), None);
    }
}

/// No move in a book beats its position's value, and the best move's own page agrees with it.
#[test]
fn the_books_agree_with_themselves_and_with_the_search() {
    for id in GAMES {
        let variant = Variant::of(&Rules::new(id)).unwrap();
        let pages: Vec<_> = book::read(book::shipped(variant), variant).collect();
        assert_eq!(2 * pages.len(), book::shipped(variant).len());
        let values: HashMap<_, _> = pages.iter().map(|page| (page.pits, page.value)).collect();
        for page in &pages {
            assert!(page.pits.own.count(page.pit) > 0, "{page:?}");
            for pit in page.pits.own.occupied() {
                let sown = variant.sow(page.pits, pit);
                let Some(value) = values.get(&sown.pits).map(|&next| sown.value(next)) else {
                    continue;
                };
                assert!(value == page.value || (value < page.value && pit != page.pit), "{page:?}");
            }
        }
        let smallest = pages.iter().min_by_key(|page| page.pits.stones()).unwrap();
        let mut solver = Solver::new(variant, 64 << 20, false);
        assert_eq!(
            solver.solve(Narrowing::new(smallest.pits, smallest.value)).lower,
            smallest.value
        );
    }
}
