//! Games on their way out, as records.

use std::collections::BTreeMap;

use mancala_records::{Format, Opponent, Record, Save};
use mancala_rules::Side;

use super::{Entries, Library, Request};
use crate::context::Context;
use crate::input::Effect;
use crate::saved_games;
use crate::t;
use crate::words::{Who, level_tag};

/// A file of many games, which grows as they are read from the store.
#[derive(Debug)]
pub(super) struct Export {
    reading: u32,
    /// Each game's place in the list, by its id.
    places: BTreeMap<String, usize>,
    records: Vec<Option<(Format, String)>>,
}

impl Library {
    pub(super) fn begin_export(&mut self, cx: &mut Context) {
        let (reading, found) = (cx.serial(), self.games.search(&self.query));
        let mut places = BTreeMap::new();
        places.extend(found.iter().map(|&index| self.games.all[index].id.clone()).zip(0..));
        self.export = Some(Export { reading, places, records: vec![None; found.len()] });
        cx.request(Request::ReadAll(reading));
    }

    pub(super) fn add_to_export(&mut self, reading: u32, entries: &Entries, cx: &Context) {
        let Some(export) = self.export.as_mut().filter(|it| it.reading == reading) else { return };
        for (id, text) in entries {
            if let Some(&place) = export.places.get(id) {
                export.records[place] =
                    saved_games::read(id, text).ok().and_then(|save| cx.record(&save));
            }
        }
    }

    pub(super) fn finish_export(&mut self, reading: u32, cx: &mut Context) {
        let Some(Export { records, .. }) = self.export.take_if(|it| it.reading == reading) else {
            return;
        };
        let records: Vec<_> = records.into_iter().flatten().collect();
        let Some(&(format, _)) = records.first() else { return cx.notify(t!("library-gone")) };
        let alike = records.iter().all(|other| other.0 == format);
        let name =
            cx.file_name("mancala-games", cx.now, if alike { format.extension() } else { "txt" });
        let text = records.into_iter().map(|record| record.1).collect::<Vec<_>>().join("\n");
        cx.effects.push(Effect::Download { name, text });
    }
}

impl Context {
    /// A game's record. One that was played here gets its players and its date.
    pub(crate) fn record(&self, save: &Save) -> Option<(Format, String)> {
        let mut record = Record::try_from(save).ok()?;
        if record.tags.is_empty() {
            if let Some(title) = &save.title {
                record.tags.set("Event", title);
            }
            record.tags.set("Date", &(self.day_of)(self.begun(save)));
            let [one, two] = Who::facing(save.opponent).map(|who| who.tag().to_owned());
            let two = match save.opponent {
                Opponent::Level(level) => level_tag(level),
                _ => two,
            };
            for side in Side::ALL {
                record.set_player(side, if side == save.side { &one } else { &two });
            }
        }
        Some(record.export())
    }

    /// Offers a game's record as a file.
    pub(crate) fn download(&mut self, save: &Save) {
        if let Some((format, text)) = self.record(save) {
            let name = self.file_name(&save.sheet().game, self.begun(save), format.extension());
            self.effects.push(Effect::Download { name, text });
        }
    }

    /// A game that was never stored, such as a position from the editor, has no time of its own.
    fn begun(&self, save: &Save) -> u64 {
        if save.created == 0 { self.now } else { save.created }
    }

    pub(super) fn file_name(&self, what: &str, time: u64, extension: &str) -> String {
        format!("{what}-{}.{extension}", (self.day_of)(time).replace('.', "-"))
    }
}
