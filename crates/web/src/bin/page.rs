//! Mounts the page in `index.html`.

use mancala_app::text;
use mancala_web::page::Page;

const ENGLISH: &str = concat!(
    include_str!("../../../app/locales/en/board.ftl"),
    include_str!("../../../app/locales/en/coach.ftl"),
    include_str!("../../../app/locales/en/games.ftl"),
    include_str!("../../../app/locales/en/grammar.ftl"),
    include_str!("../../../app/locales/en/house-rules.ftl"),
    include_str!("../../../app/locales/en/lessons.ftl"),
    include_str!("../../../app/locales/en/library.ftl"),
    include_str!("../../../app/locales/en/moves.ftl"),
    include_str!("../../../app/locales/en/page.ftl"),
    include_str!("../../../app/locales/en/puzzles.ftl"),
    include_str!("../../../app/locales/en/rules.ftl"),
);

fn main() {
    text::install(text::ENGLISH, ENGLISH.to_owned());
    mancala_web::crash::report_panics();
    let root = gloo_utils::document().get_element_by_id("app").expect("index.html has an #app");
    yew::Renderer::<Page>::with_root(root).render();
}
