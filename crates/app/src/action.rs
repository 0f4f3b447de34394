//! A button.

use crate::input::Input;

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    /// Its words.
    pub label: String,
    /// What it sends; nothing while it is disabled.
    pub input: Option<Input>,
    /// It is the natural next step.
    pub primary: bool,
}

impl Action {
    pub(crate) fn new(label: String, input: Input) -> Action {
        Action { label, input: Some(input), primary: false }
    }

    pub(crate) fn primary(label: String, input: Input) -> Action {
        Action { primary: true, ..Action::new(label, input) }
    }
}
