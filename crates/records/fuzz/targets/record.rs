//! Any file is read to its end, and each game in it is exported and read back the same.
#![no_main]

use mancala_records::{Reader, encoding_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = encoding_of(bytes);
    let reader = Reader::new(&String::from_utf8_lossy(bytes)).unwrap();
    for record in reader.filter_map(|entry| entry.record) {
        let text = record.export().1;
        let mut reader = Reader::new(&text).unwrap();
        let entry = reader.next().unwrap();
        assert!(entry.faults.is_empty() && reader.next().is_none(), "{text}{:?}", entry.faults);
        let read = entry.record.unwrap();
        assert!(read.game == record.game, "{text}");
        assert_eq!(read.notes, record.notes, "{text}");
        assert_eq!(read.tags.get("Event").unwrap_or("?"), record.tags.get("Event").unwrap_or("?"));
    }
});
