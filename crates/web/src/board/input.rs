//! Turns the pointer and the keys into what the player means by them.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use mancala_app::board::Arrow;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};
use yew::Callback;

/// After how many milliseconds a touch shows where its move would end.
const HOLD: u32 = 380;
/// For how many milliseconds after a release its click may still come.
const CLICK_DELAY: f64 = 400.0;
/// The attribute that gives a button's index among the layout's cells.
const CELL: &str = "data-cell";

const PAGE_EVENTS: [&str; 5] = ["click", "keydown", "keyup", "pointerup", "pointercancel"];
const BOARD_EVENTS: [&str; 8] = [
    "click",
    "contextmenu",
    "focusin",
    "focusout",
    "keydown",
    "pointerdown",
    "pointerout",
    "pointerover",
];

/// What the player means. Numbers are indices among the layout's cells.
pub(super) enum Intent {
    Press(usize),
    Consider(Option<usize>),
    Focused(usize),
    Step(usize, Arrow),
    /// Finish the motion.
    Skip,
    /// No command, but a gesture after which the browser allows sound.
    Gesture,
}

/// Something the player did.
pub(super) enum Act {
    OnBoard(Event),
    OnPage(Event),
    Held(usize),
}

/// Listens to a board, and remembers what the present touch or key has already done.
pub(super) struct Input {
    report: Callback<Act>,
    _listeners: Vec<EventListener>,
    hold: Option<Timeout>,
    /// The cell that a finger has been held on, and has not slid off.
    held: Option<usize>,
    /// When the touch began that may become a hold.
    touched: Option<f64>,
    /// Until when a click is the end of a skip or of a long hold, and so not a press.
    spent_until: f64,
    /// The fingers on the board, each with the cell it came down on.
    fingers: Vec<(i32, usize)>,
    /// Several fingers are down, or were. A browser makes no click of those, so each release is a
    /// press.
    is_chord: bool,
}

