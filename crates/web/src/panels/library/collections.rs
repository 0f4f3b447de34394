//! The imported files that are kept on the device.

use mancala_app::input::CollectionInput;
use mancala_app::library::CollectionRow;
use mancala_app::t;
use mancala_app::text::facts;
use mancala_app::view::Action;
use yew::prelude::*;

use super::{date, disclosure, undo};
use crate::widgets::{Sender, button, pressable, value_of};

pub(super) fn collections(rows: &[CollectionRow], send: &Sender) -> Html {
    if rows.is_empty() {
        return Html::default();
    }
    html! {
        <>
            <h3>{ t!("collections") }</h3>
            <ul class="kept">{ rows.iter().map(|own| row(own, send)).collect::<Html>() }</ul>
        </>
    }
}

fn row(row: &CollectionRow, send: &Sender) -> Html {
    let id = || row.id.clone();
    let body = if row.is_removed {
        let news = t!("collection-removed", name = &row.name);
        undo(&news, row.is_selected, CollectionInput::BringBack.into(), send)
    } else {
        let detail = facts([row.size.clone(), date(row.added)]);
        let words = html!(<><b>{ &row.name }</b><span>{ detail }</span></>);
        let own = id();
        let onchange = send.with_some(move |event: Event| {
            Some(CollectionInput::Rename { id: own.clone(), name: value_of(&event) }.into())
        });
        html! {
            <>
                { pressable("words", words, Some(CollectionInput::Open(id()).into()), send) }
                { disclosure(&row.name, row.is_selected, CollectionInput::Select(id()).into(), send) }
                if row.is_selected {
                    <div class="actions">
                        <input type="text" maxlength="200" aria-label={t!("collection-name")} ~defaultValue={row.name.clone()} {onchange} />
                        { button(&Action::new(t!("library-export"), CollectionInput::Export(id())), send) }
                        { button(&Action::new(t!("collection-remove"), CollectionInput::Remove(id())), send) }
                    </div>
                }
            </>
        }
    };
    html!(<li key={id()}>{ body }</li>)
}
