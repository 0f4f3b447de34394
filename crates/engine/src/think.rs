//! The general search as a job: which moves it looks at, when it stops, and what it then says.

use mancala_rules::{Game, GameId, Side, Start, Turn};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::chains::{self, ChainSearch};
use crate::endings::{Endings, Schedule, Urgency};
use crate::family::is_set_up_due;
use crate::human::Habits;
use crate::ladder::{Style, modest_moves};
use crate::moves::choices;
use crate::root::{Aim, Root};
use crate::score::FORCED;
use crate::search::{Sight, Table};
use crate::{Analysis, Answer, Evaluation, Level, Limit, Line, STONE, matrix, set_ups};

/// The nodes searched between two looks at the clock.
const NODES_BETWEEN_CHECKS: u64 = 2_000;
/// The search for chains takes at most half the time, and at most so many nodes.
const MOST_CHAIN_NODES: u64 = 5_000_000;
/// The size of a lower level's table, in bytes.
const SMALL_TABLE: usize = 1 << 16;
/// For so many moves of a game the top level picks freely among moves that are nearly equal.
const VARIED_OPENING: usize = 4;
const NEARLY_EQUAL: u32 = STONE as u32 / 4;
/// Scores behind a secret choice can be wrong by several stones. Trusting them could settle on
/// one choice, which whoever has learned the true answer to it would beat every time.
const SECRET_DOUBT: u32 = 10 * STONE as u32;
/// A move that is the only one is searched just enough to give it a score.
const FORCED_MOVE_NODES: u32 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    Analyse,
    Ponder,
}

/// What to think about, and how well.
struct Brief {
    purpose: Purpose,
    limit: Limit,
    sight: Sight,
    /// The percentage of moves to leave out.
    neglect: u32,
    /// Each score is misjudged by up to so much when a move is chosen.
    doubt: u32,
    /// See [`Habits::taste`].
    taste: Option<(Style, i32)>,
    /// The moves to look at, if not all of them.
    only: Option<Vec<String>>,
    random: Pcg32,
}

impl Brief {
    fn new(purpose: Purpose, limit: Limit, evaluation: Evaluation) -> Brief {
        let (sight, random) = (Sight::clear(evaluation), Pcg32::seed_from_u64(0));
        Brief { purpose, limit, sight, neglect: 0, doubt: 0, taste: None, only: None, random }
    }

    fn urgency(&self) -> Urgency {
        match self.purpose {
            Purpose::Ponder => Urgency::Idle,
            _ if self.limit.depth.is_some() => Urgency::FixedDepth,
            _ => Urgency::Usual,
        }
    }

    fn sees_all(&self) -> bool {
        self.neglect == 0 && self.sight.oversight == 0
    }

    /// The moves that it thinks of, each with what its style adds to their score.
    fn notice(&mut self, game: &mut Game, side: Side) -> (Vec<String>, Vec<i32>) {
        let mut tokens = self.only.take().unwrap_or_else(|| choices(game, &mut self.random));
        let mut bonuses = vec![0; tokens.len()];
        let taste = self.taste.filter(|_| is_open_choice(game));
        if let Some((style, most)) = taste {
            tokens = modest_moves(game, side, tokens);
            bonuses = style.bonuses(game, &tokens, most);
        }
        let mut moves: Vec<_> = tokens.into_iter().zip(bonuses).collect();
        let last_resort = moves[self.random.next_u32() as usize % moves.len()].clone();
        moves.retain(|&(_, bonus)| {
            // Or the style of a weak opponent, which thinks of few moves, would not show.
            let is_favourite = taste.is_some_and(|(_, most)| bonus == most);
            let neglect = if is_favourite { self.neglect * 2 / 3 } else { self.neglect };
            self.random.next_u32() % 100 >= neglect
        });
        if moves.is_empty() {
            moves.push(last_resort);
        }
        moves.into_iter().unzip()
    }

