//! The review of a whole game.

use mancala_app::input::{LibraryInput, ShareInput, StackInput, StudyInput, TableInput};
use mancala_app::view::coach::KeyMove;
use mancala_app::{Effect, Input};
use mancala_engine::{Answer, Engine, Limit, Line, Task};
use mancala_records::{Link, Note, Opponent, Remark, Save};
use mancala_rules::{Game, GameId, Rules, Side, Turn};

use crate::coach::{act, badges, briefly, choose, findings, summary, tap, think};
use crate::driver::Driver;

fn lines(engine: &mut Engine, game: &Game) -> Vec<Line> {
    let task = Task::Analyse { game: game.into(), limit: Limit::nodes(5_000) };
    let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
    analysis.lines
}

fn review(game: &Game) -> Driver {
    let mut page = Driver::open(&format!("{}&opponent=human", Link::new(game.clone())));
    deeply(&mut page);
    page
}

/// Reviews the game as for a strong player.
fn deeply(page: &mut Driver) {
    page.send(StackInput::Review);
    act(page, StudyInput::Basic(false));
}

fn key_moves(page: &Driver) -> Vec<KeyMove> {
    let mistakes = summary(page).groups.into_iter().filter(|group| group.kind != "good");
    mistakes.flat_map(|group| group.moves).collect()
}

#[test]
fn a_planted_blunder_is_found_in_each_game() {
    for &id in GameId::ALL {
        // Of sound play's first positions, take the one whose worst move throws most away.
        let (mut game, mut engine) = (Game::opening(Rules::new(id)), Engine::new(1 << 20));
        let mut worst = (0, game.clone());
        while game.turn().is_some() && game.plies().len() < 24 {
            let lines = lines(&mut engine, &game);
            let (best, last) = (&lines[0], &lines[lines.len() - 1]);
            let is_sowing = matches!(game.turn(), Some(Turn::Open(_))) && !game.legal().is_empty();
            if is_sowing && best.score - last.score > worst.0 {
                worst = (best.score - last.score, game.clone());
                worst.1.play(last.token()).unwrap();
            }
            game.play(best.token()).unwrap();
        }
        let (mut game, planted) = (worst.1.clone(), worst.1.plies().len() - 1);
        while game.turn().is_some() && game.plies().len() < planted + 5 {
            game.play(lines(&mut engine, &game)[0].token()).unwrap();
        }

        let mut page = review(&game);
        let found = key_moves(&page);
        assert!(
            found.iter().any(|it| it.input == StudyInput::KeyMove(planted).into()),
            "{id}: {} {found:?}",
            worst.0
        );
        act(&mut page, StudyInput::Visit(planted));
        assert!(page.view().status.ends_with("Find a better move."), "{id}");
        choose(&mut page, "Show me");
        act(&mut page, TableInput::Undo);
        assert!(page.view().status.contains("Better: "), "{id}: {}", page.view().status);
        assert!(!badges(&page).is_empty(), "{id}");
    }
}

/// South could win with F, E and F, but begins with E and draws.
const THROWN: &str = "game=kalah&opponent=1&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S&moves=E";

#[test]
fn a_lost_win_is_shown_with_the_better_move_and_retried() {
    let mut page = Driver::open(THROWN);
    page.play_out();
    deeply(&mut page);
    let group = &summary(&page).groups[0];
    assert_eq!((&*group.heading, &*group.moves[0].name), ("Changed the result", "Turn 1: your E"));
    assert!(group.moves[0].proved);
    choose(&mut page, "First mistake");
    choose(&mut page, "Show me");
    act(&mut page, TableInput::Undo);
    assert_eq!(badges(&page), ["E:2", "F:1,3"]);
    choose(&mut page, "Why?");
    choose(&mut page, "Retry");
    assert_eq!((page.moves(), page.save().opponent), (String::new(), Opponent::Level(1)));
}

