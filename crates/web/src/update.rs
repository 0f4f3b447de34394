//! Keeps the site offline and tells the page of new versions, which are offered and never forced.
//!
//! The other half is `www/sw.js`.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use crate::edition::Edition;

/// How long the board and the engine have the device and the connection to themselves.
const HEAD_START_MS: u32 = 1000;

/// A new version of the site, stored and ready to take over.
#[derive(Clone, PartialEq)]
pub struct Update {
    container: ServiceWorkerContainer,
    registration: ServiceWorkerRegistration,
}

impl Update {
    /// Reloads this tab into the new version, so save first. Other tabs play on undisturbed.
    pub fn apply(&self) {
        match self.registration.waiting() {
            Some(waiting) if waiting.post_message(&"update".into()).is_ok() => {
                EventListener::once(&self.container, "controllerchange", |_| reload()).forget();
            }
            // Another tab has let it take over already.
            _ => reload(),
        }
    }
}

/// Installs the service worker, and calls `on_update` whenever a new version is ready. Call it
/// once, after the first paint. It does nothing where the site cannot be kept offline.
pub fn watch(on_update: impl Fn(Update) + 'static) {
    let Some(container) = container() else { return };
    let register = async move {
        // A private window may refuse; the game then plays online as before.
        let Ok(registered) = JsFuture::from(container.register("sw.js")).await else { return };
        if let Ok(registration) = registered.dyn_into() {
            let update = Update { container, registration };
            listen(update.clone(), Rc::new(move || on_update(update.clone())));
        }
    };
    Timeout::new(HEAD_START_MS, move || spawn_local(register)).forget();
}

/// Whether the whole site is on the device. A service worker takes control only then.
pub(crate) fn is_stored() -> bool {
    container().is_some_and(|container| container.controller().is_some())
}

fn container() -> Option<ServiceWorkerContainer> {
    let container = window().navigator().service_worker();
    // Browsers leave it undefined on plain HTTP.
    (Edition::current() == Edition::Site && !container.is_undefined()).then_some(container)
}

fn listen(Update { container, registration }: Update, offer: Rc<dyn Fn()>) {
    let offer_if_waiting = {
        let registration = registration.clone();
        let offer = offer.clone();
        move || {
            // The very first version also waits for an instant, with none active before it.
            if registration.waiting().is_some() && registration.active().is_some() {
                offer();
            }
        }
    };
    offer_if_waiting();
    let follow_installation = {
        let registration = registration.clone();
        move || {
            let Some(installing) = registration.installing() else { return };
            let offer_if_waiting = offer_if_waiting.clone();
            EventListener::new(&installing, "statechange", move |_| offer_if_waiting()).forget();
        }
    };
    follow_installation();
    EventListener::new(&registration, "updatefound", move |_| follow_installation()).forget();

    // Another tab took the update. The first version's arrival is no update.
    let ours = registration.active();
    let had_version = Cell::new(ours.is_some() && ours == container.controller());
    EventListener::new(&container, "controllerchange", move |_| {
        if had_version.replace(true) {
            offer();
        }
    })
    .forget();

    // An installed game can stay open for weeks, and browsers look for updates on navigation.
    EventListener::new(&document(), "visibilitychange", move |_| {
        if let Ok(check) = registration.update() {
            // Failing only means that we are offline.
            spawn_local(async { drop(JsFuture::from(check).await) });
        }
    })
    .forget();
}

fn reload() {
    // It fails only for a frame of another origin.
    let _ = window().location().reload();
}
