//! The advantage through a reviewed game: a drawing, with a real slider lying over it.

use std::fmt::Write;

use mancala_app::input::StudyInput;
use mancala_app::t;
use mancala_app::view::coach::{Graph, Point};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::Sender;

/// The paths of the drawing, a unit to a move across and a unit to a share down.
#[derive(Default)]
struct Drawing {
    area: String,
    estimated: String,
    proved: String,
    costly: String,
    decisive: String,
}

impl Drawing {
    fn of(points: &[Option<Point>]) -> Drawing {
        let mut drawing = Drawing::default();
        let mut last: Option<(usize, Point)> = None;
        let mut last_proved = None;
        for (x, point) in points.iter().enumerate() {
            let Some(point) = *point else { continue };
            let y = Point::FULL - point.share;
            if let Some((from, before)) = last {
                let proved = before.proved && point.proved;
                let line = if proved { &mut drawing.proved } else { &mut drawing.estimated };
                // One run of a kind is one stroke, so that its dashes flow on.
                if last_proved.replace(proved) != Some(proved) {
                    let _ = write!(line, "M{from} {}", Point::FULL - before.share);
                }
                let _ = write!(line, "L{x} {y}");
            } else {
                let _ = write!(drawing.area, "M{x} {}", Point::FULL);
            }
            let _ = write!(drawing.area, "L{x} {y}");
            if let Some(decisive) = point.changed_result {
                let dots = if decisive { &mut drawing.decisive } else { &mut drawing.costly };
                let _ = write!(dots, "M{x} {y}h0");
            }
            last = Some((x, point));
        }
        if last.is_some() {
            let _ = write!(drawing.area, "V{}z", Point::FULL);
        }
        drawing
    }
}

pub(super) fn graph(graph: &Graph, send: &Sender) -> Html {
    let moves = graph.points.len() - 1;
    let full = Point::FULL;
    let Drawing { area, estimated, proved, costly, decisive } = Drawing::of(&graph.points);
    let paths = [
        ("ahead", area.clone()),
        ("behind", area),
        ("level", format!("M0 {full}H{moves}")),
        ("cursor", format!("M{} 0V{}", graph.position, 2 * full)),
        ("estimated", estimated),
        ("proved", proved),
        ("costly", costly),
        ("decisive", decisive),
    ];
    let oninput = send.with(|event: InputEvent| {
        StudyInput::Visit(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        )
    });
    // On iOS a slider only follows its thumb, and takes no notice of a tap beside it.
    let onclick = send.with_some(move |click: MouseEvent| {
        let width = click.target_unchecked_into::<HtmlInputElement>().client_width().max(1);
        let touched = (click.offset_x().clamp(0, width) * moves as i32 + width / 2) / width;
        Some(StudyInput::Scrub(touched as usize).into())
    });
    html! {
        <div class="graph">
            <span aria-hidden="true">{ &graph.players[0] }</span>
            <span aria-hidden="true">{ &graph.players[1] }</span>
            <svg viewBox={format!("0 0 {} {}", moves.max(1), 2 * full)} preserveAspectRatio="none" aria-hidden="true">
                { paths.into_iter().map(|(class, d)| html!(<path {class} {d} />)).collect::<Html>() }
            </svg>
            <input
                type="range"
                max={moves.to_string()}
                value={graph.position.to_string()}
                aria-label={t!("graph")}
                aria-valuetext={graph.spoken.clone()}
                {oninput}
                {onclick}
            />
        </div>
    }
}