#[test]
fn a_review_is_exported_whole_with_its_tags_and_its_key_moves() {
    let export = |page: &mut Driver| {
        deeply(page);
        choose(page, "First mistake");
        page.send(ShareInput::CopyRecord);
        let Some(Effect::Copy(text)) = page.given.pop() else { panic!("nothing was copied") };
        text
    };
    let mut page = Driver::open(THROWN);
    page.play_out();
    let text = export(&mut page);
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("1. E ?? {Your E turned a win into a draw.} (1. F E F)"), "{text}");

    let mut other = Driver::open("");
    other.take_text(&text);
    assert_eq!((other.moves(), export(&mut other)), (page.moves(), text));
}

#[test]
fn a_game_that_slid_away_still_has_a_losing_move() {
    // South's lead of 2 goes in steps that are each too small to change the result.
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a.B.b.C.c.D.d");
    page.send(StackInput::Review);
    page.send(StudyInput::Basic(false));
    let (best, played) = ([2.0, 0.2, -1.9, -3.4, -7.0], [0.2, -1.9, -3.4, -7.0, -7.0]);
    while let Some(request) = page.request.take() {
        let Task::Analyse { game, .. } = &request.task else { panic!() };
        let (position, turn) = (game.moves.len(), game.moves.len() / 2);
        let Some(Input::Table(TableInput::Reply(mut reply))) = page.replies(briefly(request)).pop()
        else {
            panic!()
        };
        let Answer::Analysis(analysis) = &mut reply.answer else { panic!() };
        for line in &mut analysis.lines {
            let stones = match position % 2 {
                0 if line.token() == &"ABCDE"[turn..=turn] => played[turn],
                0 => best[turn],
                _ => -played[turn],
            };
            line.score = (stones * f64::from(mancala_engine::STONE)) as i32;
        }
        analysis.lines.sort_by_key(|line| -line.score);
        page.send(TableInput::Reply(reply));
    }
    assert!(
        page.last_said().ends_with("The losing move was Player 1’s B, in turn 2."),
        "{}",
        page.last_said()
    );
    assert_eq!(summary(&page).groups[0].heading, "The losing move");
    page.send(ShareInput::CopyRecord);
    let Some(Effect::Copy(text)) = page.given.pop() else { panic!("nothing was copied") };
    assert!(text.replace('\n', " ").contains("2. B ? {The losing move. Player 1’s B"), "{text}");
}

#[test]
fn a_small_slip_is_not_blamed_for_a_rout_and_turns_have_one_number() {
    let moves = "E.c.F.a.C.f.C.b.C.f.D.a.F.c.A.e.C.b.F.e.A.a.D.a.E.b.F.b.B.c.A.e.A.d";
    let mut page = Driver::open(&format!("game=oware&opponent=5&moves={moves}"));
    deeply(&mut page);
    assert!(
        page.last_said().ends_with("The costliest was your E, in turn 13."),
        "{}",
        page.last_said()
    );
    assert!(summary(&page).groups.iter().all(|it| it.heading != "The losing move"));
    for key_move in key_moves(&page) {
        let Input::Study(StudyInput::KeyMove(index)) = key_move.input else { panic!() };
        let turn = index / 2 + 1;
        act(&mut page, key_move.input);
        assert!(key_move.name.starts_with(&format!("Turn {turn}: ")));
        assert_eq!(page.view().subtitle, format!("Oware · turn {turn} of 17"));
        assert!(findings(&page).graph.unwrap().spoken.starts_with(&format!("Turn {turn} of 17.")));
        assert_eq!(page.view().moves.lines[turn - 1].turns[0][0].ply, index + 1);
    }
}

#[test]
fn an_imported_game_is_told_in_its_players_names_and_notation() {
    let mut page = Driver::open("");
    page.take_text("[White \"Bekov, Aidar\"]\n[Black \"Eset\"]\n1. 76 98 2. 66 87 *");
    assert_eq!(page.view().moves.players, ["Bekov", "Eset"]);
    act(&mut page, StackInput::Review);
    act(&mut page, StudyInput::Visit(2));
    let said = page.app.log().map(|line| &*line.1).find(|line| line.starts_with("Turn "));
    assert!(said.unwrap().starts_with("Turn 2, after Eset’s 98. Score: Bekov 10"), "{said:?}");
}

