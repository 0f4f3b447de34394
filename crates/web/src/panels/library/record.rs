//! Wins, draws and losses.

use mancala_app::library::{RecordTable, Tally};
use mancala_app::t;
use yew::prelude::*;

pub(super) fn record(tables: &[RecordTable]) -> Html {
    match tables {
        [] => html!(<p class="hint">{ t!("library-no-record") }</p>),
        _ => tables.iter().map(record_table).collect(),
    }
}

fn record_table(RecordTable { heading, tallies }: &RecordTable) -> Html {
    let head = |text: String| html!(<th>{ text }</th>);
    let heads =
        ["library-game", "library-opponent", "library-wins", "library-draws", "library-losses"];
    let line = |Tally { game, opponent, counts }: &Tally| {
        let cells = [opponent.clone()].into_iter().chain(counts.map(|count| count.to_string()));
        html!(<tr>{ head(game.clone()) }{ cells.map(|cell| html!(<td>{ cell }</td>)).collect::<Html>() }</tr>)
    };
    html! {
        <table class="record">
            <caption>{ heading }</caption>
            <thead><tr>{ heads.iter().map(|id| head(t!(id))).collect::<Html>() }</tr></thead>
            <tbody>{ tallies.iter().map(line).collect::<Html>() }</tbody>
        </table>
    }
}
