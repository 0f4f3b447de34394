//! What the tests of hints, the analysis board, the review and the editor share.

use mancala_app::Input;
use mancala_app::input::TableInput;
use mancala_app::view::coach::{Coach, Findings, Lines, Pane, Summary};
use mancala_engine::{Limit, Request, Task};

use crate::driver::Driver;

/// Lets the stones fall and the engine answer, counting in nodes so that every run is the same.
pub(crate) fn think(page: &mut Driver) {
    loop {
        if let Some(motion) = &page.view().scene.motion {
            page.send(TableInput::Rest(motion.id));
        } else if let Some(request) = page.request.take() {
            page.replies(briefly(request)).into_iter().for_each(|reply| page.send(reply));
        } else {
            return;
        }
    }
}

pub(crate) fn briefly(mut request: Request) -> Request {
    if let Task::Analyse { limit, .. } = &mut request.task {
        *limit = Limit::nodes(10_000);
    }
    request
}

pub(crate) fn act(page: &mut Driver, input: impl Into<Input>) {
    page.send(input);
    think(page);
}

pub(crate) fn tap(page: &mut Driver, names: &str) {
    names.split(' ').for_each(|name| act(page, TableInput::Press(page.pit(name))));
}

pub(crate) fn choose(page: &mut Driver, label: &str) {
    let action = page.view().actions.into_iter().find(|action| action.label == label);
    act(page, action.unwrap_or_else(|| panic!("no {label} button")).input.unwrap());
}

/// Each badge as `pit:text`.
pub(crate) fn badges(page: &Driver) -> Vec<String> {
    let (scene, shape) = (page.view().scene, page.app.rules().shape());
    scene.badges.iter().map(|badge| format!("{}:{}", shape.name(badge.pit), badge.text)).collect()
}

pub(crate) fn findings(page: &Driver) -> Findings {
    let Some(Coach::Study(findings)) = page.view().coach else {
        panic!("nothing is being studied")
    };
    *findings
}

pub(crate) fn summary(page: &Driver) -> Summary {
    let Pane::Review(summary) = findings(page).pane else { panic!("the review is not on show") };
    summary
}

pub(crate) fn engine_lines(page: &Driver) -> Lines {
    let Pane::Engine(lines) = findings(page).pane else { panic!("the lines are not on show") };
    lines
}
