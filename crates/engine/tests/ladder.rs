//! The ladder's opponents: their order, their styles and their first turn.

use mancala_engine::ladder::{Ladder, MOST_SKILL, Rung, Style};
use mancala_engine::{Answer, Engine, Level, Task};
use mancala_rules::{Event, Game, GameId, Rules, Side, Start, Turn};

fn avalanche() -> Rules {
    Rules::with(GameId::Mancala, [("relay", "true"), ("capture", "none")]).unwrap()
}

fn every_game() -> impl Iterator<Item = Rules> {
    GameId::ALL.iter().map(|&game| Rules::new(game)).chain([avalanche()])
}

fn answer(task: Task) -> String {
    let Answer::Move(line) = Engine::new(0).run(task, || 0.0) else { panic!() };
    line.token().to_owned()
}

fn choose(game: &Game, style: Style, skill: u8, seed: u32) -> String {
    answer(Task::StyledMove { game: game.into(), style, skill, seed })
}

#[test]
fn every_ladder_rises_to_the_top_level() {
    for rules in every_game() {
        let ladder = Ladder::of(&rules);
        let ratings: Vec<_> = ladder.rungs().map(|rung| ladder.rating(rung)).collect();
        let name = Ladder::name(&rules);
        assert!(ratings.iter().chain(&[ladder.top_rating()]).is_sorted_by(|a, b| a < b), "{name}");
        assert!(ladder.rungs().all(|rung| ladder.skill(rung) <= MOST_SKILL), "{name}");
        let highest = Rung::all().last().unwrap();
        assert_eq!(ladder.skill(highest), ladder.skill(ladder.last()));
    }
    assert_eq!(Ladder::name(&avalanche()), "avalanche");
}

#[test]
fn every_style_plays_every_game_to_its_end_and_repeats_itself() {
    for rules in every_game() {
        let mut game = Game::opening(rules);
        for rung in Rung::all().cycle() {
            if game.turn().is_none() {
                break;
            }
            let token = choose(&game, rung.style(), 4 * rung.number(), 1);
            assert_eq!(token, choose(&game, rung.style(), 4 * rung.number(), 1));
            game.play(&token).unwrap();
        }
    }
}

/// The lead that South takes in a first turn, which follows any secret choices.
fn first_lead(rules: Rules, choose: impl Fn(&Game) -> String) -> i32 {
    let mut game = Game::opening(rules);
    while game.turn().is_some_and(|turn| turn != Turn::Open(Side::North)) {
        game.play(&choose(&game)).unwrap();
    }
    let [south, north] = game.board().scores(&rules);
    south - north
}

#[test]
fn no_rung_takes_more_than_a_sixth_of_the_stones_in_its_first_turn() {
    let level = Level::ALL[3];
    let unchecked = |game: &Game| answer(Task::Move { game: game.into(), level, seed: 0 });
    assert!(first_lead(avalanche(), unchecked) > 16);

    let alternate = |game| Rules::with(game, [("start", "alternate")]).unwrap();
    let games = every_game().chain([GameId::Sungka, GameId::Congkak].map(alternate));
    for rules in games.filter(|rules| rules.game().stores_keep_score()) {
        let (ladder, most) = (Ladder::of(&rules), Game::opening(rules).board().total() as i32 / 6);
        for rung in ladder.rungs() {
            let (style, skill) = (rung.style(), ladder.skill(rung));
            let lead = first_lead(rules, |game| choose(game, style, skill, rung.number().into()));
            assert!(lead <= most, "{rung:?} leads by {lead} in {rules:?}");
        }
    }
}

/// What South does in an average move of some games against a steady North of the same skill.
#[derive(Debug, Default)]
struct Manner {
    captured: f64,
    sown: f64,
    largest_heap: f64,
    /// What North captures.
    conceded: f64,
}

fn manner(rules: Rules, style: Style, skill: u8) -> Manner {
    let (mut sum, mut moves) = (Manner::default(), 0.0);
    for seed in 0..32 {
        let mut game = Game::new(rules, Start::Opening { deal: seed }).unwrap();
        // Every style takes what is left in the end. They differ in the middle of a game.
        while let Some(turn) = game.turn().filter(|_| game.plies().len() < 24) {
            let is_own = turn.mover() == Side::South;
            let token = choose(&game, if is_own { style } else { Style::Steady }, skill, seed);
            for event in game.preview(&token).unwrap() {
                match event {
                    Event::Capture { count, .. } if is_own => sum.captured += f64::from(count),
                    Event::Capture { count, .. } => sum.conceded += f64::from(count),
                    Event::Drop { .. } if is_own => sum.sown += 1.0,
                    _ => {}
                }
            }
            game.play(&token).unwrap();
            if is_own {
                sum.largest_heap +=
                    f64::from(*game.board().half(Side::South).iter().max().unwrap());
                moves += 1.0;
            }
        }
    }
    let Manner { captured, sown, largest_heap, conceded } = sum;
    let [captured, sown, largest_heap, conceded] =
        [captured, sown, largest_heap, conceded].map(|total| total / moves);
    Manner { captured, sown, largest_heap, conceded }
}

#[test]
fn each_style_shows_in_play() {
    use Style::{Guard, Hoarder, Nibbler, Raider, Sprinter, Steady};
    for game in [GameId::Mancala, GameId::Oware, GameId::Toguz] {
        let [low, middle] = [25, 50].map(|skill| {
            let [steady, raider, hoarder, guard, sprinter, nibbler] =
                [Steady, Raider, Hoarder, Guard, Sprinter, Nibbler]
                    .map(|style| manner(Rules::new(game), style, skill));
            let ratios = [
                raider.captured / steady.captured,
                hoarder.largest_heap / steady.largest_heap,
                sprinter.sown / steady.sown,
                steady.sown / nibbler.sown,
                steady.conceded / guard.conceded,
            ];
            println!("{game}, skill {skill}: {ratios:.2?}");
            ratios
        });
        // The mean of both skills counts. At skill 50 alone, an Oware hoarder does not show.
        let shows = |(low, middle): (f64, f64)| (low + middle) / 2.0 > 1.03;
        assert!(low.into_iter().zip(middle).all(shows), "{game}: {low:.2?}, {middle:.2?}");
    }
}
