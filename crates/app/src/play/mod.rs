//! Playing a game against a person or the computer: whose turn it is, and what is due next.

mod captions;
mod clock;
mod computer;
mod friend;
mod history;
mod presses;
mod saving;
mod series;
mod set_up;
mod show;

use std::rc::Rc;

use mancala_engine::Level;
use mancala_records::{Link, Opponent, Save};
use mancala_rules::{Game, Pit, Side, Turn};

use crate::activity::Activity;
use crate::coach::Hint;
use crate::context::Context;
use crate::input::Input;
use crate::move_list::MoveList;
use crate::subject::Subject;
use crate::t;
use crate::table::Table;
use crate::text::sentences;
use crate::view::View;
use crate::words::{self, Names, Verdict, Who};
use computer::Computer;
pub use saving::GAME_KEY;
use set_up::SetUp;

/// The game in progress. *Player one* is the person nearest the device.
#[derive(Debug)]
pub(crate) struct Play {
    /// Its `score` leaves out this game, so that undoing the end needs no bookkeeping.
    save: Save,
    table: Table,
    moves: Rc<MoveList>,
    computer: Computer,
    hint: Hint,
    set_up: Option<SetUp>,
    /// North's secret choice, when it was made before South's, which is recorded first.
    early: Option<Pit>,
    /// The timer of the move clock.
    clock: Option<u32>,
    /// The result has been put aside to look at the board.
    card_dismissed: bool,
    /// In a game by link, the friend has moved since the position on the board.
    looking_back: bool,
}

impl Play {
    /// Takes up a game, new or stored. `game` is the save's own, replayed.
    pub(crate) fn open(save: Save, game: Game, cx: &mut Context) -> Play {
        let names = match Who::of_record(&save.tags) {
            Some(named) => Names::new(game.rules().game(), named),
            None => Names::seen_from(game.rules().game(), save.side, Who::facing(save.opponent)),
        };
        let mut play = Play {
            save,
            table: Table::new(game, names),
            moves: Rc::default(),
            computer: Computer::default(),
            hint: Hint::default(),
            set_up: None,
            early: None,
            clock: None,
            card_dismissed: false,
            looking_back: false,
        };
        // The computer would have opened the next round by now, had the player gone on to it.
        if play.computer_to_move().is_some() {
            play.table.show_round_end();
        }
        play.computer.pause(cx);
        play.refresh(cx);
        play.proceed(cx);
        play
    }

