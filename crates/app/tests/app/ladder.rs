//! The ladder of opponents, ratings, and the end of a game.

use mancala_app::board::Sound;
use mancala_app::input::{NewGameInput, PlayInput, TableInput};
use mancala_app::ladder::{Bot, Character, LadderForm};
use mancala_app::view::Finale;
use mancala_app::{Effect, Panel, Variant};
use mancala_engine::ladder::{Rung, Style};
use mancala_engine::{Answer, Engine, Limit, Task};
use mancala_records::{Opponent, Verdict};
use mancala_rules::{GameId, Setting, Side};

use crate::driver::Driver;

const LADDER_1: &str = include_str!("../fixtures/ladder-1.json");

/// South takes the last stone of their row, and North is left with five.
const LAST_MOVE: &str = "start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S";

impl Driver {
    /// Plays well until the game is over, which against the lowest rungs wins it.
    pub(crate) fn win(&mut self) {
        self.settle();
        while self.save().summary().result.is_none() {
            let (game, style) = (self.save().sheet().clone(), Style::Steady);
            let task = Task::StyledMove { game, style, skill: 80, seed: 0 };
            let Answer::Move(line) = Engine::new(0).run(task, || 0.0) else { panic!() };
            self.send(TableInput::Move(line.token().to_owned()));
            self.settle();
        }
        assert_eq!(self.save().summary().result, Some(Verdict::new(Some(self.save().side))));
    }

    fn finale(&self) -> Finale {
        self.view().card.unwrap().finale.unwrap()
    }

    fn extras(&self) -> Vec<String> {
        self.finale().extras.into_iter().map(|extra| extra.label).collect()
    }

    pub(crate) fn ladder(&mut self) -> LadderForm {
        self.send(Panel::NewGame);
        self.new_game().ladder
    }

    /// The player's rating after each game that has counted.
    fn ratings(&mut self) -> Vec<u32> {
        self.ladder().rating.map_or(Vec::new(), |rating| rating.history[1..].to_vec())
    }

    pub(crate) fn beaten(&mut self) -> Vec<Character> {
        let steps = self.ladder().steps.into_iter();
        steps.filter(|step| step.is_beaten).map(|step| step.character).collect()
    }
}

#[test]
fn every_game_has_a_ladder_of_open_rungs_with_the_top_level_above_them() {
    let mut page = Driver::open("");
    for variant in Variant::all() {
        page.send(NewGameInput::Pick(variant));
        let steps = page.new_game().ladder.steps;
        // Pallanguzhi is decided by who starts, which leaves little room for rungs.
        let least = if variant.game() == GameId::Pallanguzhi { 3 } else { 8 };
        assert!(steps.len() >= least, "{} has {} opponents", variant.id(), steps.len());
        assert_eq!((steps[0].bot, steps[steps.len() - 1].bot), (Bot::FIRST, Bot::TOP));
    }
}

#[test]
fn every_rung_has_a_face_of_its_own_and_a_name_in_links() {
    let bots: Vec<_> = Rung::all().map(Bot::Rung).chain([Bot::TOP]).collect();
    assert!(bots.iter().map(|bot| bot.character().unwrap()).eq(Character::ALL));
    for bot in bots {
        let character = bot.character().unwrap();
        assert_eq!(character.id(), format!("{character:?}").to_lowercase());
        assert!(character.emblem().count() >= 4, "{character:?}");
        let page = Driver::open(&format!("game=oware&opponent={}", bot.opponent()));
        assert_eq!(Bot::of(page.save().opponent), Some(bot));
        let plate = &page.view().scene.plates[Side::North];
        assert_eq!((&plate.name, plate.character), (&character.name(), Some(character)));
    }
    assert!(Driver::open("opponent=rung13").notice().contains("rung13"));
}

#[test]
fn a_win_is_marked_and_rated_and_leads_to_the_next_opponent() {
    let mut page = Driver::open("");
    assert!(page.view().subtitle.starts_with("Chick, 1 of "), "{}", page.view().subtitle);
    page.win();
    assert!(page.finale().is_win);
    assert_eq!(page.view().scene.chime.map(|chime| chime.1), Some(Sound::Win));
    assert!(page.finale().rating.unwrap().contains("(+"));
    assert!(page.last_said().contains("Rating"));
    let next = page.actions().remove(0);
    assert!(next.primary && next.label.starts_with("Play "), "{next:?}");

    page.click("Share");
    let Some(Effect::Png { svg, share: true, .. }) = page.given.pop() else { panic!() };
    assert!(["You win!", "Chick", "Rating"].iter().all(|words| svg.contains(words)), "{svg}");

    let mut page = page.reload();
    assert_eq!(page.view().scene.chime, None, "the fanfare is for the moment of winning");
    page.click(&next.label);
    assert!(matches!(page.save().opponent, Opponent::Rung(2..)));
    assert_eq!((page.beaten(), page.ratings().len()), (vec![Character::Chick], 1));
    page.send(NewGameInput::Pick(GameId::Oware.into()));
    assert_eq!((page.beaten(), page.new_game().draft.bot), (vec![], Bot::FIRST));
}

