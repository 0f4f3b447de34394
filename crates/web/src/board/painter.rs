//! Computes pictures a few rows at a time, so that no frame waits for them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::{Rc, Weak};

use super::surface::Surface;
use crate::schedule;

/// About how many pixels are computed between looks at the clock.
const BAND: u32 = 3_000;
/// How many milliseconds of painting are done before the page gets a turn.
const SLICE: f64 = 5.0;

/// A picture to be computed.
pub(super) struct Picture {
    pub(super) size: (u32, u32),
    /// Gives the RGBA bytes of some rows.
    pub(super) rows: Box<dyn Fn(Range<u32>) -> Vec<u8>>,
    /// Is handed the finished picture.
    pub(super) show: Box<dyn FnOnce(Surface)>,
}

impl Picture {
    /// Computes and shows all of it at once.
    pub(super) fn paint(self) -> Option<()> {
        (self.show)(Surface::holding(&(self.rows)(0..self.size.1), self.size)?);
        Some(())
    }
}

/// Paints pictures in turn, until it has finished or is dropped.
pub(super) struct Painter {
    pictures: VecDeque<Picture>,
    /// The first picture's rows so far, and how many those are.
    begun: Option<(Surface, u32)>,
}

impl Painter {
    pub(super) fn start(pictures: Vec<Picture>) -> Rc<RefCell<Painter>> {
        let painter = Rc::new(RefCell::new(Painter { pictures: pictures.into(), begun: None }));
        Painter::go_on(Rc::downgrade(&painter));
        painter
    }

    fn go_on(this: Weak<RefCell<Painter>>) {
        schedule::when_free(Box::new(move || {
            if this.upgrade().and_then(|painter| painter.borrow_mut().work()).is_some() {
                Painter::go_on(this);
            }
        }));
    }

    /// Works for a slice, or until a picture is shown. Returns nothing if there was nothing to do.
    fn work(&mut self) -> Option<()> {
        let until = js_sys::Date::now() + SLICE;
        let Picture { size: (width, height), ref rows, .. } = *self.pictures.front()?;
        let blank = || Some((Surface::off_page((width, height))?, 0));
        let (surface, mut row) = self.begun.take().or_else(blank)?;
        while row < height {
            let end = height.min(row + 1 + BAND / width);
            surface.put(&rows(row..end), width, row);
            row = end;
            if row < height && js_sys::Date::now() >= until {
                self.begun = Some((surface, row));
                return Some(());
            }
        }
        (self.pictures.pop_front()?.show)(surface);
        Some(())
    }
}
