//! A game: rules, a start and a list of moves. Repetition and rounds live here.

use crate::repetition::Visits;
use crate::{
    AnyPosition, BadPosition, Board, Ending, Event, Illegal, Observer, Outcome, Rules, Setting,
    Side, Start, Turn,
};

/// One move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    token: String,
    before: Stage,
    after: AnyPosition,
}

impl Ply {
    /// The move in notation.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// The turn it was played in.
    pub fn turn(&self) -> Turn {
        self.before.position.turn().expect("a move was played here")
    }

    /// Who played it.
    pub fn mover(&self) -> Side {
        self.turn().mover()
    }

    /// The round it belongs to, from 1.
    pub fn round(&self) -> u32 {
        self.before.round
    }

    /// The position it was played in.
    pub fn before(&self) -> &AnyPosition {
        &self.before.position
    }

    /// The position it led to. For the last move of a round, that is the round's end.
    pub fn after(&self) -> &AnyPosition {
        &self.after
    }
}

/// A position and its place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stage {
    position: AnyPosition,
    round: u32,
    /// The turn this round began with.
    opened: Turn,
    /// In a match of sets, two for each set won and one for each drawn.
    half_points: [u8; 2],
    /// Set once the whole game or match is over.
    outcome: Option<Outcome>,
}

impl Stage {
    fn is_at_round_limit(&self, rules: &Rules) -> bool {
        rules.number(Setting::RoundLimit).map(u32::from) == Some(self.round)
    }

    /// Moves on to the next round, or records the final outcome, if this round is over.
    fn advance(self, rules: &Rules) -> Stage {
        let Some(outcome) = self.position.outcome() else { return self };
        let over = |outcome| Stage { outcome: Some(outcome), ..self };
        if let Some(sets) = rules.sets() {
            return self.after_set(outcome.winner, sets, rules);
        }
        if !rules.is_on(Setting::Rounds) {
            return over(outcome);
        }
        match self.position.next_round(rules, self.opened) {
            Err(outcome) => over(outcome),
            Ok(_) if self.is_at_round_limit(rules) => {
                over(Outcome { ending: Ending::RoundLimit, ..outcome })
            }
            Ok(position) => self.begin_round(position),
        }
    }

    /// Scores a finished set, and goes on unless the match is decided.
    fn after_set(mut self, winner: Option<Side>, sets: u8, rules: &Rules) -> Stage {
        match winner {
            Some(winner) => self.half_points[winner] += 2,
            None => self.half_points = self.half_points.map(|points| points + 1),
        }
        let [south, north] = self.half_points;
        let at_stake = 2 * sets - south - north;
        if at_stake == 0 || south.abs_diff(north) > at_stake {
            let outcome = Outcome::by_stores(self.half_points, Ending::Sets);
            return Stage { outcome: Some(outcome), ..self };
        }
        self.begin_round(self.position.next_round(rules, self.opened).expect("a set begins afresh"))
    }

    fn begin_round(self, position: AnyPosition) -> Stage {
        let opened = position.turn().expect("a new round has a move");
        Stage { position, round: self.round + 1, opened, ..self }
    }
}

/// A game in progress or finished. It can be a whole [match](Rules::is_match): when a round
/// or set ends, the next is laid out at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Start,
    plies: Vec<Ply>,
    now: Stage,
    visits: Visits,
}

impl Game {
    /// The longest list of moves that a [`Scoresheet`](crate::Scoresheet) may hold.
    pub const MAX_MOVES: usize = 20_000;

    /// A game from its usual start.
    pub fn opening(rules: Rules) -> Game {
        Game::new(rules, Start::default()).expect("the usual start is a valid one")
    }

    /// A game from any start. If that is already a finished position, so is the game.
    ///
    /// # Errors
    ///
    /// If the start is a board that these rules cannot be played on.
    pub fn new(rules: Rules, mut start: Start) -> Result<Game, BadPosition> {
        if matches!(start, Start::Opening { .. }) && !rules.is_on(Setting::RandomStart) {
            start = Start::default();
        }
        let mut position = AnyPosition::new(&rules, &start)?;
        let opened = position.turn().ok_or(BadPosition::NoTurn)?;
        position.settle(&mut ());
        let first = Stage { position, round: 1, opened, half_points: [0; 2], outcome: None };
        let now = first.advance(&rules);
        Ok(Game { rules, start, plies: Vec::new(), now, visits: Visits::default() })
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where it began.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The position now.
    pub fn position(&self) -> &AnyPosition {
        &self.now.position
    }

    /// The board now.
    pub fn board(&self) -> Board {
        self.position().board()
    }

    /// Whose choice is due; `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        self.position().turn()
    }

