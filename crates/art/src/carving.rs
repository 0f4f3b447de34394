//! A slab of wood with hollows cut in it or lines drawn on it, and the shadow it casts.

use std::ops::Range;

use crate::curves::{lesser, mix, ramp, zigzag};
use crate::light::{Colour, LAMP, Normal};
use crate::{Area, Point, Wood, chalk};

const SHADOW: Colour = Colour(0.016, 0.006, 0.002);
/// Freshly cut wood.
const RAW: Colour = Colour(0.36, 0.22, 0.09);
/// The radius of a stud, in widths of the border.
const STUD: f32 = 0.2;
const PEARL: Colour = Colour(0.8, 0.8, 0.74);
const BRASS: Colour = Colour(0.72, 0.47, 0.14);
const CHALK: Colour = Colour(0.9, 0.87, 0.79);
const CHARCOAL: Colour = Colour(0.012, 0.01, 0.009);
/// Light that has bounced off wood is warm.
const AMBIENT: Colour = Colour(0.44, 0.385, 0.35);
const DIRECT: Colour = Colour(0.56, 0.615, 0.65);

/// The ornament that runs round a board's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trim {
    /// None.
    Plain,
    /// A cut line.
    Line,
    /// An inlaid brass wire.
    Brass,
    /// Triangles, chipped out with a knife.
    Chips,
    /// A twisted rope.
    Rope,
    /// Lozenges of inlaid mother-of-pearl.
    Pearl,
    /// A row of round brass nails.
    Studs,
}

/// A board, in a box whose top left corner is the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Carving {
    /// The size of the box. The shadow fades out before its edges.
    pub size: Point,
    /// The bounds of the wood.
    pub slab: Area,
    /// The grain runs down the screen, not across it.
    pub upright: bool,
    /// Both ends taper to a prow.
    pub boat: bool,
    /// A line is cut down the middle.
    pub divided: bool,
    /// The bowls.
    pub hollows: Vec<Area>,
    /// The outlines that are drawn in chalk, or on pale wood in charcoal.
    pub strokes: Vec<Area>,
    /// The distance from pit to pit, which the grain and the depth of every cut follow.
    pub pitch: f32,
    /// The width of the border that holds the bevel and the trim.
    pub border: f32,
    /// What it is made of.
    pub wood: Wood,
    /// Its ornament.
    pub trim: Trim,
}

/// The surface at one point.
#[derive(Default)]
struct Surface {
    /// The way downhill, as long as the slope is steep.
    fall: Point,
    /// How far it lies below the top of the board.
    depth: f32,
    /// How much of the lamp it sees, and how much of the room.
    lamp: f32,
    room: f32,
    /// How much of it is brass, and how much pearl.
    brass: f32,
    pearl: f32,
    /// How far it is rubbed or cut through to paler wood.
    worn: f32,
    /// How much of its light has come by way of the wood around it.
    warmth: f32,
}

impl Carving {
    /// Some rows of the picture as RGBA bytes, at `scale` pixels to the unit.
    pub fn pixels(&self, scale: f32, width: u32, rows: Range<u32>) -> Vec<u8> {
        let pixel = 1.0 / scale;
        let mut bytes = Vec::with_capacity(4 * width as usize * rows.len());
        let mut near = Vec::new();
        let lip = self.lip(pixel);
        for row in rows {
            let y = (row as f32 + 0.5) * pixel;
            near.clear();
            near.extend(self.hollows.iter().filter(|it| (y - it.centre.y).abs() < it.half.y + lip));
            for column in 0..width {
                let point = Point::new((column as f32 + 0.5) * pixel, y);
                bytes.extend_from_slice(&self.pixel(point, &near, pixel));
            }
        }
        bytes
    }

    /// Half the width of the worn edge of a bowl.
    fn lip(&self, pixel: f32) -> f32 {
        0.017 * self.pitch + 0.5 * pixel
    }

    /// An offset on the screen as one along and across the grain.
    fn with_grain(&self, offset: Point) -> Point {
        if self.upright { Point::new(offset.y, offset.x) } else { offset }
    }

