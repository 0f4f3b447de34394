//! The root of the page: it holds the [`App`], feeds it inputs and carries out its effects.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use mancala_app::{App, Boot, Effect, Input, t};
use yew::prelude::*;

use crate::engine::EngineLink;
use crate::focus::FocusKeeper;
use crate::keys::{self, Keymap};
use crate::library::{database, files, share};
use crate::update::{self, Update};
use crate::widgets::Sender;
use crate::{fit, panels, screen, storage};

/// Everything the player sees.
pub struct Page {
    app: App,
    send: Sender,
    engine: EngineLink,
    update: Option<Update>,
    focus: FocusKeeper,
    /// That of the screen as it was last drawn.
    keymap: Rc<Cell<Keymap>>,
    listeners: Vec<EventListener>,
}

/// What the page hears.
pub enum Message {
    /// Something for the app.
    Input(Input),
    /// A key went down, anywhere.
    Key(KeyboardEvent),
    /// A new version is on offer, or the offer was put off.
    Update(Option<Update>),
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

fn day_of(ms: u64) -> String {
    let date = js_sys::Date::new(&(ms as f64).into());
    format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

impl Page {
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            let stored = match effect {
                Effect::Save { json, fragment } => storage::save_game(&json, &fragment),
                Effect::Store { key, text } => storage::write(&key, &text),
                Effect::StoreForTab { key, text } => {
                    // Only a place in the analysis is lost, which is not worth a notice.
                    let _ = storage::write_for_tab(&key, &text);
                    continue;
                }
                Effect::Download { name, text } => files::download(&name, &text),
                Effect::Library(request) => {
                    database::carry_out(request, &self.send);
                    continue;
                }
                Effect::Share { fragment, title } => {
                    share::link(&fragment, title, &self.send);
                    continue;
                }
                Effect::Copy(text) => {
                    share::copy(&text, &self.send);
                    continue;
                }
                Effect::Ask(request) => {
                    self.engine.send(request);
                    continue;
                }
                Effect::Wake { id, ms } => {
                    let send = self.send.clone();
                    Timeout::new(ms, move || send.emit(Input::Wake(id))).forget();
                    continue;
                }
            };
            if stored.is_err() {
                self.send.emit(Input::StorageFailed);
            }
        }
    }

    fn listen(&self, page: &Context<Page>) -> Vec<EventListener> {
        let (on_link, on_sight) = (self.send.clone(), self.send.clone());
        let mut listeners = vec![
            keys::listen(self.keymap.clone(), page.link().callback(Message::Key)),
            EventListener::new(&window(), "hashchange", move |_| {
                on_link.emit(Input::Link(fragment()));
            }),
            EventListener::new(&document(), "visibilitychange", move |_| {
                on_sight.emit(Input::Hidden(document().hidden()));
            }),
        ];
        listeners.extend(storage::listen(&self.send));
        listeners.extend(files::listen(&self.send));
        listeners
    }
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Page>) -> Page {
        let send = Sender::new(context.link().callback(Message::Input));
        let seed = js_sys::Math::random().to_bits() ^ now().rotate_left(23);
        let boot = Boot { shelf: &storage::read, fragment: &fragment(), seed, now: now(), day_of };
        let (app, effects) = App::start(&boot);
        let (on_reply, on_failure) = (send.clone(), send.clone());
        let engine = EngineLink::new(
            move |reply| on_reply.emit(Input::Reply(reply)),
            move || on_failure.emit(Input::EngineFailed),
        );
        let mut page = Page {
            app,
            send,
            engine,
            update: None,
            focus: FocusKeeper::default(),
            keymap: Rc::default(),
            listeners: Vec::new(),
        };
        page.listeners = page.listen(context);
        page.carry_out(effects);
        page
    }

    fn update(&mut self, _: &Context<Page>, message: Message) -> bool {
        self.focus.before_render();
        let input = match message {
            Message::Input(input) => input,
            Message::Key(key) => match Keymap::new(&self.app, &self.app.view()).command(&key) {
                Some(input) => input,
                None => return false,
            },
            Message::Update(update) => {
                self.update = update;
                return true;
            }
        };
        if input == Input::Start {
            self.focus.send_to_board();
        }
        let effects = self.app.update(input, now());
        self.carry_out(effects);
        self.app.needs_drawing()
    }

    fn view(&self, page: &Context<Page>) -> Html {
        let (app, send, view) = (&self.app, &self.send, self.app.view());
        self.keymap.set(Keymap::new(app, &view));
        let title = t!("window-title", title = &view.title);
        if document().title() != title {
            document().set_title(&title);
        }
        let later = page.link().callback(|_| Message::Update(None));
        let offer = self.update.clone().map(|update| screen::update_offer(update, later));
        html! {
            <>
                { screen::main(app, &view, offer, send) }
                { panels::sheet(app, &view, send) }
            </>
        }
    }

    fn rendered(&mut self, page: &Context<Page>, first: bool) {
        if first {
            let offer = page.link().callback(|update| Message::Update(Some(update)));
            update::watch(move |update| offer.emit(update));
            self.listeners.push(EventListener::new(&window(), "resize", |_| fit::words()));
        }
        fit::words();
        self.focus.after_render();
    }
}
