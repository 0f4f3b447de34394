//! The wood on one canvas, and the stones on another above it.

use std::cell::RefCell;
use std::rc::Rc;

use mancala_app::board::{Animator, Layout, Piles, Sprite};
use mancala_art::{Area, Carving, Point, Sheet};
use yew::prelude::*;

use super::carver::Carver;
use super::surface::Surface;
use super::watch::Frame;

/// How far a stone's shadow can lie from it, in radii, when it is thrown highest.
const REACH: f32 = 4.2;

/// What has been prepared for one layout in one frame.
struct Prepared {
    frame: Frame,
    carving: Option<Carving>,
    _carver: Option<Rc<RefCell<Carver>>>,
    stones: Surface,
    sheet: Surface,
    /// The side of a picture on the sheet.
    side: f32,
    piles: Piles,
    /// What the canvas shows.
    painted: Vec<Sprite>,
}

/// The two canvases of a board.
#[derive(Default)]
pub(super) struct Canvases {
    wood: NodeRef,
    stones: NodeRef,
    prepared: Option<Prepared>,
}

impl Canvases {
    pub(super) fn view(&self) -> Html {
        let canvas = |node: &NodeRef, class: &'static str| {
            html! { <canvas ref={node.clone()} {class} aria-hidden="true" /> }
        };
        [canvas(&self.wood, "board-wood"), canvas(&self.stones, "board-stones")]
            .into_iter()
            .collect()
    }

    /// Paints the wood and makes the pieces. Without a canvas, the game goes on by its numbers.
    pub(super) fn prepare(&mut self, layout: &Layout, frame: Frame) -> Option<()> {
        let carving = layout.carving();
        let same =
            self.prepared.take().is_some_and(|old| old.frame == frame && old.carving == carving);
        let surface = Surface::of(self.wood.cast()?, frame.pixels())?;
        let carver = carving.clone().map(|carving| Carver::start(surface, carving, frame, !same));
        let Sheet { side, pixels } = layout.design.look.piece.sheet(layout.stone * frame.scale);
        let stones = Surface::of(self.stones.cast()?, frame.pixels())?;
        stones.clear();
        self.prepared = Some(Prepared {
            frame,
            carving,
            _carver: carver,
            stones,
            sheet: Surface::holding(&pixels, (side * (Sheet::LOOKS + 1), side))?,
            side: side as f32,
            piles: Piles::new(layout),
            painted: Vec::new(),
        });
        Some(())
    }

    /// Paints the stones again where any has moved.
    pub(super) fn paint(&mut self, layout: &Layout, animator: &Animator) {
        let Some(prepared) = &mut self.prepared else { return };
        let sprites = animator.sprites(layout, &mut prepared.piles);
        let reach = REACH * layout.stone;
        if let Some(changed) = Sprite::changes(&prepared.painted, &sprites, reach) {
            let scale = prepared.frame.scale;
            let area =
                Area { centre: changed.centre * scale, half: changed.half * scale, corner: 0.0 };
            let near = sprites.iter().filter(|sprite| changed.distance(sprite.at) < reach);
            prepared.stones.repaint(area, || prepared.draw(layout, near.collect()));
        }
        prepared.painted = sprites;
    }
}

impl Prepared {
    fn draw(&self, layout: &Layout, sprites: Vec<&Sprite>) {
        let (lying, flying) = sprites.split_at(sprites.partition_point(|it| it.height == 0.0));
        // A diagram shows only the stones that are on their way somewhere.
        if layout.design.look.wood.is_some() {
            for sprite in lying {
                self.stamp(sprite.look, sprite.at, 1.0);
            }
            for sprite in flying {
                let cast = Point::new(0.7, 1.1) * (sprite.height * layout.stone);
                self.stamp(Sheet::LOOKS, sprite.at + cast, 0.6 + 0.5 * sprite.height);
            }
        }
        for sprite in flying {
            let raised = Point::new(0.0, 0.5 * sprite.height * layout.stone);
            self.stamp(sprite.look, sprite.at - raised, 1.0 + 0.2 * sprite.height);
        }
    }

    fn stamp(&self, look: u32, middle: Point, zoom: f32) {
        let picture = Point::new(self.side, self.side);
        let mut corner = middle * self.frame.scale - picture * (zoom / 2.0);
        if zoom == 1.0 {
            // On whole pixels a picture is copied as it is, and stays sharp.
            corner = Point::new((corner.x + 0.5).floor(), (corner.y + 0.5).floor());
        }
        self.stones.draw(&self.sheet, look as f32 * self.side, picture, corner, picture * zoom);
    }
}
