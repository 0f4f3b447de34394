//! What lies over the canvases: a button for each bowl, and all that is written or marked.

use mancala_app::board::{Align, Cell, Layout, Table, Trail};
use mancala_app::scene::{Offer, Scene, Tone};
use mancala_app::t;
use mancala_art::{Area, Point};
use mancala_rules::{Choice, Mark, Pit, Place, Side};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::marks::{arrows, at, classes, covering, label, pointing, span};

/// The most cells on any board: four rows of eight, and two stores.
const CELLS: usize = 34;

/// A callout on show.
pub(super) struct Shout {
    text: String,
    /// Differs from the one before, so that its entrance is played again.
    odd: bool,
}

impl Shout {
    /// Follows an earlier callout, or joins it if they came at the same moment.
    pub(super) fn after(earlier: Option<Shout>, text: String, same_moment: bool) -> Shout {
        match earlier {
            Some(earlier) if same_moment => {
                let latest = earlier.text.rsplit(" · ").next().unwrap_or_default();
                let text = if latest == text { text } else { format!("{latest} · {text}") };
                Shout { text, ..earlier }
            }
            earlier => Shout { text, odd: !earlier.is_some_and(|earlier| earlier.odd) },
        }
    }
}

/// A number that follows the stones. It is written straight to the page, without a render.
#[derive(Default)]
struct Counter {
    node: NodeRef,
    shown: Option<usize>,
}

impl Counter {
    fn show(&mut self, count: usize) {
        if self.shown.replace(count) != Some(count)
            && let Some(element) = self.node.cast::<Element>()
        {
            let text = count.to_string();
            element.set_text_content(Some(&text));
            let _ = element.set_attribute("data-count", &text);
        }
    }

    fn view(&self, class: &str, style: String) -> Html {
        // A tag of its own, or Yew might reuse it for something else with the number still inside.
        html! { <b ref={self.node.clone()} class={class.to_owned()} {style} /> }
    }
}

/// The elements over a board, and what is remembered about them.
pub(super) struct Overlay {
    /// A button and a count for each of the layout's cells.
    cells: Vec<(NodeRef, Counter)>,
    hands: [Counter; 2],
    pub(super) shouts: [Option<Shout>; 2],
    /// The button that had the focus last.
    pub(super) tab_stop: Option<Place>,
}

/// All that one render looks at.
struct Picture<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    table: &'a Table,
    /// The move being considered, or else the last turn.
    trail: Trail,
    previewing: bool,
}

impl Overlay {
    pub(super) fn new() -> Overlay {
        let cells = (0..CELLS).map(|_| Default::default()).collect();
        Overlay { cells, hands: Default::default(), shouts: [None, None], tab_stop: None }
    }

    fn elements(&self, layout: &Layout, place: Place) -> Option<&(NodeRef, Counter)> {
        self.cells.get(layout.cells.iter().position(|cell| cell.place == place)?)
    }

    pub(super) fn focus(&self, layout: &Layout, place: Place) {
        if let Some(button) = self.elements(layout, place).and_then(|it| it.0.cast::<HtmlElement>())
        {
            let _ = button.focus();
        }
    }

    /// Call after a render, which may have replaced the elements.
    pub(super) fn forget_counts(&mut self) {
        let counters = self.cells.iter_mut().map(|(_, counter)| counter).chain(&mut self.hands);
        counters.for_each(|counter| counter.shown = None);
    }

    /// Brings the counts up to date with the stones.
    pub(super) fn count(&mut self, layout: &Layout, table: &Table) {
        let counts = table.counts();
        for (cell, (_, counter)) in layout.cells.iter().zip(&mut self.cells) {
            counter.show(counts.count(cell.place).into());
        }
        for (side, counter) in Side::ALL.into_iter().zip(&mut self.hands) {
            let held = counts.count(Place::Hand(side));
            counter.show(held.into());
            if let Some(element) = counter.node.cast::<Element>().filter(|_| held > 0) {
                let beside = table.hand(side, layout) + Point::new(2.3, -2.6) * layout.stone;
                let style = format!("translate:{}px {}px", beside.x as i32, beside.y as i32);
                let _ = element.set_attribute("style", &style);
            }
        }
    }

