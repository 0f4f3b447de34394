//! Stands in for the page: storage, timers, a real engine, and a board that is at rest at once.

use std::cell::Cell;
use std::rc::Rc;

use mancala_app::input::{NewGameInput, StackInput, StorageInput, TableInput};
use mancala_app::ladder::Bot;
use mancala_app::library::LibraryView;
use mancala_app::new_game::{Form, RulesForm};
use mancala_app::view::{Action, Screen, Sheet, View};
use mancala_app::{App, Boot, Effect, Input, Need, Panel, Time, learn, share, storage};
use mancala_engine::{Engine, Level, Request};
use mancala_records::Save;
use mancala_rules::Place;

use crate::memory::Memory;

/// What the tabs of one browser share, and how a tab is opened in it.
#[derive(Clone, Default)]
pub(crate) struct Browser {
    pub(crate) shelf: Memory,
    pub(crate) games: Memory,
    pub(crate) collections: Memory,
    /// The database answers only when [`Driver::answer_database`] is called.
    pub(crate) is_slow: bool,
    pub(crate) is_hidden: bool,
    pub(crate) is_file: bool,
    pub(crate) lacks_online: bool,
    /// Nothing can be fetched while a page starts.
    pub(crate) starts_offline: bool,
    pub(crate) visits: Rc<Cell<u64>>,
}

pub(crate) struct Driver {
    pub(crate) app: App,
    pub(crate) browser: Browser,
    pub(crate) shelf: Memory,
    /// What only this tab has stored.
    pub(crate) own_shelf: Memory,
    pub(crate) games: Memory,
    pub(crate) address: String,
    pub(crate) now: Time,
    /// The request that the engine has not begun yet.
    pub(crate) request: Option<Request>,
    /// The same for the second engine, which answers only in the tests of it.
    pub(crate) second: Option<Request>,
    /// The second engine has been asked for, and not ended.
    pub(crate) has_second: bool,
    /// The request that the database has not begun yet.
    pub(crate) waiting: Option<storage::Request>,
    /// Each timer's input, and the steady time at which it is due.
    pub(crate) timers: Vec<(Input, u64)>,
    /// The files, links and texts that were handed to the player.
    pub(crate) given: Vec<Effect>,
    /// How often the focus was sent to the board.
    pub(crate) focused: usize,
    engine: Engine,
}

impl Browser {
    pub(crate) fn open(&self, fragment: &str) -> Driver {
        self.open_with(Memory::default(), fragment)
    }

    pub(crate) fn open_with(&self, own_shelf: Memory, fragment: &str) -> Driver {
        let visit = self.visits.get() + 1;
        self.visits.set(visit);
        let now = Time { wall: visit * 1_000, ..Time::default() };
        let (app, effects) = App::start(Boot {
            device: Box::new(self.shelf.clone()),
            tab: Box::new(own_shelf.clone()),
            fragment: fragment.to_owned(),
            seed: visit,
            now,
            day_of: |_| "2026.03.01".to_owned(),
            is_hidden: self.is_hidden,
            is_file: self.is_file,
            unmet: Need::at_start(fragment, &own_shelf).filter(|_| self.starts_offline),
            relays: (!self.lacks_online).then(|| "ws://127.0.0.1:1".to_owned()),
        });
        let mut driver = Driver {
            app,
            browser: self.clone(),
            shelf: self.shelf.clone(),
            own_shelf,
            games: self.games.clone(),
            address: fragment.to_owned(),
            now,
            request: None,
            second: None,
            has_second: false,
            waiting: None,
            timers: Vec::new(),
            given: Vec::new(),
            focused: 0,
            engine: Engine::new(1 << 20),
        };
        driver.carry_out(effects);
        driver
    }
}

/// Defines a method that returns what a panel shows.
macro_rules! sheet {
    ($name:ident, $panel:ident, $view:ty) => {
        pub(crate) fn $name(&self) -> $view {
            let Sheet::$panel(view) = self.app.sheet(Panel::$panel) else { unreachable!() };
            view
        }
    };
}

/// The choice of a level in the new-game panel.
pub(crate) fn level(number: u8) -> NewGameInput {
    NewGameInput::Bot(Bot::Level(Level::new(number).unwrap()))
}

