//! Names, endings off the board, results that stay, and what counts in the record.

use mancala_app::input::{
    Content, LearnInput, LibraryInput, NewGameInput, PageInput, PlayInput, ShareInput, StackInput,
    Tab, TableInput,
};
use mancala_app::new_game::Against;
use mancala_app::prefs::Prefs;
use mancala_app::view::Sheet;
use mancala_app::{Effect, Panel};
use mancala_records::{Opponent, Reason, Verdict};
use mancala_rules::{GameId, Side};

use crate::coach::think;
use crate::driver::Driver;

/// South wins by playing F.
const OWARE_END: &str = "game=oware&start=0-0-0-0-0-1-1-1-0-0-0-0-23-22-S";
const CIRCLE: &str = "game=oware&repetitions=none&start=0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";

fn name(place: usize, name: &str) -> NewGameInput {
    NewGameInput::Name(place, name.into())
}

impl Driver {
    pub(crate) fn choose_in_menu(&mut self, label: &str) {
        self.send(Panel::Menu);
        self.click(label);
    }

    pub(crate) fn resign(&mut self) {
        self.choose_in_menu("Resign");
        let label = self.labels().remove(1);
        self.click(&label);
    }

    /// The result card's headline, and its reason.
    pub(crate) fn result(&self) -> String {
        let card = self.view().card.expect("there is a result");
        format!("{} {}", card.headline, card.lines[0])
    }

    fn export(&mut self) -> String {
        self.download(LibraryInput::Export(self.save().id)).1
    }

    /// Each line of the record.
    fn record(&mut self) -> Vec<String> {
        self.send(StackInput::ClosePanels);
        self.library(LibraryInput::Tab(Tab::Record));
        let tables = self.library_view().record;
        self.send(StackInput::ClosePanels);
        let lines = tables.iter().flat_map(|table| {
            let tallies = table.tallies.iter();
            tallies.map(|it| format!("{}: {} {:?}", table.heading, it.opponent, it.counts))
        });
        lines.collect()
    }
}

#[test]
fn names_are_typed_once_and_go_everywhere() {
    let mut page = Driver::open("game=oware");
    page.start([NewGameInput::Against(Against::Human), name(0, " Ama "), name(1, "Bo\u{202e}")]);
    assert_eq!(page.view().scene.plates.each_ref().map(|it| &*it.name), ["Ama", "Bo"]);
    page.press("A");
    assert!(page.last_said().starts_with("Ama played A"), "{}", page.last_said());
    assert!(page.share().fragment.contains("south=Ama&north=Bo&"));
    page.resign();
    assert_eq!(page.result(), "Ama wins! Bo resigned.");
    let export = page.export();
    assert!(export.contains("[South \"Ama\"]\n[North \"Bo\"]\n[Result \"1-0\"]"), "{export}");
    assert_eq!(page.rows()[0].heading, "Ama – Bo");

    let mut later = page.tab("game=kalah&opponent=1");
    assert_eq!(later.view().status, "Ama’s turn. Tap one of your pits.");
    later.send(Panel::NewGame);
    assert_eq!(later.new_game().names[0].others, ["Bo"]);
}

#[test]
fn each_person_has_a_record_and_games_with_help_count_apart() {
    let mut page = Driver::open("game=oware&opponent=3");
    let mut lose = |player: &str, help: &dyn Fn(&mut Driver)| {
        page.start([name(0, player)]);
        page.press("A");
        help(&mut page);
        page.resign();
    };
    lose("Ama", &|_| {});
    lose("Bo", &|page| {
        [TableInput::Undo, TableInput::Redo].into_iter().for_each(|it| page.send(it));
    });
    lose("Bo", &|page| page.send(TableInput::Hint));
    lose("Bo", &|page| {
        [StackInput::Analyse, StackInput::Back].into_iter().for_each(|it| page.send(it));
    });
    lose("Bo", &|page| {
        page.send(TableInput::Undo);
        page.press("B");
    });
    page.send(PageInput::Link(format!("{OWARE_END}&opponent=6")));
    page.press("F");
    page.send(PageInput::Link("game=oware&opponent=6&moves=A.a&end=south-resignation".into()));
    let apart = "Bo · With help, or from a set-up position";
    assert_eq!(
        page.record(),
        [
            "Ama · Unaided games: Level 3 [0, 0, 1]".into(),
            "Bo · Unaided games: Level 3 [0, 0, 1]".into(),
            format!("{apart}: Dragon [2, 0, 0]"),
            format!("{apart}: Level 3 [0, 0, 3]"),
        ]
    );
}

#[test]
fn looking_back_changes_nothing_that_is_stored() {
    let mut page = Driver::open("game=kalah&opponent=1");
    page.play_out();
    let before =
        (page.games.saves(), page.rows(), page.record(), page.export(), page.share().fragment);
    for input in [TableInput::GoTo(6), TableInput::Undo, TableInput::GoTo(0)] {
        page.send(input);
        page.settle();
        let mut page = page.reload();
        assert!(page.view().card.is_none());
        let after =
            (page.games.saves(), page.rows(), page.record(), page.export(), page.share().fragment);
        assert_eq!(after, before);
    }
}

