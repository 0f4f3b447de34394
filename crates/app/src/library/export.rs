//! Games on their way out, as records.

use std::collections::BTreeMap;

use mancala_records::{Format, Save};

use super::Games;
use crate::contest::{Contest, record};
use crate::context::Context;
use crate::input::Effect;
use crate::storage::{Listed, Listing};
use crate::t;

/// A file of many games, which grows as they are read from the store.
#[derive(Debug)]
pub(super) struct Export {
    /// Each game's place in the list, by its id.
    places: BTreeMap<String, usize>,
    records: Vec<Option<(Format, String)>>,
}

impl Export {
    /// Begins on the games that a search finds.
    pub(super) fn begin(games: &Games, query: &str, cx: &mut Context) -> Export {
        let found = games.search(query);
        let mut places = BTreeMap::new();
        places.extend(found.iter().map(|&index| games.all[index].id.clone()).zip(0..));
        cx.storage.list(Listing::Export);
        Export { places, records: vec![None; found.len()] }
    }

    pub(super) fn add(&mut self, entries: &[Listed], cx: &Context) {
        for save in entries.iter().filter_map(Listed::game) {
            if let Some(&place) = self.places.get(&save.id) {
                let contest = Contest::open(save.clone()).ok();
                self.records[place] = contest.map(|it| record(&it, &day_begun(save, cx)));
            }
        }
    }

    pub(super) fn finish(self, is_whole: bool, cx: &mut Context) {
        if !is_whole {
            return cx.notify(t!("library-unavailable"));
        }
        let records: Vec<_> = self.records.into_iter().flatten().collect();
        let Some(&(format, _)) = records.first() else { return cx.notify(t!("library-gone")) };
        let is_one_format = records.iter().all(|it| it.0 == format);
        let fits = is_one_format && (records.len() == 1 || format.holds_several());
        let extension = if fits { format.extension() } else { "txt" };
        let name = file_name("mancala-games", &cx.day_of(cx.now().wall), extension);
        let text = records.into_iter().map(|record| record.1).collect::<Vec<_>>().join("\n");
        cx.effect(Effect::Download { name, text });
    }
}

/// The day of a game. One that was never stored, such as the editor's position, has none of its own.
pub(crate) fn day_begun(save: &Save, cx: &Context) -> String {
    cx.day_of(if save.created == 0 { cx.now().wall } else { save.created })
}

/// Offers a game's record as a file.
pub(crate) fn download(contest: &Contest, cx: &mut Context) {
    let day = day_begun(contest.save(), cx);
    let (format, text) = record(contest, &day);
    let name = file_name(&contest.save().sheet().game, &day, format.extension());
    cx.effect(Effect::Download { name, text });
}

pub(super) fn file_name(what: &str, day: &str, extension: &str) -> String {
    format!("{what}-{}.{extension}", day.replace('.', "-"))
}
