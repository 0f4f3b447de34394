//! The claims of `data/claims/`, checked with the rules and the engine.
//! See docs/writing-lessons.md.

use std::cell::RefCell;
use std::cmp::Ordering;

use mancala_engine::{Answer, Engine, Evaluation, Limit, Line, STONE, Task, WIN};
use mancala_rules::{Event, Family, Game, Mark, Pit, Place, Side, Start, Turn};

/// The positions that the solver may look at, and those that the general search may.
const SOLVER_NODES: u32 = 3_000_000;
const SEARCH_NODES: u32 = 60_000;

/// How many stones worse than the best a scripted reply may be, where that is an estimate.
const SOUND: i32 = 1;

/// Why a claim is false.
pub(crate) type Verdict = Result<(), String>;

fn ensure(holds: bool, why: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(why()) }
}

/// Checks one claim about a lesson that begins at `start`.
pub(crate) fn check(claim: &str, start: &Game, script: &[&str]) -> Verdict {
    if let Some(margin) = claim.strip_prefix("best ") {
        return is_best_play(margin, start, script);
    }
    let (moves, facts) = claim.split_once(": ").unwrap_or(("", claim));
    let mut games = vec![start.clone()];
    for (step, token) in moves.split_whitespace().enumerate() {
        let right = script.get(step).copied().unwrap_or_default();
        let followed: Result<Vec<_>, _> = games.iter().map(|it| follow(it, token, right)).collect();
        games = followed?.concat();
    }
    ensure(!games.is_empty(), || "there is no such move".into())?;
    games.iter().try_for_each(|game| facts.split(", ").try_for_each(|it| holds(it, start, game)))
}

/// The games that a word of a claim's moves leads to. `right` is the script's move at that step.
fn follow(game: &Game, word: &str, right: &str) -> Result<Vec<Game>, String> {
    let mut tokens = game.legal();
    match word {
        "pass" => return Ok(vec![passed(game)]),
        "any" => {}
        "other" => tokens.retain(|token| right.split('/').all(|right| right != token)),
        token => tokens = vec![token.to_owned()],
    }
    let play = |token: &String| {
        let mut next = game.clone();
        next.play(token).map(|()| next).map_err(|why| format!("{token}: {why}"))
    };
    tokens.iter().map(play).collect()
}

/// The same board with the other player to move, which shows what they threaten.
fn passed(game: &Game) -> Game {
    let mut board = game.board();
    board.set_turn(game.turn().map(|turn| Turn::Open(!turn.mover())));
    Game::new(*game.rules(), Start::Board(board)).unwrap()
}

/// Checks one fact about `game`, which has come from `start`.
fn holds(fact: &str, start: &Game, game: &Game) -> Verdict {
    let board = game.board();
    let last = game.plies().len().checked_sub(1).map_or(Vec::new(), |ply| game.events(ply));
    let next = || game.legal().into_iter().map(|token| game.preview(&token).unwrap());
    let pit = |name: &str| board.shape().pit(name).ok_or(format!("there is no pit {name}"));
    let is_true = |holds: bool| ensure(holds, || format!("not {fact}"));
    let is = |found: usize, stated: &str| {
        let holds = match stated.strip_suffix('+') {
            Some(least) => least.parse().is_ok_and(|least| found >= least),
            None => stated.parse() == Ok(found),
        };
        ensure(holds, || format!("{found}, not {fact}"))
    };
    let row = |side| board.half(side).iter().map(|&count| usize::from(count)).sum();
    let store = |game: &Game, side: Side| usize::from(game.board().stores()[side]);
    match fact.split(' ').collect::<Vec<_>>()[..] {
        [name, "holds", count] => is(board.count(Place::Pit(pit(name)?)).into(), count),
        [name, "is", mark] => is_true(board.mark(pit(name)?).map_or("plain", Mark::name) == mark),
        ["rows", south, north] => is(row(Side::South), south).and(is(row(Side::North), north)),
        ["score", south, north] => {
            is(store(game, Side::South), south).and(is(store(game, Side::North), north))
        }
        ["stored", count] => is(store(game, Side::South) - store(start, Side::South), count),
        ["takes", count] => is(taken(&last, None), count),
        ["takes", count, "from", name] => is(taken(&last, Some(pit(name)?)), count),
        ["ends", "in", name] => is_true(end_of(&last) == Some(Place::Pit(pit(name)?))),
        ["relays", count] => {
            is(last.iter().filter(|event| matches!(event, Event::Relay { .. })).count(), count)
        }
        ["again"] => is_true(goes_again(game, &last)),
        ["not", "again"] => is_true(!goes_again(game, &last)),
        ["moves", count] => is(game.legal().len(), count),
        ["can", "take", count] => is(next().map(|it| taken(&it, None)).max().unwrap_or(0), count),
        ["can", "make", count, "tuzdyks"] => {
            is(next().flatten().filter(|event| matches!(event, Event::Tuzdyk(_))).count(), count)
        }
        ["over"] => is_true(game.outcome().is_some()),
        ["wins"] => is_true(result(game)?.is_gt()),
        ["loses"] => is_true(result(game)?.is_lt()),
        ["cannot", "win"] => is_true(result(game)?.is_le()),
        _ => Err(format!("“{fact}” is no known fact")),
    }
}

