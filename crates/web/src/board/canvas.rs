//! Paints the wood on one canvas and the stones on another above it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use mancala_app::board::{Layout, Piles, Table};
use mancala_art::{Carving, Point, Sheet};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::watch::{Frame, document};

/// The pixels in the blurred first picture of the wood, and in each band of the sharp one.
const DRAFT: f32 = 40_000.0;
const BAND: u32 = 6_000;
/// How many milliseconds of carving are done before the page gets a turn.
const SLICE: f64 = 5.0;

/// A canvas and its context.
struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn of(canvas: HtmlCanvasElement, (width, height): (u32, u32)) -> Option<Surface> {
        // Setting a size wipes the canvas, even if it is the size it had.
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Surface { canvas, context })
    }

    /// A picture that is not on the page.
    fn holding(pixels: &[u8], size: (u32, u32)) -> Option<Surface> {
        let surface =
            Surface::of(document().create_element("canvas").ok()?.unchecked_into(), size)?;
        surface.put(pixels, size.0, 0)?;
        Some(surface)
    }

    fn put(&self, pixels: &[u8], width: u32, top: u32) -> Option<()> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), width).ok()?;
        self.context.put_image_data(&image, 0.0, top.into()).ok()
    }

    fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
    }

    /// Draws the part of a picture that starts at `left` and has the size `part`.
    fn draw(&self, picture: &Surface, left: f32, part: Point, at: Point, size: Point) {
        let [left, part_x, part_y, x, y, width, height] =
            [left, part.x, part.y, at.x, at.y, size.x, size.y].map(f64::from);
        // This fails only while a context is lost, and all is painted again when it is restored.
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &picture.canvas,
                left,
                0.0,
                part_x,
                part_y,
                x,
                y,
                width,
                height,
            );
    }
}

/// Sharpens the wood a few rows at a time, so that no frame waits for it.
struct Carver {
    surface: Surface,
    carving: Carving,
    frame: Frame,
    row: u32,
    timer: Option<Timeout>,
}

impl Carver {
    fn draft(&self) -> Option<()> {
        let Frame { size, scale } = self.frame;
        let rough = Frame { size, scale: (DRAFT / (size.x * size.y)).sqrt().min(scale / 3.0) };
        let (width, height) = rough.pixels();
        let draft =
            Surface::holding(&self.carving.pixels(rough.scale, width, 0..height), (width, height))?;
        self.surface.clear();
        self.surface.draw(&draft, 0.0, size * rough.scale, Point::default(), size * scale);
        Some(())
    }

    fn schedule(&mut self, this: Weak<RefCell<Carver>>) {
        let _ = self.surface.canvas.set_attribute("data-wood", "draft");
        self.timer = Some(Timeout::new(0, move || {
            if let Some(carver) = this.upgrade() {
                carver.borrow_mut().carve(this);
            }
        }));
    }

    fn carve(&mut self, this: Weak<RefCell<Carver>>) {
        let (width, height) = self.frame.pixels();
        let until = js_sys::Date::now() + SLICE;
        while self.row < height {
            let rows = self.row..height.min(self.row + 1 + BAND / width);
            self.surface.put(
                &self.carving.pixels(self.frame.scale, width, rows.clone()),
                width,
                self.row,
            );
            self.row = rows.end;
            if js_sys::Date::now() >= until {
                return self.schedule(this);
            }
        }
        let _ = self.surface.canvas.set_attribute("data-wood", "sharp");
    }
}

/// What has been prepared for one layout in one frame.
struct Prepared {
    frame: Frame,
    carving: Option<Carving>,
    _carver: Option<Rc<RefCell<Carver>>>,
    stones: Surface,
    sheet: Surface,
    /// The side of a picture on the sheet.
    side: f32,
    piles: Piles,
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
        let same =
            self.prepared.take().is_some_and(|old| old.frame == frame && old.carving == carving);
        let surface = Surface::of(self.wood.cast()?, frame.pixels())?;
        let carver = carving.clone().map(|carving| {
            let carver = Carver { surface, carving, frame, row: 0, timer: None };
            if !same {
                carver.draft();
            }
            let carver = Rc::new(RefCell::new(carver));
            carver.borrow_mut().schedule(Rc::downgrade(&carver));
            carver
        });
        let Sheet { side, pixels } = layout.design.piece.sheet(layout.stone * frame.scale);
        self.prepared = Some(Prepared {
            frame,
            carving,
            _carver: carver,
            stones: Surface::of(self.stones.cast()?, frame.pixels())?,
            sheet: Surface::holding(&pixels, (side * (Sheet::LOOKS + 1), side))?,
            side: side as f32,
            piles: Piles::new(layout),
        });
        Some(())
    }

    /// Paints the stones.
    pub(super) fn paint(&mut self, layout: &Layout, table: &Table) {
        let Some(Prepared { frame, stones, sheet, side, piles, .. }) = &mut self.prepared else {
            return;
        };
        let picture = Point::new(*side, *side);
        let stamp = |look: u32, middle: Point, zoom: f32| {
            let mut corner = middle * frame.scale - picture * (zoom / 2.0);
            if zoom == 1.0 {
                // On whole pixels a picture is copied as it is, and stays sharp.
                corner = Point::new((corner.x + 0.5).floor(), (corner.y + 0.5).floor());
            }
            stones.draw(sheet, look as f32 * *side, picture, corner, picture * zoom);
        };
        stones.clear();
        let sprites = table.sprites(layout, piles);
        let (lying, flying) =
            sprites.split_at(sprites.partition_point(|sprite| sprite.height == 0.0));
        if layout.design.wood.is_some() {
            for sprite in lying {
                stamp(sprite.look, sprite.at, 1.0);
            }
            for sprite in flying {
                let cast = Point::new(0.7, 1.1) * (sprite.height * layout.stone);
                stamp(Sheet::LOOKS, sprite.at + cast, 0.6 + 0.5 * sprite.height);
            }
        }
        for sprite in flying {
            let raised = Point::new(0.0, 0.5 * sprite.height * layout.stone);
            stamp(sprite.look, sprite.at - raised, 1.0 + 0.2 * sprite.height);
        }
    }
}
