//! The few things that are done to a canvas.

use gloo_utils::document;
use mancala_art::{Area, Point};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// A canvas and its context.
#[derive(Clone)]
pub(super) struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    pub(super) fn of(canvas: HtmlCanvasElement) -> Option<Surface> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Surface { canvas, context })
    }

    pub(super) fn off_page(size: (u32, u32)) -> Option<Surface> {
        let surface = Surface::of(document().create_element("canvas").ok()?.unchecked_into())?;
        surface.reset(size);
        Some(surface)
    }

    pub(super) fn holding(pixels: &[u8], size: (u32, u32)) -> Option<Surface> {
        let surface = Surface::off_page(size)?;
        surface.put(pixels, size.0, 0)?;
        Some(surface)
    }

    pub(super) fn put(&self, pixels: &[u8], width: u32, top: u32) -> Option<()> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), width).ok()?;
        self.context.put_image_data(&image, 0.0, top.into()).ok()
    }

    /// Gives the canvas a size, which wipes it.
    pub(super) fn reset(&self, (width, height): (u32, u32)) {
        self.canvas.set_width(width);
        self.canvas.set_height(height);
    }

    /// Wipes an area, and lets `paint` touch nothing outside it.
    pub(super) fn repaint(&self, area: Area, paint: impl FnOnce()) {
        let (low, high) = (area.centre - area.half, area.centre + area.half);
        let (x, y) = (f64::from(low.x.floor()), f64::from(low.y.floor()));
        let (width, height) = (f64::from(high.x.ceil()) - x, f64::from(high.y.ceil()) - y);
        self.context.save();
        self.context.begin_path();
        self.context.rect(x, y, width, height);
        self.context.clip();
        self.context.clear_rect(x, y, width, height);
        paint();
        self.context.restore();
    }

    /// Says how far the wood has got, for tests and pictures to wait on.
    pub(super) fn mark_stage(&self, stage: &str) {
        let _ = self.canvas.set_attribute("data-wood", stage);
    }

    /// Draws the part of a picture that starts at `left` and has the size `part`.
    pub(super) fn draw(&self, picture: &Surface, left: f32, part: Point, at: Point, size: Point) {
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
