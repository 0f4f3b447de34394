//! Keeps a press from reaching a control that nobody aimed at. It sees every event before any
//! control does.
//!
//! A click counts only on the control that was there when the finger came down. The second tap of
//! a double tap counts only within a group that is marked `data-repeats`, such as the board or the
//! keypad, and only if the first tap was there too. A key that is held down is treated likewise.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

/// The longest gap between the taps of a double tap, and the furthest they lie apart in pixels.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_REACH: i32 = 24;

const CONTROLS: &str = "button, a, label, summary, input, dialog";
const REPEATS: &str = "[data-repeats]";

/// Marks a control that is out of reach for the rest of a double tap, and shows no press.
const GUARDED: &str = "data-guarded";

/// A control as the player sees it. The page reuses an element for another purpose, so its words
/// count too, unless they change all the time as a pit's do.
#[derive(PartialEq)]
struct Control {
    element: Element,
    group: Option<Element>,
    words: Option<String>,
}

struct Tap {
    x: i32,
    y: i32,
    control: Option<Control>,
    /// It follows another tap too closely to be meant for what that one has brought up.
    is_stray: bool,
    /// It is stray, and the other tap was on another control. A double click on words is not.
    has_slipped: bool,
    /// When the finger was lifted.
    lifted: Option<f64>,
    is_spent: bool,
    has_page_changed: bool,
}

/// The last tap.
#[derive(Clone, Default)]
pub(crate) struct PressGuard(Rc<RefCell<Option<Tap>>>);

impl Control {
    fn around(target: &Element) -> Option<Control> {
        let element = target.closest(CONTROLS).ok()??;
        let group = element.closest(REPEATS).ok()?;
        let has_words = group.is_none() && element.tag_name() != "DIALOG";
        Some(Control { words: has_words.then(|| element.text_content()).flatten(), element, group })
    }

    fn of(event: &Event) -> Option<Control> {
        Control::around(event.target()?.dyn_ref()?)
    }
}

impl Tap {
    /// Whether a second tap may go to this control.
    fn leads_to(&self, next: Option<&Control>) -> bool {
        let group = next.and_then(|next| next.group.as_ref());
        group.is_some() && group == self.control.as_ref().and_then(|own| own.group.as_ref())
    }

    fn is_fresh(&self, now: f64) -> bool {
        self.lifted.is_some_and(|lifted| now - lifted < DOUBLE_TAP_MS)
    }
}

impl PressGuard {
    pub(crate) fn listen(&self) -> [EventListener; 5] {
        ["pointerdown", "pointerup", "mousedown", "click", "keydown"].map(|kind| {
            let guard = self.clone();
            let options =
                EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
            EventListener::new_with_options(&window(), kind, options, move |event| {
                let is_stray = match kind {
                    "click" => guard.is_stray(event.unchecked_ref()),
                    // It would select a word, or put the caret in a field.
                    "mousedown" => guard.0.borrow().as_ref().is_some_and(|tap| tap.has_slipped),
                    "keydown" => is_enter_held_on_button(event),
                    "pointerdown" => return guard.begin_tap(event.unchecked_ref()),
                    _ => return guard.end_tap(event),
                };
                if is_stray {
                    event.prevent_default();
                    event.stop_immediate_propagation();
                }
            })
        })
    }

    fn begin_tap(&self, event: &MouseEvent) {
        let x = event.client_x();
        let y = event.client_y();
        let control = Control::of(event);
        let stray_after = self.0.take().filter(|last| {
            let is_near = (x - last.x).abs().max((y - last.y).abs()) <= DOUBLE_TAP_REACH;
            is_near && last.is_fresh(event.time_stamp()) && !last.leads_to(control.as_ref())
        });
        self.0.replace(Some(Tap {
            x,
            y,
            is_stray: stray_after.is_some(),
            has_slipped: stray_after.is_some_and(|last| last.control != control),
            control,
            lifted: None,
            is_spent: false,
            has_page_changed: false,
        }));
    }

    fn end_tap(&self, event: &Event) {
        if let Some(tap) = &mut *self.0.borrow_mut() {
            tap.lifted = Some(event.time_stamp());
        }
    }

    fn is_stray(&self, click: &MouseEvent) -> bool {
        // A click from a key, a screen reader or a label comes without a tap of its own.
        let mut last = self.0.borrow_mut();
        let Some(tap) = last.as_mut().filter(|tap| !tap.is_spent && click.detail() > 0) else {
            return false;
        };
        tap.is_spent = true;
        let control = Control::of(click);
        // A phone may move a tap that just misses onto the nearest control.
        let is_near_miss = tap.control.is_none() && !tap.has_page_changed;
        control.is_some() && (tap.is_stray || control != tap.control && !is_near_miss)
    }

    /// Call after each render, which may have put a new control under the finger.
    pub(crate) fn after_render(&self, now: f64) {
        let mut last = self.0.borrow_mut();
        let Some(tap) = last.as_mut() else { return };
        tap.has_page_changed = true;
        let Some(lifted) = tap.lifted.filter(|_| tap.is_fresh(now)) else { return };
        let under = document().element_from_point(tap.x as f32, tap.y as f32);
        let Some(control) = under.as_ref().and_then(Control::around) else { return };
        // A touch is clicked a moment after it is lifted, and must still find its control then.
        let awaits_click = !tap.is_spent && tap.control.as_ref() == Some(&control);
        if control.group.is_none() && control.words.is_some() && !awaits_click {
            let Control { element, .. } = control;
            let _ = element.set_attribute(GUARDED, "");
            let rest = (lifted + DOUBLE_TAP_MS - now).ceil() as u32;
            Timeout::new(rest, move || drop(element.remove_attribute(GUARDED))).forget();
        }
    }
}

/// Enter, held down, would press each button that takes the focus from the last.
fn is_enter_held_on_button(event: &Event) -> bool {
    let is_held =
        event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter");
    is_held
        && Control::of(event)
            .is_some_and(|it| it.group.is_none() && it.element.tag_name() == "BUTTON")
}
