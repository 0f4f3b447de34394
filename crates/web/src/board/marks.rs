//! The small positioned things that the overlay is made of.

use std::fmt::Write;

use mancala_app::board::{Layout, Trail};
use mancala_art::{Area, Point};
use yew::prelude::*;

/// A length to a tenth of a pixel.
fn tenths(length: f32) -> f64 {
    f64::from((length * 10.0) as i32) / 10.0
}

/// The style that lays an element over an area.
pub(super) fn covering(area: Area) -> String {
    let Area { centre, half, corner, flat } = area;
    let [width, height] = [2.0 * half.x, 2.0 * half.y].map(tenths);
    let mut style =
        format!("{};width:{width}px;height:{height}px;border-radius:", at(centre - half));
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let is_cut = flat.dot(Point::new(x, y)) > 0.0;
        let _ = write!(style, " {}px", if is_cut { 0.0 } else { tenths(corner) });
    }
    style
}

/// The style that puts an element at a point.
pub(super) fn at(point: Point) -> String {
    format!("left:{}px;top:{}px", tenths(point.x), tenths(point.y))
}

/// The style that turns an element which points right to point another way.
pub(super) fn pointing(way: Point) -> String {
    let [x, y] = [way.x, way.y].map(|part| f64::from((part * 100.0) as i32) / 100.0);
    format!("transform:matrix({x},{y},{},{x},0,0)", -y)
}

/// The classes whose conditions hold.
pub(super) fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    let held = extras.iter().filter(|(_, holds)| *holds);
    held.fold(base.to_owned(), |classes, (class, _)| classes + " " + class)
}

/// An element to look at. One function makes them all, which keeps the download small.
pub(super) fn span(class: &str, style: String, children: Vec<Html>) -> Html {
    html! { <span class={class.to_owned()} {style}>{ Html::from_iter(children) }</span> }
}

/// An element with words in it.
pub(super) fn label(class: &str, style: String, text: &str) -> Html {
    span(class, style, vec![text.into()])
}

/// An arrowhead at the rim of every bowl that a trail enters.
pub(super) fn arrows(class: &'static str, trail: &Trail, layout: &Layout) -> Html {
    let mut path = String::new();
    let size = 0.045 * layout.pitch;
    for (tip, way) in trail.steps.iter().filter_map(|&(from, to)| layout.entrance(from, to)) {
        let back = tip - way * size;
        let wing = way.turned() * (2.3 * size);
        for (command, point) in [('M', back + wing), ('L', tip + way * size), ('L', back - wing)] {
            let _ = write!(path, "{command}{} {}", tenths(point.x), tenths(point.y));
        }
    }
    html! { <svg {class}><path d={path} /></svg> }
}
