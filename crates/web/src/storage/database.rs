//! The device's games and its collections in IndexedDB. Each has one object store of texts, by key.

use std::cell::RefCell;
use std::thread::LocalKey;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use js_sys::{Array, Function, JSON, Promise, Reflect};
use mancala_app::input::StorageInput;
use mancala_app::storage::{Entries, Request, Write};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::widgets::Sender;

struct Database {
    name: &'static str,
    store: &'static str,
    /// Resolves to the event that opened it.
    opening: &'static LocalKey<RefCell<Option<Promise>>>,
}

const GAMES: &Database = &Database { name: "mancala", store: "games", opening: &OPENING_GAMES };

/// A second store in the first database would raise its version, and shut out earlier releases.
const COLLECTIONS: &Database =
    &Database { name: "mancala-collections", store: "collections", opening: &OPENING_COLLECTIONS };

/// How long to wait for the database to open: Safari has been known never to answer. The wait is
/// counted in steps, so that a stall of the page itself does not use it up.
const PATIENCE_STEPS: u32 = 16;
const PATIENCE_STEP_MS: u32 = 500;

/// How many entries are handed over at a time. The page draws in between.
const BATCH: u32 = 250;

thread_local! {
    static OPENING_GAMES: RefCell<Option<Promise>> = const { RefCell::new(None) };
    static OPENING_COLLECTIONS: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Carries out a request, and reports what came of it.
pub(crate) fn carry_out(request: Request, send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        let database = if matches!(request, Request::Collections(_)) { COLLECTIONS } else { GAMES };
        let result = match request {
            Request::Run(transaction) => {
                let keys = transaction.keys();
                let decide = |stored| {
                    let (writes, outcomes) = transaction.run(stored);
                    (writes, StorageInput::Committed(outcomes))
                };
                run(database, keys, Box::new(decide)).await
            }
            Request::Collections(transaction) => {
                let keys = transaction.keys();
                let decide = |stored| {
                    let (writes, outcome) = transaction.run(stored);
                    if !writes.is_empty() {
                        ask_to_persist();
                    }
                    (writes, StorageInput::Collections(outcome))
                };
                run(database, keys, Box::new(decide)).await
            }
            Request::ReadAll => {
                let read = read_all(&|entries| send.emit(StorageInput::Batch(entries))).await;
                read.map(|()| StorageInput::AllRead)
            }
        };
        send.emit(result.unwrap_or_else(|_| {
            // The connection may be at fault; the next request opens another.
            database.opening.take();
            StorageInput::Failed
        }));
    });
}

fn database_of(event: &JsValue) -> Result<IdbDatabase, JsValue> {
    let request = event.unchecked_ref::<Event>().target().ok_or(JsValue::NULL)?;
    Ok(request.unchecked_ref::<IdbRequest>().result()?.unchecked_into())
}

fn open(database: &'static Database) -> Result<Promise, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(database.name, 1)?;
    let create = Closure::once_into_js(|event: JsValue| {
        let _ = database_of(&event).map(|new| new.create_object_store(database.store));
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
            Timeout::new(PATIENCE_STEP_MS, move || give_up_after(left, failed)).forget();
        }
        None => {
            let _ = failed.call0(&JsValue::NULL);
        }
    }
}

/// Begins a transaction. A connection that the browser has closed, as iOS does to a page in the
/// background, is opened again.
async fn begin(
    database: &'static Database,
    mode: IdbTransactionMode,
) -> Result<IdbObjectStore, JsValue> {
    if let Some(opening) = database.opening.with_borrow(Clone::clone)
        && let Ok(store) = begin_on(opening, database.store, mode).await
    {
        return Ok(store);
    }
    let opening = open(database)?;
    database.opening.set(Some(opening.clone()));
    begin_on(opening, database.store, mode).await
}

async fn begin_on(
    opening: Promise,
    store: &str,
    mode: IdbTransactionMode,
) -> Result<IdbObjectStore, JsValue> {
    let database = database_of(&JsFuture::from(opening).await?)?;
    // An open connection would hold up a later version of the page in another tab.
    let close = Reflect::get(&database, &"close".into())?;
    database.set_onversionchange(Some(close.unchecked_ref()));
    database.transaction_with_str_and_mode(store, mode)?.object_store(store)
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

/// What to write and what to answer, given the entries that were read.
type Decision = Box<dyn FnOnce(Entries) -> (Vec<Write>, StorageInput)>;

/// Reads the keys and writes what is decided, in one transaction.
async fn run(
    database: &'static Database,
    keys: Vec<String>,
    decide: Decision,
) -> Result<StorageInput, JsValue> {
    let store = begin(database, IdbTransactionMode::Readwrite).await?;
    let reads = keys.iter().map(|key| store.get(&key.into())).collect::<Result<Vec<_>, _>>()?;
    if let Some(last) = reads.last() {
        answer(last).await?;
    }
    let mut stored = Entries::new();
    for (key, read) in keys.into_iter().zip(&reads) {
        let value = read.result()?;
        if !value.is_undefined() {
            stored.push((key, text(&value)));
        }
    }
    let (writes, input) = decide(stored);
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
    Ok(input)
}

async fn read_all(take: &dyn Fn(Entries)) -> Result<(), JsValue> {
    let store = begin(GAMES, IdbTransactionMode::Readonly).await?;
    let all: Array = answer(&store.get_all_keys()?).await?.unchecked_into();
    let mut end = all.length();
    if end > 1 {
        ask_to_persist();
    }
    while end > 0 {
        let start = end.saturating_sub(BATCH);
        let range = IdbKeyRange::bound(&all.get(start), &all.get(end - 1))?;
        // A transaction for each batch lets moves be saved meanwhile.
        let store = begin(GAMES, IdbTransactionMode::Readonly).await?;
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
    if !manager.is_undefined()
        && let Ok(asked) = manager.persist()
    {
        spawn_local(async move { drop(JsFuture::from(asked).await) });
    }
}