    /// A forced win is seen as it is, or the way to it might never shorten.
    fn misjudge(&mut self, score: i32) -> i32 {
        let error = (self.random.next_u32() % (self.doubt + 1)) as i32;
        if score >= FORCED { score } else { score + error }
    }
}

pub(crate) struct Think {
    brief: Brief,
    /// Comes before the search, where a move can earn another.
    chain_search: Option<Box<dyn ChainSearch>>,
    chain_nodes: u64,
    most_chain_nodes: u64,
    root: Root,
    /// What a style adds to the score of each move, in the order of the root's lines.
    bonuses: Vec<i32>,
    /// In a secret choice, the moves and how many the opponent has to set against each.
    secret: Option<(Vec<String>, usize)>,
    /// The lower levels must not profit from earlier searches, or their play would not repeat.
    own_table: Option<Table>,
    /// For the same reason they do without the endgame tables, as do games that have none.
    schedule: Option<Schedule>,
}

impl Think {
    /// Chooses a move. Only the top level goes by `limit` and `evaluation`.
    pub(crate) fn play(
        game: Game,
        side: Side,
        level: Level,
        seed: u32,
        limit: Limit,
        evaluation: Evaluation,
    ) -> Think {
        if let Some(habits) = Habits::of(level, game.rules().game()) {
            return Think::with_habits(game, side, &habits, seed);
        }
        let is_opening =
            game.plies().len() < VARIED_OPENING && matches!(game.start(), Start::Opening { .. });
        // Omweso varies by its set-ups, and its first moves need the deepest search of all.
        let varies = is_opening && game.rules().game() != GameId::Omweso;
        let (doubt, mut random) = (if varies { NEARLY_EQUAL } else { 0 }, chance(&game, seed));
        let only = set_ups::for_top_level(&game, &mut random);
        let brief = Brief { doubt, only, random, ..Brief::new(Purpose::Play, limit, evaluation) };
        Think::new(game, side, brief)
    }

    /// Chooses a move as a lower level or a ladder's opponent does.
    pub(crate) fn with_habits(game: Game, side: Side, habits: &Habits, seed: u32) -> Think {
        let mut random = chance(&game, seed);
        let brief = Brief {
            purpose: Purpose::Play,
            limit: Limit::nodes(habits.nodes),
            sight: habits.sight(random.next_u64()),
            neglect: habits.neglect,
            doubt: habits.doubt,
            taste: habits.taste,
            only: None,
            random,
        };
        Think {
            own_table: Some(Table::new(SMALL_TABLE)),
            schedule: None,
            ..Think::new(game, side, brief)
        }
    }

    pub(crate) fn analyse(game: Game, side: Side, limit: Limit, evaluation: Evaluation) -> Think {
        Think::new(game, side, Brief::new(Purpose::Analyse, limit, evaluation))
    }

    /// Analyses some moves only, with their part of the search for chains.
    pub(crate) fn analyse_moves(
        game: Game,
        side: Side,
        moves: Vec<String>,
        limit: Limit,
        evaluation: Evaluation,
    ) -> Result<Think, String> {
        let legal = game.legal();
        if !is_open_choice(&game) {
            return Err("a secret choice or a set-up can only be analysed whole".into());
        } else if let Some(token) = moves.iter().find(|token| !legal.contains(token)) {
            return Err(format!("{token} is not a legal move"));
        } else if moves.is_empty() {
            return Err("no moves are given".into());
        }
        let only: Vec<_> = legal.iter().filter(|token| moves.contains(token)).cloned().collect();
        let most_chain_nodes = MOST_CHAIN_NODES * only.len() as u64 / legal.len() as u64;
        let brief = Brief { only: Some(only), ..Brief::new(Purpose::Analyse, limit, evaluation) };
        let mut think = Think { most_chain_nodes, ..Think::new(game, side, brief) };
        if let Some(chain_search) = &mut think.chain_search {
            chain_search.retain(&|first| moves.contains(&legal[usize::from(first)]));
        }
        Ok(think)
    }

