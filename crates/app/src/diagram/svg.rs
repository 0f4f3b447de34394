//! The few SVG elements that a diagram is made of.

use super::plan::Point;

/// How a shape is filled and outlined.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    fill: &'static str,
    outline: &'static str,
    thickness: i32,
}

impl Paint {
    pub(super) fn fill(fill: &'static str) -> Paint {
        Paint { fill, outline: "none", thickness: 0 }
    }

    pub(super) fn outlined(self, outline: &'static str, thickness: i32) -> Paint {
        Paint { outline, thickness, ..self }
    }
}

/// A document that is being written.
pub(super) struct Svg(String);

impl Svg {
    pub(super) fn new(Point(x, y): Point, Point(width, height): Point) -> Svg {
        Svg(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}" font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle">"#
        ))
    }

    pub(super) fn finish(self) -> String {
        self.0 + "</svg>"
    }

    pub(super) fn rectangle(&mut self, corner: Point, size: Point, radius: i32, paint: Paint) {
        let (Point(x, y), Point(width, height)) = (corner, size);
        let Paint { fill, outline, thickness } = paint;
        self.0 += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{outline}" stroke-width="{thickness}"/>"#
        );
    }

    pub(super) fn line(&mut self, [from, to]: &[Point; 2], colour: &str, thickness: i32) {
        self.stroke(&format!("M{} {}L{} {}", from.0, from.1, to.0, to.1), colour, thickness);
    }

    /// Each dot is a line of no length, so that one element holds them all.
    pub(super) fn dots(&mut self, spots: &[Point], size: i32, colour: &str) {
        if !spots.is_empty() {
            let path: Vec<_> = spots.iter().map(|Point(x, y)| format!("M{x} {y}h0")).collect();
            self.stroke(&path.concat(), colour, size);
        }
    }

    fn stroke(&mut self, path: &str, colour: &str, thickness: i32) {
        self.0 += &format!(
            r#"<path d="{path}" stroke="{colour}" stroke-width="{thickness}" stroke-linecap="round"/>"#
        );
    }

    /// Black squares, given as a path.
    pub(super) fn squares(&mut self, path: &str) {
        self.0 += &format!(r#"<path d="{path}" shape-rendering="crispEdges"/>"#);
    }

    pub(super) fn text(&mut self, middle: Point, text: &str, size: i32, colour: &str) {
        self.write(middle, text, size, colour, "");
    }

    /// Small text, such as a pit's name.
    pub(super) fn note(&mut self, middle: Point, text: &str, colour: &str) {
        self.write(middle, text, 10, colour, r#" font-weight="400" font-style="italic""#);
    }

    /// Text that is set smaller if it might be wider than `room`.
    pub(super) fn fitted_text(&mut self, at: Point, text: &str, size: i32, room: i32, ink: &str) {
        // A letter is seldom wider than two thirds of the font's size.
        let largest = 3 * room / (2 * text.chars().count().max(1) as i32);
        self.text(at, text, size.min(largest).max(1), ink);
    }

    fn write(&mut self, Point(x, y): Point, text: &str, size: i32, colour: &str, more: &str) {
        let y = y + size * 3 / 8;
        // XML cannot hold control characters, even escaped.
        let is_allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
        let text: String = text.chars().filter(is_allowed).collect();
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.0 += &format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{more}>{text}</text>"#
        );
    }
}