#[test]
fn another_move_in_a_finished_game_begins_a_new_one() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a");
    page.resign();
    page.send(TableInput::Undo);
    page.press("b");
    let results: Vec<_> = page.games.saves().iter().map(|save| save.summary().result).collect();
    assert_eq!(page.games.moves(), ["A a", "A b"]);
    assert!(results.contains(&Some(Verdict::North)) && results.contains(&None));
}

#[test]
fn a_win_that_the_first_release_stored_while_looking_back_is_a_win() {
    let mut page = Driver::open(&format!("{OWARE_END}&opponent=2"));
    let mut save = page.save();
    save.set_game(&save.replay().unwrap(), vec!["F".into()], 5);
    page.games.put(&save.id, &save.to_json());
    assert!(page.rows()[0].detail.contains("You won"), "{:?}", page.rows());
    assert!(page.export().contains("1. F+2"));
}

#[test]
fn two_people_agree_to_a_draw_or_to_stop_and_count() {
    let mut page = Driver::open(&format!("{CIRCLE}&opponent=human"));
    page.choose_in_menu("Offer a draw");
    assert_eq!(page.reload().view().status, "Player 1 offers a draw.");
    page.click("Decline");
    page.choose_in_menu("Offer a draw");
    page.press("F");
    assert_eq!(page.labels(), ["Decline", "Accept"]);
    page.press("f");
    assert_eq!(page.labels(), [""; 0], "a move declines it");
    page.choose_in_menu("Stop and count");
    page.click("Accept");
    assert!(
        page.reload().result().starts_with("It’s a draw. The players agreed to stop and count")
    );
    assert_eq!(page.view().card.unwrap().score.iter().map(|it| it.1).sum::<i32>(), 48);

    let mut kalah = Driver::open("game=kalah");
    kalah.send(Panel::Menu);
    assert_eq!(kalah.labels(), ["Resign", "Offer a draw"]);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_has_nothing_better() {
    for (position, accepts) in [
        ("game=oware&start=4-4-1-1-1-1-1-1-1-1-1-1-23-7-S", true),
        ("game=oware&start=1-1-1-1-1-1-4-4-1-1-1-1-7-23-S", false),
        ("game=oware", false),
    ] {
        let mut page = Driver::open(&format!("{position}&opponent=2"));
        page.send(PlayInput::Offer(mancala_records::Proposal::Draw));
        think(&mut page);
        assert_eq!(page.view().card.is_some(), accepts, "{position}");
        assert_eq!(page.enabled().is_empty(), accepts);
        assert_eq!(page.view().status.contains("declines"), !accepts);
    }
}

#[test]
fn a_game_that_is_decided_can_be_ended_there() {
    let mut page = Driver::open("game=kalah&opponent=human&start=1-1-1-1-1-1-1-1-1-1-1-1-24-12-S");
    assert_eq!(page.labels(), [""; 0]);
    page.press("F");
    assert!(page.view().status.ends_with("Player 1 can no longer be caught."));
    page.click("End the game here");
    assert_eq!(page.games.saves()[0].summary().result, Some(Verdict::South));
}

#[test]
fn a_lesson_is_no_way_to_the_editor_in_a_serious_game() {
    let mut page = Driver::open("game=oware&opponent=human&serious=true");
    page.press("A");
    page.send(LearnInput::Lesson(GameId::Oware.into(), 0));
    let lesson = page.view().title;
    page.send(StackInput::Edit);
    assert_eq!(page.view().title, lesson);
}

#[test]
fn a_serious_game_has_no_help_until_it_is_over() {
    let mut page = Driver::open("game=oware&opponent=1");
    page.start([NewGameInput::Serious(true)]);
    page.press("A");
    let mut page = page.reload();
    let played = page.moves();
    assert!(!page.view().can_undo && !page.screen().may_hint);
    for input in [TableInput::Undo, TableInput::Hint] {
        page.send(input);
        assert!(page.view().status.starts_with("A serious game"));
    }
    for input in [StackInput::Review, StackInput::Analyse, StackInput::Edit, StackInput::Analyse] {
        page.send(input);
        assert_ne!(page.view().title, "Analysis");
        assert_eq!(page.request, None);
    }
    page.send(StackInput::Back);
    page.library(LibraryInput::Review(page.save().id));
    page.send(TableInput::GoTo(0));
    page.press("B");
    assert_eq!((page.moves(), page.view().coach), (played, None));
    page.resign();
    page.send(StackInput::Review);
    assert_eq!((&*page.view().title, page.save().details().helped), ("Review", false));
}

#[test]
fn the_players_take_turns_to_start_unless_the_winner_does() {
    for (game, starters) in [("kalah", [Side::North, Side::South]), ("wari", [Side::North; 2])] {
        let mut page = Driver::open(&format!("game={game}&opponent=1"));
        for near in starters {
            page.resign();
            let focused = page.focused;
            page.click("Rematch");
            assert_eq!((page.save().side, page.focused), (near, focused + 1), "{game}");
        }
        assert!(page.view().subtitle.ends_with("0–2"));
    }
}

#[test]
fn an_imported_game_that_was_resigned_or_agreed_is_over() {
    for (record, result) in [
        ("[White \"Ama\"]\n[Black \"Bo\"]\n1. 76 98 1-0", "Ama wins! Play stopped here"),
        ("winner: north;\n1: A6L* a5L;", "North wins! Play stopped here"),
        ("1. 76 98 2. resigns", "North wins! South resigned."),
    ] {
        let mut page = Driver::open("");
        page.take_text(record);
        assert!(page.result().starts_with(result), "{}", page.result());
        assert!(page.rows()[0].detail.contains("won") && page.record().is_empty());
    }
}

#[test]
fn a_retry_from_a_review_is_against_the_level_of_that_game() {
    let mut page = Driver::open("game=oware&opponent=5&moves=A.a");
    page.resign();
    let lost = page.save().id;
    page.start([NewGameInput::Pick(GameId::Mancala.into()), crate::driver::level(1)]);
    page.send(LibraryInput::Review(lost));
    page.send(StackInput::PlayOn);
    assert_eq!(page.save().opponent, Opponent::Level(5));
}

#[test]
fn a_game_ends_before_it_outgrows_its_save() {
    let moves = "F.f.A.a.B.b.C.c.D.d.E.e.".repeat(1_666) + "F.f.A.a.B.b.C";
    let mut page = Driver::open(&format!("{CIRCLE}&opponent=human&moves={moves}"));
    page.press("c D");
    let page = page.reload();
    assert_eq!(page.result(), "It’s a draw. The game reached its limit of 20000 moves.");
    assert_eq!(page.save().details().conclusion.unwrap().reason, Reason::MoveLimit);
}

#[test]
fn a_secret_choice_is_in_nothing_that_can_be_shown_or_sent() {
    let mut page = Driver::open("game=sungka&opponent=1&side=north");
    page.settle();
    assert_eq!(page.save().sheet().moves.len(), 1);
    for content in [Content::Game, Content::Position] {
        page.send(ShareInput::Choose(content));
        assert!(!page.share().fragment.contains("moves"), "{}", page.share().fragment);
    }
    page.send(ShareInput::CopyRecord);
    assert!(matches!(page.given.pop(), Some(Effect::Copy(record)) if !record.contains("1. ")));
    page.send(StackInput::Analyse);
    assert_eq!(page.view().moves.total(), 0);

    let mut two = Driver::open("game=sungka&opponent=human");
    two.press("C");
    assert_eq!(two.focused, 1, "the focus leaves the chosen pit");
}

#[test]
fn the_result_is_told_after_the_last_move_has_been_shown() {
    let mut page = Driver::open(&format!("{OWARE_END}&opponent=1"));
    page.send(TableInput::Press(page.pit("F")));
    assert!(page.last_said().starts_with("You played F"));
    page.settle();
    assert!(page.last_said().starts_with("You win!"));
}

#[test]
fn a_link_cannot_hand_out_an_unaided_result() {
    for favour in ["clock=60&left=60000,0", "offer=north-draw"] {
        let page = Driver::open(&format!("game=oware&opponent=6&{favour}"));
        assert!(page.save().details().helped, "{favour}");
    }
    assert!(!Driver::open("game=oware&opponent=6&clock=60").save().details().helped);
}

#[test]
fn the_editor_is_no_way_round_the_rules_on_help() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.press("A a B");
    page.send(TableInput::GoTo(2));
    page.send(StackInput::Edit);
    page.send(StackInput::Analyse);
    assert!(page.save().details().helped);

    let mut page = Driver::open("game=oware&opponent=human&serious=true");
    page.press("A");
    page.send(StackInput::Edit);
    assert_eq!(page.app.depth(), 0);
}

