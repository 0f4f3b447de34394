//! Any text is refused, or gives a save that can be stored again and exported.
#![no_main]

use mancala_records::{Reader, Record, Save};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(save) = Save::from_json(text) else { return };
    assert_eq!(Save::from_json(&save.to_json()).map(|read| read.to_json()), Ok(save.to_json()));
    let Ok(record) = Record::try_from(&save) else { return };
    let text = record.export().1;
    let entry = Reader::new(&text).unwrap().next().unwrap();
    assert!(entry.record.is_some_and(|read| read.game == record.game), "{text}");
});
