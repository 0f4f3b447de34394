//! What a reload keeps of all that is open.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Layer, Stack};
use crate::Need;
use crate::coach::{Editor, EditorBookmark, Study, StudyBookmark};
use crate::context::Context;
use crate::input::Panel;
use crate::learn::{
    Exercise, ExerciseBookmark, Setter, SetterBookmark, ShortGame, ShortGameBookmark,
};
use crate::play::PlayBookmark;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StackBookmark {
    play: PlayBookmark,
    layers: Vec<LayerBookmark>,
    panels: Vec<Panel>,
    closed_study: Option<StudyBookmark>,
    closed_editor: Option<EditorBookmark>,
    flipped: bool,
}

/// A stored [`StackBookmark`], read only far enough to name what it has open. Reading an activity
/// takes code that the page may not have fetched yet.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct StackOutline {
    layers: Vec<LayerOutline>,
    panels: Vec<Panel>,
    closed_study: Option<IgnoredAny>,
    closed_editor: Option<IgnoredAny>,
}

/// The same for a [`LayerBookmark`], which is stored under the name of its kind.
#[derive(Deserialize)]
struct LayerOutline {
    study: Option<IgnoredAny>,
    editor: Option<IgnoredAny>,
}

impl StackOutline {
    pub(crate) fn need(&self) -> Option<Need> {
        let layers = self.layers.iter().map(|layer| match layer {
            LayerOutline { editor: Some(_), .. } => Need::Code,
            LayerOutline { study: Some(_), .. } => Need::Material,
            // Whatever Learn has opened can lead on to a puzzle.
            LayerOutline { .. } => Need::Puzzles,
        });
        let panels = self.panels.iter().map(|&panel| Need::of_panel(panel));
        let closed = self.closed_study.or(self.closed_editor).map(|_| Need::Code);
        layers.chain(panels).chain(closed).max()
    }
}

/// One activity's bookmark. Version 1 of a tab's bookmark was one of these alone.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LayerBookmark {
    None,
    Study(Box<StudyBookmark>),
    Editor(Box<EditorBookmark>),
    Exercise(Box<ExerciseBookmark>),
    Homework(SetterBookmark),
    ShortGame(ShortGameBookmark),
}

impl From<LayerBookmark> for StackBookmark {
    fn from(layer: LayerBookmark) -> StackBookmark {
        StackBookmark { layers: vec![layer], ..StackBookmark::default() }
    }
}

impl LayerBookmark {
    fn reopen(self, cx: &Context) -> Option<Layer> {
        Some(match self {
            LayerBookmark::None => return None,
            LayerBookmark::Study(study) => Layer::Study(Box::new(Study::reopen(*study, cx)?)),
            LayerBookmark::Editor(editor) => Layer::Editor(Box::new(Editor::reopen(&editor)?)),
            LayerBookmark::Exercise(it) => Layer::Exercise(Box::new(Exercise::reopen(&it, cx)?)),
            LayerBookmark::Homework(it) => Layer::Homework(Box::new(Setter::reopen(&it)?)),
            LayerBookmark::ShortGame(it) => Layer::ShortGame(Box::new(ShortGame::reopen(&it)?)),
        })
    }
}

impl Stack {
    pub(crate) fn bookmark(&self) -> StackBookmark {
        let layers = self.layers.iter().map(|layer| match layer {
            Layer::Study(study) => LayerBookmark::Study(Box::new(study.bookmark())),
            Layer::Editor(editor) => LayerBookmark::Editor(Box::new(editor.bookmark())),
            Layer::Exercise(exercise) => LayerBookmark::Exercise(Box::new(exercise.bookmark())),
            Layer::Homework(setter) => LayerBookmark::Homework(setter.bookmark()),
            Layer::ShortGame(game) => LayerBookmark::ShortGame(game.bookmark()),
        });
        StackBookmark {
            play: self.play.bookmark(),
            layers: layers.collect(),
            panels: self.panels.clone(),
            closed_study: self.closed_study.clone().filter(StudyBookmark::has_side_lines),
            closed_editor: self.closed_editor.clone(),
            flipped: self.is_flipped,
        }
    }

    /// Opens everything again as a reload would, so that none of it keeps words of an old language.
    pub(crate) fn reword(&mut self, cx: &mut Context) {
        let StackBookmark { layers, panels, .. } = self.bookmark();
        self.suspend(cx);
        self.layers = layers.into_iter().filter_map(|layer| layer.reopen(cx)).collect();
        self.resume(cx);
        self.panels = panels;
    }

    pub(crate) fn return_to(&mut self, bookmark: StackBookmark, cx: &mut Context) {
        self.play.return_to(bookmark.play);
        self.layers = bookmark.layers.into_iter().filter_map(|layer| layer.reopen(cx)).collect();
        if !self.layers.is_empty() {
            self.resume(cx);
        }
        self.panels = bookmark.panels;
        self.closed_study = bookmark.closed_study;
        self.closed_editor = bookmark.closed_editor;
        self.is_flipped = bookmark.flipped;
    }
}
