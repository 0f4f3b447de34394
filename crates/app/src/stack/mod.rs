//! The game in progress, and whatever stands in front of it: other activities, then panels.

mod bookmark;
mod coaching;
mod exploring;
mod games;
mod layer;

use std::rc::Rc;

use mancala_engine::Task;
use mancala_rules::{Rules, Side};

use crate::activity::Activity;
use crate::coach::{EditorBookmark, StudyBookmark};
use crate::context::Context;
use crate::input::{Panel, PlayInput, StackInput};
use crate::play::{Attention, Play};
use crate::prefs::PitNames;
use crate::text::sentences;
use crate::view::{Action, Question, View};
use crate::{links, t, words};
pub(crate) use bookmark::{LayerBookmark, StackBookmark, StackOutline};
pub(crate) use layer::Layer;

#[derive(Debug)]
pub(crate) struct Stack {
    play: Play,
    /// The game came from a link, and storage has yet to say whether it has a copy with later
    /// moves.
    is_from_link: bool,
    /// The activities in front of the game, at most one of each kind. The last has the board.
    layers: Vec<Layer>,
    /// The open panels. Only the last is shown, and Back leads to the one before.
    panels: Vec<Panel>,
    /// The study that was closed last. If its board was never stored, its side lines come back from here.
    closed_study: Option<StudyBookmark>,
    /// The editor that something else has replaced, if it held the player's work. It is offered
    /// again whenever the editor opens, until the player has keyed in another board and left it.
    closed_editor: Option<EditorBookmark>,
    is_flipped: bool,
    is_hidden: bool,
    /// Another tab made the last move of a timed game, so its clocks and its computer run there.
    is_watching: bool,
}

impl Stack {
    pub(crate) fn new(play: Play, is_hidden: bool) -> Stack {
        Stack {
            play,
            is_from_link: false,
            layers: Vec::new(),
            panels: Vec::new(),
            closed_study: None,
            closed_editor: None,
            is_flipped: false,
            is_hidden,
            is_watching: false,
        }
    }

    pub(crate) fn update(&mut self, input: StackInput, cx: &mut Context) {
        match input {
            StackInput::Show(panel) => self.show(panel),
            StackInput::ClosePanels => self.close_panels(),
            StackInput::Back => self.back(cx),
            StackInput::Discard => self.leave(cx),
            StackInput::Review => self.study_board(true, cx),
            StackInput::Analyse => self.study_board(false, cx),
            StackInput::Edit => self.edit(cx),
            StackInput::ReopenEditor => self.reopen_editor(cx),
            StackInput::PlayOn => self.play_on(cx),
            StackInput::FollowLink(fragment) => links::follow(&fragment, self, cx),
            StackInput::Flip => {
                self.is_flipped = !self.is_flipped;
                self.close_panels();
            }
            StackInput::Hidden(is_hidden) => {
                let has_come_back = self.is_hidden && !is_hidden;
                self.is_hidden = is_hidden;
                if has_come_back {
                    self.look_again(cx);
                }
            }
        }
    }

    /// Finds out whether the stored game has gone further than the one on the board.
    pub(crate) fn look_again(&mut self, cx: &mut Context) {
        self.play.has_moved = false;
        self.is_watching = false;
        self.play.store(cx);
        if let Some(Layer::Study(study)) = self.layers.last() {
            study.look_for_news(cx);
        }
    }

    /// Notes that the player is using this tab, so the clocks and the computer run here again.
    pub(crate) fn stop_watching(&mut self) {
        self.is_watching = false;
    }

    /// Hands the game what is meant for it.
    pub(crate) fn update_play(&mut self, input: PlayInput, cx: &mut Context) {
        if matches!(input, PlayInput::Resign(_) | PlayInput::Offer(_)) {
            self.close_panels();
        }
        if let Some(next) = self.play.take(input, cx) {
            self.begin_game(next, cx);
        }
    }

    /// Lets the game do what is due. Called after every input.
    pub(crate) fn proceed(&mut self, cx: &mut Context) {
        self.store_any_study(cx);
        if let Some(Layer::Study(study)) = self.layers.last_mut() {
            study.set_hidden(self.is_hidden, cx);
        }
        let attention = if !self.layers.is_empty() {
            Attention::Elsewhere
        } else if self.is_hidden || self.is_watching {
            Attention::Hidden
        } else if !self.panels.is_empty() {
            Attention::Covered
        } else {
            Attention::Full
        };
        self.play.proceed(attention, cx);
        if self.play.contest().is_over() {
            self.panels.retain(|&panel| panel != Panel::Resign);
        }
    }