    pub(crate) fn game(&self) -> &Game {
        self.table.game()
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    /// Stops whatever is under way, before another game or activity takes the board.
    pub(crate) fn leave(&mut self, cx: &mut Context) {
        self.computer.stop(cx);
        self.table.jump(|_| {});
        (self.early, self.clock, self.hint) = (None, None, Hint::default());
    }

    /// Carries on after another activity has had the board.
    pub(crate) fn resume(&mut self, cx: &mut Context) {
        self.computer.pause(cx);
        self.proceed(cx);
    }

    fn level(&self) -> Option<Level> {
        match self.save.opponent {
            Opponent::Level(number) => Level::new(number),
            _ => None,
        }
    }

    /// Whether a side is played by someone at this device.
    fn is_here(&self, side: Side) -> bool {
        side == self.save.side || self.save.opponent == Opponent::Human
    }

    fn mover(&self) -> Option<Side> {
        self.table.turn().map(Turn::mover)
    }

    /// Someone here can move now.
    fn is_open(&self) -> bool {
        let here = self.mover().is_some_and(|side| self.is_here(side));
        here && !self.table.is_moving() && !self.looking_back
    }

    fn computer_to_move(&self) -> Option<Level> {
        self.level().filter(|_| self.mover() == Some(!self.save.side))
    }

    fn ask_hint(&mut self, cx: &mut Context) {
        match self.mover() {
            None => cx.remark(t!("hint-over")),
            Some(side) if !self.is_here(side) => {
                cx.remark(self.table.names().about(side, "not-your-turn", &[]));
            }
            Some(_) => {
                self.computer.stop_pondering(cx);
                self.hint.ask(&self.table, cx);
            }
        }
    }

    fn changed(&mut self, undone: Vec<String>, cx: &mut Context) {
        self.save.set_game(self.table.game(), undone, cx.now);
        self.computer.stop_pondering(cx);
        (self.clock, self.card_dismissed) = (None, false);
        self.refresh(cx);
    }

    /// Brings all that derives from the game up to date, and has it saved.
    fn refresh(&mut self, cx: &mut Context) {
        let (game, names) = (self.table.game(), self.table.names());
        let line = self.whole_line();
        self.moves = Rc::new(MoveList::new(&line, game.plies().len(), names));
        self.looking_back = self.is_behind_friend(&line);
        let arranger =
            self.mover().filter(|&side| self.is_here(side) && self.table.is_set_up_due());
        self.set_up = arranger.map(|side| SetUp::new(side, 0));
        if let Some(verdict) = self.verdict() {
            cx.say(verdict.spoken());
        }
        self.store(cx);
    }

    fn verdict(&self) -> Option<Verdict> {
        let over = self.table.turn().is_none();
        over.then(|| Verdict::of(self.table.names(), self.game(), self.save.side)).flatten()
    }

    /// Does whatever is due without a press: the computer's move, pondering, the move clock.
    fn proceed(&mut self, cx: &mut Context) {
        self.show_arrived(cx);
        while let Some(level) = self.computer_to_move() {
            // It thinks while the stones of the move before are still falling.
            self.computer.think(self.table.game(), level, cx);
            let ready = (!self.table.is_moving()).then(|| self.computer.take_move()).flatten();
            let Some(token) = ready else { return };
            if self.game().preview(&token).is_err() {
                return self.computer.fail();
            }
            self.play(&token, cx);
        }
        if cx.away || self.mover().is_none() {
            self.clock = None;
            return self.computer.stop_pondering(cx);
        }
        if self.level() == Some(Level::TOP) && !self.hint.is_waiting() {
            self.computer.ponder(self.table.game(), cx);
        }
        self.wind_clock(cx);
    }
}

impl Activity for Play {
    fn update(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press(place) => self.press(place, cx),
            Input::Consider(pit) => self.table.consider(pit),
            Input::Rest(id) if self.table.rest(id) && self.computer_to_move().is_some() => {
                self.computer.pause(cx);
            }
            Input::Move(token) if self.is_open() => self.play(&token, cx),
            Input::Undo | Input::Cancel if self.table.cancel() || self.early.take().is_some() => {
                cx.say(t!("move-put-back"));
            }
            Input::Cancel => {
                self.card_dismissed = self.mover().is_none() && !self.table.is_moving();
            }
            Input::Undo => self.undo_target().into_iter().for_each(|to| self.go_to(to, cx)),
            Input::Redo => self.redo_target().into_iter().for_each(|to| self.go_to(to, cx)),
            Input::GoTo(target) => self.go_near(target, cx),
            Input::NextLayout => {
                self.set_up = self.set_up.as_ref().map(SetUp::next_layout);
                self.set_up.iter().for_each(|set_up| cx.say(set_up.layout_name()));
            }
            Input::NextRound if self.table.is_round_over() => {
                self.table.next_round(cx);
                self.card_dismissed = false;
                self.computer.pause(cx);
                let (round, board) = (self.game().round(), self.table.board());
                let reading = words::board_reading(self.table.names(), &board, self.save.side);
                cx.say(sentences([t!("round-begins", round = round), reading]));
            }
            Input::Hint => self.ask_hint(cx),
            Input::Reply(reply) => {
                if let Some(token) = self.hint.hear(&reply, &self.table, cx) {
                    self.set_up.iter_mut().for_each(|set_up| set_up.copy(token));
                }
                self.computer.hear(reply);
            }
            Input::EngineFailed if self.computer_to_move().is_some() => self.computer.fail(),
            Input::EngineFailed => self.hint.fail(cx),
            Input::Retry => self.computer.stop(cx),
            Input::Wake(id) => {
                self.wake_clock(id, cx);
                self.computer.wake(id);
            }
            _ => {}
        }
        self.hint.check(&self.table);
        self.proceed(cx);
    }

    fn view(&self, cx: &Context) -> View {
        self.show(cx)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn link(&self) -> Link {
        self.link_here()
    }

    fn to_save(&self) -> Save {
        self.save.clone()
    }

    fn subject(&self, _near: Side) -> Subject {
        Subject {
            played: self.game().plies().len(),
            ..Subject::saved(&self.save, self.whole_line())
        }
    }

    fn away_changed(&mut self, cx: &mut Context) {
        self.proceed(cx);
    }
}
