//! The root of the page: it holds the [`App`], feeds it inputs and carries out its effects.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use mancala_app::input::{PageInput, StackInput, TableInput};
use mancala_app::{App, Boot, Effect, Input, t};
use yew::prelude::*;

use crate::clock::{day_of, now, steady_ms};
use crate::engine::{EngineLink, Failure, second};
use crate::focus::FocusKeeper;
use crate::history::{self, History, Navigation};
use crate::keys::{self, Keymap};
use crate::live_region::LiveRegion;
use crate::presses::PressGuard;
use crate::storage::database;
use crate::storage::shelves::{self, WebShelf};
use crate::update::{self, Update};
use crate::widgets::Sender;
use crate::{edition, files, fit, language, loading, panels, png, printing, screen, share};

/// Everything the player sees.
pub struct Page {
    app: App,
    send: Sender,
    engine: EngineLink,
    second_engine: Option<EngineLink>,
    update: Option<Update>,
    focus: FocusKeeper,
    history: Rc<History>,
    presses: PressGuard,
    live_region: LiveRegion,
    /// The keymap of the screen as it was last drawn.
    keymap: Rc<Cell<Keymap>>,
    is_printing: bool,
    listeners: Vec<EventListener>,
}

/// What the page hears.
pub enum Message {
    /// Something for the app.
    Input(Input),
    /// A key went down, anywhere.
    Key(KeyboardEvent),
    /// The browser's Back button or address bar was used.
    Navigation(Navigation),
    /// A new version is on offer, or the offer was put off.
    Update(Option<Update>),
    /// The browser is about to print, or has done so.
    Printing(bool),
}

impl Page {
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Ask(request) => self.engine.send(request),
                Effect::AskSecond(request) => {
                    second::ask(&mut self.second_engine, request, &self.send);
                }
                Effect::EndSecond => self.second_engine = None,
                Effect::Database(request) => database::carry_out(request, &self.send),
                Effect::Online(request) => loading::ask_online(&request),
                Effect::Address(fragment) => self.history.set_fragment(fragment),
                Effect::Download { name, text } => files::download(&name, &text, &self.send),
                Effect::Png { name, svg, share } => png::save(name, svg, share, &self.send),
                // The browser asks for the page as it prints, so this update must be over by then.
                Effect::Print => {
                    Timeout::new(0, || drop(window().print())).forget();
                }
                Effect::Share { fragment, title } => share::link(&fragment, title, &self.send),
                Effect::ShareText { text, fragment } => share::text(&text, &fragment, &self.send),
                Effect::Copy(text) => share::copy(&text, &self.send),
                Effect::FocusBoard => self.focus.send_to_board(&self.app.screen().view.scene),
                Effect::Later { input, ms } => {
                    let send = self.send.clone();
                    Timeout::new(ms, move || send.emit(input)).forget();
                }
            }
        }
    }

    fn listen(&self, page: &Context<Page>) -> Vec<EventListener> {
        let mut listeners = Vec::from(self.presses.listen());
        listeners.push(keys::listen(self.keymap.clone(), page.link().callback(Message::Key)));
        listeners.push(self.history.listen(page.link().callback(Message::Navigation)));
        listeners.extend(shelves::listen(&self.send));
        listeners.extend(files::listen(&self.send));
        listeners.extend(printing::listen(page.link().callback(Message::Printing)));
        // Safari can close a page without a change of visibility.
        for event in ["visibilitychange", "pagehide", "pageshow"] {
            let send = self.send.clone();
            let target: web_sys::EventTarget =
                if event == "visibilitychange" { document().into() } else { window().into() };
            listeners.push(EventListener::new(&target, event, move |_| {
                send.emit(StackInput::Hidden(event == "pagehide" || document().hidden()));
            }));
        }
        listeners
    }
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Page>) -> Page {
        let send = Sender::new(context.link().callback(Message::Input));
        if let Some(input) = language::on_start(&history::fragment()) {
            send.emit(input);
        }
        let (app, effects) = App::start(Boot {
            device: Box::new(WebShelf::Device),
            tab: Box::new(WebShelf::Tab),
            fragment: history::fragment(),
            seed: js_sys::Math::random().to_bits(),
            now: now(),
            day_of,
            is_hidden: document().hidden(),
            relays: Some(edition::stamp("relays")).filter(|relays| !relays.is_empty()),
            unmet: loading::unmet_at_start(),
            is_file: !history::address_with("").starts_with("http"),
        });
        let (on_reply, on_failure) = (send.clone(), send.clone());
        let engine = EngineLink::new(
            move |reply| on_reply.emit(TableInput::Reply(reply)),
            move |failure| {
                on_failure.emit(TableInput::EngineFailed);
                if failure == Failure::NotLoaded {
                    on_failure.emit(PageInput::NotLoaded(None));
                }
            },
        );
        let mut page = Page {
            app,
            engine,
            second_engine: None,
            send,
            update: None,
            focus: FocusKeeper::default(),
            history: Rc::default(),
            presses: PressGuard::default(),
            live_region: LiveRegion::default(),
            keymap: Rc::default(),
            is_printing: false,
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
            Message::Key(key) => match Keymap::new(&self.app.screen()).command(&key) {
                Some(input) => input,
                None => return false,
            },
            Message::Navigation(Navigation::Link(fragment)) => PageInput::Link(fragment).into(),
            Message::Navigation(Navigation::Back) if self.app.depth() > 0 => {
                StackInput::Back.into()
            }
            Message::Navigation(Navigation::Back) => {
                self.history.leave();
                return false;
            }
            Message::Update(update) => {
                self.update = update;
                return true;
            }
            Message::Printing(is_printing) => {
                self.is_printing = is_printing;
                return true;
            }
        };
        let Some(input) = loading::admit(input, &self.send) else { return false };
        let changes_language = language::asked_by(&input).is_some();
        for input in language::before(&input).into_iter().chain([input]) {
            let effects = self.app.update(input, now());
            self.carry_out(effects);
        }
        if changes_language {
            language::announce();
        }
        self.app.needs_drawing()
    }

    fn view(&self, page: &Context<Page>) -> Html {
        let screen = self.app.screen();
        self.keymap.set(Keymap::new(&screen));
        let title = if screen.is_your_turn {
            t!("window-title-your-turn", title = &screen.view.title)
        } else {
            t!("window-title", title = &screen.view.title)
        };
        if document().title() != title {
            document().set_title(&title);
        }
        let later = page.link().callback(|_| Message::Update(None));
        let offer = self.update.clone().map(|update| screen::update_offer(update, later));
        html! {
            <>
                { screen::main(&screen, offer, &self.send) }
                { panels::sheet(&screen, &self.send) }
                if self.is_printing {
                    { panels::paper::page(&self.app.paper()) }
                }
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
        self.history.provide_for(self.app.depth());
        let _ = self.live_region.show(&Vec::from_iter(self.app.log()));
        self.focus.after_render();
        self.presses.after_render(steady_ms());
    }
}
