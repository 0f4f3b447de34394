//! Mounts the page in `index.html`.

use mancala_web::page::Page;
use mancala_web::{crash, loading};

fn main() {
    loading::install_first_texts();
    crash::report_panics();
    loading::start(|| {
        let root = gloo_utils::document().get_element_by_id("app").expect("index.html has an #app");
        yew::Renderer::<Page>::with_root(root).render();
    });
}
