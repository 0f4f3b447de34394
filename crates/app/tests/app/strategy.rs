//! The strategy courses: their claims are true, and each lesson can be taken at the board.

use mancala_app::Variant;
use mancala_app::input::{LearnInput, StackInput};
use mancala_rules::{Game, GameId, Side};

use crate::claims::check;
use crate::driver::Driver;
use crate::lessons::{Lesson, begin, files_of, lesson_named, series};

const TEXTS: &str = include_str!("../../locales/en/strategy.ftl");

fn course(variant: Variant) -> Vec<Lesson> {
    series(variant).into_iter().filter(|lesson| lesson.kind == "strategy").collect()
}

/// The indented lines under the one that begins with `heading`.
fn block<'a>(text: &'a str, heading: &str) -> Vec<&'a str> {
    let lines = text.lines().skip_while(|line| line.split(' ').next() != Some(heading)).skip(1);
    lines.take_while(|line| line.starts_with(' ')).map(str::trim).collect()
}

fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// The numbers and pits in a text that no claim speaks of.
fn unclaimed<'a>(text: &'a str, claims: &[&str], game: &Game) -> Vec<&'a str> {
    let shape = game.rules().shape();
    let facts = claims.iter().filter(|claim| !claim.starts_with("best "));
    let mut known: Vec<String> = Vec::new();
    for word in facts.flat_map(|claim| words(claim)) {
        // A move names its pit too, and Toguz numbers its pits.
        let name = word.trim_end_matches(['L', 'R']);
        let pit = shape.pit(name).filter(|_| game.rules().game() == GameId::Toguz);
        known.push(name.to_owned());
        known.extend(pit.map(|pit| (pit.index() + 1).to_string()));
    }
    let words = words(text);
    let is_claim = |&(index, word): &(usize, &&str)| {
        let is_article =
            word.eq_ignore_ascii_case("a") && (index == 0 || words[index - 1] != "pit");
        word.parse::<u32>().is_ok() || shape.pit(word).is_some() && !is_article
    };
    let claimed = words.iter().enumerate().filter(is_claim).map(|(_, &word)| word);
    claimed.filter(|word| !known.iter().any(|known| known == word)).collect()
}

#[test]
fn the_main_games_have_eight_lessons_or_more_after_their_rules() {
    use GameId::{Bao, Kalah, Mancala, Mangala, Oware, Sungka, Toguz};
    for game in [Mancala, Kalah, Oware, Toguz, Mangala, Sungka, Bao] {
        assert!(course(game.into()).len() >= 8, "{game}");
    }
    for variant in Variant::all() {
        assert!(series(variant).is_sorted_by_key(|lesson| lesson.kind == "strategy"));
    }
}

