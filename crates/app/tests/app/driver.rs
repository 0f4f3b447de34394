//! Stands in for the page: a shelf, timers, a real engine, and a board that is at rest at once.

use std::collections::BTreeMap;

use mancala_app::view::View;
use mancala_app::{App, Boot, Effect, GAME_KEY, Input};
use mancala_engine::{Engine, Request};
use mancala_records::Save;
use mancala_rules::Place;

use crate::database::Database;

pub(crate) type Shelf = BTreeMap<String, String>;

pub(crate) struct Driver {
    pub(crate) app: App,
    pub(crate) shelf: Shelf,
    /// What only this tab has stored.
    pub(crate) own_shelf: Shelf,
    /// The request that the engine has not begun yet.
    pub(crate) request: Option<Request>,
    pub(crate) timers: Vec<(u32, u32)>,
    pub(crate) games: Database,
    /// The files, links and texts that were handed to the player.
    pub(crate) given: Vec<Effect>,
    engine: Engine,
}

impl Driver {
    pub(crate) fn open(fragment: &str) -> Driver {
        Driver::boot(Shelf::new(), fragment)
    }

    pub(crate) fn boot(shelf: Shelf, fragment: &str) -> Driver {
        Driver::boot_with(shelf, Database::default(), 1, fragment)
    }

    /// Another tab of the same browser.
    pub(crate) fn tab(&self, fragment: &str) -> Driver {
        Driver::boot_with(self.shelf.clone(), self.games.clone(), 2, fragment)
    }

    fn boot_with(shelf: Shelf, games: Database, seed: u64, fragment: &str) -> Driver {
        let read = |key: &str| shelf.get(key).cloned();
        let day_of = |_| "2026.03.01".to_owned();
        let (app, effects) = App::start(&Boot { shelf: &read, fragment, seed, now: 1_000, day_of });
        let engine = Engine::new(1 << 20);
        let mut driver = Driver {
            app,
            shelf,
            own_shelf: Shelf::new(),
            request: None,
            timers: Vec::new(),
            games,
            given: Vec::new(),
            engine,
        };
        driver.carry_out(effects);
        driver
    }

    pub(crate) fn reload(&self) -> Driver {
        Driver::boot(self.shelf.clone().into_iter().chain(self.own_shelf.clone()).collect(), "")
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut answers = Vec::new();
        for effect in effects {
            match effect {
                Effect::Ask(request) => self.request = Some(request),
                Effect::Save { json, .. } => drop(self.shelf.insert(GAME_KEY.into(), json)),
                Effect::Store { key, text } => drop(self.shelf.insert(key, text)),
                Effect::StoreForTab { key, text } => drop(self.own_shelf.insert(key, text)),
                Effect::Wake { id, ms } => self.timers.push((id, ms)),
                Effect::Library(request) => answers.extend(self.games.answer(request, &self.shelf)),
                given => self.given.push(given),
            }
        }
        answers.into_iter().for_each(|answer| self.send(Input::Library(answer)));
    }

    /// Sends an input and lets no time pass.
    pub(crate) fn send(&mut self, input: Input) {
        let effects = self.app.update(input, 2_000);
        self.carry_out(effects);
    }

    /// The engine's replies to a request.
    pub(crate) fn replies(&mut self, request: Request) -> Vec<Input> {
        let (mut replies, clock) = (Vec::new(), std::cell::Cell::new(0.0));
        self.engine.submit(request);
        while self.engine.is_busy() {
            clock.set(clock.get() + 200.0);
            replies.extend(self.engine.step(|| clock.get()));
        }
        replies.into_iter().map(Input::Reply).collect()
    }

    /// Lets the stones fall, the engine answer and timers of under a second run out.
    pub(crate) fn settle(&mut self) {
        loop {
            if let Some(motion) = &self.view().scene.motion {
                let mut board = motion.from;
                motion.events.iter().for_each(|&event| board.apply(event));
                let end = self.view().scene.board;
                board.set_turn(end.turn());
                let annulled = motion.events.contains(&mancala_rules::Event::Annul);
                assert!(
                    annulled || motion.events.is_empty() || board == end,
                    "the motion leads to the scene's board"
                );
                self.send(Input::Rest(motion.id));
            } else if let Some(request) = self.request.take() {
                self.replies(request).into_iter().for_each(|reply| self.send(reply));
            } else if let Some(index) = self.timers.iter().position(|timer| timer.1 < 1_000) {
                let (id, _) = self.timers.remove(index);
                self.send(Input::Wake(id));
            } else {
                return;
            }
        }
    }

    pub(crate) fn view(&self) -> View {
        self.app.view()
    }

    pub(crate) fn pit(&self, name: &str) -> Place {
        Place::Pit(self.app.rules().shape().pit(name).unwrap())
    }

    /// Presses each of the named pits in turn, waiting for the board in between.
    pub(crate) fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            self.send(Input::Press(self.pit(name)));
            self.settle();
        }
    }

    /// Presses the button with this label, on the result or in the toolbar.
    pub(crate) fn click(&mut self, label: &str) {
        let view = self.view();
        let mut actions = view.card.iter().flat_map(|card| &card.actions).chain(&view.actions);
        let action = actions.find(|action| action.label == label);
        self.send(action.unwrap_or_else(|| panic!("no {label} button")).input.clone().unwrap());
        self.settle();
    }

    /// The names of the pits that can be pressed.
    pub(crate) fn enabled(&self) -> Vec<String> {
        let (scene, shape) = (self.view().scene, self.app.rules().shape());
        scene.spots.iter().filter(|spot| spot.enabled).map(|spot| shape.name(spot.pit)).collect()
    }

    pub(crate) fn save(&self) -> Save {
        Save::from_json(&self.shelf[GAME_KEY]).unwrap()
    }

    /// The saved moves.
    pub(crate) fn moves(&self) -> String {
        self.save().sheet().moves.join(" ")
    }

    pub(crate) fn last_said(&self) -> String {
        self.app.log().last().unwrap().1.clone()
    }

    pub(crate) fn notice(&self) -> String {
        self.app.notice().map(|notice| notice.text.clone()).unwrap_or_default()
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
