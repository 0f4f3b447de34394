//! The device's games in IndexedDB: one object store of texts, by id.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use js_sys::{Array, Function, JSON, Promise, Reflect};
use mancala_app::input::StorageInput;
use mancala_app::storage::{Entries, Outcomes, Request, Transaction};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::widgets::Sender;

const DATABASE: &str = "mancala";
const STORE: &str = "games";

/// Safari has been known never to answer, and a friend's link waits on the answer. The wait is
/// counted in steps, so that the time for which the page itself stalls is not held against it.
const PATIENCE_STEPS: u32 = 16;
const PATIENCE_STEP_MS: u32 = 500;

/// How many entries are handed over at a time. The page draws in between.
const BATCH: u32 = 250;

thread_local! {
    /// Resolves to the event that opened the database.
    static OPENING: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Carries out a request, and reports what came of it.
pub(crate) fn carry_out(request: Request, send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        let result = match request {
            Request::Run(transaction) => run(transaction).await.map(StorageInput::Committed),
            Request::ReadAll => {
                let read = read_all(&|entries| send.emit(StorageInput::Batch(entries))).await;
                read.map(|()| StorageInput::AllRead)
            }
        };
        send.emit(result.unwrap_or_else(|_| {
            // The connection may be at fault; the next request opens another.
            OPENING.take();
            StorageInput::Failed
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
        give_up_after(PATIENCE_STEPS, failed);
    }))
}

fn give_up_after(steps: u32, failed: Function) {
    match steps.checked_sub(1) {
        Some(left) => {
            drop(Timeout::new(PATIENCE_STEP_MS, move || give_up_after(left, failed)).forget());
        }
        None => drop(failed.call0(&JsValue::NULL)),
    }
}

/// Begins a transaction. A connection that the browser has closed, as iOS does to a page in the
/// background, is opened again.
async fn begin(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    if let Some(opening) = OPENING.with_borrow(Clone::clone)
        && let Ok(store) = begin_on(opening, mode).await
    {
        return Ok(store);
    }
    let opening = open()?;
    OPENING.set(Some(opening.clone()));
    begin_on(opening, mode).await
}

async fn begin_on(opening: Promise, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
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

async fn run(changes: Transaction) -> Result<Outcomes, JsValue> {
    let store = begin(IdbTransactionMode::Readwrite).await?;
    let reads = changes.keys().map(|key| store.get(&key.into())).collect::<Result<Vec<_>, _>>()?;
    if let Some(last) = reads.last() {
        answer(last).await?;
    }
    let mut stored = Entries::new();
    for (key, read) in changes.keys().zip(&reads) {
        let value = read.result()?;
        stored.extend((!value.is_undefined()).then(|| (key.to_owned(), text(&value))));
    }
    let (writes, outcomes) = changes.run(stored);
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
