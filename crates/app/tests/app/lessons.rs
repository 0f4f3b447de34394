//! Every lesson, played through against the rules, and the progress that is kept.

use std::sync::LazyLock;

use mancala_app::Input;
use mancala_app::Variant;
use mancala_app::input::{LearnInput, NewGameInput, TableInput};
use mancala_app::new_game::Against;
use mancala_app::prefs::Pace;
use mancala_records::Link;
use mancala_rules::{Event, Game, GameId, Side};

use crate::driver::Driver;

/// For each lesson on a rule, words that the rules' own account of its moves must hold, so that what a
/// lesson claims is what happens. Where the pit has to be found, no other move may earn them.
const FACTS: &[(&str, &str)] = &[
    ("kalah-sow", "ending in E"),
    ("kalah-store", "you 1,"),
    ("kalah-again", "You go again"),
    ("kalah-round", "ending in B. Score: you 10, the computer 9"),
    ("kalah-capture", "captured 7 stones from c, D"),
    ("mancala-lone", "captured 1 stone from C"),
    ("kalah-lone", "ending in C. Score: you 15"),
    ("mancala-end", "you 25, the computer 20. RowEmpty"),
    ("kalah-end", "you 25, the computer 23. RowEmpty"),
    ("avalanche-sow", "played B, ending in E"),
    ("avalanche-relay", "with 1 relay, ending in F"),
    ("avalanche-store", "ending in b. Score: you 14"),
    ("avalanche-again", "with 1 relay, ending in your store. You go again"),
    ("avalanche-lone", "ending in C. Score: you 12"),
    ("avalanche-big", "Score: you 6,"),
    ("mangala-sow", "played B, ending in E"),
    ("mangala-single", "ending in D. Score"),
    ("mangala-again", "You go again"),
    ("mangala-even", "captured 6 stones from c"),
    ("mangala-capture", "captured 7 stones from c, D"),
    ("mangala-careful", "captured 2 stones from a. Score: you 22, the computer 26"),
    ("mangala-end", "you 25, the computer 23. RowEmpty(South)"),
    ("oware-sow", "ending in c. Score: you 0"),
    ("oware-capture", "captured 3 seeds from c"),
    ("oware-chain", "captured 7 seeds from d, c, b"),
    ("oware-lap", "ending in F"),
    ("oware-feed", "ending in c"),
    ("oware-slam", "Nothing was captured"),
    ("wari-slam", "ending in B"),
    ("oware-win", "you 25, the computer 12. Majority"),
    ("oware-starve", "you 25, the computer 23. CannotFeed(South)"),
    ("oware-repeat", "you 24, the computer 24. Repetition"),
    ("sungka-sow", "ending in b. Score: you 36"),
    ("sungka-again", "played D, ending in your store"),
    ("sungka-relay", "with 1 relay"),
    ("sungka-capture", "captured 9 shells from d, D"),
    ("sungka-lone", "ending in B. Score: you 45"),
    ("congkak-lone", "captured 1 shell from B"),
    ("sungka-together", "You chose in secret"),
    ("sungka-end", "you 51, the computer 47. BoardEmpty"),
    ("congkak-end", "you 51, the computer 47. RowEmpty"),
    ("toguz-sow", "ending in 9"),
    ("toguz-single", "ending in 4"),
    ("toguz-even", "captured 8 balls from pit 3"),
    ("toguz-tuzdyk", "is now your tuzdyk"),
    ("toguz-toll", "Your tuzdyk took 1 ball"),
    ("toguz-ninth", "ending in 9. Score: you 55"),
    ("toguz-twin", "ending in 3. Score: you 52"),
    ("toguz-win", "you 83, the computer 60. Majority"),
    ("toguz-atsyrau", "you 85, the computer 77. RowEmpty(North)"),
    ("bestemshe-sow", "ending in 5"),
    ("bestemshe-single", "ending in 4"),
    ("bestemshe-even", "captured 6 balls from pit 3"),
    ("bestemshe-odd", "ending in 2. Score: you 20"),
    ("bestemshe-win", "you 26, the computer 10. Majority"),
    ("bestemshe-atsyrau", "you 26, the computer 24. RowEmpty(North)"),
    ("pallanguzhi-sow", "ending in E. The next pit, F, was empty. Score"),
    ("pallanguzhi-relay", "with 1 relay, ending in F. The next pit, G, was empty. Score"),
    ("pallanguzhi-capture", "a, was empty. You captured 7 seeds from b"),
    ("pallanguzhi-own", "captured 6 seeds from D"),
    ("pallanguzhi-cow", "You took a cow: 4 seeds from B"),
    ("pallanguzhi-gift", "The computer took a cow: 4 seeds from a"),
    ("pallanguzhi-end", "you 37, the computer 33. RowEmpty(North)"),
    ("namnam-sow", "played B, ending in E"),
    ("namnam-relay", "with 1 relay"),
    ("namnam-four", "ending in b. You captured 4"),
    ("namnam-passing", "ending in D. You captured 4 seeds from C"),
    ("namnam-gift", "The computer captured 4 seeds from a"),
    ("namnam-feed", "ending in a"),
    ("namnam-end", "you 28, the computer 20. LastEight(South)"),
    ("bao-sow", "clockwise. The move ended in"),
    ("bao-relay", "After 1 relay"),
    ("bao-capture", "captured 2 seeds from a5"),
    ("bao-must", "captured 4 seeds from a6"),
    ("bao-kimbi", "ending in A5. You captured 4 seeds from a2"),
    ("bao-twice", "from a4, a7"),
    ("bao-takasa", "After 2 relays, the move ended in A7. On the board: you 24"),
    ("bao-sixteen", "On the board: you 24"),
    ("bao-kichwa", "played A8, ending in A5"),
    ("bao-win", "FrontRowEmpty(North)"),
    ("bao-namua", "On the board: you 11"),
    ("bao-namua-capture", "kichwa"),
    ("bao-house", "anticlockwise. The move ended in A5"),
    ("bao-safari", "Your house is gone"),
    ("bao-tax", "clockwise. The move ended in A"),
    ("bao-singles", "played A4"),
    ("bao-mtaji", "captured 8 seeds from a6. Your house is gone"),
    ("bao-takasia", "a3 is blocked"),
    ("omweso-set-up", "B1 to B8: 4, 4, 4, 4, 4, 4, 4, 4"),
    ("omweso-sow", "played B7, ending in A6"),
    ("omweso-relay", "with 1 relay"),
    ("omweso-capture", "ending in A5. You captured 5 seeds from a3, b3"),
    ("omweso-reverse", "in reverse"),
    ("omweso-win", "OnlySingles(North)"),
    ("omweso-heads", "EmitweEbiri"),
    ("omweso-akawumbi", "Akawumbi"),
    ("oanquan-sow", "Score: you 21, the computer 21"),
    ("oanquan-relay", "After 1 relay, the move ended in F"),
    ("oanquan-capture", "D, was empty. You captured 6 stones from E"),
    ("oanquan-chain", "captured 7 stones from b, d"),
    ("oanquan-halt", "Mandarin square F came next"),
    ("oanquan-mandarin", "captured a mandarin and 3 stones from F"),
    ("oanquan-refill", "had to borrow 3 stones"),
    ("oanquan-end", "you 38, the computer 32. MandarinSquaresEmpty"),
];

