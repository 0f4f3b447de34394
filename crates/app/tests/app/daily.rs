//! The puzzle of the day, its streak and its result.

use std::collections::BTreeSet;

use mancala_app::Effect;
use mancala_app::input::{LearnInput, LibraryInput, PageInput, PuzzleInput, StackInput};
use mancala_app::learn::Entry;
use mancala_rules::GameId;

use crate::driver::Driver;

const HOUR: u64 = 3_600_000;
const DAY: u64 = 20_812;

impl Driver {
    /// Opens today's puzzle, and returns its link.
    fn open_daily(&mut self, game: GameId) -> String {
        self.send(PuzzleInput::Daily(game.into()));
        self.share().fragment
    }

    fn solve_daily(&mut self, day: u64, game: GameId) {
        self.go_to_day(day);
        self.open_daily(game);
        self.solve(&self.puzzle());
    }

    /// What the panel says of Oware's on that day.
    fn daily(&mut self, day: u64) -> (String, bool) {
        self.go_to_day(day);
        self.send(LearnInput::Browse(Some(GameId::Oware.into())));
        let Entry { detail, done, .. } = self.contents().puzzles.daily.unwrap();
        (detail, done)
    }
}

#[test]
fn every_puzzle_has_its_day_before_any_comes_again() {
    let mut page = Driver::open("");
    page.send(LearnInput::Browse(Some(GameId::Oware.into())));
    let count = page.contents().puzzles.all.len();
    let days = (DAY..).take(count).map(|day| {
        page.now.wall = day * 24 * HOUR;
        page.open_daily(GameId::Oware)
    });
    assert_eq!(days.collect::<BTreeSet<_>>().len(), count);
}

#[test]
fn it_changes_at_local_midnight_and_is_the_same_everywhere_on_one_date() {
    let mut page = Driver::open("");
    let mut at = |wall: u64, zone_minutes: i32| {
        (page.now.wall, page.now.zone_minutes) = (wall, zone_minutes);
        page.open_daily(GameId::Oware)
    };
    let [yesterday, today] = [DAY - 1, DAY].map(|day| at(day * 24 * HOUR, 0));
    assert_ne!(yesterday, today);
    // Honolulu, St John's, London, Kathmandu and Kiritimati.
    for zone in [-600, -210, 0, 345, 840] {
        let midnight = (DAY * 24 * HOUR).saturating_add_signed(i64::from(zone) * -60_000);
        assert_eq!(at(midnight - 1, zone), yesterday);
        assert_eq!(at(midnight, zone), today);
        assert_eq!(at(midnight + 24 * HOUR - 1, zone), today);
    }
}

#[test]
fn a_streak_counts_any_game_and_ends_without_a_word() {
    let mut page = Driver::open("");
    page.solve_daily(DAY, GameId::Oware);
    assert_eq!(page.daily(DAY), ("Solved on 1 day".into(), true));
    page.solve_daily(DAY + 1, GameId::Bao);
    assert!(page.view().status.ends_with("That’s 2 days in a row."));
    assert_eq!(page.reload().daily(DAY + 2), ("2 days in a row".into(), false));
    assert_eq!(page.daily(DAY + 3), ("Solved on 2 days".into(), false));
    page.solve_daily(DAY + 3, GameId::Oware);
    assert_eq!(page.daily(DAY + 3), ("Solved on 3 days".into(), true));
}

#[test]
fn one_that_is_begun_before_midnight_counts_for_its_own_day() {
    let mut page = Driver::open("");
    page.solve_daily(DAY - 1, GameId::Oware);
    page.now.wall = (DAY + 1) * 24 * HOUR - 1;
    page.open_daily(GameId::Oware);
    let mut page = page.reload();
    page.now.wall = (DAY + 1) * 24 * HOUR + 1;
    page.solve(&page.puzzle());
    assert_eq!(page.daily(DAY + 1), ("2 days in a row".into(), false));
}

