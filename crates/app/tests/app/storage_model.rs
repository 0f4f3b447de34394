//! Tabs that share one device, doing anything in any order while the database fails and lags.
//! No move that was played is ever lost, and no result changes.

use std::collections::BTreeSet;

use mancala_app::Effect;
use mancala_app::input::{
    LibraryInput, NewGameInput, PageInput, PlayInput, StackInput, TableInput,
};
use mancala_records::Save;
use mancala_rules::Side;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::driver::{Browser, Driver};

const SEEDS: u64 = 60;
const STEPS: usize = 120;

const RECORDS: [&str; 2] = ["[Variant \"oware\"]\n1. A a *", "[Variant \"oware\"]\n1. B b 2. C *"];
const LINKS: [&str; 2] = ["game=oware&opponent=human&moves=D.d", "game=oware&opponent=human"];

/// A game's moves, and then its resignation if it has one.
type Line = Vec<String>;

fn line(save: &Save) -> Line {
    let ending = save.details().conclusion.map(|it| format!("{:?}", it.result));
    save.sheet().moves.iter().cloned().chain(ending).collect()
}

struct Tab {
    page: Driver,
    /// Tells this visit from every other.
    visit: usize,
    /// The id and the line of the game that it last showed.
    shown: (String, Line),
}

/// A line that must survive, and the visit in which its last move was played.
struct Promise {
    line: Line,
    visit: usize,
    /// The visits that were shown it. Only they, and its player, can take it back.
    seen_by: Vec<usize>,
}

struct World {
    random: Pcg32,
    browser: Browser,
    tabs: Vec<Tab>,
    visits: usize,
    promises: Vec<Promise>,
    backups: Vec<String>,
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn visit(&mut self, page: Driver) -> Tab {
        self.visits += 1;
        Tab { page, visit: self.visits, shown: Default::default() }
    }

    /// Lets a tab's database answer until it has nothing left to ask.
    fn drain(page: &mut Driver) {
        while page.waiting.is_some() {
            page.answer_database();
        }
    }

    fn step(&mut self) {
        let (index, action, choice) = (self.below(self.tabs.len()), self.below(40), self.below(60));
        let Tab { page, visit, .. } = &mut self.tabs[index];
        let (visit, before) = (*visit, line(&page.save()));
        let stored = page.games.saves();
        let some_id = stored.get(choice % stored.len().max(1)).map(|save| save.id.clone());
        let mut is_own = false;
        match action {
            0..=11 if !page.enabled().is_empty() => {
                let (pits, was_over) = (page.enabled(), page.save().summary().result.is_some());
                let kept = page.view().moves.played;
                page.press(&pits[choice % pits.len().min(2)]);
                if !was_over
                    && !line(&page.save()).starts_with(&before)
                    && !before.starts_with(&line(&page.save()))
                {
                    self.promises.retain(|it| {
                        let is_taken_back = it.line.len() > kept && before.starts_with(&it.line);
                        !(is_taken_back && (it.visit == visit || it.seen_by.contains(&visit)))
                    });
                }
                is_own = true;
            }
            0..=14 => page.send(TableInput::Undo),
            15..=22 => page.answer_database(),
            23 => page.games.blocked.set(choice % 2 == 0),
            24 => page.games.full.set(choice % 3 == 0),
            25 => page.wait(30_000),
            26 => page.hear_other_tabs(),
            27 => {
                [true, false].into_iter().for_each(|hidden| page.send(StackInput::Hidden(hidden)));
            }
            28 => page.start([NewGameInput::OpponentStarts(false)]),
            29 => page.send(PageInput::Link(LINKS[choice % 2].into())),
            30 => page.take_text(RECORDS[choice % 2]),
            31 => some_id.into_iter().for_each(|id| page.send(LibraryInput::Resume(id))),
            32 => {
                page.send(PlayInput::Resign(Side::ALL[choice % 2]));
                is_own = true;
            }
            33 => page.send(LibraryInput::BackUp),
            34 if !self.backups.is_empty() => {
                page.take_text(&self.backups[choice % self.backups.len()]);
            }
            35 => {
                // Deleting gives up what that game holds, and nothing else.
                World::drain(page);
                let Some(id) = some_id else { return };
                let mut doomed =
                    Vec::from_iter(page.games.saves().into_iter().filter(|it| it.id == id));
                doomed.extend(page.unsaved().into_iter().filter(|it| it.id == id));
                page.send(LibraryInput::Delete(id));
                World::drain(page);
                self.promises
                    .retain(|it| doomed.iter().all(|save| !line(save).starts_with(&it.line)));
            }
            34..=37 => {
                // A request that was under way may or may not have been carried out.
                if let Some(request) = page.waiting.clone().filter(|_| choice % 2 == 0) {
                    page.games.answer(request);
                }
                let page = page.reload();
                self.tabs[index] = self.visit(page);
            }
            _ => self.tabs[index] = self.visit(self.browser.open("")),
        }
        self.note(index, is_own, &before);
    }

    fn note(&mut self, index: usize, is_own: bool, before: &Line) {
        let Tab { page, visit, shown } = &mut self.tabs[index];
        page.send(StackInput::ClosePanels);
        for effect in page.given.drain(..) {
            if let Effect::Download { text, .. } = effect {
                self.backups.push(text);
            }
        }
        let now = line(&page.save());
        if is_own && now != *before {
            self.promises.push(Promise { line: now.clone(), visit: *visit, seen_by: Vec::new() });
        } else if !is_own && (page.save().id, now.clone()) != *shown {
            let opened = self.promises.iter_mut().filter(|it| now.starts_with(&it.line));
            opened.for_each(|it| it.seen_by.push(*visit));
        }
        *shown = (page.save().id, now);
    }
}

fn run(seed: u64) -> usize {
    let browser = Browser { is_slow: true, ..Browser::default() };
    let random = Pcg32::seed_from_u64(seed);
    let mut world = World {
        random,
        browser,
        tabs: Vec::new(),
        visits: 0,
        promises: Vec::new(),
        backups: Vec::new(),
    };
    for fragment in [LINKS[1], "", ""].into_iter().take(2 + seed as usize % 2) {
        let tab = world.visit(world.browser.open(fragment));
        world.tabs.push(tab);
    }
    (0..STEPS).for_each(|_| world.step());

    // Every tab is closed as it stands, and a new one is opened once storage works again.
    world.browser.games.blocked.set(false);
    world.browser.games.full.set(false);
    let mut last = world.browser.open("");
    World::drain(&mut last);
    let lines: BTreeSet<Line> = last.games.saves().iter().map(line).collect();
    for Promise { line, .. } in &world.promises {
        assert!(
            lines.iter().any(|it| it.starts_with(line)),
            "seed {seed} lost {line:?}: {lines:?}"
        );
    }
    assert_eq!(last.unsaved(), [], "seed {seed}");
    world.promises.len()
}

#[test]
fn no_move_that_was_played_is_lost() {
    let promises: usize = (0..SEEDS).map(run).sum();
    assert!(promises > 10 * SEEDS as usize, "only {promises} moves were at stake");
}
