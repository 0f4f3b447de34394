//! The opening explorer.

use mancala_app::explorer::ExplorerView;
use mancala_app::input::{
    ExplorerInput, LibraryInput, PageInput, StackInput, StudyInput, StudyTab, Tab, TableInput,
};
use mancala_app::view::coach::{Coach, Pane};
use mancala_records::{Conclusion, Reason, Record, Verdict};
use mancala_rules::{Game, GameId, Rules, Side};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::driver::Driver;

/// The first two games reach one position by two orders of moves.
const CLUB: &str = r#"
[South "Ama"] [North "Kofi"] 1. A a 2. E f 3. A b 1-0
[South "Kofi"] [North "Ama"] 1. A f 2. A a 3. E c 0-1
[South "Amadou"] [North "Zoë"] 1. F b 1/2-1/2
[South "Zoë"] [North "Kofi"] 1. A a *
[Variant "oware"] [Options "repetitions=3"] 1. A a 1-0
[Variant "kalah"] 1. A a 1-0
"#;

impl Driver {
    fn explorer_now(&self) -> ExplorerView {
        let Some(Coach::Study(study)) = self.view().coach else { panic!("there is no study") };
        let Pane::Explorer(view) = study.pane else { panic!("the explorer is not shown") };
        *view
    }

    /// What it shows once it has done its work. The engine is not waited for.
    pub(crate) fn explorer(&mut self) -> ExplorerView {
        self.wait(0);
        self.explorer_now()
    }

    pub(crate) fn explore_here(&mut self) {
        self.send(StackInput::Analyse);
        self.send(StudyInput::Tab(StudyTab::Explorer));
    }

    /// Each move with its games, and its player's wins, draws and losses.
    fn counts(&mut self) -> Vec<(String, usize, [usize; 3])> {
        self.explorer().moves.into_iter().map(|it| (it.name, it.games, it.results)).collect()
    }

    fn follow(&mut self, moves: &str) {
        for token in moves.split(' ') {
            self.send(TableInput::Move(token.into()));
        }
    }
}

fn exploring(text: &str) -> Driver {
    let mut page = Driver::open("game=kalah");
    page.import("club.ogn", text);
    page.send(page.library_view().list.actions[0].input.clone().unwrap());
    page
}

fn count(name: &str, games: usize, results: [usize; 3]) -> (String, usize, [usize; 3]) {
    (name.to_owned(), games, results)
}

#[test]
fn each_move_has_its_count_and_its_players_results_among_games_by_the_same_rules() {
    let mut page = exploring(CLUB);
    assert_eq!(page.counts(), [count("A", 3, [1, 0, 1]), count("F", 1, [0, 1, 0])]);
    assert_eq!(page.explorer().left_out, "1 game with other house rules is not counted.");
    let first = page.explorer().moves.remove(0);
    assert_eq!(first.spoken, "A: 3 games. Won 1, drawn 0, lost 1.");
    page.send(first.input);
    assert_eq!(page.counts(), [count("a", 2, [0, 0, 1]), count("f", 1, [1, 0, 0])]);
    assert_eq!(page.explorer().results_heading, "Second player’s results");
    page.follow("c");
    assert_eq!(page.explorer().status, "No game reaches this position.");
}

#[test]
fn transpositions_are_counted_and_each_game_opens_at_the_position() {
    let mut page = exploring(CLUB);
    page.follow("A a E f A");
    assert_eq!(page.counts(), [count("b", 1, [0, 0, 1]), count("c", 1, [1, 0, 0])]);
    let (board, other) = (page.view().scene.board, page.explorer().games.remove(1));
    assert_eq!(other.heading, "Kofi – Ama");
    page.send(other.input);
    assert_eq!((page.view().scene.board, page.view().moves.played), (board, 5));
    assert_eq!(page.view().scene.plates[0].name, "Kofi");
    assert_eq!(page.explorer().status, "2 games reach this position.");
    assert_eq!(page.games.moves(), [""; 0]);
}

#[test]
fn the_filter_takes_a_whole_name_or_a_part_and_a_side_and_outlasts_a_reload() {
    let mut page = exploring(CLUB);
    for (player, side, games) in [
        ("Ama", None, 2),
        ("am", None, 3),
        (" zoe", None, 2),
        ("nobody", None, 0),
        ("", Some(Side::North), 4),
        ("kofi", Some(Side::South), 1),
    ] {
        page.send(ExplorerInput::Player(player.into()));
        page.send(ExplorerInput::Side(side));
        assert_eq!(page.explorer().games.len(), games, "{player}");
    }
    let mut page = page.reload();
    assert_eq!(page.counts(), [count("A", 1, [0, 0, 1])]);
    page.send(ExplorerInput::Player("m".into()));
    assert_eq!(page.explorer().suggestions, ["Ama", "Amadou"]);
}