    pub(super) fn view(&self, scene: &Scene, layout: &Layout, table: &Table) -> Html {
        let preview = scene.preview.as_deref().filter(|_| !table.is_moving());
        let events = if table.is_moving() { &[] } else { preview.unwrap_or(&scene.trail) };
        let picture = Picture {
            scene,
            layout,
            table,
            trail: Trail::of(events),
            previewing: preview.is_some(),
        };

        let playable = scene.spots.iter().find(|spot| spot.enabled).map(|spot| spot.pit);
        let first = Place::Pit(playable.unwrap_or(Pit::new(scene.near, 0)));
        let tab_stop = self.tab_stop.filter(|&place| layout.cell(place).is_some()).unwrap_or(first);
        let scores_in_bowls = layout.design.wood.is_none() && layout.design.keeps_score();
        let mut buttons = Vec::new();
        let mut marks = vec![arrows(
            if picture.previewing { "board-arrows preview" } else { "board-arrows" },
            &picture.trail,
            layout,
        )];
        let mut notes = Vec::new();
        for (index, (cell, (button, counter))) in layout.cells.iter().zip(&self.cells).enumerate() {
            buttons.push(picture.button(cell, index, button, cell.place == tab_stop));
            if matches!(cell.place, Place::Pit(_)) || scores_in_bowls {
                marks.push(picture.count(cell, counter));
            }
            picture.notes(cell, &mut notes);
        }
        for side in Side::ALL {
            let score = self.elements(layout, Place::Store(side)).map(|(_, counter)| counter);
            marks.push(picture.plate(side, score.filter(|_| !scores_in_bowls)));
            marks.push(self.hands[side].view(&picture.facing("board-hand", side), String::new()));
            marks.push(
                self.shouts[side].as_ref().map(|it| picture.callout(side, it)).unwrap_or_default(),
            );
        }
        marks.push(Html::from_iter(notes));
        html! {
            <>
                { span("board-slab", covering(layout.slab), Vec::new()) }
                { Html::from_iter(buttons) }
                <div class="board-marks" aria-hidden="true">{ Html::from_iter(marks) }</div>
            </>
        }
    }
}

/// A board's edge and bowls, as a diagram.
pub(super) fn outline(layout: &Layout) -> Html {
    let areas = std::iter::once(layout.slab).chain(layout.cells.iter().map(|cell| cell.bowl));
    areas.map(|area| span("board-outline", covering(area), Vec::new())).collect()
}

