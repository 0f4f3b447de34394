//! The device's games in IndexedDB: one object store of texts, by id.

use std::cell::RefCell;

use gloo_utils::window;
use js_sys::{Array, JSON, Promise, Reflect};
use mancala_app::Input;
use mancala_app::library::{Change, Command, Entries, Outcome, Request};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::storage;
use crate::widgets::Sender;

const DATABASE: &str = "mancala";
const STORE: &str = "games";

/// Safari has been known never to answer, and a friend's link waits on the answer.
const PATIENCE_MS: i32 = 8_000;

/// How many entries are handed over at a time. The page draws in between.
const BATCH: u32 = 250;

thread_local! {
    /// Resolves to the event that opened the database. Requests queue on it in their order.
    static OPENING: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Carries out a request, and reports what came of it.
pub(crate) fn carry_out(request: Request, send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        let report = |command| send.emit(Input::Library(command));
        let result = match &request {
            Request::Change(changes) => change(changes).await.map(Command::Changed),
            &Request::ReadAll(reading) => {
                let read = read_all(&|entries| report(Command::Batch(reading, entries))).await;
                read.map(|()| Command::AllRead(reading, storage::documents()))
            }
        };
        report(result.unwrap_or_else(|_| {
            // The connection may have been closed under us; the next request opens another.
            OPENING.take();
            Command::Failed(request)
        }));
    });
}

fn database_of(event: &JsValue) -> Result<IdbDatabase, JsValue> {
    let request = event.unchecked_ref::<Event>().target().ok_or(JsValue::NULL)?;
    Ok(request.unchecked_ref::<IdbRequest>().result()?.unchecked_into())
}

fn open() -> Result<Promise, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let create = Closure::once_into_js(|event: JsValue| {
        let _ = database_of(&event).map(|database| database.create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    Ok(Promise::new(&mut |opened, failed| {
        request.set_onsuccess(Some(&opened));
        request.set_onerror(Some(&failed));
        let _ =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&failed, PATIENCE_MS);
    }))
}

async fn begin(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let opening = OPENING.take().map_or_else(open, Ok)?;
    OPENING.set(Some(opening.clone()));
    let database = database_of(&JsFuture::from(opening).await?)?;
    // An open connection would hold up a later version of the page in another tab.
    let close = Reflect::get(&database, &"close".into())?;
    database.set_onversionchange(Some(close.unchecked_ref()));
    database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE)
}

/// Waits for a request, and so for all that were made before it in its transaction.
async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |answered, failed| {
        request.set_onsuccess(Some(&answered));
        request.set_onerror(Some(&failed));
    }))
    .await?;
    request.result()
}

/// A stored value as text, whatever something else may have put there.
fn text(value: &JsValue) -> String {
    let json = || JSON::stringify(value).ok()?.as_string();
    value.as_string().or_else(json).unwrap_or_default()
}

async fn change(changes: &[Change]) -> Result<Vec<Outcome>, JsValue> {
    let store = begin(IdbTransactionMode::Readwrite).await?;
    let mut reads = Vec::new();
    for change in changes {
        reads.push(store.get(&change.id.as_str().into())?);
    }
    let Some(last) = reads.last() else { return Ok(Vec::new()) };
    answer(last).await?;
    let (mut outcomes, mut writes) = (Vec::new(), Vec::new());
    for (change, read) in changes.iter().zip(&reads) {
        let stored = read.result()?;
        let stored = (!stored.is_undefined()).then(|| text(&stored));
        outcomes.push(change.clone().apply(stored, &mut writes));
    }
    let transaction = store.transaction();
    for (key, text) in writes {
        let written = match text {
            Some(text) => store.put_with_key(&text.into(), &key.into()),
            None => store.delete(&key.into()),
        };
        written.inspect_err(|_| drop(transaction.abort()))?;
    }
    JsFuture::from(Promise::new(&mut |committed, aborted| {
        transaction.set_oncomplete(Some(&committed));
        transaction.set_onabort(Some(&aborted));
    }))
    .await?;
    Ok(outcomes)
}

async fn read_all(take: &dyn Fn(Entries)) -> Result<(), JsValue> {
    let store = begin(IdbTransactionMode::Readonly).await?;
    let all: Array = answer(&store.get_all_keys()?).await?.unchecked_into();
    let mut end = all.length();
    if end > 1 {
        ask_to_persist();
    }
    while end > 0 {
        let start = end.saturating_sub(BATCH);
        let range = IdbKeyRange::bound(&all.get(start), &all.get(end - 1))?;
        // A transaction for each batch lets moves be saved meanwhile.
        let store = begin(IdbTransactionMode::Readonly).await?;
        let keys = store.get_all_keys_with_key(&range)?;
        let values: Array = answer(&store.get_all_with_key(&range)?).await?.unchecked_into();
        let keys: Array = keys.result()?.unchecked_into();
        let entry = |index| Some((keys.get(index).as_string()?, text(&values.get(index))));
        take((0..keys.length()).rev().filter_map(entry).collect());
        end = start;
    }
    Ok(())
}

/// Asks the browser not to clear the games to make room. Firefox puts that to the player, so it
/// waits until they have shown an interest in them.
fn ask_to_persist() {
    let manager = window().navigator().storage();
    if let Some(Ok(asked)) = (!manager.is_undefined()).then(|| manager.persist()) {
        spawn_local(async move { drop(JsFuture::from(asked).await) });
    }
}
