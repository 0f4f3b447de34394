//! The board as a component: it follows the scene, runs its motions, and reports what is pressed.

use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_utils::document;
use mancala_app::board::{Animator, Cue, Layout};
use mancala_app::prefs::{Finish, Pace};
use mancala_app::t;
use mancala_app::view::scene::Scene;
use mancala_art::Point;
use mancala_rules::{Pit, Place, Side};
use web_sys::Element;
use yew::prelude::*;

use super::audio::Speaker;
use super::callouts::Callouts;
use super::canvas::Canvases;
use super::input::{Act, Input, Intent};
use super::overlay::Overlay;
use super::watch::{self, Change, Frame, Watch};

/// What a [`BoardView`] shows, and whom it tells.
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    /// What to show.
    pub scene: Rc<Scene>,
    /// What the board is made of.
    pub finish: Finish,
    /// Whether to make sounds, and to buzz.
    pub sound: bool,
    /// A pit or a store was pressed, whether or not it can be played.
    pub on_press: Callback<Place>,
    /// A pit is hovered, focused by keyboard or held; or none is any longer.
    pub on_consider: Callback<Option<Pit>>,
    /// The stones of the motion with this id are at rest. A cancelled motion is not reported.
    pub on_rest: Callback<u32>,
}

/// A board that fills its parent.
pub struct BoardView {
    host: NodeRef,
    frame: Option<Frame>,
    layout: Layout,
    /// The canvases have yet to be prepared for the layout.
    stale: bool,
    animator: Animator,
    canvases: Canvases,
    overlay: Overlay,
    speaker: Speaker,
    listening: Option<(Watch, Input)>,
    /// The id of the latest motion, and the time of its first frame.
    motion: Option<(u32, Option<f64>)>,
    next_frame: Option<AnimationFrame>,
    considered: Option<Pit>,
    /// New offers are waiting for the focus.
    offering: bool,
}

/// What a [`BoardView`] is told.
pub struct Message(Note);

enum Note {
    Mounted,
    Frame(f64),
    Changed(Change),
    Act(Act),
    Expire(Side),
}

impl BoardView {
    /// Fits the board to its box. Returns whether that changed anything.
    fn refit(&mut self, props: &BoardProps) -> bool {
        let frame = self.host.cast::<Element>().and_then(|host| Frame::of(&host)).or(self.frame);
        let layout = lay_out(props, frame);
        let differs = frame != self.frame || layout != self.layout;
        self.frame = frame;
        self.layout = layout;
        self.stale |= differs;
        differs
    }

    /// Starts, keeps or cancels a motion, as the scene has it.
    fn follow(&mut self, context: &Context<Self>) {
        let scene = &context.props().scene;
        let Some(motion) = &scene.motion else {
            if self.animator.is_moving() || *self.animator.board() != scene.board {
                self.overlay.callouts = Callouts::default();
            }
            self.next_frame = None;
            return self.animator.show(&scene.board);
        };
        if self.motion.is_some_and(|(id, _)| id == motion.id) {
            if !self.animator.is_moving() {
                self.animator.show(&scene.board);
            }
            return;
        }
        self.motion = Some((motion.id, None));
        if motion.events.is_empty() {
            self.overlay.callouts = Callouts::default();
        }
        self.animator.start(motion.clone(), &scene.board, scene.pace);
        let still =
            scene.pace == Pace::Instant || watch::prefers("(prefers-reduced-motion: reduce)");
        self.advance(context, if still || document().hidden() { f32::INFINITY } else { -1.0 });
    }

    /// Shows the motion at a time. Returns whether more than the stones and counts changed.
    fn advance(&mut self, context: &Context<Self>, time: f32) -> bool {
        let Some((id, _)) = self.motion.filter(|_| self.animator.is_moving()) else { return false };
        let (mut changed, mut heard) = (false, None);
        let mut due = Vec::new();
        for cue in self.animator.advance(time) {
            match cue {
                // Of sounds that fall together one is enough, and a tune before a clatter.
                Cue::Sound(sound) if sound.is_tuned() || heard.is_none() => heard = Some(sound),
                Cue::Sound(_) => {}
                Cue::Marks => changed = true,
                Cue::Callout(callout) => due.push(callout),
            }
        }
        if !due.is_empty() {
            let expire = context.link().callback(|side| Message(Note::Expire(side)));
            self.overlay.callouts.call(&due, id, &expire);
            changed = true;
        }
        if let Some(sound) = heard.filter(|_| context.props().sound && !document().hidden()) {
            self.speaker.play(sound);
        }
        self.next_frame = self.animator.is_moving().then(|| {
            let link = context.link().clone();
            request_animation_frame(move |time| link.send_message(Message(Note::Frame(time))))
        });
        if !self.animator.is_moving() {
            self.overlay.callouts.outdate(id, &context.props().scene);
            context.props().on_rest.emit(id);
        }
        changed || !self.animator.is_moving()
    }

    fn paint(&mut self, context: &Context<Self>) {
        self.canvases.paint(&self.layout, &self.animator);
        self.overlay.count(&context.props().scene.rules, &self.layout, &self.animator);
    }