    /// The round or set being played, from 1.
    pub fn round(&self) -> u32 {
        self.now.round
    }

    /// South's and North's score in a match of sets, doubled: two for each set won and one for
    /// each drawn. `None` in any other game.
    pub fn half_points(&self) -> Option<[u8; 2]> {
        self.rules.sets().map(|_| self.now.half_points)
    }

    /// How the game, or the whole match, ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome
    }

    /// The stores if the players agreed to stop now and count, as Oware's do when a few seeds only
    /// circle. `None` if the rules know no such ending, or the game is over.
    pub fn count_out(&self) -> Option<[u8; 2]> {
        self.position().count_out().filter(|_| self.outcome().is_none())
    }

    /// The winner of an unfinished game whose result can no longer change, because a store holds
    /// more than half the stones. A match of rounds is decided only in the round that is agreed to
    /// be its last, and a match of sets only in a set that settles it.
    pub fn decided(&self) -> Option<Side> {
        let leader = self.position().decided().filter(|_| self.outcome().is_none())?;
        if let Some(sets) = self.rules.sets() {
            return self.now.after_set(Some(leader), sets, &self.rules).outcome?.winner;
        }
        let last_round =
            !self.rules.is_on(Setting::Rounds) || self.now.is_at_round_limit(&self.rules);
        last_round.then_some(leader)
    }

    /// The tokens of the legal moves.
    pub fn legal(&self) -> Vec<String> {
        self.position().legal().into_iter().map(|(token, _)| token).collect()
    }

    /// The earlier positions that could still come round again, latest first. They are those of
    /// the same round and [progress](crate::Position::progress).
    pub fn repeatable(&self) -> impl Iterator<Item = &AnyPosition> {
        let (round, progress) = (self.round(), self.position().progress());
        (self.plies.iter().rev())
            .take_while(move |ply| ply.round() == round && ply.before().progress() == progress)
            .map(Ply::before)
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the token is not a legal move. The game is then unchanged.
    pub fn play(&mut self, token: &str) -> Result<(), Illegal> {
        let ply = self.follow(token, &mut ())?;
        self.visits.add(ply.round(), ply.before());
        self.now = Stage { position: ply.after, ..self.now }.advance(&self.rules);
        self.plies.push(ply);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Ply> {
        let ply = self.plies.pop()?;
        self.visits.remove(ply.round(), ply.before());
        self.now = ply.before;
        Some(ply)
    }

    /// What a move would do.
    ///
    /// # Errors
    ///
    /// If the token is not a legal move.
    pub fn preview(&self, token: &str) -> Result<Vec<Event>, Illegal> {
        let mut events = Vec::new();
        self.follow(token, &mut events)?;
        Ok(events)
    }

    /// What the move at this index of [`plies`](Game::plies) did.
    ///
    /// # Panics
    ///
    /// If there is no such move.
    pub fn events(&self, index: usize) -> Vec<Event> {
        let (ply, mut events) = (&self.plies[index], Vec::new());
        let mut after = *ply.before();
        after.play(&ply.token, &mut events).expect("it was legal");
        if after.outcome().is_none() && ply.after.outcome().is_some() {
            after.end_by_repetition(&mut events);
        }
        events
    }

    /// What happened before the first move: a set-up board may end at once, or force a pass.
    pub fn start_events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        AnyPosition::new(&self.rules, &self.start).expect("it was valid").settle(&mut events);
        events
    }

    /// Works out the move `token` in the position now.
    fn follow(&self, token: &str, observer: &mut impl Observer) -> Result<Ply, Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        let mut after = self.now.position;
        let token = after.play(token, observer)?;
        if after.outcome().is_none() && self.visits.ends_game(self.round(), self.position(), &after)
        {
            after.end_by_repetition(observer);
        }
        Ok(Ply { token, before: self.now, after })
    }
}