pub(crate) struct Lesson {
    pub(crate) open: Input,
    pub(crate) index: usize,
    pub(crate) id: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) start: Game,
    pub(crate) script: Vec<&'static str>,
}

static DATA: LazyLock<String> = LazyLock::new(|| files_of("lessons"));

/// The files of every family in a folder of `data/`, end to end.
pub(crate) fn files_of(folder: &str) -> String {
    let files = std::fs::read_dir(format!("{}/data/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

pub(crate) fn lesson_named(game: GameId, id: &str) -> Lesson {
    series(game.into()).into_iter().find(|lesson| lesson.id == id).unwrap()
}

/// The lessons that teach a rule, in every game.
fn rule_lessons() -> impl Iterator<Item = Lesson> {
    Variant::all().flat_map(series).filter(|lesson| ["shown", "found"].contains(&lesson.kind))
}

pub(crate) fn series(variant: Variant) -> Vec<Lesson> {
    let opening = Link::new(Game::opening(variant.rules()));
    let lines = DATA.lines();
    let fields = lines.map(|line| line.split(" |").next().unwrap().split(' ').collect::<Vec<_>>());
    let own = fields.filter(|f| f.len() > 3 && f[1].split(',').any(|name| name == variant.id()));
    let lesson = |(index, fields): (usize, Vec<&'static str>)| {
        let link = match fields[3] {
            "-" => opening.to_string(),
            start if start.starts_with("game=") => start.to_owned(),
            start => format!("{opening}&{start}"),
        };
        Lesson {
            open: LearnInput::Lesson(variant, index).into(),
            id: fields[0],
            index,
            kind: fields[2],
            start: link.parse::<Link>().unwrap().game,
            script: fields[4..].to_vec(),
        }
    };
    own.enumerate().map(lesson).collect()
}

impl Driver {
    /// Makes a move of `game`, which is on the board, by pressing what a player would.
    pub(crate) fn make(&mut self, game: &mut Game, token: &str) {
        let pit = game.position().legal().into_iter().find(|legal| legal.0 == token);
        let Some((_, Some(origin))) = pit else {
            game.play(token).unwrap();
            return self.click("Set up");
        };
        let shape = game.rules().shape();
        let events = game.preview(token).unwrap();
        game.play(token).unwrap();
        self.press(&shape.name(origin));
        for event in events {
            if let Event::Choose { choice, pit, .. } = event
                && self.view().scene.offers.iter().any(|it| (it.choice, it.pit) == (choice, pit))
            {
                self.press(&shape.name(pit));
            }
        }
    }

    pub(crate) fn button(&self) -> String {
        self.view().actions[0].label.clone()
    }

    /// All that was said since the board was opened, and how the game ended.
    fn account(&self, game: &Game) -> String {
        let told = |line: &&str| {
            line.contains("Score")
                || line.contains("board")
                || line.contains("set up")
                || line.contains("secret")
        };
        let lines = self.app.log().map(|(_, line)| line.as_str()).skip(1).filter(told);
        let ending = game.outcome().map(|outcome| format!("{:?}", outcome.ending));
        let moves: Vec<_> = lines.filter(|line| *line != self.view().status).collect();
        format!("{} {}", moves.join(" "), ending.unwrap_or_default())
    }

    pub(crate) fn assert_brief(&self) {
        let status = self.view().status;
        let sentences = status.split_inclusive(['.', '!', '?']).count();
        assert!((1..=2).contains(&sentences) && status.chars().count() <= 120, "{status:?}");
    }
}

pub(crate) fn begin(lesson: &Lesson) -> (Driver, Game) {
    let mut page = Driver::open("");
    page.send(lesson.open.clone());
    (page, lesson.start.clone())
}

fn fact(lesson: &Lesson) -> &'static str {
    FACTS.iter().find(|fact| fact.0 == lesson.id).unwrap_or_else(|| panic!("{}", lesson.id)).1
}

#[test]
fn every_lesson_plays_through_and_shows_what_it_claims() {
    for lesson in rule_lessons() {
        for first in lesson.script[0].split('/') {
            let (mut page, mut game) = begin(&lesson);
            for &token in [first].iter().chain(&lesson.script[1..]) {
                let token = if token == "*" { game.legal().remove(0) } else { token.to_owned() };
                if game.turn().unwrap().mover() == Side::North {
                    game.play(&token).unwrap();
                } else {
                    page.assert_brief();
                    page.make(&mut game, &token);
                }
            }
            page.assert_brief();
            assert_eq!(page.view().scene.board, game.board(), "{}", lesson.id);
            assert!(page.account(&game).contains(fact(&lesson)), "{}", page.account(&game));
            assert_eq!(page.last_said(), page.view().status);
            assert!(["Next", "Finish"].contains(&&*page.button()), "{}", lesson.id);
            assert!(page.shelf.text("progress").contains(&format!("\"{}\"", lesson.id)));
        }
    }
}

#[test]
fn every_wrong_move_is_explained_and_can_be_tried_again() {
    for lesson in rule_lessons() {
        let right: Vec<_> = lesson.script[0].split('/').collect();
        for wrong in lesson.start.legal().iter().filter(|token| !right.contains(&token.as_str())) {
            let (mut page, mut game) = begin(&lesson);
            let task = page.view().status;
            page.make(&mut game, wrong);
            page.assert_brief();
            if page.view().status.contains("This time, tap pit") {
                assert!(lesson.kind == "shown" && page.view().scene.board == lesson.start.board());
                continue;
            }
            assert!(page.view().status.starts_with("Not quite."), "{} {wrong}", lesson.id);
            assert!(
                lesson.kind == "shown" || !page.account(&game).contains(fact(&lesson)),
                "{} {wrong}",
                lesson.id
            );
            assert!(!page.shelf.text("progress").contains(lesson.id));
            page.click("Try again");
            assert_eq!((page.view().status, page.view().scene.board), (task, lesson.start.board()));
            assert_eq!(page.view().scene.spots.iter().filter(|spot| spot.marked).count(), 1);
        }
    }
}

#[test]
fn a_series_ends_in_a_game_and_the_one_in_progress_is_untouched() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.b");
    page.send(LearnInput::Lesson(GameId::Mancala.into(), 0));
    for presses in ["A", "E", "C B", "F", "B", "B"] {
        page.press(presses);
        page.click("Next");
    }
    page.press("F");
    page.click("Finish");
    assert_eq!(page.view().card.unwrap().headline, "You can play Mancala!");
    assert_eq!(page.moves(), "A b");
    page.click("Play a game");
    assert_eq!(page.new_game().draft.against, Against::Human, "two people stay two");
    assert_eq!(page.new_game().draft.rules.game(), GameId::Mancala);

    let mut later = page.reload();
    later.send(LearnInput::Browse(Some(GameId::Kalah.into())));
    let lessons = later.contents().lessons;
    assert_eq!((lessons.done(), lessons.rules.len()), (5, 7), "relatives share lessons");
    assert_eq!(lessons.lead.input, LearnInput::Lesson(GameId::Kalah.into(), 5).into());
}

#[test]
fn the_task_comes_back_after_a_refusal() {
    let mut page = Driver::open("");
    page.send(LearnInput::Lesson(GameId::Wari.into(), 5));
    let task = page.view().status;
    page.press("F");
    assert!(page.view().status.contains("forbidden"));
    page.wait(4_000);
    assert_eq!(page.view().status, task);
}

#[test]
fn lessons_are_offered_once_for_each_game_and_not_by_a_link() {
    assert_eq!(Driver::open("game=kalah").screen().lesson_offer, None);
    let mut page = Driver::open("");
    assert_eq!(page.screen().lesson_offer.unwrap(), "New to Mancala? Tap Learn.");
    assert_eq!(page.reload().screen().lesson_offer, None);
    page.press("A");
    assert_eq!(page.screen().lesson_offer, None);
    for (game, offered) in [(GameId::Bao, true), (GameId::Bao, false), (GameId::Mancala, false)] {
        page.send(NewGameInput::Pick(game.into()));
        page.send(NewGameInput::Start);
        assert_eq!(page.screen().lesson_offer.is_some(), offered, "{game}");
    }
}

fn with_progress(text: &str) -> Driver {
    Driver::holding("progress", text)
}

#[test]
fn progress_of_version_1_is_read_and_unknown_ids_are_kept() {
    let mut page = with_progress(include_str!("../fixtures/progress-1.json"));
    assert_eq!((page.screen().lesson_offer, page.contents().lessons.done()), (None, 2));
    page.send(LearnInput::Lesson(GameId::Oware.into(), 0));
    page.press("E");
    for id in ["kalah-store", "oware-sow", "oware-00000000"] {
        assert!(page.shelf.text("progress").contains(id), "{id}");
    }
}

#[test]
fn two_tabs_keep_each_others_progress() {
    let mut one = Driver::open("");
    let mut two = one.tab("");
    one.send(LearnInput::Lesson(GameId::Mancala.into(), 0));
    one.press("A");
    two.send(LearnInput::Lesson(GameId::Mancala.into(), 1));
    two.press("E");
    one.hear_other_tabs();
    assert_eq!(one.contents().lessons.done(), 2);
    assert_eq!(two.reload().contents().lessons.done(), 2);
}

#[test]
fn newer_progress_is_not_written_over() {
    let newer = r#"{"version":2,"data":7}"#;
    let mut page = with_progress(newer);
    page.send(LearnInput::Lesson(GameId::Mancala.into(), 0));
    page.press("A");
    assert!(page.notice().contains("newer version"));
    assert_eq!((&*page.shelf.text("progress"), page.contents().lessons.done()), (newer, 1));
}

#[test]
fn every_frame_that_a_lesson_lists_is_shown() {
    for lesson in Variant::all().flat_map(series) {
        let line = DATA.lines().find(|line| line.split(' ').next() == Some(lesson.id)).unwrap();
        let listed = |part| line.split('|').nth(part).unwrap_or("").split_whitespace().count();
        let (mut page, mut game) = begin(&lesson);
        assert_eq!(page.view().scene.frames.len(), listed(1), "{}", lesson.id);
        assert!(listed(1) > 0 || !page.view().status.contains("frame"), "{}", lesson.id);
        if listed(2) > 0 {
            page.make(&mut game, lesson.script[0].split('/').next().unwrap());
            assert_eq!(page.view().scene.frames.len(), listed(2), "{}", lesson.id);
        }
    }
}

#[test]
fn a_lesson_sows_slowly_and_leads_to_the_gentlest_opponent() {
    let mut page = Driver::open("game=oware&opponent=4");
    page.send(LearnInput::Lesson(GameId::Mancala.into(), 0));
    page.send(TableInput::Press(page.pit("A")));
    assert_eq!(page.view().scene.pace, Pace::Slow);
    page.send(LearnInput::Play(GameId::Mancala.into()));
    assert_eq!(page.new_game().draft.bot, mancala_app::ladder::Bot::FIRST);
}

#[test]
fn the_panel_gives_the_aim_and_warns_that_lessons_ignore_house_rules() {
    for (link, warned) in [("game=kalah", false), ("game=kalah&capture=none", true)] {
        let mut page = Driver::open(link);
        page.send(LearnInput::Browse(None));
        let about = page.contents().about;
        assert!(about.starts_with("The aim: Finish with more stones"));
        assert_eq!(about.contains("usual rules"), warned);
    }
}
