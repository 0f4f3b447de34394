//! Mounts the page in `index.html`.

use mancala_web::page::Page;

fn main() {
    mancala_web::texts::install_first();
    mancala_web::crash::report_panics();
    let root = gloo_utils::document().get_element_by_id("app").expect("index.html has an #app");
    yew::Renderer::<Page>::with_root(root).render();
}