#[test]
fn every_claim_holds_in_every_game_that_shows_it() {
    let (all, mut faults) = (files_of("claims"), Vec::new());
    for lesson in Variant::all().flat_map(course) {
        let claims = block(&all, lesson.id);
        let mut fault = |why: String| {
            faults.push(format!("{} in {}: {why}", lesson.id, lesson.start.rules().game()));
        };
        if !claims.iter().any(|claim| claim.starts_with("best ") || claim.starts_with("other")) {
            fault("nothing says why the other moves are wrong".into());
        }
        for claim in &claims {
            if let Err(why) = check(claim, &lesson.start, &lesson.script) {
                fault(format!("“{claim}”: {why}"));
            }
        }
        let texts = block(TEXTS, &format!("lesson-{}", lesson.id));
        let miss = texts.iter().find_map(|text| text.strip_prefix(".miss = ")).unwrap();
        assert!(miss.matches(['.', '!', '?']).count() == 1 && miss.len() < 110, "{miss}");
        let text = texts.join(" ");
        assert!(!text.contains('{'), "{} borrows words, which would go unchecked", lesson.id);
        for word in unclaimed(&text, &claims, &lesson.start) {
            fault(format!("no claim speaks of “{word}”"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_false_claim_is_caught() {
    let Lesson { start, script, .. } = lesson_named(GameId::Kalah, "kalah-flee");
    assert_eq!(check("pass c: takes 6 from C", &start, &script), Ok(()));
    for claim in [
        "pass c: takes 5 from C",
        "pass c: takes 8+",
        "C holds 7",
        "any: can take 7+",
        "other: wins",
        "C: loses",
        "C: again",
        "D: takes 0",
        "C holds 6, it rains",
        "best by 20",
    ] {
        assert!(check(claim, &start, &script).is_err(), "{claim}");
    }
    for script in [&["A"][..], &["C/A"], &["C", "c"]] {
        assert!(check("best proved", &start, script).is_err(), "{script:?}");
    }
    let text = "A pit of 6 in C beats 9 in pit a or E.";
    assert_eq!(unclaimed(text, &["C holds 6", "best by 9"], &start), ["9", "a", "E"]);
}

#[test]
fn a_move_as_good_as_the_lessons_may_not_be_left_out() {
    // Either stone can move first, and the stores end the same.
    let link = "game=kalah&start=1-0-1-0-0-0-0-0-0-0-0-1-23-22-S";
    let start = link.parse::<mancala_records::Link>().unwrap().game;
    assert_eq!(check("best proved", &start, &["A/C"]), Ok(()));
    assert!(check("best proved", &start, &["A"]).is_err());
}

#[test]
fn every_lesson_plays_through() {
    for lesson in Variant::all().flat_map(course) {
        let (mut page, mut game) = begin(&lesson);
        assert!(page.view().subtitle.contains("strategy"), "{}", lesson.id);
        for (index, step) in lesson.script.iter().enumerate() {
            assert!(index + 1 == lesson.script.len() || !step.contains('/'), "{}", lesson.id);
            let token = step.split('/').next().unwrap();
            if game.turn().unwrap().mover() == Side::North {
                game.play(token).unwrap();
            } else {
                page.assert_brief();
                page.make(&mut game, token);
            }
        }
        page.assert_brief();
        assert_eq!(page.view().scene.board, game.board(), "{}", lesson.id);
        assert!(["Next", "Finish"].contains(&&*page.button()), "{}", lesson.id);
        assert!(page.shelf.text("progress").contains(&format!("\"{}\"", lesson.id)));
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_tried_again() {
    for (game, id, wrong, answer) in [
        (GameId::Mancala, "kalah-flee", "A", "The computer captured 7 stones"),
        (GameId::Oware, "oware-greedy", "F", "The computer captured 5 seeds"),
        (GameId::Toguz, "toguz-two", "D", "is now the computer’s tuzdyk"),
        (GameId::Mangala, "mangala-parity", "D", "The computer captured 6 stones"),
        (GameId::Sungka, "sungka-flee", "E", "The computer captured 9 shells"),
        (GameId::Sungka, "sungka-opening", "B", "secret"),
        (GameId::Bao, "bao-guard", "A1", "Your house is gone"),
    ] {
        let lesson = lesson_named(game, id);
        let (mut page, mut game) = begin(&lesson);
        let task = page.view().status;
        page.make(&mut game, wrong);
        let told: Vec<_> = page.app.log().map(|(_, line)| line.clone()).collect();
        assert!(told.join(" ").contains(answer), "{told:?}");
        assert!(page.view().status.starts_with("Not quite."), "{id}");
        page.assert_brief();
        assert!(!page.shelf.text("progress").contains(id));
        page.click("Try again");
        assert_eq!((page.view().status, page.view().scene.board), (task, lesson.start.board()));
        assert!(page.view().scene.spots.iter().all(|spot| !spot.marked), "it is not given away");
        page.click("Show me");
        assert_eq!(page.view().scene.spots.iter().filter(|spot| spot.marked).count(), 1);
        assert!(page.last_said().starts_with("Play "), "a screen reader is told the pit");
    }
}

#[test]
fn an_ending_that_was_miscounted_is_played_to_its_end() {
    let lesson = lesson_named(GameId::Kalah, "kalah-hoard");
    let (mut page, mut game) = begin(&lesson);
    let wrong = game.legal().into_iter().rfind(|token| token != lesson.script[0]).unwrap();
    page.make(&mut game, &wrong);
    let [own, other] = page.view().scene.board.stores();
    assert!(own + other == 48 && own <= other, "{own} to {other}");
    assert_eq!(page.button(), "Try again");
}

#[test]
fn the_rules_lead_to_strategy_and_that_to_a_game() {
    let mut page = Driver::open("game=oware");
    page.send(lesson_named(GameId::Oware, "oware-repeat").open);
    page.press("F");
    page.send(LearnInput::Browse(None));
    assert_eq!(page.contents().lessons.lead.name, "Learn strategy");
    page.send(StackInput::ClosePanels);
    page.click("Finish");
    page.click("Learn strategy");
    let lessons = course(GameId::Oware.into());
    assert_eq!(page.view().subtitle, format!("Oware strategy 1 of {}", lessons.len()));

    let last = lessons.last().unwrap();
    let mut game = last.start.clone();
    page.send(last.open.clone());
    for token in &last.script {
        match game.turn().unwrap().mover() {
            Side::South => page.make(&mut game, token),
            Side::North => game.play(token).unwrap(),
        }
    }
    page.click("Finish");
    assert_eq!(page.view().card.unwrap().headline, "You know the strategy of Oware!");
    assert_eq!(page.labels(), ["Play a game", "Try a puzzle"]);
    let lessons = page.reload().contents().lessons;
    assert_eq!((lessons.done(), &*lessons.lead.name), (2, "Start the lessons"));
}