    pub(crate) fn ponder(game: Game, side: Side, limit: Limit, evaluation: Evaluation) -> Think {
        Think::new(game, side, Brief::new(Purpose::Ponder, limit, evaluation))
    }

    fn new(mut game: Game, side: Side, mut brief: Brief) -> Think {
        let turn = game.turn();
        let (tokens, bonuses) = brief.notice(&mut game, side);
        if brief.purpose == Purpose::Play && tokens.len() == 1 {
            brief.limit.nodes = brief.limit.nodes.into_iter().chain([FORCED_MOVE_NODES]).min();
        }

        // South's set-up cannot be judged alone, even where North will see it.
        let is_set_up = side == Side::South && game.legal().is_empty();
        let replies = if turn == Some(Turn::Blind) {
            game.undo();
            Some(choices(&game, &mut brief.random))
        } else if turn == Some(Turn::Both) || is_set_up {
            game.play(&tokens[0]).expect("the move is legal");
            let replies = choices(&game, &mut brief.random);
            game.undo();
            Some(replies)
        } else {
            None
        };
        let in_order = |own: &String, other: &String| match side {
            Side::South => vec![own.clone(), other.clone()],
            Side::North => vec![other.clone(), own.clone()],
        };
        let ways = (tokens.iter())
            .flat_map(|own| match &replies {
                Some(replies) => replies.iter().map(|other| in_order(own, other)).collect(),
                None => vec![vec![own.clone()]],
            })
            .collect();
        let wants_best = brief.purpose == Purpose::Play && brief.doubt == 0 && replies.is_none();
        let aim = if wants_best { Aim::Best } else { Aim::Each };
        let chain_search = brief.sees_all().then(|| chains::search(&game)).flatten();
        let schedule = Schedule::new(&game, brief.urgency());
        let mut root = Root::new(game, side, aim, brief.sight);
        root.consider(|_| ways);
        let secret = replies.map(|replies| (tokens, replies.len()));
        Think {
            brief,
            chain_search,
            chain_nodes: 0,
            most_chain_nodes: MOST_CHAIN_NODES,
            root,
            bonuses,
            secret,
            own_table: None,
            schedule,
        }
    }

    /// A line for each move, with a score to rank it by.
    fn lines(&mut self) -> Vec<(i32, Line)> {
        let Some((tokens, columns)) = &self.secret else { return merge_chains(self.root.lines()) };
        let payoffs = self.root.scores();
        let (_, mixture) = matrix::solve(&payoffs, *columns);
        let line = |(token, row): (&String, &[i32])| {
            let score = matrix::worth(row, &mixture);
            (score, Line { moves: vec![token.clone()], score, proved: false })
        };
        tokens.iter().zip(payoffs.chunks(*columns)).map(line).collect()
    }

    fn analysis(&mut self, done: bool) -> Answer {
        let mut lines = self.lines();
        lines.sort_by_key(|&(rank, _)| -rank);
        let (ranks, lines): (_, Vec<_>) = lines.into_iter().unzip();
        let capped = |nodes: u64| nodes.try_into().unwrap_or(u32::MAX);
        let cost = |line: &Line| capped(self.root.nodes_behind(line.token()));
        let costs = if self.secret.is_none() { lines.iter().map(cost).collect() } else { vec![] };
        let (depth, nodes) = (self.root.depth(), capped(self.chain_nodes + self.root.nodes()));
        Answer::Analysis(Analysis { lines, depth, nodes, done, ranks, costs })
    }

