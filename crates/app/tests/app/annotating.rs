//! Variations, comments and marks: how they are made, kept and exported.

use mancala_app::input::{
    Field, LibraryInput, ShareInput, StackInput, StudyInput, StudyTab, TableInput,
};
use mancala_app::view::Sheet;
use mancala_app::view::coach::Pane;
use mancala_app::view::move_list::{Aside, Piece};
use mancala_app::{Effect, Panel};
use mancala_records::{Link, Reader, Record, Save};
use mancala_rules::{Game, GameId, Rules, Side, Turn};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::coach::findings;
use crate::driver::Driver;

const GAME: &str = "game=oware&opponent=human&moves=A.a.B.b";

fn analyse(page: &mut Driver) {
    page.send(StackInput::Analyse);
    page.send(StudyInput::Tab(StudyTab::Moves));
}

fn analysing(link: &str) -> Driver {
    let mut page = Driver::open(link);
    analyse(&mut page);
    page
}

/// Plays moves from the start. The engine is left unanswered, since nothing here needs it.
fn walk(page: &mut Driver, moves: &str) {
    page.send(StudyInput::Visit(0));
    moves.split_whitespace().for_each(|token| page.send(TableInput::Move(token.into())));
}

fn comment(page: &mut Driver, text: &str) {
    page.send(Panel::Comment);
    page.send(StudyInput::Type(Field::Comment, text.into()));
    page.send(StackInput::ClosePanels);
}

fn use_tool(page: &mut Driver, label: &str) {
    let Pane::Moves(tools) = findings(page).pane else { panic!("the moves are not on show") };
    let tool = tools.into_iter().find(|tool| tool.label == label);
    page.send(tool.unwrap_or_else(|| panic!("no {label} button")).input.unwrap());
}

/// The list of moves on one line, with a bracket for each level of a variation.
fn listed(page: &Driver) -> String {
    let aside = |aside: &Aside| {
        let pieces = aside.pieces.iter().map(|piece| match piece {
            Piece::Name(text) | Piece::Move { text, .. } => text.replace('\u{a0}', ""),
            Piece::Comment(text) => format!("{{{text}}}"),
        });
        let [open, close] = ["(", ")"].map(|bracket| bracket.repeat(aside.depth));
        format!("{open}{}{close}", Vec::from_iter(pieces).join(" "))
    };
    let list = page.view().moves;
    let mut words = Vec::from_iter(list.preface.iter().map(aside));
    for line in &list.lines {
        words.extend(line.turns.iter().flatten().map(|entry| entry.text.clone()));
        words.extend(line.asides.iter().map(aside));
    }
    words.join(" ")
}

fn export(page: &mut Driver) -> String {
    page.send(ShareInput::CopyRecord);
    let Some(Effect::Copy(text)) = page.given.pop() else { panic!("nothing was copied") };
    text
}

/// Downloads a file, without first waiting for the engine.
fn download(page: &mut Driver, command: LibraryInput) -> (String, String) {
    page.request = None;
    page.download(command)
}

fn read(text: &str) -> Record {
    let entries: Vec<_> = Reader::new(text).unwrap().collect();
    assert!(entries.len() == 1 && entries[0].faults.is_empty(), "{text}\n{:?}", entries[0].faults);
    entries[0].record.clone().unwrap()
}

fn imported(text: &str) -> Driver {
    let mut page = Driver::open("");
    page.take_text(text);
    analyse(&mut page);
    page
}

