//! The wood on one canvas, and the stones on another above it. Each shows a coarse draft at once,
//! on a small canvas that the browser stretches, and is then sharpened.

use std::cell::RefCell;
use std::rc::Rc;

use mancala_app::board::{Animator, Layout, Piles};
use mancala_art::{Carving, Point};
use yew::prelude::*;

use super::painter::{Painter, Picture};
use super::stones::Stones;
use super::surface::Surface;
use super::watch::Frame;

/// The most pixels in the draft of the wood.
const DRAFT_PIXELS: f32 = 16_000.0;
/// The largest radius of a stone in the draft, in pixels.
const DRAFT_RADIUS: f32 = 10.0;

/// What has been prepared for one layout in one frame.
struct Prepared {
    frame: Frame,
    carving: Option<Carving>,
    stones: Rc<RefCell<Stones>>,
    piles: Piles,
    _painter: Rc<RefCell<Painter>>,
}

/// The two canvases of a board.
#[derive(Default)]
pub(super) struct Canvases {
    wood: NodeRef,
    stones: NodeRef,
    prepared: Option<Prepared>,
}

impl Canvases {
    pub(super) fn view(&self) -> Html {
        let canvas = |node: &NodeRef, class: &'static str| {
            html! { <canvas ref={node.clone()} {class} aria-hidden="true" /> }
        };
        [canvas(&self.wood, "board-wood"), canvas(&self.stones, "board-stones")]
            .into_iter()
            .collect()
    }

    /// Paints the wood and makes the pieces. Without a canvas, the game goes on by its numbers.
    pub(super) fn prepare(&mut self, layout: &Layout, frame: Frame) -> Option<()> {
        let carving = layout.carving();
        // A board that may still be on show must not be blurred again.
        let is_new =
            self.prepared.take().is_none_or(|old| old.frame != frame || old.carving != carving);
        let mut later = Vec::new();

        let stones = Rc::new(RefCell::new(Stones::new(Surface::of(self.stones.cast()?)?, layout)));
        let draft = Frame { scale: DRAFT_RADIUS / layout.stone, ..frame };
        if is_new && draft.scale < frame.scale {
            sheet(layout, draft, stones.clone()).paint();
            later.push(sheet(layout, frame, stones.clone()));
        } else {
            sheet(layout, frame, stones.clone()).paint();
        }

        if let Some(carving) = &carving {
            let canvas = Surface::of(self.wood.cast()?)?;
            canvas.mark_stage("draft");
            let at = |scale, stage| wood(carving, Frame { scale, ..frame }, canvas.clone(), stage);
            let draft =
                (DRAFT_PIXELS / (frame.size.x * frame.size.y)).sqrt().min(frame.scale / 3.0);
            if is_new {
                at(draft, "draft").paint();
            }
            // A picture half-way is worth its cost only if the draft is very much coarser.
            if is_new && draft < 0.25 * frame.scale {
                later.push(at(0.4 * frame.scale, "draft"));
            }
            later.push(at(frame.scale, "sharp"));
        }
        let piles = Piles::new(layout);
        let _painter = Painter::start(later);
        self.prepared = Some(Prepared { frame, carving, stones, piles, _painter });
        Some(())
    }

    /// Paints the stones again where any has moved.
    pub(super) fn paint(&mut self, layout: &Layout, animator: &Animator) {
        if let Some(Prepared { stones, piles, .. }) = &mut self.prepared {
            stones.borrow_mut().show(animator.sprites(layout, piles));
        }
    }
}

/// The pictures of the pieces, which `stones` is then drawn with.
fn sheet(layout: &Layout, frame: Frame, stones: Rc<RefCell<Stones>>) -> Picture {
    let sheet = layout.sheet(frame.scale);
    let sides: Vec<u32> = sheet.sides().collect();
    Picture {
        size: sheet.size(),
        rows: Box::new(move |rows| sheet.pixels(rows)),
        show: Box::new(move |sheet| stones.borrow_mut().use_sheet(sheet, &sides, frame)),
    }
}

/// The picture of the wood, which then replaces what `canvas` shows.
fn wood(carving: &Carving, frame: Frame, canvas: Surface, stage: &'static str) -> Picture {
    let carving = carving.clone();
    let size = frame.pixels();
    let whole = Point::new(size.0 as f32, size.1 as f32);
    Picture {
        size,
        rows: Box::new(move |rows| carving.pixels(frame.scale, size.0, rows)),
        show: Box::new(move |picture| {
            canvas.reset(size);
            canvas.draw(&picture, 0.0, whole, Point::default(), whole);
            canvas.mark_stage(stage);
        }),
    }
}