impl Picture<'_> {
    /// The classes of something that `side` reads.
    fn facing(&self, class: &str, side: Side) -> String {
        let turned = self.scene.face_to_face && side != self.scene.near;
        classes(class, &[(side.name(), true), ("turned", turned)])
    }

    fn enabled(&self, pit: Pit) -> bool {
        self.scene.spots.iter().any(|spot| spot.pit == pit && spot.enabled)
    }

    fn button(&self, cell: &Cell, index: usize, node: &NodeRef, tab_stop: bool) -> Html {
        let Picture { scene, table, trail, .. } = self;
        let place = cell.place;
        let (pit, store, name) = match place {
            Place::Pit(pit) => {
                let spot = scene.spots.iter().find(|spot| spot.pit == pit);
                (Some(pit), None, spot.map(|spot| spot.label.clone()))
            }
            Place::Store(side) | Place::Hand(side) => {
                (None, Some(side.name()), Some(scene.seats[side].store_label.clone()))
            }
        };
        let is = |test: &dyn Fn(Pit) -> bool| pit.is_some_and(test);
        let mark = pit.and_then(|pit| table.board().mark(pit));
        let enabled = match place {
            Place::Pit(pit) => self.enabled(pit),
            Place::Store(side) | Place::Hand(side) => scene.seats[side].store_enabled,
        };
        let class = classes(
            "board-bowl",
            &[
                ("playable", enabled && !table.is_moving()),
                ("preview", self.previewing),
                ("origin", is(&|pit| trail.origins.contains(&pit))),
                ("landing", trail.landings.contains(&Some(place))),
                ("captured", is(&|pit| trail.captures.contains(&pit))),
                ("struck", is(&|pit| table.struck() == Some(pit))),
                ("selected", scene.selected == Some(place)),
                ("offered", self.offer(place).is_some()),
                ("conquered", is(&|pit| table.board().owner(pit) != pit.side())),
                ("closed", mark == Some(Mark::Closed)),
                ("house", mark == Some(Mark::House)),
            ],
        );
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
                { span(&class, covering(bowl), Vec::new()) }
            </button>
        }
    }

    fn offer(&self, place: Place) -> Option<&Offer> {
        let offer = self.scene.offers.iter().find(|offer| Place::Pit(offer.pit) == place);
        offer.filter(|_| !self.table.is_moving())
    }

    fn count(&self, cell: &Cell, counter: &Counter) -> Html {
        let board = self.table.board();
        let (owner, playable, mark) = match cell.place {
            Place::Pit(pit) => (board.owner(pit), self.enabled(pit), board.mark(pit)),
            Place::Store(side) | Place::Hand(side) => (side, false, None),
        };
        let playable = playable && !self.table.is_moving();
        let out_of_play = matches!(mark, Some(Mark::Closed | Mark::Tuzdyk));
        let class = classes("board-count", &[("playable", playable), ("unused", out_of_play)]);
        counter.view(&self.facing(&class, owner), at(cell.count))
    }

    /// Whatever else there is to say of a bowl.
    fn notes(&self, cell: &Cell, notes: &mut Vec<Html>) {
        let Picture { scene, table, trail, .. } = self;
        let Area { centre, half, .. } = cell.bowl;
        // Notes are for the player who is to move.
        let reader = if scene.seats[scene.near].active { scene.near } else { !scene.near };
        let reader = if scene.seats[reader].active { reader } else { scene.near };
        let mut note = |class: &str, side: Side, point: Point, text: &str| {
            notes.push(label(&self.facing(class, side), at(point), text));
        };
        match (cell.name, cell.place) {
            (Some(point), Place::Pit(pit)) => {
                note("board-name", pit.side(), point, &self.layout.design.pit_name(pit));
            }
            (Some(point), Place::Store(side)) => {
                note("board-name owner", side, point, &scene.seats[side].name);
            }
            _ => {}
        }
        if let Place::Pit(pit) = cell.place {
            let owner = table.board().owner(pit);
            match table.board().mark(pit) {
                Some(Mark::Tuzdyk) => note("board-token tuzdyk", !pit.side(), centre, ""),
                Some(Mark::Blocked) => note("board-sign blocked", owner, centre - half * 0.72, ""),
                Some(Mark::House) => note("board-sign house", owner, centre - half * 0.82, ""),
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
        let change = if self.previewing { trail.change(cell.place) } else { 0 };
        if change != 0 {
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
            let from =
                self.layout.cell(Place::Pit(offer.from)).map_or(centre, |from| from.bowl.centre);
            let point = if self.layout.design.wood.is_some() { centre } else { cell.note };
            if from == centre || matches!(offer.choice, Choice::Pit | Choice::Stop | Choice::Safari)
            {
                note("board-offer", reader, point, &offer.label);
            } else {
                let style = format!("{};{}", at(point), pointing((centre - from).unit()));
                notes.push(span("board-offer arrow", style, Vec::new()));
            }
        }
    }

    /// A player's name and score, and whether it is their turn.
    fn plate(&self, side: Side, score: Option<&Counter>) -> Html {
        let (seat, plate) = (&self.scene.seats[side], self.layout.plates[side]);
        let class = classes("board-plate", &[("active", seat.active), ("thinking", seat.thinking)]);
        let score_class = classes("board-score", &[("reserve", !self.layout.design.keeps_score())]);
        let board = self.table.board();
        let won =
            |pit: Pit| board.owner(pit) != pit.side() || board.mark(pit) == Some(Mark::Tuzdyk);
        let tokens = board.shape().pits().any(won);
        let parts = vec![
            label(
                &classes("board-token", &[(side.name(), true), ("unused", !tokens)]),
                String::new(),
                "",
            ),
            label("board-player", String::new(), &seat.name),
            label("board-turn", String::new(), ""),
            score.map(|score| score.view(&score_class, String::new())).unwrap_or_default(),
        ];
        let room = match plate.align {
            Align::Left => "board-seat left",
            Align::Centre => "board-seat",
            Align::Right => "board-seat right",
        };
        let plate_view = span(&self.facing(&class, side), String::new(), parts);
        span(room, covering(plate.room), vec![plate_view])
    }

    fn callout(&self, side: Side, shout: &Shout) -> Html {
        let class = self.facing(&classes("board-callout", &[("odd", shout.odd)]), side);
        label(&class, at(self.layout.plates[side].callout), &shout.text)
    }
}