impl Driver {
    pub(crate) fn open(fragment: &str) -> Driver {
        Browser::default().open(fragment)
    }

    /// A visit to a browser that has this text under this key.
    pub(crate) fn holding(key: &str, text: &str) -> Driver {
        Browser { shelf: Memory::holding(key, text), ..Browser::default() }.open("")
    }

    /// Another tab of the same browser.
    pub(crate) fn tab(&self, fragment: &str) -> Driver {
        self.browser.open(fragment)
    }

    /// The page as it comes back, having been hidden on its way out as a browser would.
    pub(crate) fn reload(&mut self) -> Driver {
        self.send(StackInput::Hidden(true));
        self.browser.open_with(self.own_shelf.clone(), &self.address)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Ask(request) => self.request = Some(request),
                Effect::AskSecond(request) => {
                    (self.second, self.has_second) = (Some(request), true);
                }
                Effect::EndSecond => (self.second, self.has_second) = (None, false),
                Effect::Database(request) => assert_eq!(self.waiting.replace(request), None),
                Effect::Address(fragment) => self.address = fragment,
                Effect::Later { input, ms } => {
                    self.timers.push((input, self.now.steady + u64::from(ms)));
                }
                Effect::FocusBoard => self.focused += 1,
                given => self.given.push(given),
            }
        }
        if !self.browser.is_slow {
            self.answer_database();
        }
    }

    pub(crate) fn answer_database(&mut self) {
        let answers = self.waiting.take().map(|request| match request {
            storage::Request::Collections(_) => self.browser.collections.answer(request),
            _ => self.games.answer(request),
        });
        answers.into_iter().flatten().for_each(|answer| self.send(answer));
    }

    /// Sends an input and lets no time pass.
    pub(crate) fn send(&mut self, input: impl Into<Input>) {
        let effects = self.app.update(input.into(), self.now);
        self.carry_out(effects);
    }

    /// Tells the tab what other tabs have put on the shelf.
    pub(crate) fn hear_other_tabs(&mut self) {
        self.send(StorageInput::ChangedElsewhere);
    }

    /// Lets time pass, and the timers that are due in it run out.
    pub(crate) fn wait(&mut self, ms: u64) {
        let end = self.now.steady + ms;
        while let Some(index) = self.next_timer(end) {
            let (input, due) = self.timers.remove(index);
            self.now.steady = self.now.steady.max(due);
            self.send(input);
        }
        self.now.steady = end;
    }

    /// Comes back to the tab at noon (UTC) of this day since 1970.
    pub(crate) fn go_to_day(&mut self, day: u64) {
        self.now.wall = (day * 24 + 12) * 3_600_000;
        self.send(StackInput::Hidden(false));
    }

    fn next_timer(&self, end: u64) -> Option<usize> {
        let due = self.timers.iter().enumerate().filter(|(_, timer)| timer.1 <= end);
        due.min_by_key(|(_, timer)| timer.1).map(|(index, _)| index)
    }

    sheet!(new_game, NewGame, Box<Form>);
    sheet!(house_rules, HouseRules, RulesForm);
    sheet!(library_view, Games, LibraryView);
    sheet!(share, Share, share::Form);
    sheet!(contents, Learn, Box<learn::Contents>);

    /// Starts the game that the new-game panel holds after these choices.
    pub(crate) fn start(&mut self, choices: impl IntoIterator<Item = NewGameInput>) {
        self.send(Panel::NewGame);
        choices.into_iter().chain([NewGameInput::Start]).for_each(|choice| self.send(choice));
        self.settle();
    }

    /// The engine's replies to a request.
    pub(crate) fn replies(&mut self, request: Request) -> Vec<Input> {
        let (mut replies, clock) = (Vec::new(), Cell::new(0.0));
        self.engine.submit(request);
        while self.engine.is_busy() {
            clock.set(clock.get() + 200.0);
            replies.extend(self.engine.step(|| clock.get()));
        }
        replies.into_iter().map(|reply| TableInput::Reply(reply).into()).collect()
    }

    /// Lets the stones fall, the engine answer and the pauses between moves end. No time passes.
    pub(crate) fn settle(&mut self) {
        loop {
            let Screen { view, sheet, .. } = self.screen();
            let is_waiting = view.scene.busy || matches!(sheet, Some((Panel::Games, _)));
            if let Some(motion) = &view.scene.motion {
                let mut board = motion.from;
                motion.events.iter().for_each(|&event| board.apply(event));
                let end = view.scene.board;
                board.set_turn(end.turn());
                let annulled = motion.events.contains(&mancala_rules::Event::Annul);
                assert!(
                    annulled || motion.events.is_empty() || board == end,
                    "the motion leads to the scene's board"
                );
                self.send(TableInput::Rest(motion.id));
            } else if let Some(request) = self.request.take() {
                self.replies(request).into_iter().for_each(|reply| self.send(reply));
            } else if let Some(index) =
                self.next_timer(self.now.steady + 450).filter(|_| is_waiting)
            {
                let (input, _) = self.timers.remove(index);
                self.send(input);
            } else {
                return;
            }
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        self.app.screen()
    }

    pub(crate) fn view(&self) -> View {
        self.screen().view
    }

    pub(crate) fn panel(&self) -> Option<Panel> {
        self.screen().sheet.map(|(panel, _)| panel)
    }

    pub(crate) fn pit(&self, name: &str) -> Place {
        Place::Pit(self.app.rules().shape().pit(name).unwrap())
    }

    /// Presses each of the named pits in turn, waiting for the board in between.
    pub(crate) fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            self.send(TableInput::Press(self.pit(name)));
            self.settle();
        }
    }

    /// Presses the button with this label, on the result, the toolbar, the notice, the menu or a question.
    pub(crate) fn click(&mut self, label: &str) {
        let action = self.actions().into_iter().find(|action| action.label == label);
        self.send(action.unwrap_or_else(|| panic!("no {label} button")).input.unwrap());
        self.settle();
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        let Screen { view, notice, sheet, .. } = self.screen();
        let shown = match sheet {
            Some((_, Sheet::Menu(menu))) => menu.endings,
            Some((_, Sheet::Question(question))) => question.actions,
            _ => view.card.into_iter().flat_map(|card| card.actions).chain(view.actions).collect(),
        };
        shown.into_iter().chain(notice.into_iter().flat_map(|notice| notice.actions)).collect()
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.actions().into_iter().map(|action| action.label).collect()
    }

    /// The moves up to the position on the board.
    pub(crate) fn shown(&self) -> String {
        self.save().sheet().moves[..self.view().moves.played].join(" ")
    }

    /// The names of the pits that can be pressed.
    pub(crate) fn enabled(&self) -> Vec<String> {
        let (scene, shape) = (self.view().scene, self.app.rules().shape());
        scene.spots.iter().filter(|spot| spot.enabled).map(|spot| shape.name(spot.pit)).collect()
    }

    pub(crate) fn save(&self) -> Save {
        Save::from_json(&self.own_shelf.text("game")).unwrap()
    }

    /// The games in the journal, which the database has yet to confirm.
    pub(crate) fn unsaved(&self) -> Vec<Save> {
        let entries = self.shelf.entries.borrow();
        let journal = entries.iter().filter(|(key, _)| key.starts_with("unsaved."));
        journal.map(|(_, text)| Save::from_json(text).unwrap()).collect()
    }

    /// The saved moves.
    pub(crate) fn moves(&self) -> String {
        self.save().sheet().moves.join(" ")
    }

    pub(crate) fn last_said(&self) -> String {
        self.app.log().last().unwrap().1.clone()
    }

    pub(crate) fn notice(&self) -> String {
        self.screen().notice.map(|notice| notice.text).unwrap_or_default()
    }

    /// Plays on, pressing a different pit each time, until the game or match is over.
    pub(crate) fn play_out(&mut self) {
        self.settle();
        for step in 0..20_000usize {
            let (view, enabled) = (self.view(), self.enabled());
            if self.save().summary().result.is_some() {
                return;
            } else if view.card.is_some() {
                self.click("Next round");
            } else if view.actions.iter().any(|action| action.label == "Done") {
                self.click("Done");
            } else {
                assert!(!enabled.is_empty(), "stuck after {}", self.moves());
                self.press(&enabled[(step.wrapping_mul(2_654_435_761) >> 9) % enabled.len()]);
            }
        }
        panic!("the game does not end");
    }
}