#[test]
fn a_clock_that_is_set_back_loses_nothing_and_counts_no_day_twice() {
    let mut page = Driver::open("");
    (0..3).for_each(|day| page.solve_daily(DAY + day, GameId::Oware));
    assert_eq!(page.daily(DAY + 1), ("2 days in a row".into(), true));
    page.solve_daily(DAY + 1, GameId::Kalah);
    assert_eq!(page.daily(DAY - 400), ("Solved on 3 days".into(), false));
    assert_eq!(page.daily(DAY + 2), ("3 days in a row".into(), true));
}

#[test]
fn two_tabs_and_a_backup_add_up_to_one_streak() {
    let (mut phone, mut tablet) = (Driver::open(""), Driver::open(""));
    let mut other_tab = phone.tab("");
    phone.solve_daily(DAY, GameId::Oware);
    // It has not heard of the first tab's day.
    other_tab.now.wall = (DAY + 2) * 24 * HOUR;
    other_tab.open_daily(GameId::Oware);
    other_tab.solve(&other_tab.puzzle());
    tablet.solve_daily(DAY + 1, GameId::Oware);
    let backup = phone.download(LibraryInput::BackUp).1;
    (0..2).for_each(|_| tablet.take_text(&backup));
    assert_eq!(tablet.reload().daily(DAY + 2), ("3 days in a row".into(), true));
    assert_eq!(tablet.daily(DAY + 9).0, "Solved on 3 days");
}

#[test]
fn being_shown_earns_no_day_and_no_result() {
    let mut page = Driver::open("");
    page.go_to_day(DAY);
    page.open_daily(GameId::Oware);
    page.click("Show me");
    let mut other_tab = page.tab("");
    other_tab.solve_daily(DAY, GameId::Oware);
    assert_eq!(other_tab.labels(), ["Next puzzle"]);
    let (detail, done) = other_tab.daily(DAY);
    assert!(!done && !detail.contains("day"));
}

#[test]
fn the_result_tells_the_tries_and_no_move_and_its_link_counts_for_a_friend() {
    let mut page = Driver::open("");
    page.solve_daily(DAY - 1, GameId::Oware);
    page.go_to_day(DAY);
    let link = page.open_daily(GameId::Oware);
    (0..2).for_each(|_| page.miss());
    page.solve(&page.puzzle());
    // It is still there to share after leaving.
    page.send(StackInput::Back);
    page.open_daily(GameId::Oware);
    page.click("Share");
    let Some(Effect::ShareText { text, fragment }) = page.given.pop() else { panic!() };
    let expected =
        "Oware puzzle of the day, 2026.03.01\n🟥🟥🟩\nSolved in 3 tries. That’s 2 days in a row.";
    assert_eq!(text, expected);
    assert!(fragment == link && !fragment.contains("moves"));

    let mut friend = Driver::open("");
    friend.go_to_day(DAY);
    friend.send(PageInput::Link(fragment));
    friend.solve(&friend.puzzle());
    assert_eq!(friend.daily(DAY), ("Solved on 1 day".into(), true));
}

#[test]
fn practice_leaves_the_coming_days_unseen() {
    let mut page = Driver::open("");
    let coming: BTreeSet<_> = (DAY..DAY + 60)
        .map(|day| {
            page.go_to_day(day);
            page.open_daily(GameId::Kalah)
        })
        .collect();
    page.go_to_day(DAY);
    for _ in 0..20 {
        page.send(PuzzleInput::Next(GameId::Kalah.into(), None));
        assert!(!coming.contains(&page.share().fragment));
        page.solve(&page.puzzle());
    }
}

#[test]
fn stored_practice_opens_whole() {
    let mut page =
        Driver::holding("progress", include_str!("../fixtures/progress-1-practice.json"));
    assert_eq!(page.daily(DAY), ("2 days in a row".into(), false));
    page.send(page.contents().puzzles.mistakes.unwrap().input);
    page.press("b");
    assert_eq!(page.view().status, "Yes, that’s better! It comes back in 3 days.");
    assert!(page.shelf.text("progress").contains(r#""day":20811,"misses":1"#));
}
