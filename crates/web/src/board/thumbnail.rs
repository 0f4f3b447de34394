//! A small still picture of a game's board.

use mancala_app::board::{Animator, Layout};
use mancala_app::prefs::Finish;
use mancala_rules::GameId;
use web_sys::Element;
use yew::prelude::*;

use super::canvas::Canvases;
use super::marks::{covering, span};
use super::watch::{self, Change, Frame, Watch};

/// What a [`Thumbnail`] shows.
#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    /// Whose opening board.
    pub game: GameId,
    /// What it is made of.
    pub finish: Finish,
}

/// A picture that fills its parent, and is 5 wide to 2 high if the parent has no height of its own.
#[derive(Default)]
pub struct Thumbnail {
    host: NodeRef,
    canvases: Canvases,
    watch: Option<Watch>,
    fit: Option<(Frame, Layout)>,
}

/// A change to the page.
pub struct Changed(Change);

impl Thumbnail {
    /// Returns whether the picture differs.
    fn refit(&mut self, props: &ThumbnailProps) -> bool {
        let frame = self.host.cast::<Element>().and_then(|host| Frame::of(&host));
        let design = watch::design(props.game, props.finish);
        let fit = frame.map(|frame| (frame, Layout::miniature(design, frame.size)));
        let differs = fit.is_some() && fit != self.fit;
        if differs {
            self.fit = fit;
        }
        differs
    }
}

impl Component for Thumbnail {
    type Message = Changed;
    type Properties = ThumbnailProps;

    fn create(_: &Context<Self>) -> Self {
        Thumbnail::default()
    }

    fn update(&mut self, context: &Context<Self>, Changed(change): Changed) -> bool {
        if let Some(watch) = &mut self.watch {
            watch.renew();
        }
        self.refit(context.props()) || change == Change::Pixels
    }

    fn changed(&mut self, context: &Context<Self>, _: &ThumbnailProps) -> bool {
        self.refit(context.props());
        true
    }

    #[inline(never)]
    fn view(&self, _: &Context<Self>) -> Html {
        let diagram = self.fit.as_ref().filter(|(_, layout)| layout.design.look.wood.is_none());
        html! {
            <span ref={self.host.clone()} class="board-thumbnail" aria-hidden="true">
                { diagram.map_or_else(|| self.canvases.view(), |(_, layout)| outline(layout)) }
            </span>
        }
    }

    #[inline(never)]
    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first && let Some(host) = self.host.cast::<Element>() {
            self.watch = Some(Watch::new(&host, context.link().callback(Changed)));
        }
        if let Some((frame, layout)) = &self.fit {
            self.canvases.prepare(layout, *frame);
            self.canvases.paint(layout, &Animator::opening(context.props().game));
        }
    }
}

/// A board's edge and bowls, as a diagram.
fn outline(layout: &Layout) -> Html {
    let areas = std::iter::once(layout.slab).chain(layout.cells.iter().map(|cell| cell.bowl));
    areas.map(|area| span("board-outline", covering(area), Vec::new())).collect()
}
