//! The game in progress at the board: what is being looked at, and what is due next.
//!
//! | Modules | Their job |
//! |---|---|
//! | `presses`, `set_up`, `cursor` | What the player does at the board, and looking back |
//! | `computer`, `online` | The other player |
//! | `clock`, `move_clock` | The players' clocks, and Omweso's limit on beginning a move |
//! | `endings`, `result`, `best_move`, `series` | Resigning, offers, the result, the next game |
//! | `show`, `captions`, `names` | What is shown |
//! | `bookmark` | What a reload keeps |

mod best_move;
mod bookmark;
mod captions;
mod clock;
mod computer;
mod cursor;
mod endings;
mod move_clock;
mod names;
mod online;
mod presses;
mod result;
mod series;
mod set_up;
mod show;

use std::rc::Rc;

use mancala_records::{Link, Save};
use mancala_rules::{Pit, Side, Turn};

use crate::activity::Activity;
use crate::board::Sound;
use crate::coach::{Hint, Subject};
use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::input::{Effect, PlayInput, TableInput};
use crate::ladder::{Bot, Results};
use crate::new_game::Draft;
use crate::table::Table;
use crate::text::sentences;
use crate::view::View;
use crate::view::move_list::MoveList;
use crate::{about, t, words};
use best_move::BestMove;
pub(crate) use bookmark::PlayBookmark;
use clock::Timekeeper;
use computer::Computer;
use move_clock::MoveClock;
use online::Connection;
use set_up::SetUp;

/// How much of the player's attention the game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attention {
    Full,
    /// A panel lies over the board.
    Covered,
    /// The page is out of sight, or the game is being played in another tab.
    Hidden,
    /// Another activity has the board.
    Elsewhere,
}

/// How far the result on the board has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ResultCard {
    Unannounced,
    Shown,
    PutAside,
}

/// A contest at the board. The table holds its moves up to the one being looked at.
#[derive(Debug)]
pub(crate) struct Play {
    contest: Contest,
    table: Table,
    moves: Rc<MoveList>,
    attention: Attention,
    computer: Computer,
    hint: Hint,
    set_up: Option<SetUp>,
    /// North's secret choice, when it was made before South's, which is recorded first.
    early: Option<Pit>,
    timekeeper: Timekeeper,
    move_clock: Option<MoveClock>,
    /// The other player's later moves are played out on the board without a press.
    is_catching_up: bool,
    /// The position on the board was reached by Undo, and not just to look at it.
    is_undoing: bool,
    /// The timer of the short pause that sets another player's move apart from the one before.
    pause: Option<u32>,
    card: ResultCard,
    /// The contest has ended, and its result has yet to be shown for the first time.
    has_just_ended: bool,
    /// The search for the winner's best move, once someone here has won.
    best_move: Option<BestMove>,
    /// A move has been made since the player opened the game or came back to its tab.
    pub(crate) has_moved: bool,
    /// See [`Scene::chime`](crate::view::scene::Scene::chime).
    chime: Option<(u32, Sound)>,
    connection: Connection,
}

impl Play {
    /// Puts a contest on the board, at its last move.
    pub(crate) fn open(contest: Contest, cx: &mut Context) -> Play {
        let mut play = Play {
            table: Table::new(contest.game().clone(), contest.names()),
            contest,
            moves: Rc::default(),
            attention: Attention::Elsewhere,
            computer: Computer::default(),
            hint: Hint::default(),
            set_up: None,
            early: None,
            timekeeper: Timekeeper::default(),
            move_clock: None,
            is_catching_up: false,
            is_undoing: false,
            pause: None,
            card: ResultCard::Unannounced,
            has_just_ended: false,
            best_move: None,
            has_moved: false,
            chime: None,
            connection: Connection::default(),
        };
        play.table.show_round_end();
        play.refresh();
        cx.storage.clear_board();
        play.store(cx);
        play
    }

    pub(crate) fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Stores the contest as it is, which also finds out whether another tab has gone further.
    pub(crate) fn store(&self, cx: &mut Context) {
        let contest = &self.contest;
        let link = || contest.link_for(contest.near());
        cx.storage.keep(contest.save(), contest.is_worth_listing(), link);
    }

    /// Stores a change to the contest.
    fn commit(&mut self, cx: &mut Context) {
        self.contest.stamp(cx.now().wall);
        self.store(cx);
        Results::note(&self.contest, cx);
    }

    /// Changes what is stored with the game, though not its moves.
    pub(crate) fn relabel(&mut self, change: impl FnOnce(&mut Save), cx: &mut Context) {
        self.contest.relabel(change);
        self.store(cx);
        self.show_names();
    }

    /// Notes that the player is getting help. False, with a remark, if the game forbids that.
    pub(crate) fn allow_help(&mut self, cx: &mut Context) -> bool {
        if self.contest.forbids_help() {
            cx.remark(self.contest.why_no_help());
        } else if !self.contest.is_over() && !self.contest.details().helped {
            self.contest.change(|details| details.helped = true);
            self.commit(cx);
        }
        !self.contest.forbids_help()
    }