#[test]
fn a_records_variations_and_comments_become_a_tree_that_can_be_edited() {
    let text =
        "[Variant \"oware\"]\n{Start.} 1. A $2 a ({Or} 1... b 2. C {Fine.} (2. D d) c) 2. B *";
    let mut page = imported(text);
    assert_eq!(listed(&page), "{Start.} A? a ({Or} 1…b 2.C {Fine.}) ((2.D d)) (2…c) B");
    walk(&mut page, "A b D");
    use_tool(&mut page, "Promote");
    page.send(StudyInput::Mark("!".into()));
    page.send(StudyInput::Alternative(true));
    comment(&mut page, "Slow.\n\n Too  slow. ");
    assert_eq!(
        listed(&page),
        "{Start.} A? a ({Or} 1…b 2.D!) ((2.C {Slow.} {Too slow.} c)) (2…d) B"
    );
    assert_eq!(page.view().status, "Slow. Too slow.");

    let before = listed(&page);
    use_tool(&mut page, "Delete");
    assert_eq!(listed(&page), "{Start.} A? a ({Or} 1…b 2.D! d) B");
    page.send(page.screen().notice.unwrap().actions[0].input.clone().unwrap());
    assert_eq!(listed(&page), before);
    assert_eq!(page.moves(), "A a B");
}

#[test]
fn a_move_that_was_played_cannot_be_deleted_or_displaced() {
    let mut page = analysing(&format!("{GAME}&end=north-resignation"));
    let played = page.save();
    walk(&mut page, "A a");
    comment(&mut page, "Played.");
    page.send(StudyInput::Delete);
    walk(&mut page, "A c");
    walk(&mut page, "A d D");
    use_tool(&mut page, "Promote");
    page.send(StudyInput::Promote);
    assert_eq!(listed(&page), "A a 1…a {Played.} (1…d 2.D) (1…c) B b");

    use_tool(&mut page, "Make main line");
    assert_eq!(listed(&page), "A d (1…a {Played.} 2.B b) (1…c) D");
    assert_eq!(page.games.moves(), ["A a B b", "A d D"]);
    let now = page.save();
    assert_eq!((now.sheet(), now.details()), (played.sheet(), played.details()));
    assert_eq!(read(&export(&mut page)).conclusion(), None);
}

#[test]
fn the_tree_outlasts_playing_on_and_taking_back() {
    let mut page = imported("[Variant \"oware\"]\n1. A a 2. B {Theirs.} (2. C) b *");
    walk(&mut page, "A a B b C c");
    comment(&mut page, "Mine.");
    page.send(StackInput::Back);
    page.send(TableInput::Move("C".into()));
    page.settle();
    analyse(&mut page);
    assert_eq!(listed(&page), "A a B b 2.B {Theirs.} (2.C) C (3…c {Mine.})");

    page.send(StackInput::Back);
    page.send(TableInput::GoTo(1));
    page.send(TableInput::Move("f".into()));
    let mut page = page.reload();
    analyse(&mut page);
    assert_eq!(listed(&page), "A f (1…a 2.B {Theirs.}) ((2.C)) (2…b 3.C c {Mine.})");
}

#[test]
fn two_tabs_keep_each_others_work() {
    for is_on_board in [true, false] {
        let mut one = Driver::open(GAME);
        let (id, mut other) = (one.save().id, one.tab(""));
        for page in [&mut one, &mut other] {
            if !is_on_board {
                page.start([]);
            }
            page.send(LibraryInput::Review(id.clone()));
            page.send(StudyInput::Tab(StudyTab::Moves));
        }
        walk(&mut one, "B");
        for page in [&mut one, &mut other] {
            walk(page, "A");
            page.send(Panel::Comment);
        }
        for (page, text) in [(&mut one, "One."), (&mut other, "Other.")] {
            page.send(StudyInput::Type(Field::Comment, text.into()));
            page.send(StackInput::ClosePanels);
        }
        assert_eq!(listed(&other), "A a 1.A {One.} {Other.} (1.B) B b");
        walk(&mut other, "B");
        use_tool(&mut other, "Delete");
        one.send(StackInput::Hidden(true));
        one.send(StackInput::Hidden(false));
        assert_eq!(listed(&one), "A a 1.A {One.} {Other.} B b", "{is_on_board}");
        assert_eq!(one.games.moves(), ["A a B b"]);
    }
}

#[test]
fn an_older_backup_brings_back_nothing_that_was_deleted() {
    let mut page = analysing(GAME);
    walk(&mut page, "B b");
    let backup = download(&mut page, LibraryInput::BackUp).1;
    walk(&mut page, "B");
    use_tool(&mut page, "Delete");
    page.request = None;
    page.take_text(&backup);
    assert_eq!(listed(&page.reload()), "A a B b");
}

