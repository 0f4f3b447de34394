//! The questions, their pictures, and sets that are kept and shared.

use mancala_app::Panel;
use mancala_app::house_rules::questions;
use mancala_app::input::NewGameInput;
use mancala_app::rulebook::Picture;
use mancala_rules::{GameId, Rules, Setting};

use crate::driver::Driver;

fn kalah(options: &[(&str, &str)]) -> Rules {
    Rules::with(GameId::Kalah, options.iter().copied()).unwrap()
}

#[test]
fn every_option_is_asked_and_its_answers_are_pictured_apart() {
    let mut faults = Vec::new();
    for &game in GameId::ALL {
        let rules = Rules::with(game, [("rounds", "true")]).unwrap_or(Rules::new(game));
        let asked = questions(&rules);
        assert!(asked.iter().map(|question| &question.setting).eq(game.settings()));
        for question in asked {
            let (setting, answers) = (question.setting, &question.answers);
            assert_eq!(answers.len(), setting.values().len());
            assert_eq!(answers.iter().filter(|answer| answer.chosen).count(), 1);
            assert!(answers.iter().all(|answer| !answer.text.is_empty()), "{setting:?}");
            let seen = |picture: &Picture| {
                let (before, after) = picture.diagrams();
                (before.svg(), after.map(|after| after.svg()), picture.caption.clone())
            };
            let pictures: Vec<_> = answers.iter().flat_map(|it| &it.picture).map(seen).collect();
            let distinct = (0..pictures.len()).filter(|&i| !pictures[..i].contains(&pictures[i]));
            let expected = match setting {
                Setting::RoundLimit
                | Setting::Sets
                | Setting::PitsToWin
                | Setting::MoveClock
                | Setting::Repetitions => (answers.len(), 2),
                _ => (answers.len(), answers.len()),
            };
            if (pictures.len(), distinct.count()) != expected {
                faults.push((game, setting));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn a_pointless_question_is_not_asked_and_a_contradiction_cannot_be_chosen() {
    let asked = questions(&kalah(&[("capture", "none"), ("leftovers", "nobody")]));
    let about = |setting| asked.iter().find(|question| question.setting == setting);
    assert!(about(Setting::EmptyCapture).is_none() && about(Setting::RoundLimit).is_none());
    let rounds = &about(Setting::Rounds).unwrap().answers[1];
    assert!(rounds.input.is_none() && rounds.note.contains("Cannot be chosen"));
}

fn labels(page: &Driver) -> Vec<String> {
    page.house_rules().sets.into_iter().map(|set| set.label).collect()
}

fn keep(page: &mut Driver, rules: Rules, name: &str) {
    page.send(Panel::HouseRules);
    page.send(NewGameInput::Rules(rules, Some(name.into())));
    page.send(NewGameInput::KeepRules);
}

#[test]
fn a_well_known_name_goes_only_with_its_rules() {
    let mut page = Driver::open("game=kalah");
    page.send(Panel::HouseRules);
    let mut name_after = |input| {
        page.send(input);
        page.house_rules().name
    };
    assert_eq!(name_after(NewGameInput::Answer(Setting::Relay, "true")), None);
    assert_eq!(name_after(NewGameInput::Answer(Setting::Capture, "none")).unwrap(), "Avalanche");
    assert_eq!(name_after(NewGameInput::Answer(Setting::Stones, "5")), None);
    name_after(NewGameInput::RulesName("Ours".into()));
    assert_eq!(name_after(NewGameInput::Answer(Setting::Stones, "4")).unwrap(), "Ours");
}

#[test]
fn turning_rounds_on_and_off_leaves_only_what_was_chosen() {
    for (link, chosen, leftovers) in [
        ("game=mancala", None, "nobody"),
        ("game=mancala", Some("owner"), "owner"),
        ("game=mancala&rounds=true", None, "nobody"),
    ] {
        let mut page = Driver::open(link);
        page.send(Panel::HouseRules);
        chosen.into_iter().for_each(|it| page.send(NewGameInput::Answer(Setting::Leftovers, it)));
        page.send(NewGameInput::Answer(Setting::Rounds, "true"));
        assert_eq!(page.house_rules().rules.value(Setting::Leftovers), "owner");
        page.send(NewGameInput::Answer(Setting::Rounds, "false"));
        assert_eq!(page.house_rules().rules.value(Setting::Leftovers), leftovers, "{link}");
    }
}

#[test]
fn a_set_is_kept_renamed_and_forgotten() {
    let (mut page, rules) = (Driver::open("game=kalah"), kalah(&[("stones", "5")]));
    let well_known = labels(&page).len();
    keep(&mut page, rules, " Ours ");
    assert_eq!(labels(&page.reload())[well_known..], ["Ours"]);
    keep(&mut page, rules, "A&B=#1");
    assert_eq!(labels(&page.reload())[well_known..], ["A&B=#1"]);
    page.send(NewGameInput::ForgetRules);
    assert_eq!(labels(&page.reload()).len(), well_known);
}

#[test]
fn a_set_that_cannot_be_kept_says_why_and_loses_nothing() {
    let mut page = Driver::open("game=kalah");
    keep(&mut page, kalah(&[("stones", "5")]), "Ours");
    let before = page.shelf.text("house-rules");
    for (name, cause) in [(" ", "Type a name"), ("Ours", "already"), (&"x".repeat(201), "200")] {
        keep(&mut page, kalah(&[("stones", "6")]), name);
        assert!(page.notice().contains(cause), "{}", page.notice());
        assert_eq!(page.shelf.text("house-rules"), before);
    }
    let full = format!(r#"{{"version":1,"data":{:?}}}"#, ["game=oware&name=Ours"; 50]);
    let mut page = Driver::holding("house-rules", &full);
    keep(&mut page, kalah(&[]), "One more");
    assert!(page.notice().contains("50 sets"));
}

#[test]
fn sets_of_version_1_open() {
    let stored = include_str!("../fixtures/house-rules-1.json");
    let mut page = Driver::holding("house-rules", stored).tab("game=kalah");
    page.send(Panel::HouseRules);
    assert_eq!(labels(&page).last().unwrap(), "Lola (Sungka)");
    let gran = page.house_rules().sets.into_iter().find(|set| set.kept).unwrap();
    assert_eq!(gran.name.as_deref(), Some("Gran’s"));
    assert_eq!(gran.rules, kalah(&[("stones", "5"), ("relay", "true")]));
}

#[test]
fn a_shared_set_opens_under_its_name() {
    let rules = kalah(&[("stones", "7"), ("pie", "true")]);
    let mut sender = Driver::open("");
    keep(&mut sender, rules, "Ours");
    let page = Driver::open(&sender.house_rules().fragment);
    assert_eq!((page.app.rules(), page.view().title.as_str()), (&rules, "Ours"));
}