#[test]
fn a_review_shares_the_whole_game_whatever_is_looked_at() {
    let mut page = Driver::open("game=oware&opponent=human&south=Ama");
    page.press("A a B");
    page.resign();
    page.send(StackInput::Analyse);
    let whole = page.share().fragment;
    page.send(TableInput::GoTo(1));
    assert_eq!(page.share().fragment, whole);
    assert!(whole.contains("south=Ama") && whole.contains("resignation"), "{whole}");
}

#[test]
fn face_to_face_an_offer_is_turned_to_whoever_must_answer_it() {
    for (moves, is_turned) in [("A", false), ("A.a", true)] {
        let mut page = Driver::open(&format!("game=oware&opponent=human&moves={moves}"));
        page.send(PageInput::Prefs(Prefs { face_to_face: true, ..Prefs::default() }));
        assert_eq!(page.view().is_status_turned(), !is_turned);
        page.choose_in_menu("Offer a draw");
        assert_eq!(page.view().is_status_turned(), is_turned);
    }
}

#[test]
fn the_menu_offers_the_review_once_the_game_is_over() {
    let has_review =
        |page: &Driver| matches!(page.app.sheet(Panel::Menu), Sheet::Menu(it) if it.has_review);
    let mut page = Driver::open(OWARE_END);
    assert!(!has_review(&page));
    page.press("F");
    assert!(has_review(&page));
}
