//! The rules pages.

use mancala_app::Input;
use mancala_app::house_rules::questions;
use mancala_app::input::NewGameInput;
use mancala_app::rulebook::page;
use mancala_rules::{GameId, Rules, Setting};

fn paragraphs(rules: &Rules) -> Vec<(String, bool)> {
    let body = page(rules).into_iter().filter(|section| section.heading != "What is different");
    let paragraphs = body.flat_map(|section| section.paragraphs);
    paragraphs.map(|paragraph| (paragraph.text, paragraph.house_rule)).collect()
}

#[test]
fn the_usual_page_of_each_game_has_legal_examples_and_no_house_rule() {
    for &game in GameId::ALL {
        let rules = Rules::new(game);
        let pictures: Vec<_> = page(&rules).into_iter().filter_map(|part| part.picture).collect();
        let expected = match game {
            GameId::BaoKujifunza => 1,
            GameId::Mancala | GameId::Kalah | GameId::Bao | GameId::Omweso => 3,
            GameId::Bestemshe | GameId::Pallanguzhi | GameId::Oanquan => 3,
            GameId::Mangala => 4,
            _ => 2,
        };
        assert_eq!(
            pictures.iter().filter(|shown| shown.after.is_some()).count(),
            expected,
            "{game}"
        );
        assert!(paragraphs(&rules).iter().all(|(_, house_rule)| !house_rule), "{game}");
    }
}

#[test]
fn every_answer_rewrites_the_page_and_is_marked() {
    for &game in GameId::ALL {
        let with_rounds = Rules::with(game, [(Setting::Rounds.name(), "true")]);
        for base in [Rules::new(game)].into_iter().chain(with_rounds) {
            for answer in questions(&base).into_iter().flat_map(|question| question.answers) {
                let Some(Input::NewGame(NewGameInput::Answer(setting, value))) = answer.input
                else {
                    continue;
                };
                let others = base.changes().filter(|&(other, _)| other != setting);
                let options =
                    others.chain([(setting, value)]).map(|(it, value)| (it.name(), value));
                let rules = Rules::with(game, options).unwrap();
                if rules == base {
                    continue;
                }
                let changed = paragraphs(&rules);
                assert_ne!(changed, paragraphs(&base), "{game}: {}", answer.text);
                assert_eq!(changed.iter().any(|part| part.1), rules != Rules::new(game));
            }
        }
    }
}

#[test]
fn the_two_presets_of_kalah_read_differently() {
    let says =
        |game, words| paragraphs(&Rules::new(game)).iter().any(|part| part.0.contains(words));
    assert!(says(GameId::Mancala, "count for nobody") && !says(GameId::Kalah, "count for nobody"));
    assert!(says(GameId::Omweso, "weak sources"));
}

#[test]
fn house_rules_are_summed_up_at_the_top() {
    let rules = Rules::with(GameId::Kalah, [("stones", "5"), ("leftovers", "nobody")]).unwrap();
    let summary = page(&rules).remove(0).paragraphs.into_iter().map(|paragraph| paragraph.text);
    assert_eq!(
        Vec::from_iter(summary),
        ["How many stones start in each pit? 5.", "Who gets the stones left at the end? Nobody."]
    );
    assert_eq!(page(&Rules::new(GameId::Kalah))[0].heading, "The aim");
}
