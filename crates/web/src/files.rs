//! Files and text on their way in, by picker, drop or paste, and files on their way out.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::{Array, Uint8Array};
use mancala_app::input::{LibraryInput, PageInput};
use mancala_app::library;
use mancala_records::{BadFile, restore_kazakh};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DataTransfer, DragEvent, Element, Event, File,
    HtmlElement, Response, TextDecoder, Url,
};

use crate::widgets::Sender;

/// How long a download may take to begin.
const DOWNLOAD_MS: u32 = 60_000;

/// Reads a file and hands it to the app, which is told of so many `others` that came with it.
pub(crate) fn open(file: File, others: u32, send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        send.emit(match read(&file).await {
            Ok(Ok(text)) => LibraryInput::Text { name: Some(file.name()), text },
            Ok(Err(why)) => LibraryInput::Unreadable(Some(why)),
            Err(_) => LibraryInput::Unreadable(None),
        });
        if others > 0 {
            send.emit(LibraryInput::Skipped(others));
        }
    });
}

async fn bytes(blob: &Blob) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?))
}

async fn read(file: &File) -> Result<Result<String, BadFile>, JsValue> {
    let start = bytes(&file.slice_with_i32_and_i32(0, library::START_BYTES as i32)?).await?;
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
        let send = send.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), kind, options, move |event| {
            let data = match kind {
                "dragover" => return event.prevent_default(),
                "drop" => event.unchecked_ref::<DragEvent>().data_transfer(),
                _ => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
            };
            if let Some(data) = data {
                receive(event, &data, &send);
            }
        })
    })
}

fn receive(event: &Event, data: &DataTransfer, send: &Sender) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let fields = "textarea, [type=text], [type=search], [type=number]";
    let in_field = target.is_some_and(|target| target.matches(fields).unwrap_or(false));
    let text = data.get_data("text/plain").ok().filter(|text| !in_field && !text.is_empty());
    match (data.files().and_then(|files| Some((files.get(0)?, files.length()))), text) {
        (Some((file, count)), _) => open(file, count - 1, send),
        (None, Some(text)) => send.emit(LibraryInput::Text { name: None, text }),
        (None, None) => return,
    }
    event.prevent_default();
}

/// Offers a text as a file.
pub(crate) fn download(name: &str, text: &str, send: &Sender) {
    // Without a type, or as plain text, a phone adds `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    if blob.and_then(|blob| offer(name, &blob)).is_err() {
        send.emit(PageInput::DownloadFailed);
    }
}

/// Offers a file of the site. A plain link to it would fail without a word when offline.
pub(crate) fn download_from_site(name: &'static str, send: &Sender) {
    let send = send.clone();
    let fetch = async move || {
        let response: Response =
            JsFuture::from(window().fetch_with_str(name)).await?.unchecked_into();
        let blob = if response.ok() { response.blob()? } else { return Err(JsValue::NULL) };
        offer(name, JsFuture::from(blob).await?.unchecked_ref())
    };
    spawn_local(async move {
        if fetch().await.is_err() {
            send.emit(PageInput::DownloadFailed);
        }
    });
}

pub(crate) fn offer(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
