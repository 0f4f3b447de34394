//! Playing a game against a person or the computer: whose turn it is, and the series.

mod computer;
mod friend;
mod history;
mod set_up;
mod show;

use std::rc::Rc;

use mancala_engine::Level;
use mancala_records::{Link, Opponent, Save};
use mancala_rules::{Game, Pit, Place, Setting, Side, Start, Turn};

use crate::activity::Activity;
use crate::coach::{Hint, Subject};
use crate::context::Context;
use crate::input::{Effect, Input};
use crate::move_list::MoveList;
use crate::new_game::Draft;
use crate::t;
use crate::table::Table;
use crate::view::View;
use crate::words::{self, Names, Verdict, Who};
use computer::Computer;
use set_up::SetUp;

/// The storage key of the game in progress.
pub const GAME_KEY: &str = "game";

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
        let [one, two] = Who::facing(save.opponent);
        let names = Names::new(game.rules().game(), save.side, one, two);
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
        play.computer.pause(cx);
        play.refresh(cx);
        play.proceed(cx);
        play
    }

    /// Starts a game. South always moves first, so the starter takes that side.
    pub(crate) fn start(draft: &Draft, score: [u32; 2], cx: &mut Context) -> Play {
        let game = Game::new(draft.rules, Start::Opening { deal: cx.random() });
        let game = game.expect("an opening is always playable");
        let side = if draft.opponent_starts { Side::North } else { Side::South };
        let mut save = Save::new(cx.game_id(), &game, draft.opponent, side, cx.now);
        (save.score, save.rules_name) = (score, draft.rules_name.clone());
        Play::open(save, game, cx)
    }

    /// Opens the game of a link.
    pub(crate) fn from_link(link: Link, opponent: Opponent, cx: &mut Context) -> Play {
        let mut game = link.game;
        // A link to house rules with a random start leaves the dealing to whoever opens it.
        if game.plies().is_empty() && *game.start() == Start::default() {
            game = Game::new(*game.rules(), Start::Opening { deal: cx.random() }).unwrap_or(game);
        }
        let opponent = link.opponent.unwrap_or(opponent);
        let mut save = Save::new(cx.game_id(), &game, opponent, link.side, cx.now);
        save.rules_name = link.name;
        Play::open(save, game, cx)
    }

    pub(crate) fn game(&self) -> &Game {
        self.table.game()
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    /// Changes what is stored with the game, though not its moves.
    pub(crate) fn relabel(&mut self, change: impl FnOnce(&mut Save), cx: &mut Context) {
        change(&mut self.save);
        self.store(cx);
    }

    /// The game as a link that opens just as it is here.
    fn link_here(&self) -> Link {
        let mut link = Link::new(self.game().clone());
        (link.opponent, link.side) = (Some(self.save.opponent), self.save.side);
        link.name = self.save.rules_name.clone();
        link
    }

    /// The choices that would start this game again.
    pub(crate) fn draft(&self) -> Draft {
        Draft {
            rules: *self.game().rules(),
            rules_name: self.save.rules_name.clone(),
            opponent: self.save.opponent,
            opponent_starts: self.save.side == Side::North,
        }
    }

    /// The next game of the series. The winner starts; after a draw, whoever did not.
    pub(crate) fn rematch(&self, cx: &mut Context) -> Play {
        let winner = self.game().outcome().and_then(|outcome| outcome.winner);
        let opponent_starts = winner.unwrap_or(Side::North) != self.save.side;
        Play::start(&Draft { opponent_starts, ..self.draft() }, self.score(), cx)
    }

    /// The games that player one and player two have won, this one included.
    fn score(&self) -> [u32; 2] {
        let mut score = self.save.score;
        if let Some(winner) = self.game().outcome().and_then(|outcome| outcome.winner) {
            let wins = &mut score[usize::from(winner != self.save.side)];
            *wins = wins.saturating_add(1);
        }
        score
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

    fn press(&mut self, place: Place, cx: &mut Context) {
        if self.table.is_moving() {
            return;
        }
        let pit = match place {
            _ if self.table.is_round_over() => return cx.remark(t!("status-round-over")),
            _ if self.looking_back => return cx.remark(self.status(cx)),
            _ if self.mover().is_some() && !self.is_open() => {
                return cx.remark(self.table.names().about(!self.save.side, "not-your-turn", &[]));
            }
            Place::Pit(pit) => pit,
            _ => return cx.remark(t!("illegal-store")),
        };
        if self.set_up.is_some() {
            self.arrange(pit, cx);
        } else if self.may_choose_early(pit) {
            self.early = Some(pit);
            cx.say(self.table.names().about(pit.side(), "story-secret", &[]));
        } else if let Some(token) = self.table.press(pit, cx) {
            let early = self.early.take().map(|pit| self.table.names().pit(pit));
            [token].into_iter().chain(early).for_each(|token| self.play(&token, cx));
        }
    }

    /// When two people here choose at once, either may tap first.
    fn may_choose_early(&self, pit: Pit) -> bool {
        self.table.turn() == Some(Turn::Both)
            && self.save.opponent == Opponent::Human
            && self.early.is_none()
            && pit.side() == Side::North
            && self.table.board().count(Place::Pit(pit)) > 0
    }

    fn arrange(&mut self, pit: Pit, cx: &mut Context) {
        let Some(set_up) = self.set_up.as_mut().filter(|set_up| set_up.can_press(pit)) else {
            return cx.remark(t!("set-up-refused"));
        };
        set_up.press(pit);
        self.hint = Hint::default();
        let label = words::pit_label(self.table.names(), &set_up.lay_on(self.table.board()), pit);
        cx.say(t!("set-up-pressed", pit = label, count = set_up.in_hand()));
    }

    fn play(&mut self, token: &str, cx: &mut Context) {
        let arranged = self.set_up.is_some() && self.table.turn() != Some(Turn::Blind);
        if let Err(why) = self.table.play(token, self.save.side, cx) {
            return cx.remark(words::illegal(why));
        }
        if arranged {
            // The player has just put those seeds down; there is no need to watch it again.
            self.table.jump(|_| {});
        }
        // Playing the move that was taken back keeps the rest for redo.
        let mut undone = self.save.undone().to_vec();
        if undone.pop().is_none_or(|next| next != token) {
            undone.clear();
        }
        self.changed(undone, cx);
        self.hint.follow(&self.table, cx);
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

    fn store(&self, cx: &mut Context) {
        cx.keep(&self.save);
        if !cx.untouchable.contains(&GAME_KEY) {
            let mut link = self.link_here();
            link.id = (self.save.opponent == Opponent::Friend).then(|| self.save.id.clone());
            cx.effects.push(Effect::Save { json: self.save.to_json(), fragment: link.to_string() });
        }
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
        if self.clock.is_none() {
            self.clock = self.clock_seconds().map(|seconds| cx.wake_in(u32::from(seconds) * 1000));
        }
    }

    /// The time allowed for beginning this move. It waits for a player who has left the table.
    fn clock_seconds(&self) -> Option<u8> {
        let last_own = self.game().plies().iter().rfind(|ply| Some(ply.mover()) == self.mover());
        let running = self.is_open()
            && self.set_up.is_none()
            && !self.table.is_asking()
            && self.save.undone().is_empty()
            && last_own.is_none_or(|ply| ply.token() != PASS);
        self.game().rules().number(Setting::MoveClock).filter(|_| running)
    }
}

/// The move of a player whose time has run out.
const PASS: &str = "pass";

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
                self.table.next_round();
                self.card_dismissed = false;
                self.computer.pause(cx);
                let (round, board) = (self.game().round(), self.table.board());
                let reading = words::board_reading(self.table.names(), &board, self.save.side);
                cx.say(t!("round-begins", round = round, board = reading));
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
            Input::Wake(id) if self.clock == Some(id) && self.clock_seconds().is_some() => {
                self.play(PASS, cx);
            }
            Input::Wake(id) => {
                self.clock.take_if(|clock| *clock == id);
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
