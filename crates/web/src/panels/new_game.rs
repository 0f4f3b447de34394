//! The game, the opponent and who starts.

use mancala_app::new_game::{Draft, title};
use mancala_app::prefs::Prefs;
use mancala_app::view::Action;
use mancala_app::{App, Input, Panel, t};
use mancala_engine::Level;
use mancala_records::Opponent;
use yew::prelude::*;

use crate::board::Thumbnail;
use crate::widgets::{Choice, Sender, button, choices, pressable};

pub(super) fn new_game(app: &App, send: &Sender) -> Html {
    let (draft, prefs) = (app.draft(), app.prefs());
    let start = Action { label: t!("new-game-start"), input: Some(Input::Start), primary: true };
    html! {
        <>
            { game(draft, prefs, send) }
            { rules(draft, send) }
            { opponents(draft, send) }
            {
                match draft.opponent {
                    Opponent::Level(level) => levels(draft, level, send),
                    Opponent::Human => seating(prefs, send),
                    _ => html!(<p class="hint">{ t!("new-game-friend.about") }</p>),
                }
            }
            { starters(draft, send) }
            <div class="sheet-foot">{ button(&start, send) }</div>
        </>
    }
}

fn game(draft: &Draft, prefs: Prefs, send: &Sender) -> Html {
    let content = html! {
        <>
            <span class="picture"><Thumbnail game={draft.rules.game()} finish={prefs.finish} /></span>
            <span class="words">
                <b>{ title(&draft.rules, draft.rules_name.as_deref()) }</b>
                <span class="link">{ t!("new-game-change") }</span>
            </span>
        </>
    };
    pressable("chosen-game", content, Some(Input::Show(Some(Panel::Picker))), send)
}

fn rules(draft: &Draft, send: &Sender) -> Html {
    let changed = t!("house-rules-count", count = draft.rules.changes().count());
    let ways =
        [(t!("rules"), Panel::DraftRules), (changed, Panel::HouseRules)].map(|(label, panel)| {
            button(&Action { label, input: Some(Input::Show(Some(panel))), primary: false }, send)
        });
    html!(<div class="actions">{ Html::from_iter(ways) }</div>)
}

fn against(draft: &Draft, opponent: Opponent) -> Input {
    Input::Draft(Draft { opponent, ..draft.clone() })
}

fn opponents(draft: &Draft, send: &Sender) -> Html {
    let computer = matches!(draft.opponent, Opponent::Level(_));
    let answers = vec![
        Choice::new(t!("new-game-computer"), computer, against(draft, Draft::default().opponent)),
        Choice::new(
            t!("new-game-human"),
            draft.opponent == Opponent::Human,
            against(draft, Opponent::Human),
        ),
        Choice::new(
            t!("new-game-friend"),
            draft.opponent == Opponent::Friend,
            against(draft, Opponent::Friend),
        ),
    ];
    choices("segments", t!("new-game-opponent"), answers, send)
}

fn levels(draft: &Draft, chosen: u8, send: &Sender) -> Html {
    let described = |level: u8| {
        let (name, about) = (t!(format!("level-{level}")), t!(format!("level-{level}.about")));
        t!("new-game-level-option", level = level, name = name, about = about)
    };
    let answers = Level::ALL.map(Level::number).map(|level| Choice {
        label: Some(described(level)),
        ..Choice::new(level.to_string(), level == chosen, against(draft, Opponent::Level(level)))
    });
    html! {
        <div>
            { choices("segments", t!("new-game-level"), answers.into(), send) }
            <p class="hint" aria-hidden="true">{ described(chosen) }</p>
        </div>
    }
}

fn seating(prefs: Prefs, send: &Sender) -> Html {
    let answers =
        [(false, "seating-beside"), (true, "seating-opposite")].map(|(face_to_face, id)| {
            let input = Input::Prefs(Prefs { face_to_face, ..prefs });
            Choice::new(t!(id), face_to_face == prefs.face_to_face, input)
        });
    choices("segments", t!("new-game-seating"), answers.into(), send)
}

fn starters(draft: &Draft, send: &Sender) -> Html {
    let answers = draft.players().into_iter().zip([false, true]).map(|(who, opponent_starts)| {
        let input = Input::Draft(Draft { opponent_starts, ..draft.clone() });
        Choice::new(who.name(), opponent_starts == draft.opponent_starts, input)
    });
    choices("segments", t!("new-game-starter"), answers.collect(), send)
}