    /// Takes in what is meant for the game alone. Returns the next game, if one is asked for.
    pub(crate) fn take(&mut self, input: PlayInput, cx: &mut Context) -> Option<Contest> {
        self.charge_clock(cx);
        if self.connection.is_loaded() && self.take_online(&input, cx) {
            return None;
        }
        match input {
            PlayInput::NextLayout => self.next_layout(cx),
            PlayInput::NextRound => self.next_round(cx),
            PlayInput::Resign(side) => self.resign(side, cx),
            PlayInput::Offer(proposal) => self.offer(proposal, cx),
            PlayInput::Answer(accepts) => self.answer(accepts, cx),
            PlayInput::EndEarly => self.end(self.contest.early_end(), cx),
            PlayInput::Claim => {}
            PlayInput::Name(place, name) => self.name(place, &name, cx),
            PlayInput::Rematch => return Some(self.rematch(Draft::of(&self.contest), cx)),
            PlayInput::Challenge(bot) => return Some(self.challenge(bot, cx)),
            PlayInput::CountLeftovers => {
                return self.with_leftovers_counted().map(|draft| self.rematch(draft, cx));
            }
            PlayInput::Wake(id) => {
                self.pause.take_if(|pause| *pause == id);
                self.timekeeper.wake(id);
                self.wake_move_clock(id, cx);
            }
        }
        None
    }

    /// Does whatever is due without a press. Called after every input.
    pub(crate) fn proceed(&mut self, attention: Attention, cx: &mut Context) {
        self.charge_clock(cx);
        let before = std::mem::replace(&mut self.attention, attention);
        if self.connection.is_loaded() {
            self.proceed_online(before, cx);
        }
        if attention != Attention::Elsewhere {
            if before == Attention::Elsewhere {
                self.pause = cx.pause_between_moves(PlayInput::Wake);
            }
            self.hint.check(&self.table);
            self.catch_up(cx);
            self.run_computer(cx);
            self.seek_best_move(cx);
            self.announce_result(cx);
        }
        self.run_clock(cx);
        self.run_move_clock(cx);
    }

    fn is_here(&self, side: Side) -> bool {
        self.contest.seat(side) == Seat::Here
    }

    fn far_seat(&self) -> Seat {
        self.contest.seat(!self.contest.near())
    }

    /// The turn in the position on the board. Online, North need not wait for South's secret choice.
    fn turn(&self) -> Option<Turn> {
        let is_norths = self.is_at_latest() && self.contest.mover() == Some(Side::North);
        self.table
            .turn()
            .map(|turn| if turn == Turn::Both && is_norths { Turn::Blind } else { turn })
    }

    /// Who is to move in the position on the board.
    fn mover(&self) -> Option<Side> {
        self.turn().map(Turn::mover)
    }

    /// Someone here can move now.
    fn is_open(&self) -> bool {
        self.mover().is_some_and(|side| self.is_here(side))
            && !self.table.is_moving()
            && !self.is_computer_asked()
            && (!self.contest.is_online() || self.connection.is_playing())
            && (self.is_at_latest() || self.may_take_back())
    }

    /// The computer's player, if the game waits for its move.
    fn computer_to_move(&self) -> Option<Bot> {
        self.contest.seat(self.mover().filter(|_| self.is_at_latest())?).bot()
    }

    /// Plays a move in the position on the board. Every move comes this way, whoever makes it.
    fn enter(&mut self, token: &str, cx: &mut Context) {
        if self.is_secret_online() {
            return self.send_move(token, self.cursor(), cx);
        } else if let Err(why) = self.table.game().preview(token) {
            return cx.remark(words::illegal(why));
        }
        if self.next_token() != Some(token) {
            if !self.is_at_latest() {
                self.take_back(cx);
            }
            if let Err(why) = self.contest.play(token) {
                return cx.remark(words::illegal(why));
            }
            self.has_moved = true;
            self.has_just_ended = self.contest.is_over();
            self.best_move = None;
            self.commit(cx);
            if self.connection.is_playing() {
                self.send_move(token, self.cursor(), cx);
            }
        }
        let was_arranged = self.set_up.is_some() && self.table.turn() != Some(Turn::Blind);
        self.table.play(token, self.contest.near(), cx).expect("it was previewed");
        if was_arranged {
            // The player has just put those seeds down; there is no need to watch it again.
            self.table.interrupt();
        }
        if self.table.turn() == Some(Turn::Blind) {
            // The focus would show the other player which pit was chosen.
            cx.effect(Effect::FocusBoard);
        }
        self.is_catching_up = true;
        self.computer.stop_pondering(cx);
        self.refresh();
        self.hint.follow(&self.table, cx);
    }

    /// Brings all that derives from the position on the board up to date.
    fn refresh(&mut self) {
        if self.is_at_latest() && self.contest.details().conclusion.is_some() {
            self.table.stop();
        }
        self.moves = Rc::new(MoveList::new(self.contest.game(), self.cursor(), self.table.names()));
        let arranger =
            self.mover().filter(|&side| self.is_here(side) && self.table.is_set_up_due());
        self.set_up = arranger.map(|side| SetUp::new(side, self.next_token()));
        self.card = ResultCard::Unannounced;
    }

