//! Diagrams, QR codes and printed pages.

use mancala_app::Panel;
use mancala_app::diagram::{Diagram, qr};
use mancala_app::input::{Effect, PaperInput, PictureFile, Printout};
use mancala_app::paper::Body;
use mancala_rules::{Game, GameId, Rules, Side};

use crate::driver::Driver;

fn texts(svg: &str) -> Vec<&str> {
    svg.split("<text").skip(1).map(|rest| rest.split(['>', '<']).nth(1).unwrap()).collect()
}

fn saved_svg(page: &mut Driver) -> String {
    page.send(PaperInput::SavePicture(PictureFile::Svg));
    let Some(Effect::Download { text, .. }) = page.given.pop() else { panic!("nothing was saved") };
    text
}

#[test]
fn a_diagram_has_a_dot_for_each_stone_of_every_opening() {
    for &game in GameId::ALL.iter().filter(|game| !game.shape().has_ends()) {
        let rules = Rules::new(game);
        let board = Game::opening(rules).board();
        let in_pits: usize =
            Side::ALL.iter().flat_map(|&side| board.half(side)).map(|&it| usize::from(it)).sum();
        for upright in [false, true] {
            let svg = Diagram { upright, ..Diagram::new(rules, board) }.svg();
            assert_eq!(svg.matches("h0").count(), in_pits, "{game}");
        }
    }
}

#[test]
fn a_saved_picture_has_the_counts_the_players_and_the_turn() {
    let mut page = Driver::open("game=kalah&opponent=human&moves=A&south=Ama&north=Kofi");
    let svg = saved_svg(&mut page);
    let (counts, words): (Vec<_>, Vec<_>) =
        texts(&svg).into_iter().partition(|text| text.parse::<u8>().is_ok());
    assert_eq!(counts.join(" "), "5 5 5 5 4 0 4 4 4 4 4 4 0");
    assert_eq!(words.join(" "), "A B C D E F a b c d e f Kofi · to move Ama");
}

#[test]
fn a_name_stays_text_in_a_picture() {
    let mut page = Driver::open("game=oware&opponent=human&south=%3Cb%3E%26amp%3B");
    let svg = saved_svg(&mut page);
    assert!(svg.contains(">&lt;b&gt;&amp;amp; · to move<"), "{svg}");
}

#[test]
fn a_picture_does_not_give_a_secret_choice_away() {
    let [first, second] = ["A", "B"].map(|pit| {
        let mut page = Driver::open("game=sungka&opponent=human");
        page.press(pit);
        (saved_svg(&mut page), page.app.paper())
    });
    assert_eq!(first, second);
}

#[test]
fn printing_gives_what_is_open() {
    let mut page = Driver::open("game=kalah&stones=5&opponent=human&moves=A");
    assert!(matches!(page.app.paper().body, Body::Position(_, moves) if moves.total() == 1));
    page.send(Panel::Rules);
    assert_eq!(page.app.paper().body, Body::Rules(*page.app.rules()));
    page.send(Panel::Paper);
    page.send(PaperInput::Choose(Printout::Board));
    let paper = page.app.paper();
    assert_eq!(paper.house_rules, ["How many stones start in each pit? 5."]);
    let Body::Board(svg) = paper.body else { panic!("{paper:?}") };
    assert!(!svg.contains("h0"), "the board is for real stones");
    assert_eq!(texts(&svg).iter().filter(|text| **text == "5").count(), 12);
}

#[test]
fn a_printed_page_has_the_name_of_its_house_rules() {
    let mut page = Driver::open("game=kalah&stones=5&name=Grandma");
    assert_eq!(page.app.paper().title, "Grandma · Kalah");
    page.send(Panel::HouseRules);
    assert_eq!(page.app.paper().title, "Grandma · Kalah");
}

#[test]
fn a_qr_code_holds_a_link_up_to_its_stated_limit() {
    assert!(qr(&"x".repeat(2953)).is_some());
    assert_eq!(qr(&"x".repeat(2954)), None);
}