    fn store_any_study(&mut self, cx: &mut Context) {
        if let Some(Layer::Study(_)) = self.layers.last() {
            self.store_study(cx);
        }
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn play_mut(&mut self) -> &mut Play {
        &mut self.play
    }

    pub(crate) fn layer(&self) -> Option<&Layer> {
        self.layers.last()
    }

    pub(crate) fn layer_mut(&mut self) -> Option<&mut Layer> {
        self.layers.last_mut()
    }

    /// What has the board.
    pub(crate) fn activity(&self) -> &dyn Activity {
        match self.layers.last() {
            Some(layer) => layer.activity(),
            None => &self.play,
        }
    }

    pub(crate) fn activity_mut(&mut self) -> &mut dyn Activity {
        match self.layers.last_mut() {
            Some(layer) => layer.activity_mut(),
            None => &mut self.play,
        }
    }

    /// The rules of the game on the board.
    pub(crate) fn rules(&self) -> &Rules {
        self.activity().table().game().rules()
    }

    /// How often Back can be pressed before only the game is left.
    pub(crate) fn depth(&self) -> usize {
        self.layers.len() + self.panels.len()
    }

    pub(crate) fn panel(&self) -> Option<Panel> {
        self.panels.last().copied()
    }

    /// Opens a panel. The parts of one panel open over it and over each other, and any other alone.
    pub(crate) fn show(&mut self, panel: Panel) {
        let stays = |open: &&Panel| panel.parent() == Some(open.root()) && **open != panel;
        self.panels.truncate(self.panels.iter().take_while(stays).count());
        self.panels.push(panel);
    }

    pub(crate) fn close_panels(&mut self) {
        self.panels.clear();
    }

    fn back(&mut self, cx: &mut Context) {
        if self.panels.pop().is_some() {
            return;
        }
        match self.layers.last() {
            Some(Layer::Editor(editor)) if editor.is_keyed_in() => self.show(Panel::Discard),
            Some(_) | None => self.leave(cx),
        }
    }

    /// What is asked before a board that was keyed in is dropped.
    pub(crate) fn discarding() -> Question {
        let actions = vec![
            Action::primary(t!("discard-stay"), StackInput::ClosePanels),
            Action::new(t!("discard-leave"), StackInput::Discard),
        ];
        Question { title: t!("discard-question"), text: t!("discard-warning"), actions }
    }

    /// The name of the button that closes the activity in front, if there is one.
    pub(crate) fn way_back(&self) -> Option<String> {
        self.layer().map(|_| t!(if self.layers.len() == 1 { "leave" } else { "back" }))
    }

    /// Gives an activity the board. It takes the place of any other of its kind.
    pub(crate) fn enter(&mut self, layer: Layer, cx: &mut Context) {
        self.suspend(cx);
        if let Some(older) = self.layers.iter().position(|it| it.is_of_a_kind_with(&layer)) {
            self.displace_layer(older, cx);
        }
        self.layers.push(layer);
        self.resume(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(last) = self.layers.len().checked_sub(1) {
            if matches!(&self.layers[last], Layer::Editor(editor) if editor.is_keyed_in()) {
                self.closed_editor = None;
            }
            self.suspend(cx);
            self.close_layer(last);
            self.resume(cx);
        }
    }

    /// Closes an activity that the player did not ask to leave.
    fn displace_layer(&mut self, index: usize, cx: &mut Context) {
        if let Layer::Editor(editor) = &self.layers[index]
            && editor.is_keyed_in()
        {
            self.closed_editor = Some(editor.bookmark());
            self.offer_closed_editor(cx);
        }
        self.close_layer(index);
    }

    fn close_layer(&mut self, index: usize) {
        if let Layer::Study(study) = self.layers.remove(index) {
            self.closed_study = Some(study.bookmark());
        }
    }

    /// Stops whatever is under way, before something else takes the board.
    fn suspend(&mut self, cx: &mut Context) {
        self.close_panels();
        self.store_any_study(cx);
        self.activity_mut().suspend(cx);
        if !self.layers.is_empty() {
            cx.ask(Task::Stop);
        }
    }

    /// Starts the activity that has the board, and announces it.
    pub(crate) fn resume(&mut self, cx: &mut Context) {
        self.activity_mut().resume(cx);
        let view = self.activity().view(cx);
        let opened = t!("game-opened", title = view.title, subtitle = view.subtitle);
        cx.say(sentences([opened, view.status]));
    }

    /// The side that is nearest unless the board is turned round.
    pub(crate) fn near(&self, cx: &Context) -> Side {
        self.activity().view(cx).scene.near
    }

    pub(crate) fn view(&self, cx: &Context) -> View {
        let mut view = self.activity().view(cx);
        if self.is_flipped {
            let scene = Rc::make_mut(&mut view.scene);
            scene.near = !scene.near;
        }
        // Lessons and the coach speak of the pits by name.
        if self.layer().is_some() && view.scene.pit_names == PitNames::Auto {
            Rc::make_mut(&mut view.scene).pit_names = PitNames::Always;
        }
        if let Some(remark) = cx.messages.last_remark() {
            remark.clone_into(&mut view.status);
        }
        view
    }

    pub(crate) fn read_board(&mut self, cx: &mut Context) {
        self.close_panels();
        let View { scene, status, .. } = self.activity().view(cx);
        let board = words::board_reading(self.activity().table().names(), &scene.board, scene.near);
        let clocks = scene.plates.iter().filter_map(|plate| Some(plate.clock.clone()?.spoken));
        cx.say(sentences([board].into_iter().chain(clocks).chain([status])));
    }
}