    fn run_computer(&mut self, cx: &mut Context) {
        // The same game may be open in the tab that is in sight, with its own computer.
        if self.attention == Attention::Hidden {
            return self.computer.stop_pondering(cx);
        }
        if let Some((_, terms)) = self.contest.offer().filter(|_| self.is_computer_asked()) {
            let Some(accepts) = self.computer.weigh(&self.contest, terms, cx) else { return };
            self.settle_offer(accepts, cx);
        }
        while let Some(bot) = self.computer_to_move() {
            // It thinks while the stones of the move before are still falling.
            self.computer.think(&self.contest, bot, cx);
            let may_move = !self.table.is_moving() && self.pause.is_none();
            if !may_move {
                return;
            }
            let Some(token) = self.computer.take_move() else { return };
            if self.table.game().preview(&token).is_err() {
                return self.computer.fail();
            }
            self.enter(&token, cx);
        }
        let is_waiting = self.attention == Attention::Full && self.mover().is_some();
        if !is_waiting {
            self.computer.stop_pondering(cx);
        } else if self.far_seat() == Seat::Engine(Bot::TOP) && !self.hint.is_waiting() {
            self.computer.ponder(self.table.game(), cx);
        }
    }

    fn next_round(&mut self, cx: &mut Context) {
        if self.table.is_round_over() {
            self.table.next_round(cx);
            self.is_catching_up = true;
            self.refresh();
            let (names, round) = (self.table.names(), self.table.game().round());
            let reading = words::board_reading(names, &self.table.board(), self.contest.near());
            cx.say(sentences([
                t!("round-begins", game = names.game.name(), round = round),
                reading,
            ]));
        }
    }

    fn ask_hint(&mut self, cx: &mut Context) {
        match self.mover() {
            None => cx.remark(t!("hint-over")),
            Some(_) if self.contest.is_online() => cx.remark(self.contest.why_no_help()),
            Some(side) if !self.is_here(side) => {
                cx.remark(about!(self.table.names(), side, "not-your-turn"));
            }
            Some(_) => {
                if !self.is_computer_asked() && self.allow_help(cx) {
                    self.computer.stop_pondering(cx);
                    self.hint.ask(&self.table, cx);
                }
            }
        }
    }

    /// Drops whatever is under way at the board.
    pub(crate) fn interrupt(&mut self, cx: &mut Context) {
        self.computer.stop(cx);
        self.table.interrupt();
        self.hint = Hint::default();
        if let Some(search) = &mut self.best_move {
            search.pause();
        }
    }
}

impl Activity for Play {
    fn update(&mut self, input: TableInput, cx: &mut Context) {
        self.charge_clock(cx);
        match input {
            TableInput::Press(place) => self.press(place, cx),
            TableInput::Consider(pit) => self.table.consider(pit),
            TableInput::Rest(id) => {
                if self.table.rest(id) && self.mover().is_some_and(|side| !self.is_here(side)) {
                    self.pause = cx.pause_between_moves(PlayInput::Wake);
                }
            }
            TableInput::Move(token) if self.is_open() => self.enter(&token, cx),
            TableInput::Move(_) => {}
            TableInput::Undo | TableInput::Cancel if self.put_back() => cx.say(t!("move-put-back")),
            TableInput::Undo => self.undo(cx),
            TableInput::Redo => self.redo(cx),
            TableInput::GoTo(target) => self.go_to(target, true, cx),
            TableInput::Cancel if self.card == ResultCard::Shown => {
                self.card = ResultCard::PutAside;
            }
            TableInput::Cancel => {}
            TableInput::Hint => self.ask_hint(cx),
            TableInput::Reply(reply) => {
                let advised = self.hint.hear(&reply, &self.table, cx);
                if let (Some(token), Some(set_up)) = (advised, &mut self.set_up) {
                    set_up.copy(token);
                }
                if let Some(search) = &mut self.best_move {
                    search.hear(&reply, self.contest.game());
                }
                self.computer.hear(reply);
            }
            TableInput::EngineFailed if self.computer.is_thinking() => self.computer.fail(),
            TableInput::EngineFailed => {
                self.hint.fail(cx);
                if let Some(search) = &mut self.best_move {
                    search.give_up();
                }
            }
            TableInput::Retry => self.computer.stop(cx),
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.interrupt(cx);
        self.proceed(Attention::Elsewhere, cx);
    }

    fn view(&self, cx: &Context) -> View {
        self.show(cx)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn link(&self) -> Link {
        let public = self.contest.public();
        let mut link = Link::new(public.game().clone());
        link.name = public.save().rules_name.clone();
        link.side = public.near();
        link.details.names.clone_from(&public.details().names);
        link.details.conclusion = public.details().conclusion;
        link
    }

    fn subject(&self, _near: Side) -> Subject {
        Subject::of(&self.contest).at(self.cursor())
    }
}