#[test]
fn a_defeat_is_quiet_and_suggests_an_even_game() {
    let mut page = Driver::open("opponent=rung6");
    page.resign();
    assert!(!page.finale().is_win && page.extras().is_empty());
    assert_eq!(page.view().scene.chime.map(|chime| chime.1), Some(Sound::End));
    assert_eq!(page.labels(), ["Rematch", "Review", "Play Chick"]);
    let even: Vec<_> = page.ladder().steps.into_iter().filter(|step| step.is_even).collect();
    assert_eq!(even.len(), 1);
    assert_eq!((even[0].bot, page.beaten()), (Bot::FIRST, vec![]));
}

#[test]
fn a_game_with_help_a_set_position_or_a_lower_level_is_not_rated() {
    let mut page = Driver::open("");
    page.press("A");
    page.send(TableInput::Undo);
    page.press("B");
    page.resign();
    assert_eq!(page.finale().rating.unwrap(), "A game with help is not rated.");
    for link in ["opponent=3", "opponent=rung1&moves=C", &format!("opponent=rung1&{LAST_MOVE}")] {
        page.tab(link).resign();
    }
    assert_eq!(page.tab("").ratings(), [0; 0]);
}

#[test]
fn a_game_counts_once_through_reloads_undo_tabs_and_backups() {
    let mut page = Driver::open("");
    page.press("A");
    let mut other = page.tab("");
    page.resign();
    let once = page.tab("").ratings();
    assert_eq!(once.len(), 1);

    other.win();
    let mut page = page.reload();
    page.send(TableInput::Undo);
    page.press("B");
    page.resign();
    let backup = page.backup();
    let mut elsewhere = Driver::open("game=mancala");
    for device in [&mut page, &mut elsewhere] {
        device.take_text(&backup);
        device.take_text(&backup);
        assert_eq!((device.ratings(), device.beaten()), (once.clone(), vec![]));
    }
}

#[test]
fn two_devices_agree_once_each_has_the_others_backup() {
    let (mut phone, mut tablet) = (Driver::holding("ladder", LADDER_1), Driver::open(""));
    tablet.resign();
    let backups = [phone.backup(), tablet.backup()];
    phone.take_text(&backups[1]);
    tablet.take_text(&backups[0]);
    assert_eq!((phone.ratings().len(), phone.ratings()), (3, tablet.ratings()));
    assert_eq!(tablet.beaten(), [Character::Chick]);
}

#[test]
fn each_name_has_its_own_rating_and_a_new_one_can_take_over_the_nameless_games() {
    let mut page = Driver::holding("ladder", LADDER_1);
    // Worked out apart from the library, by Glickman's description of Glicko-2.
    assert_eq!(page.ratings(), [625, 617]);
    page.send(NewGameInput::Name(0, "Ama".into()));
    assert_eq!((page.ratings(), page.ladder().claim), (vec![], None));
    page.send(NewGameInput::Name(0, "Bo".into()));
    let claim = page.ladder().claim.unwrap();
    page.send(claim.input.unwrap());
    assert_eq!(page.ladder().rating.unwrap().heading, "Bo’s rating · 617");

    let old_backup = Driver::holding("ladder", LADDER_1).backup();
    page.take_text(&old_backup);
    assert_eq!(page.ratings(), [625, 617]);
    page.send(NewGameInput::Name(0, String::new()));
    assert_eq!(page.ratings(), [0; 0]);
}

#[test]
fn the_best_move_is_the_winners_and_a_longer_search_agrees() {
    for game in ["mancala", "oware"] {
        let mut page = Driver::open(&format!("game={game}&opponent=rung2"));
        page.win();
        let best = page.finale().extras.pop().unwrap();
        page.send(best.input.unwrap());
        let (played, whole) = (page.view().moves.played, page.save().replay().unwrap());
        let ply = &whole.plies()[played - 1];
        assert_eq!(ply.mover(), Side::South);
        assert!(
            best.label.starts_with(&format!("Your best move: {},", ply.token())),
            "{}",
            best.label
        );

        let mut game = page.save().sheet().clone();
        game.moves.truncate(played - 1);
        let task = Task::Analyse { game, limit: Limit::nodes(1_000_000) };
        let Answer::Analysis(analysis) = Engine::new(1 << 22).run(task, || 0.0) else { panic!() };
        assert_eq!(analysis.lines[0].token(), ply.token());
    }
}

#[test]
fn a_winner_who_played_no_best_move_is_told_of_none() {
    // F earns another turn, and so one more stone than E does.
    let mut page = Driver::open("opponent=human&start=0-0-0-0-2-1-0-0-0-0-0-1-30-14-S");
    page.press("E");
    page.send(PlayInput::Resign(Side::North));
    assert_eq!(page.extras(), ["Looking for the best move…"]);
    page.settle();
    assert_eq!(page.extras(), [""; 0]);
}

#[test]
fn leftovers_that_count_for_nobody_are_counted_after_one_tap() {
    let mut page = Driver::open(&format!("game=mancala&opponent=human&{LAST_MOVE}"));
    page.press("F");
    let offer = page.finale().extras.remove(0);
    assert_eq!(offer.label, "Play again, and count leftovers");
    page.send(offer.input.unwrap());
    assert_eq!(
        (page.app.rules().value(Setting::Leftovers), page.moves()),
        ("owner", String::new())
    );
    assert_eq!(Driver::open("").app.rules().value(Setting::Leftovers), "nobody");

    let mut page = Driver::open(&format!("game=kalah&opponent=human&{LAST_MOVE}"));
    page.press("F");
    assert_eq!(page.extras(), [""; 0]);
}
