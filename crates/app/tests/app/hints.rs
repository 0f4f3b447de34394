//! Hints, and the reasons that are given for them.

use mancala_app::input::TableInput;
use mancala_app::words::{Names, Who, punishment, reason};
use mancala_engine::{Answer, Engine, Limit, Task};
use mancala_records::{Link, notation};
use mancala_rules::{Event, Game, GameId, Rules};

use crate::coach::{act, badges, briefly, choose, tap};
use crate::driver::Driver;

fn hint(link: &str) -> Driver {
    let mut page = Driver::open(link);
    act(&mut page, TableInput::Hint);
    page
}

/// What the other player can capture at once after `turn`: each move's count and pits.
fn captures_after(game: &Game, turn: &[&str]) -> Vec<(u32, Vec<String>)> {
    let mut game = game.clone();
    turn.iter().for_each(|token| game.play(token).unwrap());
    let of_move = |token: &String| {
        let (mut total, mut pits) = (0, Vec::new());
        for event in game.preview(token).unwrap() {
            if let Event::Capture { pit, count, .. } = event {
                total += u32::from(count);
                pits.push(Names::new(game.rules().game(), [Who::You, Who::You]).pit(pit));
            }
        }
        (total, pits)
    };
    game.legal().iter().map(of_move).collect()
}

#[test]
fn a_hint_numbers_a_whole_turn_and_keeps_up_with_it() {
    let mut page = hint("game=kalah&opponent=1&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S");
    assert_eq!(badges(&page), ["E:2", "F:1,3"]);
    assert_eq!(page.view().status, "Play F, E, F. You can go again and win.");
    assert_eq!(page.last_said(), page.view().status);
    assert!(page.view().scene.spots[5].label.ends_with("tap 1, 3"));
    tap(&mut page, "F");
    assert_eq!(badges(&page), ["E:1", "F:2"]);
    act(&mut page, TableInput::Undo);
    assert_eq!(badges(&page), [""; 0]);
}

#[test]
fn a_reason_names_the_threat_that_a_move_meets() {
    let link = "game=oware&start=2-0-0-5-0-3-1-0-0-0-0-1-18-18-S";
    let game = link.parse::<Link>().unwrap().game;
    let names = Names::new(GameId::Oware, [Who::You, Who::Computer]);
    let [safe, loose, other] = ["A f", "D f", "F a"].map(|line| line.split(' ').map(String::from));
    let [safe, loose, other] = [safe, loose, other].map(Vec::from_iter);
    assert!(reason(&names, &game, &safe, &[&loose]).starts_with("After D,"), "F allows nothing");
    assert_eq!(
        reason(&names, &game, &safe, &[&other, &loose]),
        "After D, the computer could capture 3 seeds from A."
    );
    let punished = punishment(&names, &game, &loose);
    assert_eq!(punished.unwrap(), "The computer can then capture 3 seeds from A.");
    assert_eq!(punishment(&names, &game, &safe), None);
}

#[test]
fn a_hint_does_not_say_otherwise_of_a_threat_that_few_moves_allow() {
    let page = hint("game=kalah&opponent=5&start=0-4-0-13-0-4-0-0-0-1-0-0-13-13-S");
    assert!(page.view().status.starts_with("Play "));
    assert!(!page.view().status.contains("Otherwise"), "{}", page.view().status);
}

#[test]
fn a_threat_is_named_only_where_it_exists_and_the_advice_prevents_it() {
    let (mut engine, mut named) = (Engine::new(1 << 20), [0, 0]);
    for (id, seed) in
        [GameId::Oware, GameId::Toguz].into_iter().flat_map(|id| (0..6).map(move |seed| (id, seed)))
    {
        let (mut game, names) =
            (Game::opening(Rules::new(id)), Names::new(id, [Who::You, Who::You]));
        while game.turn().is_some() && game.plies().len() < 60 {
            let task = Task::Analyse { game: (&game).into(), limit: Limit::nodes(300) };
            let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
            let lines: Vec<&[String]> = analysis.lines.iter().map(|line| &*line.moves).collect();
            let why = reason(&names, &game, lines[0], &lines[1..]);
            let threat = why.split_once(" capture ").filter(|_| why.starts_with(['O', 'A']));
            if let Some((opening, rest)) = threat {
                let words: Vec<_> =
                    rest.split([' ', ',', '.']).filter(|it| !matches!(*it, "" | "pit")).collect();
                let (count, pit) = (words[0].parse::<u32>().unwrap(), words[3].to_owned());
                let after = opening.strip_prefix("After ").map(|rest| &rest[..1]);
                for token in game.legal() {
                    let open = captures_after(&game, &[&token]);
                    if token == lines[0][0] {
                        assert!(
                            open.iter().all(|it| it.0 <= count / 2 && !it.1.contains(&pit)),
                            "{why}"
                        );
                    } else if after
                        .is_none_or(|named| named == names.pit(id.shape().pit(&token).unwrap()))
                    {
                        assert!(open.iter().any(|it| it.0 == count), "{why} {token}");
                    }
                }
                named[usize::from(after.is_some())] += 1;
            }
            let (legal, step) = (game.legal(), game.plies().len() + 100 * seed);
            game.play(&legal[(step.wrapping_mul(2_654_435_761) >> 9) % legal.len()]).unwrap();
        }
    }
    assert!(named[0] > 0 && named[1] > 10, "too few threats were named: {named:?}");
}

#[test]
fn following_hints_plays_every_game() {
    for game in GameId::ALL {
        let mut page = Driver::open(&format!("game={game}&opponent=human"));
        for played in 0..8 {
            act(&mut page, TableInput::Hint);
            if page.view().actions.iter().any(|action| action.label == "Done") {
                assert_eq!(page.view().status, "Try this layout.");
                choose(&mut page, "Done");
                continue;
            }
            let status = page.view().status;
            while page.save().sheet().moves.len() == played {
                let is_next = |badge: &String| {
                    let (pit, text) = badge.split_once(':')?;
                    matches!(text.split(',').next()?, "1" | "Tap").then(|| pit.to_owned())
                };
                let next = badges(&page).iter().find_map(is_next);
                tap(&mut page, &next.unwrap_or_else(|| panic!("{game}: nothing to tap")));
            }
            let token = notation(&page.save().replay().unwrap(), played);
            assert!(status.starts_with(&format!("Play {token}")), "{game}: {status} {token}");
        }
    }
}

#[test]
fn a_hint_in_the_middle_of_a_move_is_about_that_move() {
    for (pit, answers) in [("A6", ["A5:Tap", "A7:Tap"]), ("A7", ["A6:Tap", "A8:Tap"])] {
        let mut page = Driver::open("game=bao&opponent=human");
        tap(&mut page, pit);
        act(&mut page, TableInput::Hint);
        assert!(answers.contains(&&*badges(&page)[0]), "{:?}", badges(&page));
        act(&mut page, TableInput::Cancel);
        assert_eq!(badges(&page), [""; 0]);
    }
}

#[test]
fn a_hint_does_not_give_away_a_secret_choice() {
    let told = ["A", "D", "G"]
        .map(|secret| hint(&format!("game=congkak&opponent=human&moves={secret}")).view().status);
    assert!(told[0].contains("Both sow at once"), "{}", told[0]);
    assert!(told.iter().all(|each| *each == told[0]), "{told:?}");
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.send(TableInput::Hint);
    let late = briefly(page.request.take().unwrap());
    tap(&mut page, "A");
    page.replies(late).into_iter().for_each(|reply| page.send(reply));
    assert_eq!((badges(&page), page.view().status), (vec![], "Player 2’s turn.".into()));
}
