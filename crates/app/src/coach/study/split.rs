//! Sharing the analysis of one position: its moves are dealt between two workers, and their
//! answers are merged.

use mancala_engine::{Analysis, Engine};
use mancala_rules::{Game, Turn};

/// Every deal of so many moves is tried. Any further move goes with one of them.
const MOST_DEALT: usize = 12;

/// Deals the moves of a position that has not been looked at yet, to each worker in turn. `None` if
/// the work cannot be shared.
pub(super) fn first_deal(game: &Game) -> Option<[Vec<String>; 2]> {
    let legal = game.legal();
    let is_open = matches!(game.turn(), Some(Turn::Open(_)));
    // The first worker may have built its endgame tables during the game, and then answers at once.
    if !is_open || legal.len() < 2 || Engine::is_in_endgame_tables(game) {
        return None;
    }
    let mut shares = [Vec::new(), Vec::new()];
    for (at, token) in legal.into_iter().enumerate() {
        shares[at % 2].push(token);
    }
    Some(shares)
}

/// Deals the moves between the first worker and the second, so that the heavier share is as light
/// as can be, by what each move cost in the `last` look. The second had the moves `held` then.
/// `None` if the work cannot be shared.
pub(super) fn deal(last: &Analysis, held: &[String]) -> Option<[Vec<String>; 2]> {
    let moves = || last.lines.iter().zip(&last.costs).enumerate();
    if moves().filter(|(_, (line, _))| !line.proved).count() < 2 {
        return None;
    }
    let holders: Vec<_> =
        last.lines.iter().map(|line| usize::from(held.contains(&line.moves[0]))).collect();
    // A deal has a bit for each move, which is the index of its worker.
    let worker = |deal: usize, at: usize| deal >> (at % MOST_DEALT) & 1;
    let heavier_share = |&deal: &usize| {
        let mut loads = [0; 2];
        for (at, (line, &cost)) in moves() {
            // A proved move will get no dearer, and the others will cost many times as much.
            let cost = if line.proved { 1 } else { u64::from(cost) };
            // A move that changes hands has to be searched from the shallows again.
            let extra = if worker(deal, at) == holders[at] { 0 } else { cost.div_ceil(8) };
            loads[worker(deal, at)] += cost + extra;
        }
        loads[0].max(loads[1])
    };
    let deal = (1..(1 << last.lines.len().min(MOST_DEALT)) - 1).min_by_key(heavier_share)?;
    let mut shares = [Vec::new(), Vec::new()];
    for (at, (line, _)) in moves() {
        shares[worker(deal, at)].push(line.token().to_owned());
    }
    Some(shares)
}

/// One analysis out of those that each worker has given so far, once both have given one.
///
/// Estimates of different depths are not comparable, so all are taken from the greatest depth that
/// both have reached. A share that is proved holds at any depth.
pub(super) fn merge(shares: [&[Analysis]; 2]) -> Option<Analysis> {
    let latest = [shares[0].last()?, shares[1].last()?];
    let is_open = |analysis: &Analysis| analysis.lines.iter().any(|line| !line.proved);
    let open_depths = latest.iter().filter(|it| is_open(it)).map(|it| it.depth);
    let mut merged = Analysis::default();
    merged.depth = open_depths.min().unwrap_or(latest[0].depth.max(latest[1].depth));
    merged.nodes = latest[0].nodes.saturating_add(latest[1].nodes);
    merged.done = latest.iter().all(|it| it.done);
    for (share, latest) in shares.into_iter().zip(latest) {
        let at_depth = share.iter().find(|it| it.depth >= merged.depth);
        let part = at_depth.filter(|_| is_open(latest)).unwrap_or(latest);
        for ((line, &rank), &cost) in part.lines.iter().zip(&part.ranks).zip(&part.costs) {
            let at = merged.ranks.partition_point(|&other| other >= rank);
            merged.lines.insert(at, line.clone());
            merged.ranks.insert(at, rank);
            merged.costs.insert(at, cost);
        }
    }
    Some(merged)
}

#[cfg(test)]
mod tests {
    use mancala_engine::Line;
    use serde_json::json;

    use super::*;

    /// Each move is a token, a score, its rank or else its cost, and whether it is proved.
    fn analysis(depth: u8, done: bool, moves: &[(&str, i32, i32, bool)]) -> Analysis {
        let line = |&(token, score, _, proved): &(&str, i32, i32, bool)| json!({ "moves": [token], "score": score, "proved": proved });
        let lines: Vec<_> = moves.iter().map(line).collect();
        let numbers: Vec<_> = moves.iter().map(|it| it.2).collect();
        serde_json::from_value(json!({
            "lines": lines, "ranks": numbers, "costs": numbers,
            "depth": depth, "nodes": 1, "done": done,
        }))
        .unwrap()
    }

    /// The second worker's share of moves A, B, C... with these costs. A cost of 0 is a proof.
    fn seconds_share(costs: &[i32], held: &[&str]) -> Option<String> {
        let tokens: Vec<_> = ('A'..='Z').map(String::from).collect();
        let moves = tokens.iter().zip(costs).map(|(token, &cost)| (&**token, 0, cost, cost == 0));
        let held: Vec<_> = held.iter().map(|&token| token.to_owned()).collect();
        let [first, second] = deal(&analysis(9, true, &Vec::from_iter(moves)), &held)?;
        assert_eq!(first.len() + second.len(), costs.len());
        Some(second.concat())
    }

    #[test]
    fn moves_are_dealt_by_their_cost_and_stay_where_they_were() {
        // "AB" would be the evenest deal, but not once its moves have been searched afresh.
        assert_eq!(seconds_share(&[270, 220, 190, 160, 160], &[]).unwrap(), "AC");
        assert_eq!(seconds_share(&[270, 220, 190, 160, 160], &["C", "D"]).unwrap(), "CDE");
        assert_eq!(seconds_share(&[900, 50, 0, 50], &[]).unwrap(), "BCD");
        assert_eq!(seconds_share(&[100; 24], &[]).unwrap().len(), 12);
        assert_eq!(seconds_share(&[0, 500, 0], &[]), None);
    }

    #[test]
    fn shares_are_merged_at_one_depth_and_a_sure_win_comes_first() {
        let told = |merged: Option<Analysis>| {
            let Analysis { lines, depth, done, .. } = merged.unwrap();
            let line = |line: &Line| format!("{}{}", line.token(), line.score);
            (lines.iter().map(line).collect::<Vec<_>>().join(" "), depth, done)
        };
        let ahead = [
            analysis(4, false, &[("A", 300, 300, false), ("B", 100, 100, false)]),
            analysis(5, true, &[("B", 900, 900, false), ("A", 800, 800, false)]),
        ];
        assert_eq!(merge([&ahead, &[]]), None);
        let behind = [analysis(4, false, &[("C", 200, 200, false)])];
        assert_eq!(told(merge([&ahead, &behind])), ("A300 C200 B100".into(), 4, false));
        let won = [analysis(2, true, &[("C", 100, 29_998, true)])];
        assert_eq!(told(merge([&ahead, &won])), ("C100 B900 A800".into(), 5, true));
    }
}