/// Whether the last move earned another. Where both sowed at once, it is the player's that counts.
fn goes_again(game: &Game, events: &[Event]) -> bool {
    let side = match game.plies().last().map(|ply| ply.turn()) {
        Some(Turn::Open(side)) => side,
        _ => Side::South,
    };
    events.contains(&Event::ExtraTurn(side))
}

/// The stones that a move captures, from one pit or from all.
fn taken(events: &[Event], from: Option<Pit>) -> usize {
    let count = |event: &Event| match *event {
        Event::Capture { pit, count, .. } if from.is_none_or(|from| from == pit) => count.into(),
        _ => 0,
    };
    events.iter().map(count).sum()
}

/// Where a move's last stone falls.
fn end_of(events: &[Event]) -> Option<Place> {
    events.iter().rev().find_map(|event| match *event {
        Event::Drop { into, .. } => Some(into),
        _ => None,
    })
}

/// How the game ends for South under best play, if that can be proved.
fn result(game: &Game) -> Result<Ordering, String> {
    let for_south = |side: Side, score: i32| if side == Side::South { score } else { -score };
    let Some(turn) = game.turn() else {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        return Ok(winner.map_or(0, |side| for_south(side, 1)).cmp(&0));
    };
    let lines = analyse(game, Evaluation::Stones);
    let is_won = lines[0].proved && lines[0].score > 0;
    ensure(is_won || lines.iter().all(|line| line.proved), || "nothing is proved".into())?;
    Ok(for_south(turn.mover(), lines[0].score).cmp(&0))
}

/// Checks that the script has the player's best moves, all of them, and sound replies.
/// `margin` is `proved`, or `by` and the stones by which a search puts them ahead of the rest.
/// That search counts stones, so that no training can change it, unless `(network)` follows.
fn is_best_play(margin: &str, start: &Game, script: &[&str]) -> Verdict {
    let (margin, evaluation) = match margin.strip_suffix(" (network)") {
        Some(margin) => (margin, Evaluation::Network),
        None => (margin, Evaluation::Stones),
    };
    let (must_prove, least, slack) = match margin.strip_prefix("by ").map(str::parse::<i32>) {
        Some(Ok(stones)) if stones > SOUND => (false, stones * STONE, SOUND * STONE),
        None if margin == "proved" => (true, 1, 0),
        _ => return Err(format!("“{margin}” is no margin")),
    };
    let mut game = start.clone();
    for step in script {
        let (lines, tokens) = (analyse(&game, evaluation), step.split('/').collect::<Vec<_>>());
        let values = || {
            let values = lines.iter().map(|line| (line.token(), line.score, line.proved));
            format!("at {step}, {:?}", values.collect::<Vec<_>>())
        };
        ensure(!must_prove || lines.iter().all(|line| line.proved), values)?;
        let (right, wrong): (Vec<_>, Vec<_>) =
            lines.iter().partition(|line| tokens.contains(&line.token()));
        ensure(right.len() == tokens.len(), || format!("{step} is not legal"))?;
        let worst = right[right.len() - 1].score;
        if game.turn().is_some_and(|turn| turn.mover() == Side::South) {
            ensure(wrong.iter().all(|line| line.score + least <= worst), values)?;
            ensure(lines[0].score - worst <= if must_prove { 0 } else { least }, values)?;
        } else {
            ensure(lines[0].score - worst <= slack, values)?;
        }
        game.play(tokens[0]).unwrap();
    }
    Ok(())
}

/// Every move's value, best first.
fn analyse(game: &Game, evaluation: Evaluation) -> Vec<Line> {
    thread_local! {
        // The solver's values are exact, so its tables can serve every lesson.
        static SOLVER: RefCell<Engine> = RefCell::new(Engine::new(32 << 20));
    }
    let run = |engine: &mut Engine, nodes| {
        engine.set_evaluation(evaluation);
        engine.run(Task::Analyse { game: game.into(), limit: Limit::nodes(nodes) }, || 0.0)
    };
    let answer = if Engine::has_solver(game) {
        SOLVER.with_borrow_mut(|engine| run(engine, SOLVER_NODES))
    } else {
        run(&mut Engine::new(2 << 20), SEARCH_NODES)
    };
    let Answer::Analysis(mut analysis) = answer else { panic!("{answer:?}") };
    // These games stop once they are decided, so one sure win is as good as another.
    if matches!(game.rules().family(), Family::Oware | Family::Toguz | Family::Bao) {
        for line in analysis.lines.iter_mut().filter(|line| line.proved) {
            line.score = line.score.signum() * WIN;
        }
    }
    analysis.lines.sort_by_key(|line| -line.score);
    analysis.lines
}
