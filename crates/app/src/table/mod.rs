//! A game on a board: presses become moves, and moves become motion and words.
//!
//! Playing, lessons and analysis all sit at a [`Table`]. It does not know who the players are.

mod question;
mod show;

use std::rc::Rc;

use mancala_rules::{Board, Event, Game, Illegal, Pit, Side, Turn};

use crate::context::Context;
use crate::line;
use crate::text::sentences;
use crate::view::scene::Motion;
use crate::words::{self, Names};
use question::Question;

/// A game, and how much of it has been shown.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    game: Game,
    names: Names,
    motion: Option<Rc<Motion>>,
    /// A move that has begun and waits for a choice.
    question: Option<Question>,
    considered: Option<Pit>,
    trail: Rc<[Event]>,
    /// A round has ended, and its last position is still on show.
    round_over: bool,
    /// The game has ended off the board, as by resignation or on time.
    stopped: bool,
}

impl Table {
    pub(crate) fn new(game: Game, names: Names) -> Table {
        Table {
            trail: trail(&game),
            game,
            names,
            motion: None,
            question: None,
            considered: None,
            round_over: false,
            stopped: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    /// Changes the game without motion, dropping whatever was under way.
    pub(crate) fn jump(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.reset();
    }

    /// Jumps to the position after exactly these moves, or their legal part.
    pub(crate) fn follow<'a>(&mut self, line: impl Iterator<Item = &'a str> + Clone) {
        self.jump(|game| line::follow(game, line));
    }

    /// Shows the game as it stands, dropping whatever was under way.
    fn reset(&mut self) {
        self.interrupt();
        self.trail = trail(&self.game);
        self.round_over = false;
        self.stopped = false;
    }

    /// Drops the motion and any half-made move.
    pub(crate) fn interrupt(&mut self) {
        self.motion = None;
        self.question = None;
        self.considered = None;
    }

    /// Shows that nobody is to move, as after a resignation.
    pub(crate) fn stop(&mut self) {
        self.stopped = true;
    }

    pub(crate) fn rename(&mut self, names: Names) {
        self.names = names;
    }

    /// The board on show once the stones are at rest.
    pub(crate) fn board(&self) -> Board {
        match (&self.question, self.game.plies().last()) {
            (Some(question), _) => question.board(self.game.board()),
            (None, Some(last)) if self.round_over => last.after().board(),
            _ => self.game.board(),
        }
    }

    /// Who can move now: nobody between rounds or after the end.
    pub(crate) fn turn(&self) -> Option<Turn> {
        self.game.turn().filter(|_| !self.round_over && !self.stopped)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Whether pressing a pit would answer the question that is open.
    pub(crate) fn is_answer(&self, pit: Pit) -> bool {
        self.question.as_ref().is_some_and(|question| question.answer(pit).is_some())
    }

    pub(crate) fn is_round_over(&self) -> bool {
        self.round_over
    }

    /// Goes back to the end of the last round, if the next has not begun.
    pub(crate) fn show_round_end(&mut self) {
        let last = self.game.plies().last();
        self.round_over = last.is_some_and(|ply| ply.round() != self.game.round());
    }

    /// Refills the pits for the next round.
    pub(crate) fn next_round(&mut self, cx: &mut Context) {
        let from = self.board();
        self.reset();
        self.animate(from, Side::South, &[], cx);
    }

    /// Notes that a motion has been shown. False if it was not the one under way.
    pub(crate) fn rest(&mut self, id: u32) -> bool {
        self.motion.take_if(|motion| motion.id == id).is_some()
    }

    pub(crate) fn consider(&mut self, pit: Option<Pit>) {
        self.considered = pit;
    }

    /// Puts back a move that was waiting for a choice. False if there was none.
    pub(crate) fn cancel(&mut self) -> bool {
        let asking = self.is_asking();
        if asking {
            self.reset();
        }
        asking
    }

    /// Takes a press on a pit, and returns the move once it is fully chosen, for the caller to
    /// [`play`](Table::play). Until then it asks its questions, or says why the pit is refused.
    pub(crate) fn press(&mut self, pit: Pit, cx: &mut Context) -> Option<String> {
        let (from, shown) = (self.board(), self.shown());
        let next = match &self.question {
            Some(open) => match open.answer(pit) {
                Some(next) => next,
                None if open.has_sown() => {
                    cx.remark(open.prompt());
                    return None;
                }
                None => {
                    let changed_mind = open.origin() != pit;
                    self.cancel();
                    return if changed_mind { self.press(pit, cx) } else { None };
                }
            },
            None => match self.begin(pit) {
                Ok(next) => next,
                Err(why) => {
                    cx.remark(words::illegal(why));
                    return None;
                }
            },
        };
        if let Some(token) = next.settled() {
            return Some(token.to_owned());
        }
        self.animate(from, pit.side(), &next.events()[shown..], cx);
        cx.say(next.spoken(&self.names));
        self.question = Some(next);
        self.considered = None;
        None
    }

    /// The presses that would play a move from here; none if it cannot be reached by pressing.
    pub(crate) fn taps(&self, token: &str) -> Vec<Pit> {
        if let Some(open) = &self.question {
            return open.answers_for(token);
        }
        let origin = self.game.position().legal().into_iter().find(|(each, _)| each == token);
        let begun = origin.and_then(|(_, pit)| Question::begin(&self.game, pit?));
        begun.map_or(Vec::new(), |begun| [vec![begun.origin()], begun.answers_for(token)].concat())
    }

    fn begin(&self, pit: Pit) -> Result<Question, Illegal> {
        let refusal = || self.game.position().refusal(pit).unwrap_or(Illegal::Manner);
        Question::begin(&self.game, pit).ok_or_else(refusal)
    }

    /// How many events of the move under way are already on the board.
    fn shown(&self) -> usize {
        self.question.as_ref().map_or(0, |question| question.events().len())
    }

    /// Plays a move, animates it and announces it. The spoken score names `first` first.
    pub(crate) fn play(
        &mut self,
        token: &str,
        first: Side,
        cx: &mut Context,
    ) -> Result<(), Illegal> {
        let (turn, events) = (self.game.turn(), self.game.preview(token)?);
        let has_room = self.game.plies().len() < Game::MAX_MOVES;
        let mover = turn.filter(|_| has_room).ok_or(Illegal::GameOver)?.mover();
        let setting_up = self.is_set_up_due();
        if !self.question.as_ref().is_some_and(|question| events.starts_with(question.events())) {
            self.reset();
        }
        let (from, shown) = (self.board(), self.shown());
        self.game.play(token)?;
        self.reset();
        self.show_round_end();

        if turn == Some(Turn::Both) {
            cx.say(self.names.about(mover, "story-secret", &[]));
            return Ok(());
        }
        self.animate(from, mover, &events[shown..], cx);
        let names = &self.names;
        cx.say(if setting_up {
            let done = names.about(mover, "story-set-up", &[]);
            sentences([done, words::board_reading(names, &self.board(), mover)])
        } else {
            let score = words::score(names, self.game.rules(), &self.board(), first);
            sentences([words::story(names, mover, &events, &self.board()), score])
        });
        Ok(())
    }

    /// The mover must lay out their seeds before anything else.
    pub(crate) fn is_set_up_due(&self) -> bool {
        self.turn().is_some_and(|turn| {
            self.game.position().refusal(Pit::new(turn.mover(), 0)) == Some(Illegal::SetUpDue)
        })
    }

    fn animate(&mut self, from: Board, mover: Side, events: &[Event], cx: &mut Context) {
        let callouts = words::callouts(&self.names, mover, events);
        let motion = Motion { id: cx.serial(), from, events: events.to_vec(), callouts };
        self.motion = Some(Rc::new(motion));
    }
}

/// The last move's events, unless it was secret or belongs to an earlier round.
fn trail(game: &Game) -> Rc<[Event]> {
    match game.plies() {
        [earlier @ .., last] if last.turn() != Turn::Both && last.round() == game.round() => {
            game.events(earlier.len()).into()
        }
        _ => Rc::from([]),
    }
}