#[test]
fn the_engines_values_stand_beside_the_moves_with_its_best_if_nobody_played_that() {
    let start = r#"[Variant "kalah"] [FEN "0-0-0-0-2-1-0-0-0-0-1-1-22-21-S"]"#;
    let mut page = Driver::open("game=kalah&opponent=human&start=0-0-0-0-2-1-0-0-0-0-1-1-22-21-S");
    page.import("endings", &format!("{start} 1. E *\n{start} 1. E *"));
    page.send(StackInput::ClosePanels);
    page.explore_here();
    page.settle();
    let rows = page.explorer().moves.into_iter().map(|it| (it.name, it.games, it.value.unwrap()));
    let expected = [("E", 2, "0"), ("F", 0, "+2")];
    assert_eq!(
        Vec::from_iter(rows),
        expected.map(|(name, games, value)| (name.to_owned(), games, (value.to_owned(), true)))
    );
}

#[test]
fn my_games_are_counted_as_they_are_played_and_deleted() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a&end=south-resignation");
    page.send(PageInput::Link("game=oware&opponent=human".into()));
    page.explore_here();
    assert_eq!(page.counts(), [count("A", 1, [1, 0, 0])]);
    page.send(StackInput::Back);
    page.press("B");
    page.send(ExplorerInput::Open(None));
    assert_eq!(page.counts(), [count("A", 1, [1, 0, 0]), count("B", 1, [0; 3])]);
    page.send(LibraryInput::Tab(Tab::Games));
    let rows = page.library_view().list.rows;
    let finished = rows.into_iter().find(|row| row.detail.contains("won")).unwrap();
    page.send(LibraryInput::Delete(finished.id));
    page.send(StackInput::ClosePanels);
    assert_eq!(page.counts(), [count("B", 1, [0; 3])]);
}

#[test]
fn the_source_is_changed_in_place_and_a_new_tab_offers_it() {
    let mut page = exploring(CLUB).tab("game=oware&opponent=human&moves=F");
    page.explore_here();
    let sources = page.explorer().sources;
    let labels = Vec::from_iter(sources.iter().map(|it| (&*it.label, it.primary)));
    assert_eq!(labels, [("My games", true), ("club.ogn", false)]);
    for (source, counts) in [(1, vec![count("b", 1, [0, 1, 0])]), (0, vec![])] {
        page.send(sources[source].input.clone().unwrap());
        assert_eq!(page.counts(), counts);
    }
}

#[test]
fn a_secret_choice_is_not_given_away_and_a_serious_game_does_not_open() {
    let mut page = Driver::open("game=sungka&opponent=friend&side=north&id=a1&moves=C");
    page.send(PageInput::Link("game=sungka&opponent=human".into()));
    page.explore_here();
    assert_eq!((page.explorer().games.len(), page.counts()), (1, vec![]));

    let mut page = Driver::open("game=oware&opponent=human&serious=true&moves=A.a");
    page.send(PageInput::Link("game=oware&opponent=human".into()));
    page.explore_here();
    let serious = page.explorer().games.remove(0);
    page.send(serious.input);
    assert!(!page.notice().is_empty() && page.view().moves.lines.is_empty());
}

#[test]
fn indexing_goes_in_slices_and_tells_how_far_it_is() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a.B.b");
    let save = page.save().to_json();
    for number in 0..1_000 {
        page.games.put(&format!("{number}"), &save);
    }
    page.explore_here();
    let view = page.explorer_now();
    assert!(view.is_busy && view.percent.is_some_and(|it| (1..100).contains(&it)), "{view:?}");
    assert_eq!(page.explorer().status, "1001 games reach this position.");
    page.send(page.explorer_now().action.unwrap().input.unwrap());
    assert_eq!(page.explorer().games.len(), 20);
}

/// In every game, against a plain search through the games for an equal position.
#[test]
fn the_counts_are_those_of_a_plain_search() {
    let mut random = Pcg32::seed_from_u64(16);
    for &id in GameId::ALL.iter() {
        let mut play = |_| {
            let mut game = Game::opening(Rules::new(id));
            for _ in 0..6 {
                let legal = game.legal();
                let Some(token) = legal.get(random.next_u32() as usize % legal.len().clamp(1, 2))
                else {
                    break;
                };
                game.play(token).unwrap();
            }
            game
        };
        let games = Vec::from_iter((0..12).map(&mut play));
        let record = |game: &Game| {
            let mut record = Record::new(game.clone());
            if game.outcome().is_none() {
                record.conclude(Conclusion::new(Verdict::South, Reason::Resignation));
            }
            record.export().1 + "\n"
        };
        let mut page = exploring(&games.iter().map(record).collect::<String>());
        for ply in games[0].plies() {
            let next = |game: &Game| {
                let same = game.plies().iter().find(|own| own.before() == ply.before());
                same.map(|own| own.token().to_owned())
            };
            let expected = games.iter().filter(|game| next(game).as_deref() == Some(ply.token()));
            let input = TableInput::Move(ply.token().into()).into();
            let row = page.explorer().moves.into_iter().find(|row| row.input == input);
            assert_eq!(row.map(|row| row.games), Some(expected.count()), "{id} {}", ply.token());
            page.send(input);
        }
    }
}
