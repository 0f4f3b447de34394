//! Look and motion.

use mancala_app::input::PageInput;
use mancala_app::prefs::{Finish, Pace, PitNames, Prefs};
use mancala_app::{Panel, t};
use yew::prelude::*;

use crate::icons::Icon;
use crate::install;
use crate::widgets::{Choice, Sender, choices, labelled, switch};

const FINISHES: [(Finish, &str); 5] = [
    (Finish::Traditional, "traditional"),
    (Finish::Maple, "maple"),
    (Finish::Walnut, "walnut"),
    (Finish::Ebony, "ebony"),
    (Finish::Contrast, "contrast"),
];

const PACES: [(Pace, &str); 4] = [
    (Pace::Slow, "pace-slow"),
    (Pace::Normal, "pace-normal"),
    (Pace::Fast, "pace-fast"),
    (Pace::Instant, "pace-instant"),
];

const PIT_NAMES: [(PitNames, &str); 3] = [
    (PitNames::Auto, "pit-names-auto"),
    (PitNames::Always, "pit-names-always"),
    (PitNames::Never, "pit-names-never"),
];

pub(super) fn settings(prefs: Prefs, send: &Sender) -> Html {
    let finishes = FINISHES.map(|(finish, name)| Choice {
        content: html!(<><i class={classes!("swatch", name)} />{ t!(format!("finish-{name}")) }</>),
        label: None,
        chosen: finish == prefs.finish,
        input: Some(PageInput::Prefs(Prefs { finish, ..prefs }).into()),
    });
    let paces = PACES.map(|(pace, id)| {
        Choice::new(t!(id), pace == prefs.pace, PageInput::Prefs(Prefs { pace, ..prefs }))
    });
    let pit_names = PIT_NAMES.map(|(pit_names, id)| {
        let changed = PageInput::Prefs(Prefs { pit_names, ..prefs });
        Choice::new(t!(id), pit_names == prefs.pit_names, changed)
    });
    let previews = PageInput::Prefs(Prefs { previews: !prefs.previews, ..prefs });
    let seating = PageInput::Prefs(Prefs { face_to_face: !prefs.face_to_face, ..prefs });
    html! {
        <>
            { choices("swatches", t!("settings-finish"), finishes.into(), send) }
            { choices("segments", t!("settings-pace"), paces.into(), send) }
            { choices("segments", t!("settings-pit-names"), pit_names.into(), send) }
            <div class="rows">
                { switch(t!("settings-previews"), prefs.previews, previews, send) }
                { switch(t!("settings-face-to-face"), prefs.face_to_face, seating, send) }
                { labelled("row", Icon::KEYS, t!("keys"), Some(Panel::Keys.into()), send) }
                { install::one_file(send) }
            </div>
        </>
    }
}
