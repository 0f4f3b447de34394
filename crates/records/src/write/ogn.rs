//! What OGN can hold. Aualé defined the format, so a file is OGN only if Aualé reads it rightly.

use mancala_rules::{GameId, Options, Scoresheet, Setting};

use crate::text::tidy;
use crate::{Note, Record, Remark};

pub(super) fn can_hold(record: &Record) -> bool {
    let remarks_fit = |Note(after, remark): &Note| *after > 0 && remark_fits(remark, false);
    is_abapa(record)
        && record.tags.iter().all(|(name, value)| tag_fits(name, value))
        && record.notes.iter().all(remarks_fit)
}

/// Whether the moves are legal by the usual rules, which stop at the first repetition.
fn is_abapa(record: &Record) -> bool {
    let rules = record.game.rules();
    let about_repeats =
        |(setting, _)| matches!(setting, Setting::Repetitions | Setting::RepeatNeedsBothRows);
    let legal_as_usual = || {
        let mut sheet = Scoresheet::from(&record.game);
        sheet.options = Options::default();
        sheet.replay().is_ok()
    };
    rules.game() == GameId::Oware
        && rules.changes().all(about_repeats)
        && (rules.changes().next().is_none() || legal_as_usual())
}

/// A name has no hyphen, and a value ends at `"]` even if the quotation mark is escaped.
fn tag_fits(name: &str, value: &str) -> bool {
    !name.contains('-') && !tidy(value).replace(' ', "").contains("\"]")
}

/// A comment ends at the first `}`, and a variation at the first `)`.
fn remark_fits(remark: &Remark, in_variation: bool) -> bool {
    match remark {
        Remark::Comment(text) | Remark::Glyph(text) => {
            !text.contains(|c| c == '}' || (in_variation && c == ')'))
        }
        Remark::Variation(variation) => {
            !in_variation && variation.notes.iter().all(|note| remark_fits(&note.1, true))
        }
    }
}
