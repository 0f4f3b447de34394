//! Fetches what the build keeps out of the first download, and hands it to the app.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use mancala_app::input::{OnlineInput, PageInput};
use mancala_app::{Input, Need, learn, text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::storage::shelves::WebShelf;
use crate::widgets::Sender;
use crate::{history, language};

/// A wait of more milliseconds than this is mentioned.
const NOTICEABLE_MS: u32 = 500;

// From the scripts of `www/`.
#[wasm_bindgen]
extern "C" {
    /// A tag and a text for English, and then for any other language in use.
    #[wasm_bindgen(thread_local_v2, js_name = firstTexts)]
    static FIRST_TEXTS: Array;

    #[wasm_bindgen(js_name = endBoot)]
    fn end_boot();

    #[wasm_bindgen(js_name = fetchText)]
    fn fetch_text(path: &str) -> Promise;

    #[wasm_bindgen(js_name = hasRest)]
    fn has_code() -> bool;

    #[wasm_bindgen(js_name = loadRest)]
    fn load_code() -> Promise;

    #[wasm_bindgen(js_name = loadOnline)]
    fn load_protocol(on_report: JsValue) -> Promise;

    /// Hands a request to the protocol of online play, which has been loaded.
    #[wasm_bindgen(js_name = askOnline)]
    pub(crate) fn ask_online(request: &str);
}

thread_local! {
    static UNMET_AT_START: Cell<Option<Need>> = const { Cell::new(None) };
    /// The languages whose later texts are installed.
    static WITH_MATERIAL: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// The same for the texts of online play. Its protocol comes with the first.
    static WITH_ONLINE: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Installs the texts that the first board needs, and chooses the language that `www/boot.js` gave
/// the page.
pub fn install_first_texts() {
    for row in FIRST_TEXTS.with(Array::to_vec) {
        let field = |index| row.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default();
        text::install(&field(0), field(1));
    }
    text::choose(&gloo_utils::document_element().get_attribute("lang").unwrap_or_default());
    language::announce();
}

/// Calls `mount` once all that the first screen needs is here, or has failed to come.
pub fn start(mount: fn()) {
    spawn_local(async move {
        let need = Need::at_start(&history::fragment(), &WebShelf::Tab);
        if need.is_some() && load(true, missing_texts(&text::language(), need), None).await.is_err()
        {
            UNMET_AT_START.set(need);
        }
        mount();
        end_boot();
    });
}

/// What the first screen needed and [`start`] could not fetch.
pub(crate) fn unmet_at_start() -> Option<Need> {
    UNMET_AT_START.get()
}

/// Returns the input if the app can take it now. Otherwise it is sent again once its need is met.
pub(crate) fn admit(input: Input, send: &Sender) -> Option<Input> {
    let asked = language::asked_by(&input);
    let has_material = WITH_MATERIAL.with_borrow(|all| !all.is_empty());
    let need = if asked.is_some() && has_material {
        Some(Need::of_language_change(&input))
    } else {
        Need::of(&input)
    };
    let needs_code = need.is_some() && !has_code();
    let files = missing_texts(&asked.unwrap_or_else(text::language), need);
    if !needs_code && files.is_empty() {
        return Some(input);
    }
    let (send, on_delay) = (send.clone(), send.clone());
    spawn_local(async move {
        let _mention = Timeout::new(NOTICEABLE_MS, move || on_delay.emit(PageInput::Loading));
        let protocol = (need == Some(Need::Online)).then(|| {
            let send = send.clone();
            let on_report = move |json: String| send.emit(OnlineInput::Report(json));
            load_protocol(Closure::<dyn Fn(_)>::new(on_report).into_js_value())
        });
        match load(needs_code, files, protocol).await {
            Ok(()) => send.emit(input),
            Err(_) => send.emit(PageInput::NotLoaded(Some(Box::new(input)))),
        }
    });
    None
}

/// A file of `texts/`.
enum Texts {
    First(String),
    Later(String),
    Online(String),
    Puzzles,
}

impl Texts {
    fn path(&self) -> String {
        match self {
            Texts::First(tag) => format!("texts/{tag}/first.txt"),
            Texts::Later(tag) => format!("texts/{tag}/later.txt"),
            Texts::Online(tag) => format!("texts/{tag}/online.txt"),
            Texts::Puzzles => "texts/puzzles.txt".to_owned(),
        }
    }

    fn install(self, source: String) {
        match self {
            Texts::First(tag) => text::install(&tag, source),
            Texts::Later(tag) => {
                text::install(&tag, source);
                WITH_MATERIAL.with_borrow_mut(|all| all.push(tag));
            }
            Texts::Online(tag) => {
                text::install(&tag, source);
                WITH_ONLINE.with_borrow_mut(|all| all.push(tag));
            }
            Texts::Puzzles => learn::install_puzzles(source),
        }
    }
}

/// The files that have yet to be installed to meet a need in a language.
fn missing_texts(tag: &str, need: Option<Need>) -> Vec<Texts> {
    // English stands in for what another language lacks, and the pseudo-language is made from it.
    let mut tags = vec![text::ENGLISH];
    if ![text::ENGLISH, text::PSEUDO].contains(&tag) {
        tags.push(tag);
    }
    let lacking = |installed: &Vec<String>| -> Vec<String> {
        tags.iter().map(|&tag| tag.to_owned()).filter(|tag| !installed.contains(tag)).collect()
    };

    let mut files = Vec::new();
    if !text::is_installed(tag) {
        files.push(Texts::First(tag.into()));
    }
    if matches!(need, Some(Need::Material | Need::Puzzles)) {
        files.extend(WITH_MATERIAL.with_borrow(lacking).into_iter().map(Texts::Later));
    }
    if need == Some(Need::Online) || WITH_ONLINE.with_borrow(|all| !all.is_empty()) {
        files.extend(WITH_ONLINE.with_borrow(lacking).into_iter().map(Texts::Online));
    }
    if need == Some(Need::Puzzles) && !learn::has_puzzles() {
        files.push(Texts::Puzzles);
    }
    files
}

/// Installs all of the files, or none, once anything else that is `awaited` has come.
async fn load(
    needs_code: bool,
    files: Vec<Texts>,
    awaited: Option<Promise>,
) -> Result<(), JsValue> {
    let fetches: Array = files.iter().map(|file| fetch_text(&file.path())).collect();
    if needs_code {
        fetches.push(&load_code());
    }
    if let Some(awaited) = awaited {
        fetches.push(&awaited);
    }
    let fetched: Array = JsFuture::from(Promise::all(&fetches)).await?.unchecked_into();
    for (file, source) in files.into_iter().zip(fetched.iter()) {
        file.install(source.as_string().unwrap_or_default());
    }
    Ok(())
}