#[test]
fn a_comment_that_is_being_typed_outlasts_a_reload_and_a_closed_tab() {
    let mut page = analysing(GAME);
    page.send(Panel::Comment);
    page.send(StudyInput::Type(Field::Comment, "Half a tho".into()));
    let Some((_, Sheet::Comment(form))) = page.reload().screen().sheet else { panic!() };
    assert_eq!((&*form.title, &*form.comment.text), ("Comment on 2…\u{a0}b", "Half a tho"));
    assert!(export(&mut page.tab("")).contains("{Half a tho}"));
}

#[test]
fn players_event_and_date_are_edited_and_the_result_stays() {
    for mut page in [analysing(GAME), imported("[P1 \"Old\"]\n[Event \"Old\"]\n1. 76 98 *")] {
        page.send(Panel::GameInfo);
        page.send(StudyInput::Type(Field::Player(Side::South), "Ama \"Q\" ]".into()));
        page.send(StudyInput::Type(Field::Event, "Club {night}".into()));
        page.send(StudyInput::Type(Field::Date, "1999.12.31".into()));
        page.send(StackInput::Back);
        comment(&mut page, "resigns");
        assert_eq!(page.reload().view().moves.players[0], "Ama \"Q\" ]");
        let record = read(&export(&mut page.tab("")));
        let tags =
            [record.tags.player(Side::South), record.tags.get("Event"), record.tags.get("Date")];
        assert_eq!(tags.map(Option::unwrap), ["Ama \"Q\" ]", "Club {night}", "1999.12.31"]);
        assert_eq!(record.conclusion(), None);
    }
}

#[test]
fn a_board_that_was_set_up_is_stored_only_once_it_is_annotated() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.send(StackInput::Edit);
    analyse(&mut page);
    walk(&mut page, "A a");
    walk(&mut page, "B");
    let mut page = page.reload();
    assert_eq!((&*listed(&page), page.games.saves().len()), ("(1.A a) (1.B)", 0));
    comment(&mut page, "Try this.");
    let mut other = page.tab("");
    other.send(LibraryInput::Review(page.games.saves()[0].id.clone()));
    assert_eq!(listed(&other), "(1.A a) (1.B {Try this.})");
    assert!(export(&mut other).contains("1. A (1. B {Try this.}) 1... a"));
}

#[test]
fn a_format_that_cannot_hold_the_tree_says_so() {
    let mut page = analysing(GAME);
    walk(&mut page, "A b C");
    assert_eq!(page.share().record_warning, None);
    assert!(page.share().about.contains("A link leaves out comments"));
    walk(&mut page, "A b D");
    assert!(page.share().record_warning.unwrap().starts_with("A .ogn file cannot hold"));
    let command = LibraryInput::Export(page.save().id);
    assert!(download(&mut page, command).0.ends_with(".mgn"));
    assert!(page.notice().starts_with("A .ogn file cannot hold"));
}

#[test]
fn a_tree_grows_only_as_far_as_a_record_can_be_read() {
    let mut page = analysing("game=toguz&opponent=human&moves=G");
    let mut game = Game::opening(Rules::new(GameId::Toguz));
    walk(&mut page, "");
    // Each step adds a variation within the last one.
    while page.notice().is_empty() {
        let legal = game.legal();
        page.send(TableInput::Move(legal[0].clone()));
        page.send(TableInput::Undo);
        page.send(TableInput::Move(legal[1].clone()));
        game.play(&legal[1]).unwrap();
    }
    assert_eq!(page.notice(), "This game has no room for more comments or side lines.");
    assert_eq!(game.plies().len(), 33);
    let mut other = imported(&export(&mut page)).reload();
    assert_eq!((listed(&other), other.notice()), (listed(&page), String::new()));

    comment(&mut other, &"Long. ".repeat(100_000));
    assert_eq!((listed(&other), other.notice()), (listed(&page), page.notice()));
}

