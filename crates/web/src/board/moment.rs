//! All that one render of the overlay looks at.

use mancala_app::board::{Animator, Layout, Trail};
use mancala_app::view::scene::Scene;
use mancala_rules::Side;

use super::marks::classes;

/// A scene, where it lies, and how far its stones have got.
pub(super) struct Moment<'a> {
    pub(super) scene: &'a Scene,
    pub(super) layout: &'a Layout,
    pub(super) animator: &'a Animator,
    /// The move being considered, or else the last turn.
    pub(super) trail: Trail,
    pub(super) previewing: bool,
}

impl<'a> Moment<'a> {
    pub(super) fn new(scene: &'a Scene, layout: &'a Layout, animator: &'a Animator) -> Self {
        let preview = scene.preview.as_deref().filter(|_| !animator.is_moving());
        let events = if animator.is_moving() { &[] } else { preview.unwrap_or(&scene.trail) };
        Moment { scene, layout, animator, trail: Trail::of(events), previewing: preview.is_some() }
    }

    /// The classes of something that `side` reads.
    pub(super) fn facing(&self, class: &str, side: Side) -> String {
        classes(class, &[(side.name(), true), ("turned", self.scene.is_turned(side))])
    }
}