    fn carry_out(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        let props = context.props();
        let place = |cell: usize| self.layout.cells.get(cell).map(|cell| cell.place);
        match intent {
            Intent::Skip => return self.advance(context, f32::INFINITY),
            Intent::Gesture if props.sound => self.speaker.wake(),
            Intent::Gesture => {}
            Intent::Press(cell) => {
                if let Some(place) = place(cell) {
                    props.on_press.emit(place);
                }
            }
            Intent::Consider(cell) => self.consider(props, cell.and_then(place)),
            Intent::Focused(cell) => {
                let place = place(cell);
                self.overlay.tab_stop = place;
                let focused = document().active_element();
                if focused.is_some_and(|button| button.matches(":focus-visible") == Ok(true)) {
                    self.consider(props, place);
                }
                return true;
            }
            Intent::Step(cell, arrow) => {
                if let Some(next) = place(cell).and_then(|from| self.layout.neighbour(from, arrow))
                {
                    self.overlay.focus(&self.layout, next);
                }
            }
        }
        false
    }

    fn consider(&mut self, props: &BoardProps, place: Option<Place>) {
        let pit = if let Some(Place::Pit(pit)) = place { Some(pit) } else { None };
        if std::mem::replace(&mut self.considered, pit) != pit {
            props.on_consider.emit(pit);
        }
    }
}

fn lay_out(props: &BoardProps, frame: Option<Frame>) -> Layout {
    // The buttons are needed even if the box cannot be measured.
    let size = frame.map_or(Point::new(300.0, 400.0), |frame| frame.size);
    Layout::new(watch::design(props.scene.game, props.finish), size, props.scene.near)
}

impl Component for BoardView {
    type Message = Message;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let mut view = BoardView {
            host: NodeRef::default(),
            frame: None,
            layout: lay_out(context.props(), None),
            stale: true,
            animator: Animator::new(&context.props().scene.board),
            canvases: Canvases::default(),
            overlay: Overlay::new(),
            speaker: Speaker::default(),
            listening: None,
            motion: None,
            next_frame: None,
            considered: None,
            offering: false,
        };
        view.follow(context);
        view
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let props = context.props();
        if (old.scene.game, old.scene.near, old.finish)
            != (props.scene.game, props.scene.near, props.finish)
        {
            self.refit(props);
        }
        if let Some((_, sound)) = props.scene.chime.filter(|&chime| Some(chime) != old.scene.chime)
            && props.sound
        {
            self.speaker.play(sound);
        }
        self.offering |= props.scene.offers != old.scene.offers;
        self.follow(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, Message(note): Message) -> bool {
        match note {
            Note::Mounted => {
                self.refit(context.props());
                true
            }
            Note::Frame(time) => {
                let Some((_, began)) = &mut self.motion else { return false };
                let elapsed = time - *began.get_or_insert(time);
                let changed = self.advance(context, elapsed as f32);
                if !changed {
                    self.paint(context);
                }
                changed
            }
            Note::Changed(Change::Pixels) if document().hidden() => {
                self.advance(context, f32::INFINITY)
            }
            Note::Changed(change) => {
                if let Some((watch, _)) = &mut self.listening {
                    watch.renew();
                }
                self.stale |= change == Change::Pixels;
                self.refit(context.props()) || self.stale
            }
            Note::Act(act) => {
                let moving = self.animator.is_moving();
                let intent = self.listening.as_mut().and_then(|(_, input)| input.read(act, moving));
                intent.is_some_and(|intent| self.carry_out(context, intent))
            }
            Note::Expire(side) => {
                self.overlay.callouts.expire(side);
                true
            }
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scene = &context.props().scene;
        let look = match self.layout.design.look.wood {
            Some(wood) if wood.is_pale() => "pale",
            Some(_) => "dark",
            None => "diagram",
        };
        let Layout { em, pitch, upright, .. } = self.layout;
        html! {
            <div
                ref={self.host.clone()}
                class="board"
                style={format!("font-size:{}px;--pitch:{}px", em as u32, pitch as u32)}
                role="group"
                data-repeats=""
                aria-label={t!("board-label")}
                aria-busy={if scene.busy || self.animator.is_moving() { "true" } else { "false" }}
                data-board={scene.game.name()}
                data-turn={scene.turn}
                data-look={look}
                data-drawn={self.layout.design.look.drawn.then_some("")}
                data-prows={(upright && self.layout.has_prows()).then_some("")}
                data-seating={scene.face_to_face.then_some("opposite")}
                data-stance={if upright { "upright" } else { "lying" }}
            >
                { self.canvases.view() }
                // Laying them out before the box has been measured would be wasted work.
                if self.listening.is_some() {
                    { self.overlay.view(scene, &self.layout, &self.animator) }
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Some(host) = self.host.cast::<Element>() else { return };
        if first {
            let link = context.link();
            let watch = Watch::new(&host, link.callback(|change| Message(Note::Changed(change))));
            let input = Input::new(&host, link.callback(|act| Message(Note::Act(act))));
            self.listening = Some((watch, input));
            link.send_message(Message(Note::Mounted));
        }
        if let Some(frame) = self.frame
            && std::mem::take(&mut self.stale)
        {
            self.canvases.prepare(&self.layout, frame);
        }
        self.speaker.open_if_due();
        self.overlay.forget_counts();
        self.paint(context);
        if !self.animator.is_moving()
            && std::mem::take(&mut self.offering)
            && let Some(offer) = context.props().scene.offers.first()
            && host.matches(":focus-within") == Ok(true)
        {
            self.overlay.focus(&self.layout, Place::Pit(offer.pit));
        }
    }
}
