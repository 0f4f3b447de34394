//! The game of the position in the editor.

use mancala_app::house_rules::Set;
use mancala_app::new_game::Draft;
use mancala_app::view::Action;
use mancala_app::words::game_name;
use mancala_app::{App, Input, t};
use mancala_rules::{GameId, Rules};
use yew::prelude::*;

use crate::widgets::{Choice, Sender, button, choices};

pub(super) fn editor_game(app: &App, send: &Sender) -> Html {
    let (draft, mut sets) = (app.draft(), app.rule_sets());
    let game = |&game: &GameId| {
        let usual = Draft { rules: Rules::new(game), rules_name: None, ..draft.clone() };
        Choice::new(game_name(game), game == draft.rules.game(), Input::Draft(usual))
    };
    sets.retain(|set| set.rules.game() == draft.rules.game());
    let current = Set::current(&sets, draft);
    let set = |set: &Set| {
        Choice::new(set.label.clone(), Some(set) == current, Input::Draft(set.applied_to(draft)))
    };
    let input = Some(Input::SetUpAs(draft.clone()));
    html! {
        <>
            { choices("chips", t!("editor-game-choice"), GameId::ALL.iter().map(game).collect(), send) }
            { choices("chips", t!("editor-game-rules"), sets.iter().map(set).collect(), send) }
            <div class="sheet-foot">
                { button(&Action { label: t!("editor-game-done"), input, primary: true }, send) }
            </div>
        </>
    }
}