    /// How far a point lies outside the wood; negative within.
    #[inline(never)]
    pub fn outside(&self, point: Point) -> f32 {
        if !self.boat {
            return self.slab.distance(point);
        }
        let at = self.with_grain(point - self.slab.centre);
        let half = self.with_grain(self.slab.half);
        // The hull narrows by the fifth power of the way to its end. Dividing by its slope turns
        // the distance across the grain into that from the edge.
        let along = (at.x.abs() / half.x).clamp(0.0, 1.0);
        let fourth = along * along * along * along;
        let fullness = 1.0 - fourth * along;
        let beam = half.y * fullness * (0.5 + 0.5 * fullness);
        let taper = half.y / half.x * (0.5 + fullness) * 5.0 * fourth;
        let beyond = (at.x.abs() - half.x).clamp(0.0, f32::MAX);
        (at.y.abs() - beam + taper * beyond) / (1.0 + taper * taper).sqrt()
    }

    /// The pixel of this width at a point. `near` are the hollows that reach its row.
    fn pixel(&self, point: Point, near: &[&Area], pixel: f32) -> [u8; 4] {
        let outside = self.outside(point);
        let top = ramp(0.7 * pixel, -0.7 * pixel, outside);
        let (mut cover, mut shadow, mut colour) = (top, 0.0, SHADOW);
        if top < 1.0 {
            // The board is seen from a little in front, so its near side shows.
            let thickness = 0.32 * self.border;
            let foot = self.outside(point - Point::new(0.0, thickness));
            cover = ramp(0.7 * pixel, -0.7 * pixel, lesser(foot, outside));
            shadow = self.shadow(point, foot);
            if cover > 0.0 {
                let side = self.grain(point, outside, pixel) * AMBIENT;
                colour = side * mix(0.85, 0.4, ramp(0.0, thickness, outside));
            }
        }
        if top > 0.0 {
            colour = colour.towards(self.face(point, -outside, near, pixel), top);
        }
        colour.over(cover, SHADOW, shadow)
    }

    /// How dark the table is at a point, which lies `foot` outside the board's lower edge.
    fn shadow(&self, point: Point, foot: f32) -> f32 {
        let reach = self.border;
        let cast = self.outside(point + LAMP.tilt * (1.1 * reach));
        let soft = ramp(1.5 * reach, -1.1 * reach, cast);
        let frame = Area::rectangle(self.size * 0.5, self.size * 0.5);
        let fade = ramp(0.0, -0.8 * reach, frame.distance(point));
        (0.5 * soft * soft + 0.3 * ramp(0.25 * reach, -0.1 * reach, foot)) * fade
    }

    #[inline(never)]
    fn grain(&self, point: Point, depth: f32, pixel: f32) -> Colour {
        let unit = 1.0 / self.pitch;
        let at = self.with_grain(point - self.slab.centre) * unit;
        self.wood.colour(at, depth * unit, pixel * unit)
    }

