//! Notices whatever calls for a board to be fitted or painted again.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use mancala_app::board::Design;
use mancala_app::prefs::Finish;
use mancala_art::Point;
use mancala_rules::GameId;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList, ResizeObserver};
use yew::Callback;

const FORCED_COLOURS: &str = "(forced-colors: active)";
/// The most pixels in a canvas: enough for a 4K screen, and within what iOS allows.
const MOST_PIXELS: f32 = 9e6;

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

/// Whether a media query holds.
pub(super) fn prefers(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// A game's board in a finish, unless the system insists on colours of its own.
pub(super) fn design(game: GameId, finish: Finish) -> Design {
    Design::of(game, if prefers(FORCED_COLOURS) { Finish::Contrast } else { finish })
}

/// The box a board has to fill.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Frame {
    /// In CSS pixels.
    pub(super) size: Point,
    /// Canvas pixels to a CSS pixel.
    pub(super) scale: f32,
}

impl Frame {
    /// The box of an element, if it is displayed.
    pub(super) fn of(element: &Element) -> Option<Frame> {
        let size = Point::new(element.client_width() as f32, element.client_height() as f32);
        let scale =
            (window().device_pixel_ratio() as f32).min((MOST_PIXELS / (size.x * size.y)).sqrt());
        (size.x >= 16.0 && size.y >= 16.0).then_some(Frame { size, scale })
    }

    /// Its width and height in canvas pixels.
    pub(super) fn pixels(self) -> (u32, u32) {
        let whole = |length: f32| (length * self.scale + 0.5).max(1.0) as u32;
        (whole(self.size.x), whole(self.size.y))
    }
}

/// What has happened.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    /// The size, the pixel ratio or the system's colours may differ.
    Frame,
    /// The canvases may have lost their pixels, or the tab has been hidden or shown.
    Pixels,
}

/// Reports changes until it is dropped.
pub(super) struct Watch {
    report: Callback<Change>,
    observer: ResizeObserver,
    _resized: Closure<dyn Fn()>,
    _listeners: [Option<EventListener>; 3],
    ratio: Option<(MediaQueryList, EventListener)>,
}

impl Watch {
    pub(super) fn new(element: &Element, report: Callback<Change>) -> Watch {
        let tell = |change| {
            let report = report.clone();
            move |_: &web_sys::Event| report.emit(change)
        };
        let resized = report.clone();
        let resized = Closure::<dyn Fn()>::new(move || resized.emit(Change::Frame));
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        // A canvas's events do not bubble.
        let capture = EventListenerOptions::run_in_capture_phase();
        let listeners = [
            media(FORCED_COLOURS)
                .map(|list| EventListener::new(&list, "change", tell(Change::Frame))),
            Some(EventListener::new_with_options(
                element,
                "contextrestored",
                capture,
                tell(Change::Pixels),
            )),
            Some(EventListener::new(&document(), "visibilitychange", tell(Change::Pixels))),
        ];
        let mut watch =
            Watch { report, observer, _resized: resized, _listeners: listeners, ratio: None };
        watch.renew();
        watch
    }

    /// Call after each change. A media query reports only that the pixel ratio has left one value,
    /// so a new one is needed for the new ratio.
    pub(super) fn renew(&mut self) {
        let report = self.report.clone();
        self.ratio =
            media(&format!("(resolution: {}dppx)", window().device_pixel_ratio())).map(|list| {
                let listener =
                    EventListener::new(&list, "change", move |_| report.emit(Change::Frame));
                (list, listener)
            });
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
