//! What the panels show.

use mancala_rules::Rules;

use super::Action;
use super::coach::{CommentForm, TextField};
use crate::learn::{Contents, HomeworkForm};
use crate::library::LibraryView;
use crate::new_game::{Form, RulesForm};
use crate::players::NameField;
use crate::{online, paper, share};

/// The contents of a [`Panel`](crate::input::Panel).
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    /// The way to everything else.
    Menu(Menu),
    /// The next game.
    NewGame(Box<Form>),
    /// Every game, that of these rules being the chosen one.
    Picker(Rules),
    /// The next game's house rules.
    HouseRules(RulesForm),
    /// The game of the position in the editor.
    EditorGame(RulesForm),
    /// How to play.
    Rules {
        /// By these rules.
        rules: Rules,
        /// It leads on to the house rules.
        changeable: bool,
    },
    /// The moves of the view.
    Moves,
    /// My games.
    Games(LibraryView),
    /// Links and records.
    Share(share::Form),
    /// Pictures and printed pages.
    Paper(paper::Form),
    /// Lessons and puzzles.
    Learn(Box<Contents>),
    /// The homework that is being set.
    Homework(HomeworkForm),
    /// The names of the people at this device.
    Names(Vec<NameField>),
    /// The comment and the mark of a move.
    Comment(CommentForm),
    /// The players, the event and the date.
    GameInfo(Vec<TextField>),
    /// The online game on the board, once the protocol has been loaded for it.
    Online(Option<online::Form>),
    /// Something to confirm.
    Question(Question),
    /// The settings of the screen.
    Settings,
    /// The languages, which only the page knows.
    Language,
    /// The keyboard's commands.
    Keys,
}

/// What the menu has besides its fixed entries.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// The ways to end the game in progress.
    pub endings: Vec<Action>,
    /// A finished game has the board, so the analysis board is offered as its review.
    pub has_review: bool,
    /// The game has the board, so its players can be named.
    pub has_names: bool,
    /// The analysis board or the editor has the board, so homework can be set from it.
    pub has_homework: bool,
}

/// What is asked before a step that cannot be undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The question.
    pub title: String,
    /// What the step would mean.
    pub text: String,
    /// The answers, the harmless one first.
    pub actions: Vec<Action>,
}
