//! Files and text on their way in, by picker, drop or paste, and files on their way out.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::{Array, Uint8Array};
use mancala_app::Input;
use mancala_app::library::{self, Command};
use mancala_records::{BadFile, restore_kazakh};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, HtmlElement, TextDecoder,
    Url,
};

use crate::storage;
use crate::widgets::Sender;

/// Enough of a file to tell a backup from records.
const START_BYTES: i32 = 64;

/// How long a download may take to begin.
const DOWNLOAD_MS: u32 = 60_000;

/// Hands the app a text that came from a file of this name, or from the clipboard.
pub(crate) fn text_input(name: Option<String>, text: String) -> Input {
    Input::Library(Command::Text { name, text, documents: storage::documents() })
}

/// Reads a file and hands it to the app.
pub(crate) fn open(file: File, send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        send.emit(match read(&file).await {
            Ok(Ok(text)) => text_input(Some(file.name()), text),
            Ok(Err(why)) => Input::Library(Command::Unreadable(Some(why))),
            Err(_) => Input::Library(Command::Unreadable(None)),
        });
    });
}

async fn bytes(blob: &Blob) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?))
}

async fn read(file: &File) -> Result<Result<String, BadFile>, JsValue> {
    let start = bytes(&file.slice_with_i32_and_i32(0, START_BYTES)?).await?;
    if file.size() > library::size_limit(&start.to_vec()) as f64 {
        return Ok(Err(BadFile::TooLarge));
    }
    let all = bytes(file).await?;
    Ok(match library::encoding_of(&all.to_vec()) {
        Ok(label) => {
            let text = TextDecoder::new_with_label(label)?.decode_with_buffer_source(&all)?;
            Ok(restore_kazakh(label, text))
        }
        Err(why) => Err(why),
    })
}

/// Takes files and text that are dropped or pasted anywhere, except text meant for a field.
pub(crate) fn listen(send: &Sender) -> [EventListener; 3] {
    ["dragover", "drop", "paste"].map(|kind| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&document(), kind, options, move |event| {
            let data = match kind {
                "dragover" => return event.prevent_default(),
                "drop" => event.unchecked_ref::<DragEvent>().data_transfer(),
                _ => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
            };
            data.into_iter().for_each(|data| receive(event, &data, &send));
        })
    })
}

fn receive(event: &Event, data: &DataTransfer, send: &Sender) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let fields = "textarea, [type=text], [type=search], [type=number]";
    let in_field = target.is_some_and(|target| target.matches(fields).unwrap_or(false));
    let text = data.get_data("text/plain").ok().filter(|text| !in_field && !text.is_empty());
    match (data.files().and_then(|files| files.get(0)), text) {
        (Some(file), _) => open(file, send),
        (None, Some(text)) => send.emit(text_input(None, text)),
        (None, None) => return,
    }
    event.prevent_default();
}

/// Offers a text as a file.
pub(crate) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
