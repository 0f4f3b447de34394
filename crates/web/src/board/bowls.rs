//! What lies over one bowl: its button, its count and its notes.

use mancala_app::board::Cell;
use mancala_app::t;
use mancala_app::view::scene::{Offer, Tone};
use mancala_art::{Area, Point};
use mancala_rules::{Mark, Pit, Place, Setting, Side};
use yew::prelude::*;

use super::counter::Counter;
use super::marks::{at, classes, covering, label, pointing, span};
use super::moment::Moment;

impl Moment<'_> {
    fn enabled(&self, pit: Pit) -> bool {
        self.scene.spots.iter().any(|spot| spot.pit == pit && spot.enabled)
    }

    fn marked(&self, pit: Pit) -> bool {
        self.scene.spots.iter().any(|spot| spot.pit == pit && spot.marked)
    }

    pub(super) fn button(&self, cell: &Cell, index: usize, node: &NodeRef, tab_stop: bool) -> Html {
        let Moment { scene, animator, trail, .. } = self;
        let place = cell.place;
        let (pit, store, name) = match place {
            Place::Pit(pit) => {
                let spot = scene.spots.iter().find(|spot| spot.pit == pit);
                (Some(pit), None, spot.map(|spot| spot.label.clone()))
            }
            Place::Store(side) | Place::Hand(side) => {
                (None, Some(side.name()), Some(scene.plates[side].store_label.clone()))
            }
        };
        let is = |test: &dyn Fn(Pit) -> bool| pit.is_some_and(test);
        let mark = pit.and_then(|pit| animator.board().mark(pit));
        let enabled = match place {
            Place::Pit(pit) => self.enabled(pit),
            Place::Store(side) | Place::Hand(side) => scene.plates[side].store_enabled,
        };
        let class = classes(
            "board-bowl",
            &[
                ("playable", enabled && !animator.is_moving()),
                ("preview", self.previewing),
                ("origin", is(&|pit| trail.origins.contains(&pit))),
                ("landing", trail.landings.contains(&Some(place))),
                ("captured", is(&|pit| trail.captures.contains(&pit))),
                ("struck", is(&|pit| animator.struck() == Some(pit))),
                ("selected", scene.selected == Some(place)),
                ("marked", is(&|pit| self.marked(pit))),
                ("offered", self.offer(place).is_some()),
                ("conquered", is(&|pit| animator.board().owner(pit) != pit.side())),
                ("closed", mark == Some(Mark::Closed)),
                ("house", mark == Some(Mark::House)),
            ],
        );
        let roof =
            (mark == Some(Mark::House)).then(|| span("board-roof", String::new(), Vec::new()));
        let corner = cell.target.centre - cell.target.half;
        let bowl = Area { centre: cell.bowl.centre - corner, ..cell.bowl };
        html! {
            <button
                ref={node.clone()}
                type="button"
                class="board-cell"
                style={covering(cell.target)}
                tabindex={if tab_stop { "0" } else { "-1" }}
                aria-label={name}
                aria-disabled={if enabled { "false" } else { "true" }}
                data-cell={index.to_string()}
                data-pit={pit.map(|pit| scene.board.shape().name(pit))}
                data-store={store}
                data-seeds={scene.board.count(place).to_string()}
            >
                { span(&class, covering(bowl), Vec::from_iter(roof)) }
            </button>
        }
    }

    fn offer(&self, place: Place) -> Option<&Offer> {
        let offer = self.scene.offers.iter().find(|offer| Place::Pit(offer.pit) == place);
        offer.filter(|_| !self.animator.is_moving())
    }

    pub(super) fn count(&self, cell: &Cell, counter: &Counter) -> Html {
        let board = self.animator.board();
        let (owner, playable, mark) = match cell.place {
            Place::Pit(pit) => (board.owner(pit), self.enabled(pit), board.mark(pit)),
            Place::Store(side) | Place::Hand(side) => (side, false, None),
        };
        let playable = playable && !self.animator.is_moving();
        let out_of_play = matches!(mark, Some(Mark::Closed | Mark::Tuzdyk));
        let class = classes("board-count", &[("playable", playable), ("unused", out_of_play)]);
        let point = if self.scene.shows_names(self.layout) { cell.count } else { cell.lone_count };
        counter.view(&self.facing(&class, owner), at(point))
    }

    /// Whatever else there is to say of a bowl.
    pub(super) fn notes(&self, cell: &Cell, notes: &mut Vec<Html>) {
        let Moment { scene, animator, trail, .. } = self;
        let Area { centre, half, .. } = cell.bowl;
        let reader = scene.reader();
        let mut note = |class: &str, side: Side, point: Point, text: &str| {
            notes.push(label(&self.facing(class, side), at(point), text));
        };
        match (cell.name, cell.place) {
            (Some(point), Place::Pit(pit))
                if scene.shows_names(self.layout) || self.marked(pit) =>
            {
                let class = classes("board-name", &[("marked", self.marked(pit))]);
                note(&class, pit.side(), point, &self.layout.design.pit_name(pit));
            }
            (Some(point), Place::Store(side)) => {
                note("board-name owner", side, point, &scene.plates[side].name);
            }
            _ => {}
        }
        if let Place::Pit(pit) = cell.place {
            let owner = animator.board().owner(pit);
            match animator.board().mark(pit) {
                Some(Mark::Tuzdyk) => note("board-token tuzdyk", !pit.side(), centre, ""),
                Some(Mark::Blocked) => note("board-sign blocked", owner, centre - half * 0.72, ""),
                _ if owner != pit.side() => note("board-token", owner, centre - half * 0.72, ""),
                _ => {}
            }
            for badge in scene.badges.iter().filter(|badge| badge.pit == pit && !self.previewing) {
                let class = match badge.tone {
                    Tone::Advice => "board-badge advice",
                    Tone::Mistake => "board-badge mistake",
                    Tone::Proved => "board-badge proved",
                    Tone::Estimate => "board-badge estimate",
                };
                note(class, reader, cell.note, &badge.text);
            }
        }
        let mut change = trail.change(cell.place);
        if let Place::Store(side) = cell.place {
            let worth = scene.rules.number(Setting::MandarinValue).unwrap_or(0);
            change += i32::from(trail.mandarins[side] * worth);
        }
        if self.previewing && change != 0 {
            let sign = if change > 0 { '+' } else { '−' };
            let mut text = format!("{sign}{}", change.unsigned_abs());
            if trail.again.map(Place::Store) == Some(cell.place) {
                text = t!("board-again", change = text);
            }
            let landing = trail.landings.contains(&Some(cell.place));
            let won = matches!(cell.place, Place::Store(_)) && change > 0;
            note(&classes("board-change", &[("chief", landing || won)]), reader, cell.note, &text);
        }
        if let Some(offer) = self.offer(cell.place) {
            // A diagram has its count in the middle.
            let clear =
                |point| if self.layout.design.look.wood.is_some() { point } else { cell.note };
            match offer.heading.and_then(|heading| self.layout.signpost(offer.pit, heading)) {
                Some((point, way)) => {
                    let style = format!("{};{}", at(clear(point)), pointing(way));
                    notes.push(span("board-offer arrow", style, Vec::new()));
                }
                None => note("board-offer", reader, clear(centre), &offer.label),
            }
        }
    }
}