    /// The colour of the top of the board, `inside` its edge.
    fn face(&self, point: Point, inside: f32, near: &[&Area], pixel: f32) -> Colour {
        let mut surface = Surface { lamp: 1.0, room: 1.0, ..Surface::default() };
        let offset = point - self.slab.centre;
        if inside < 1.1 * self.border
            || (self.divided && self.with_grain(offset).y.abs() < self.border)
        {
            self.shape_border(&mut surface, point, inside, pixel);
        }
        let lip = self.lip(pixel);
        for hollow in near.iter().filter(|it| (point.x - it.centre.x).abs() < it.half.x + lip) {
            self.shape_hollow(&mut surface, hollow, point, lip);
        }

        let normal = Normal::of(surface.fall);
        let wood = self.grain(point, surface.depth, pixel);
        let wood = wood.towards(wood * 0.8 + RAW, surface.worn);
        // The lamp is near, so the board is brightest towards it, and hands have darkened the edge.
        let nearness = offset.dot(LAMP.tilt) / self.slab.half.length();
        let glow = (1.0 + 0.3 * nearness) * mix(0.84, 1.0, ramp(0.0, 0.9 * self.pitch, inside));
        let light = AMBIENT * surface.room + DIRECT * (normal.lit() * surface.lamp);
        let light = light.towards(light * Colour(1.06, 0.82, 0.62), surface.warmth);
        let sheen = (wood * 0.5 + Colour::WHITE * 0.075) * (normal.gleam(48.0) * surface.lamp);
        let bare = wood.towards(BRASS, surface.brass).towards(PEARL, surface.pearl) * light + sheen;
        if self.strokes.is_empty() {
            return bare * glow;
        }
        let cover = chalk::cover(&self.strokes, point, self.pitch, pixel);
        // Mixed as light, a thin dark line would hardly show.
        let (stick, cover) =
            if self.wood.is_pale() { (CHARCOAL, cover * (2.0 - cover)) } else { (CHALK, cover) };
        bare.towards(stick, cover) * glow
    }

    /// Adds the bevel, the trim and the dividing line to the surface.
    fn shape_border(&self, surface: &mut Surface, point: Point, inside: f32, pixel: f32) {
        let step = 0.6 * pixel;
        let cut = self.cut(point);
        let slope = |way: Point| self.cut(point + way * step) - self.cut(point - way * step);
        surface.fall =
            Point::new(slope(Point::new(1.0, 0.0)), slope(Point::new(0.0, 1.0))) * (0.5 / step);
        surface.depth = cut;
        if inside < 0.42 * self.border {
            surface.worn = (0.1 + 0.9 * surface.fall.dot(LAMP.tilt).clamp(0.0, 0.6))
                * ramp(0.0, 0.05 * self.border, cut);
        } else if self.trim == Trim::Chips {
            // The knife goes through the stain.
            surface.worn = 0.7 * ramp(0.0, 0.04 * self.border, cut);
        } else {
            // Wax and dust gather in a cut.
            let dirt = 1.0 - 0.62 * ramp(0.0, 0.1 * self.border, cut);
            surface.lamp = dirt;
            surface.room = dirt;
        }
        let inlaid = |distance: f32| ramp(0.7 * pixel, -0.7 * pixel, distance * self.border);
        match self.trim {
            Trim::Brass => surface.brass = inlaid((inside / self.border - 0.7).abs() - 0.05),
            Trim::Pearl => {
                let from = self.offset_from_ornament(point);
                surface.pearl = inlaid(0.5 * from.x.abs() + 0.85 * from.y.abs() - 0.19);
            }
            Trim::Studs => surface.brass = inlaid(self.offset_from_ornament(point).length() - STUD),
            _ => {}
        }
    }

    /// The way from the middle of the nearest lozenge or stud, along the edge and across it, in
    /// widths of the border.
    fn offset_from_ornament(&self, point: Point) -> Point {
        let along = self.along_edge(point) / self.border;
        Point::new(along - along.round(), -self.outside(point) / self.border - 0.72)
    }

    /// How far it is round the edge from the middle of a long side.
    fn along_edge(&self, point: Point) -> f32 {
        let at = self.with_grain(point - self.slab.centre);
        let half = self.with_grain(self.slab.half);
        let radius = (self.slab.corner - 0.72 * self.border).max(0.0);
        let straight = half - Point::new(self.slab.corner, self.slab.corner);
        let (x, y) = (at.x.abs(), at.y.abs());
        // The share of the corner that has been turned, near enough.
        let past = Point::new((x - straight.x).max(0.0), (y - straight.y).max(0.0));
        let turned = past.x / (past.x + past.y).max(f32::EPSILON);
        let arc = std::f32::consts::FRAC_PI_2 * radius;
        let gone = x.min(straight.x) + turned * arc + (straight.y - y).max(0.0);
        // A whole number of ornaments fits each quarter, so that they meet at the ends.
        let quarter = straight.x + arc + straight.y;
        gone / quarter * (quarter / self.border).round() * self.border
    }