#[test]
fn a_game_without_moves_is_not_reviewed() {
    let mut page = Driver::open("game=kalah&opponent=human");
    page.send(StackInput::Review);
    let view = page.view();
    assert_eq!((&*view.status, view.coach), ("There are no moves to review yet.", None));
}

#[test]
fn the_graph_belongs_to_the_nearer_player_however_the_board_is_turned() {
    let first_point = |side, flip| {
        let mut page = Driver::open(&format!("{THROWN}&side={side}"));
        (0..flip).for_each(|_| page.send(StackInput::Flip));
        act(&mut page, StackInput::Review);
        let graph = findings(&page).graph.unwrap();
        assert_eq!(graph.players, ["You", "Computer"]);
        graph.points[0].unwrap().share
    };
    assert!(first_point("south", 0) > 0);
    assert_eq!(first_point("south", 1), first_point("south", 0));
    assert_eq!(first_point("north", 0), -first_point("south", 0));
}

#[test]
fn results_arrive_as_they_come_and_a_side_line_only_delays_them() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a.B.b.C.c");
    let known = |page: &Driver| findings(page).graph.unwrap().points.iter().flatten().count();
    page.send(StackInput::Review);
    for _ in 0..3 {
        let request = briefly(page.request.take().unwrap());
        page.replies(request).into_iter().for_each(|reply| page.send(reply));
    }
    assert_eq!((known(&page), &*page.view().status), (3, "Reviewing the game… 33%"));
    tap(&mut page, "F");
    assert_eq!((known(&page), summary(&page).progress), (7, None));
    assert!(page.view().status.starts_with("Best: "));
}

#[test]
fn a_long_match_is_reviewed_within_its_budget() {
    let rules = Rules::with(GameId::Sungka, [("rounds", "true")]).unwrap();
    let play = |seed: usize| {
        let mut game = Game::opening(rules);
        while game.turn().is_some() && game.plies().len() < 700 {
            let (legal, step) = (game.legal(), game.plies().len() + seed);
            game.play(&legal[(step.wrapping_mul(2_654_435_761) >> 9) % legal.len()]).unwrap();
        }
        game
    };
    let game = (0..).map(play).find(|game| game.plies().len() == 700).unwrap();
    let mut page = Driver::open(&format!("{}&opponent=human", Link::new(game)));

    // Each answer comes 10 ms after its time is up.
    page.send(StackInput::Review);
    while let Some(mut request) = page.request.take() {
        let Task::Analyse { limit, .. } = &mut request.task else { panic!() };
        page.now.steady += u64::from(std::mem::replace(limit, Limit::nodes(1)).ms.unwrap()) + 10;
        let reply = page.replies(request).pop().unwrap();
        page.send(reply);
    }
    let now = page.now.steady;
    assert!((15_000..25_000).contains(&now), "{now} ms");
    assert_eq!(summary(&page).progress, None);
    assert!(findings(&page).graph.unwrap().points.iter().flatten().count() > 650);
    assert!(key_moves(&page).len() <= 6);
}

#[test]
fn a_stored_game_is_reviewed_with_its_comments() {
    let game = "game=oware&moves=A.a.B".parse::<Link>().unwrap().game;
    let mut save = Save::new("x".into(), &game, Opponent::Human, Side::South, 0);
    save.notes.push(Note(2, Remark::Comment("<b>Bold</b> play.".into())));
    let mut page = Driver::open("game=kalah&opponent=human&moves=C");
    page.games.put("x", &save.to_json());
    act(&mut page, LibraryInput::Review("x".into()));
    act(&mut page, TableInput::Undo);
    assert_eq!(page.view().status, "<b>Bold</b> play.");
    act(&mut page, StackInput::Back);
    assert_eq!((page.view().title, page.moves()), ("Kalah".into(), "C".into()));
}

#[test]
fn a_review_carries_on_after_the_engine_has_failed() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a");
    page.send(StackInput::Review);
    page.request = None;
    page.send(TableInput::EngineFailed);
    think(&mut page);
    assert!(page.view().status.contains("could not analyse"));
    choose(&mut page, "Try again");
    assert_eq!(summary(&page).progress, None);
}