#[test]
fn a_save_with_every_kind_of_edit_opens() {
    let text = include_str!("../../../records/tests/fixtures/save-2-edits.json");
    assert_eq!(Save::from_json(text).unwrap().to_json(), text.trim_end());
    let mut page = Driver::holding("game", text);
    analyse(&mut page);
    assert_eq!(listed(&page), "E c! 1…c {Solid.} (1…f) (1…a {From a book.}) (1…b 2.A)");
    assert!(
        export(&mut page).contains("[Event \"Club night\"]\n[Site \"?\"]\n[Date \"2026.01.02\"]")
    );
}

/// What people type, with all that means something in some format.
const TEXTS: [&str; 14] = [
    "Plain words.",
    "A } brace { or two }",
    "First line\nsecond line\r\n\n[Event \"third\"]",
    "<b>Bold</b> &amp; <script>",
    "(1. A a) and a lone )",
    "; semicolon; 2: A6L* a5L;",
    "% per cent # hash",
    "[%clk 0:01:00] [%eval 3]",
    "1-0",
    "White resigns",
    "zero",
    "Тұздық \u{202e}алды\u{200b} 🙂",
    "back\\slash \"quoted\" $4 !?",
    "south: Juma;",
];

fn pick<T: Clone>(random: &mut Pcg32, choices: &[T]) -> Option<T> {
    choices.get(random.next_u32() as usize % choices.len().max(1)).cloned()
}

/// Plays up to so many moves, and never stops at a secret one.
fn play_on(game: &mut Game, moves: u32, random: &mut Pcg32) {
    let end = game.plies().len() + moves as usize;
    while (game.plies().len() < end || game.turn() == Some(Turn::Blind))
        && let Some(token) = pick(random, &game.legal())
    {
        game.play(&token).unwrap();
    }
}

fn edit_at_random(page: &mut Driver, lines: &mut Vec<Game>, random: &mut Pcg32) {
    let mut line = pick(random, lines).unwrap();
    (0..random.next_u32() % 5).for_each(|_| drop(line.undo()));
    play_on(&mut line, random.next_u32() % 3, random);
    walk(page, &Vec::from_iter(line.plies().iter().map(|ply| ply.token())).join(" "));
    match random.next_u32() % 7 {
        0 => page.send(StudyInput::Delete),
        1 => page.send(StudyInput::Promote),
        2 => page.send(StudyInput::Mark(pick(random, &["!", "??", "!?", ""]).unwrap().into())),
        _ => comment(page, pick(random, &TEXTS).unwrap()),
    }
    lines.push(line);
}

#[test]
fn annotated_games_come_back_whole_from_a_reload_a_backup_and_an_export() {
    let games = [GameId::Oware, GameId::Toguz, GameId::Bao, GameId::Kalah, GameId::Sungka];
    for (seed, id) in (0..).zip(games.repeat(3)) {
        let (mut random, mut game) = (Pcg32::seed_from_u64(seed), Game::opening(Rules::new(id)));
        play_on(&mut game, 5, &mut random);
        let link = format!("{}&opponent=human", Link::new(game.clone()));
        let (mut page, mut lines) = (analysing(&link), vec![game.clone()]);
        // The second round edits what the first has exported.
        for round in 0..2 {
            (0..6).for_each(|_| edit_at_random(&mut page, &mut lines, &mut random));
            let (tree, case) = (listed(&page), format!("{id}, seed {seed}, round {round}"));
            assert_eq!(listed(&page.reload()), tree, "{case}");

            let mut restored = Driver::open("");
            restored.take_text(&download(&mut page, LibraryInput::BackUp).1);
            let text = restored.download(LibraryInput::Export(page.save().id)).1;
            let record = read(&text);
            assert_eq!((&record.game, record.conclusion()), (&game, None), "{case}\n{text}");
            restored.take_text(&text);
            assert_eq!(restored.games.saves().len(), 1, "{case}: its own export is no new game");

            page = imported(&text);
            assert_eq!(listed(&page), tree, "{case}\n{text}");
            assert_eq!(read(&export(&mut page)), record, "{case}");
        }
    }
}