    /// How deep the bevel, the trim and the dividing line are cut.
    #[inline(never)]
    fn cut(&self, point: Point) -> f32 {
        let inside = -self.outside(point) / self.border;
        let at = self.with_grain(point - self.slab.centre) * (1.0 / self.border);
        let groove = |distance: f32| 0.085 * ramp(0.1, 0.0, distance.abs());
        let bevel = (1.0 - inside / 0.42).clamp(0.0, 2.0);
        // This grows steadily along each quarter of the edge, corner included.
        let round = at.x.abs() - if self.boat { 0.5 } else { 1.0 } * at.y.abs();
        let band = (inside - 0.5) / 0.55;
        let within = 0.5 - (band - 0.5).abs();
        let trim = match self.trim {
            Trim::Line => groove(inside - 0.72),
            Trim::Chips if within > 0.0 => {
                let from_ridge = (band - zigzag(round * 1.05)).abs() * 0.6 - 0.075;
                0.62 * lesser(from_ridge, within).clamp(0.0, 1.0)
            }
            Trim::Rope if within > 0.0 => {
                let (strand, side) = (zigzag(round * 2.1 + 0.9 * band), 1.0 - 2.0 * within);
                let hollow = (strand * strand * strand + side * side * side).clamp(0.0, 1.0);
                0.11 * hollow * ramp(0.0, 0.09, within)
            }
            Trim::Studs => {
                // A dome in a shallow seat.
                let out = self.offset_from_ornament(point).length() / STUD;
                0.13 * (out * out).min(1.0) * ramp(1.35, 1.0, out)
            }
            _ => 0.0,
        };
        let rows_end = self.hollows[0].centre - self.slab.centre;
        let rows_end = (self.with_grain(rows_end).x.abs() + 0.45 * self.pitch) / self.border;
        let divider = if self.divided && at.x.abs() < rows_end { groove(at.y) } else { 0.0 };
        (0.24 * bevel * bevel * (0.4 + 0.6 * bevel) + trim + divider) * self.border
    }

    /// Adds a bowl to the surface, with the shade that its rim casts.
    fn shape_hollow(&self, surface: &mut Surface, hollow: &Area, point: Point, lip: f32) {
        let distance = hollow.distance(point);
        if distance > lip {
            return;
        }
        let wall = hollow.corner.min(0.55 * self.pitch);
        let deepest = 0.42 * wall + 0.11 * self.pitch;
        let height = (1.0 + distance / wall).clamp(0.0, 1.0);
        let depth = deepest * (1.0 - height * height * (0.7 + 0.3 * height));
        // Lit by its true steepness, the far wall would face past the lamp and look dull.
        let steepness = 0.72 * deepest / wall * height * (1.4 + 0.9 * height);
        let inward = |step: Point| distance - hollow.distance(point + step);
        let inward =
            Point::new(inward(Point::new(0.05, 0.0)), inward(Point::new(0.0, 0.05))).unit();
        let within = ramp(lip, -lip, distance);
        surface.fall = surface.fall + inward * (steepness * within * within.sqrt());
        surface.depth += depth;

        // The lamp is hidden if the way to it leaves the bowl below the rim.
        let exit = hollow.distance(point + LAMP.tilt * (1.15 * depth / LAMP.up));
        let blur = 0.6 * depth + lip;
        let shade = within * ramp(-blur, blur, exit);
        let facing = inward.dot(LAMP.tilt) * height;
        let patina = 1.0 - within * (0.24 + 0.18 * depth / deepest);
        surface.warmth = within * (0.45 + 0.4 * shade + 0.15 * (1.0 - height));
        surface.lamp *= patina * (1.0 - 0.95 * shade) * (1.0 + 0.6 * within * facing.max(0.0));
        surface.room *= patina * (1.0 - 0.2 * within - 0.42 * shade * height);
        // Fingers have worn the rim pale.
        surface.worn += (0.7 + 2.2 * facing.max(0.0)) * within * (1.0 - within);
    }
}
