//! What lies over the canvases: a button for each bowl, and all that is written or marked.

use mancala_app::board::{Animator, Layout};
use mancala_app::view::scene::Scene;
use mancala_art::Point;
use mancala_rules::{Pit, Place, Rules, Side};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::callouts::Callouts;
use super::counter::Counter;
use super::marks::{arrows, covering, span};
use super::moment::Moment;

/// The most cells on any board: four rows of eight, and two stores.
const CELLS: usize = 34;

/// The elements over a board, and what is remembered about them.
pub(super) struct Overlay {
    /// A button and a count for each of the layout's cells.
    cells: Vec<(NodeRef, Counter)>,
    hands: [Counter; 2],
    pub(super) callouts: Callouts,
    /// The button that had the focus last.
    pub(super) tab_stop: Option<Place>,
}

impl Overlay {
    pub(super) fn new() -> Overlay {
        let cells = (0..CELLS).map(|_| Default::default()).collect();
        Overlay { cells, hands: Default::default(), callouts: Callouts::default(), tab_stop: None }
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
        counters.for_each(Counter::forget);
    }

    /// Brings the counts up to date with the stones.
    pub(super) fn count(&mut self, rules: &Rules, layout: &Layout, animator: &Animator) {
        let counts = animator.counts();
        let scores = counts.scores(rules);
        for (cell, (_, counter)) in layout.cells.iter().zip(&mut self.cells) {
            counter.show(match cell.place {
                Place::Store(side) => scores[side],
                place => counts.count(place).into(),
            });
        }
        for (side, counter) in Side::ALL.into_iter().zip(&mut self.hands) {
            let held = counts.count(Place::Hand(side));
            counter.show(held.into());
            if held > 0 {
                counter.move_to(animator.hand(side, layout) + Point::new(2.3, -2.6) * layout.stone);
            }
        }
    }

    pub(super) fn view(&self, scene: &Scene, layout: &Layout, animator: &Animator) -> Html {
        let moment = Moment::new(scene, layout, animator);
        let playable = scene.spots.iter().find(|spot| spot.enabled).map(|spot| spot.pit);
        let first = Place::Pit(playable.unwrap_or(Pit::new(scene.near, 0)));
        let tab_stop = self.tab_stop.filter(|&place| layout.cell(place).is_some()).unwrap_or(first);
        let scores_in_bowls = layout.design.look.wood.is_none() && layout.design.keeps_score;
        let mut buttons = Vec::new();
        let mut marks = vec![arrows(
            if moment.previewing { "board-arrows preview" } else { "board-arrows" },
            &moment.trail,
            layout,
        )];
        let mut notes = Vec::new();
        for (index, (cell, (button, counter))) in layout.cells.iter().zip(&self.cells).enumerate() {
            buttons.push(moment.button(cell, index, button, cell.place == tab_stop));
            if matches!(cell.place, Place::Pit(_)) || scores_in_bowls {
                marks.push(moment.count(cell, counter));
            }
            moment.notes(cell, &mut notes);
        }
        for side in Side::ALL {
            let score = self.elements(layout, Place::Store(side)).map(|(_, counter)| counter);
            marks.push(moment.rail(side));
            marks.push(moment.plate(
                side,
                score.filter(|_| !scores_in_bowls),
                self.callouts.view(side),
            ));
            marks.push(self.hands[side].view(&moment.facing("board-hand", side), String::new()));
        }
        let frames = scene.frames.iter().filter_map(|&corners| layout.around(corners));
        notes.extend(frames.map(|area| span("board-frame", covering(area), Vec::new())));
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
