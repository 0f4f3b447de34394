//! Mounts the page in `index.html`.

use mancala_web::page::Page;

fn main() {
    console_error_panic_hook::set_once();
    let root = web_sys::window()
        .and_then(|window| window.document()?.get_element_by_id("app"))
        .expect("index.html has an #app element");
    yew::Renderer::<Page>::with_root(root).render();
}
