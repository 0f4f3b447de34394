//! The characters' faces.

const EMBLEMS: &str = include_str!("../../data/emblems.txt");

/// A part of a face's left half, which is drawn again mirrored. The path is filled and outlined in
/// one colour, with round ends and corners, in a square from -16 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// As SVG takes it.
    pub colour: &'static str,
    /// The width of the outline.
    pub width: &'static str,
    /// SVG path data.
    pub path: &'static str,
}

/// In the file a face is a line with its id, and then `COLOUR WIDTH PATH` for each part.
pub(super) fn strokes(id: &'static str) -> impl Iterator<Item = Stroke> {
    EMBLEMS.lines().skip_while(move |&line| line != id).skip(1).map_while(|line| {
        let (colour, rest) = line.split_once(' ')?;
        let (width, path) = rest.split_once(' ')?;
        Some(Stroke { colour, width, path })
    })
}
