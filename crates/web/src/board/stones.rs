//! The canvas of the stones.

use mancala_app::board::{Layout, Sprite};
use mancala_art::{Area, Point, Sheet};

use super::surface::Surface;
use super::watch::Frame;

/// How far a stone's shadow can lie from it, in radii, when it is thrown highest.
const REACH: f32 = 4.2;

/// The stones of one layout. None is drawn until there is a sheet.
pub(super) struct Stones {
    canvas: Surface,
    radius: f32,
    /// The radius of the biggest piece.
    biggest: f32,
    /// A diagram shows only the big stones, and those that are on their way somewhere.
    is_diagram: bool,
    stamps: Option<Stamps>,
    shown: Vec<Sprite>,
}

/// The pictures of the pieces.
struct Stamps {
    sheet: Surface,
    /// The left edge and the side of each picture on the sheet.
    pictures: Vec<(f32, f32)>,
    /// Pixels to a CSS pixel, on the sheet and on the canvas.
    scale: f32,
}

impl Stones {
    pub(super) fn new(canvas: Surface, layout: &Layout) -> Stones {
        let is_diagram = layout.design.look.wood.is_none();
        let (radius, biggest) = (layout.stone, layout.biggest);
        Stones { canvas, radius, biggest, is_diagram, stamps: None, shown: Vec::new() }
    }

    /// Draws all the stones again, from a sheet that was made for this frame.
    pub(super) fn use_sheet(&mut self, sheet: Surface, sides: &[u32], frame: Frame) {
        let pictures = sides.iter().scan(0, |right, &side| {
            *right += side;
            Some(((*right - side) as f32, side as f32))
        });
        self.stamps = Some(Stamps { sheet, pictures: pictures.collect(), scale: frame.scale });
        self.canvas.reset(frame.pixels());
        self.draw(self.shown.iter().collect());
    }

    /// Draws the stones again where any has moved.
    pub(super) fn show(&mut self, sprites: Vec<Sprite>) {
        let reach = REACH * self.biggest;
        if let Some(Stamps { scale, .. }) = self.stamps
            && let Some(changed) = Sprite::changes(&self.shown, &sprites, reach)
        {
            let area = Area::rectangle(changed.centre * scale, changed.half * scale);
            let near = sprites.iter().filter(|sprite| changed.distance(sprite.at) < reach);
            self.canvas.repaint(area, || self.draw(near.collect()));
        }
        self.shown = sprites;
    }

    fn draw(&self, sprites: Vec<&Sprite>) {
        let (lying, flying) = sprites.split_at(sprites.partition_point(|it| it.height == 0.0));
        for sprite in lying.iter().filter(|sprite| !self.is_diagram || sprite.look >= Sheet::BIG) {
            self.stamp(sprite.look, sprite.at, 1.0);
        }
        if !self.is_diagram {
            for sprite in flying {
                let radius = if sprite.look >= Sheet::BIG { self.biggest } else { self.radius };
                let cast = Point::new(0.7, 1.1) * (sprite.height * radius);
                let zoom = (0.6 + 0.5 * sprite.height) * radius / self.radius;
                self.stamp(Sheet::LOOKS, sprite.at + cast, zoom);
            }
        }
        for sprite in flying {
            let raised = Point::new(0.0, 0.5 * sprite.height * self.radius);
            self.stamp(sprite.look, sprite.at - raised, 1.0 + 0.2 * sprite.height);
        }
    }

    fn stamp(&self, look: u32, middle: Point, zoom: f32) {
        let Some(Stamps { ref sheet, ref pictures, scale }) = self.stamps else { return };
        let Some(&(left, side)) = pictures.get(look as usize) else { return };
        let picture = Point::new(side, side);
        let mut corner = middle * scale - picture * (zoom / 2.0);
        if zoom == 1.0 {
            // On whole pixels a picture is copied as it is, and stays sharp.
            corner = Point::new((corner.x + 0.5).floor(), (corner.y + 0.5).floor());
        }
        self.canvas.draw(sheet, left, picture, corner, picture * zoom);
    }
}
