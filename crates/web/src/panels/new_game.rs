//! The game, the players, the clock and who starts.

use mancala_app::input::{NewGameInput, PageInput};
use mancala_app::new_game::{Against, Draft, Form, title};
use mancala_app::prefs::Prefs;
use mancala_app::view::Action;
use mancala_app::{Panel, t};
use yew::prelude::*;

use super::ladder::ladder;
use super::names;
use crate::board::Thumbnail;
use crate::widgets::{Choice, Sender, button, choices, pressable, switch, value_of};

/// What the fields for another clock begin with, in minutes.
const OWN_MINUTES: &str = "10";

pub(super) fn new_game(form: &Form, prefs: Prefs, send: &Sender) -> Html {
    let draft = &form.draft;
    let start =
        Action::primary(t!("new-game-start"), NewGameInput::Start).enabled_if(form.can_start);
    html! {
        <>
            { game(draft, prefs, send) }
            { rules(draft, send) }
            { opponents(form, send) }
            {
                match draft.against {
                    Against::Computer => ladder(&form.ladder, draft.bot, send),
                    Against::Human => seating(prefs, send),
                    Against::Online => html!(<p class="hint">{ t!("new-game-online.about") }</p>),
                    Against::Friend => html!(<p class="hint">{ t!("new-game-friend.about") }</p>),
                }
            }
            { names::fields(&form.names, |place, name| NewGameInput::Name(place, name).into(), send) }
            { starters(form, send) }
            { clocks(form, send) }
            { switch(t!("serious"), draft.serious, NewGameInput::Serious(!draft.serious), send) }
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
    pressable("chosen-game", content, Some(Panel::Picker.into()), send)
}

fn rules(draft: &Draft, send: &Sender) -> Html {
    let changed = t!("house-rules-count", count = draft.rules.changes().count());
    let ways = [(t!("rules"), Panel::DraftRules), (changed, Panel::HouseRules)]
        .map(|(label, panel)| button(&Action::new(label, panel), send));
    html!(<div class="actions">{ Html::from_iter(ways) }</div>)
}

fn opponents(form: &Form, send: &Sender) -> Html {
    let kinds = [
        (Against::Computer, "new-game-computer"),
        (Against::Human, "new-game-human"),
        (Against::Online, "new-game-online"),
        (Against::Friend, "new-game-friend"),
    ];
    let offered = kinds.into_iter().filter(|&(kind, _)| kind != Against::Online || form.has_online);
    let answers = offered.map(|(kind, id)| {
        Choice::new(t!(id), kind == form.draft.against, NewGameInput::Against(kind))
    });
    choices("segments", t!("new-game-opponent"), answers.collect(), send)
}

fn seating(prefs: Prefs, send: &Sender) -> Html {
    let answers =
        [(false, "seating-beside"), (true, "seating-opposite")].map(|(face_to_face, id)| {
            let input = PageInput::Prefs(Prefs { face_to_face, ..prefs });
            Choice::new(t!(id), face_to_face == prefs.face_to_face, input)
        });
    choices("segments", t!("new-game-seating"), answers.into(), send)
}

fn starters(form: &Form, send: &Sender) -> Html {
    let answers = form.players.iter().zip([false, true]).map(|(name, starts)| {
        let input = NewGameInput::OpponentStarts(starts);
        Choice::new(name.clone(), starts == form.draft.opponent_starts, input)
    });
    choices("segments", t!("new-game-starter"), answers.collect(), send)
}

fn clocks(form: &Form, send: &Sender) -> Html {
    let is_own = form.own_clock.is_some();
    let presets = form.clocks.iter().map(|(clock, label)| {
        Choice::new(
            label.clone(),
            !is_own && *clock == form.draft.clock,
            NewGameInput::Clock(*clock),
        )
    });
    let own = Choice::new(t!("clock-own"), is_own, NewGameInput::OwnClock(0, OWN_MINUTES.into()));
    let field = |index: usize, id: &str, text: &String| {
        let oninput = send.with_some(move |event: InputEvent| {
            Some(NewGameInput::OwnClock(index, value_of(&event)).into())
        });
        html! {
            <label>
                <span>{ t!(id) }</span>
                <input type="text" inputmode="numeric" maxlength="3" placeholder="0" ~defaultValue={text.clone()} {oninput} />
            </label>
        }
    };
    html! {
        <div>
            { choices("segments clocks", t!("clock"), presets.chain([own]).collect(), send) }
            if let Some([minutes, increment]) = &form.own_clock {
                <div class="fields">
                    { field(0, "clock-minutes", minutes) }
                    { field(1, "clock-increment", increment) }
                </div>
            }
            <p class={classes!("hint", (!form.can_start).then_some("faulty"))} role="status">{ &form.clock_note }</p>
        </div>
    }
}
