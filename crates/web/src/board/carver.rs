//! Paints the wood: a blurred draft at once, then sharper pictures a few rows at a time, so that
//! no frame waits for them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use mancala_art::{Carving, Point};

use super::surface::Surface;
use super::watch::Frame;

/// The most pixels in the draft.
const DRAFT: f32 = 30_000.0;
/// About how many pixels are carved between looks at the clock.
const BAND: u32 = 3_000;
/// How many milliseconds of carving are done before the page gets a turn.
const SLICE: f64 = 5.0;

/// Carves until it is finished or dropped.
pub(super) struct Carver {
    shown: Surface,
    carving: Carving,
    frame: Frame,
    /// The picture in hand: its scale, its rows so far, and how many those are.
    scale: f32,
    bench: Option<Surface>,
    row: u32,
    timer: Option<Timeout>,
}

impl Carver {
    /// Begins with a draft, unless the canvas should already show this very carving.
    pub(super) fn start(
        shown: Surface,
        carving: Carving,
        frame: Frame,
        draft: bool,
    ) -> Rc<RefCell<Carver>> {
        shown.tell("draft");
        let rough = (DRAFT / (frame.size.x * frame.size.y)).sqrt().min(frame.scale / 3.0);
        let scale = if draft { rough } else { frame.scale };
        let mut carver = Carver { shown, carving, frame, scale, bench: None, row: 0, timer: None };
        if draft {
            carver.carve(f64::INFINITY);
        }
        Rc::new_cyclic(|this| {
            carver.schedule(this.clone());
            RefCell::new(carver)
        })
    }

    fn schedule(&mut self, this: Weak<RefCell<Carver>>) {
        self.timer = Some(Timeout::new(0, move || {
            let Some(carver) = this.upgrade() else { return };
            let mut carver = carver.borrow_mut();
            if carver.carve(js_sys::Date::now() + SLICE) == Some(true) {
                carver.schedule(this);
            }
        }));
    }

    /// Works until a time, or until a picture is ready to show. Returns whether work is left.
    fn carve(&mut self, until: f64) -> Option<bool> {
        let Frame { size, scale: sharp } = self.frame;
        let (width, height) = Frame { size, scale: self.scale }.pixels();
        let bench = self.bench.take().or_else(|| Surface::off_page((width, height)))?;
        while self.row < height {
            let rows = self.row..height.min(self.row + 1 + BAND / width);
            bench.put(&self.carving.pixels(self.scale, width, rows.clone()), width, self.row);
            self.row = rows.end;
            if self.row < height && js_sys::Date::now() >= until {
                self.bench = Some(bench);
                return Some(true);
            }
        }
        self.shown.clear();
        self.shown.draw(&bench, 0.0, size * self.scale, Point::default(), size * sharp);
        if self.scale == sharp {
            self.shown.tell("sharp");
            return Some(false);
        }
        // A picture half-way is worth its cost only if the draft is very much coarser.
        (self.scale, self.row) = (if self.scale < 0.25 * sharp { 0.4 * sharp } else { sharp }, 0);
        Some(true)
    }
}