    fn choose(&mut self) -> Line {
        let mut lines = self.lines();
        let brief = &mut self.brief;
        let chosen = match self.secret {
            Some((_, columns)) => {
                brief.doubt = SECRET_DOUBT;
                let scores = self.root.scores().into_iter();
                let payoffs: Vec<_> = scores.map(|score| brief.misjudge(score)).collect();
                matrix::draw(&matrix::solve(&payoffs, columns).0, brief.random.next_u32())
            }
            None => {
                let rank = |&at: &usize| match lines[at].0 {
                    forced if forced.abs() >= FORCED => brief.misjudge(forced),
                    score => brief.misjudge(score + self.bonuses[at]),
                };
                (0..lines.len()).max_by_key(rank).unwrap_or(0)
            }
        };
        // One move's value is the position's if it wins by force, or no other move can be better.
        let (rank, proved) = (lines[chosen].0, lines.iter().all(|(_, line)| line.proved));
        let is_best = lines.iter().all(|&(other, _)| other <= rank);
        let line = lines.swap_remove(chosen).1;
        let wins = line.proved && rank >= FORCED;
        Line { proved: brief.sees_all() && (wins || proved && is_best), ..line }
    }

    pub(crate) fn uses_endings(&self) -> bool {
        self.schedule.is_some()
    }

    /// Takes one short step, `elapsed` milliseconds after the first.
    pub(crate) fn work(
        &mut self,
        table: &mut Table,
        endings: &mut Endings,
        elapsed: f64,
    ) -> Option<Answer> {
        if !self.own_table.as_mut().unwrap_or(table).prepare() {
            return None;
        }
        let Brief { purpose, limit, .. } = self.brief;
        let (before, most) = (self.root.depth(), limit.nodes.map_or(u64::MAX, u64::from));
        if let Some(chain_search) = &mut self.chain_search {
            let has_time = self.chain_nodes < self.most_chain_nodes.min(most / 2)
                && limit.ms.is_none_or(|ms| elapsed < f64::from(ms) / 2.0);
            match has_time.then(|| chain_search.resume(NODES_BETWEEN_CHECKS)).flatten() {
                Some(nodes) => self.chain_nodes += nodes,
                None => {
                    self.root.consider(|game| chains::write(&**chain_search, game));
                    self.chain_search = None;
                }
            }
            return None;
        }
        let most = most.saturating_sub(self.chain_nodes);
        let until = self.root.nodes() + NODES_BETWEEN_CHECKS;
        let has_built = self.schedule.as_mut().is_some_and(|it| it.build(endings, &mut self.root));
        if !has_built {
            let table = self.own_table.as_mut().unwrap_or(table);
            self.root.deepen(table, if before == 0 { until } else { until.min(most) });
        }
        let depth = self.root.depth();
        let spent = self.root.nodes() >= most
            || limit.ms.is_some_and(|ms| elapsed >= ms.into())
            || limit.depth.is_some_and(|deepest| depth >= deepest);
        let done = depth > 0 && (spent || self.root.is_exhausted());
        match purpose {
            Purpose::Play if done => Some(Answer::Move(self.choose())),
            Purpose::Analyse if done || depth > before => Some(self.analysis(done)),
            Purpose::Ponder if done => Some(Answer::Idle),
            _ => None,
        }
    }
}

/// The chance behind one move.
fn chance(game: &Game, seed: u32) -> Pcg32 {
    Pcg32::seed_from_u64(u64::from(seed) << 32 | game.plies().len() as u64)
}

/// Whether the move that is due is neither a secret nor a set-up.
fn is_open_choice(game: &Game) -> bool {
    matches!(game.turn(), Some(Turn::Open(_))) && !is_set_up_due(game.position())
}

/// Leaves one line for each first move: its own if that is proved, or else the best.
fn merge_chains(lines: Vec<(i32, Line)>) -> Vec<(i32, Line)> {
    let mut merged: Vec<(i32, Line)> = Vec::new();
    for (rank, line) in lines {
        match merged.iter_mut().find(|(_, kept)| kept.token() == line.token()) {
            None => merged.push((rank, line)),
            Some(kept) if !kept.1.proved && rank >= kept.0 => {
                *kept = (rank, Line { proved: false, ..line });
            }
            Some(_) => {}
        }
    }
    merged
}
