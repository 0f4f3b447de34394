//! The game of the position in the editor.

use mancala_app::house_rules::Set;
use mancala_app::input::NewGameInput;
use mancala_app::new_game::RulesForm;
use mancala_app::t;
use mancala_app::view::Action;
use mancala_app::words::game_name;
use mancala_rules::{GameId, Rules};
use yew::prelude::*;

use crate::widgets::{Choice, Sender, button, choices};

pub(super) fn editor_game(form: &RulesForm, send: &Sender) -> Html {
    let chosen = form.rules.game();
    let game = |&game: &GameId| {
        Choice::new(game_name(game), game == chosen, NewGameInput::Rules(Rules::new(game), None))
    };
    let set = |set: &Set| {
        let input = NewGameInput::Rules(set.rules, set.name.clone());
        Choice::new(set.label.clone(), Some(set) == form.current.as_ref(), input)
    };
    let sets = form.sets.iter().filter(|set| set.rules.game() == chosen);
    html! {
        <>
            { choices("chips", t!("editor-game-choice"), GameId::ALL.iter().map(game).collect(), send) }
            { choices("chips", t!("editor-game-rules"), sets.map(set).collect(), send) }
            <div class="sheet-foot">
                { button(&Action::primary(t!("editor-game-done"), NewGameInput::Edit), send) }
            </div>
        </>
    }
}