impl Input {
    pub(super) fn new(host: &Element, report: Callback<Act>) -> Input {
        let listen = |target: &web_sys::EventTarget, name: &'static str, act: fn(Event) -> Act| {
            let report = report.clone();
            let options =
                EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
            EventListener::new_with_options(target, name, options, move |event| {
                report.emit(act(event.clone()));
            })
        };
        let page = PAGE_EVENTS.map(|name| listen(&document(), name, Act::OnPage));
        let board = BOARD_EVENTS.map(|name| listen(host, name, claim));
        let listeners = page.into_iter().chain(board).collect();
        Input {
            report,
            _listeners: listeners,
            hold: None,
            held: None,
            touched: None,
            spent_until: 0.0,
            fingers: Vec::new(),
            is_chord: false,
        }
    }

    /// What an act means, given whether stones are moving.
    pub(super) fn read(&mut self, act: Act, moving: bool) -> Option<Intent> {
        match act {
            Act::OnBoard(event) => self.on_board(&event, moving),
            Act::OnPage(event) => self.on_page(&event, moving),
            Act::Held(cell) => {
                self.held = Some(cell);
                self.spent_until = f64::INFINITY;
                Some(Intent::Consider(Some(cell)))
            }
        }
    }

    fn on_page(&mut self, event: &Event, moving: bool) -> Option<Intent> {
        match event.type_().as_str() {
            "keydown" => self.on_key(event.dyn_ref()?, moving),
            "click" => Some(Intent::Gesture),
            _ => {
                self.hold = None;
                if let Some(cell) = self.lift_finger(event) {
                    self.spent_until = event.time_stamp() + CLICK_DELAY;
                    return Some(Intent::Press(cell));
                }
                // On a busy page the timer can fire before a quick tap's release is delivered.
                let time = event.time_stamp();
                let quick = self.touched.take().is_some_and(|began| time < began + f64::from(HOLD));
                self.spent_until =
                    self.spent_until.min(if quick { 0.0 } else { time + CLICK_DELAY });
                // Phones differ on whether a long touch ends in a click, so its release is the press.
                let lets_go = !quick && event.type_() == "pointerup";
                self.held.take().filter(|_| lets_go).map(Intent::Press)
            }
        }
    }

    /// Notes that a pointer has gone, and returns the cell that it presses as part of a chord.
    fn lift_finger(&mut self, event: &Event) -> Option<usize> {
        let id = event.dyn_ref::<PointerEvent>()?.pointer_id();
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        let (_, cell) = self.fingers.remove(index);
        let is_still_there = cell_of(event) == Some(cell) && event.type_() == "pointerup";
        (self.is_chord && is_still_there).then_some(cell)
    }

    fn on_key(&mut self, key: &KeyboardEvent, moving: bool) -> Option<Intent> {
        // Browsers do not count these as gestures, and all but Escape are only part of a command.
        if matches!(
            key.key().as_str(),
            "Shift" | "Control" | "Alt" | "Meta" | "CapsLock" | "Escape"
        ) {
            return (moving && key.key() == "Escape").then_some(Intent::Skip);
        }
        // A key that is held down presses once.
        self.spent_until = match key.repeat() {
            true if key.key() == "Enter" => f64::INFINITY,
            true => return None,
            false if moving => f64::INFINITY,
            false => 0.0,
        };
        Some(if moving && !key.repeat() { Intent::Skip } else { Intent::Gesture })
    }

    fn on_board(&mut self, event: &Event, moving: bool) -> Option<Intent> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let cell = cell_of(event);
        let hovers = || event.unchecked_ref::<PointerEvent>().pointer_type() != "touch";
        match event.type_().as_str() {
            "pointerdown" => {
                self.spent_until = if moving { f64::INFINITY } else { 0.0 };

                if moving {
                    return Some(Intent::Skip);
                }
                if !hovers() {
                    // The browser sends a touch's events to the element that it began on, which
                    // would hide its sliding off.
                    let finger = event.unchecked_ref::<PointerEvent>().pointer_id();
                    let _ = target.release_pointer_capture(finger);
                    let (report, cell) = (self.report.clone(), cell?);
                    self.is_chord = !self.fingers.is_empty();
                    self.fingers.push((finger, cell));
                    if self.is_chord {
                        self.hold = None;
                        self.held = None;
                        return None;
                    }
                    self.touched = Some(event.time_stamp());
                    self.hold = Some(Timeout::new(HOLD, move || report.emit(Act::Held(cell))));
                }
                None
            }
            "pointerover" if hovers() => Some(Intent::Consider(cell)),
            "pointerout" | "focusout" => {
                // Focus leaves the last pit pressed just as the next is touched.
                if event.type_() == "pointerout" {
                    self.hold = None;
                    self.held = None;
                }
                Some(Intent::Consider(None))
            }
            "click" if event.time_stamp() < self.spent_until => None,
            "click" if moving => Some(Intent::Skip),
            "click" => cell.map(Intent::Press),
            "focusin" => cell.map(Intent::Focused),
            "keydown" => Some(Intent::Step(cell?, arrow(event.dyn_ref()?)?)),
            _ => None,
        }
    }
}

fn cell_of(event: &Event) -> Option<usize> {
    event.target()?.dyn_ref::<Element>()?.get_attribute(CELL)?.parse().ok()
}

/// Stops the browser and the page from also acting on the board's arrow keys and long touches. This
/// cannot wait for [`Input::read`], which may run after the event is over.
fn claim(event: Event) -> Act {
    let steps = event.dyn_ref().and_then(arrow).is_some();
    let long_touch = event.type_() == "contextmenu"
        && event.dyn_ref::<PointerEvent>().is_none_or(|it| it.pointer_type() != "mouse");
    if steps || long_touch {
        event.prevent_default();
        event.stop_propagation();
    }
    Act::OnBoard(event)
}

fn arrow(key: &KeyboardEvent) -> Option<Arrow> {
    if key.alt_key() || key.ctrl_key() || key.meta_key() || key.shift_key() {
        return None;
    }
    match key.key().as_str() {
        "ArrowLeft" => Some(Arrow::Left),
        "ArrowRight" => Some(Arrow::Right),
        "ArrowUp" => Some(Arrow::Up),
        "ArrowDown" => Some(Arrow::Down),
        _ => None,
    }
}
