//! What the words of a record look like, whichever game they turn out to belong to.

/// Tags that a game has once, as they are spelled.
const USUAL_TAGS: [&str; 20] = [
    "Variant",
    "MGN",
    "Options",
    "Deal",
    "FEN",
    "Event",
    "Site",
    "Date",
    "Round",
    "South",
    "North",
    "White",
    "Black",
    "Result",
    "Termination",
    "Time",
    "TimeControl",
    "WhiteElo",
    "BlackElo",
    "Annotator",
];

/// Other ways to write a result. None can be a move number, or a pair of moves.
const RESULTS: [(&str, &str); 8] = [
    ("1:0", "1-0"),
    ("1 - 0", "1-0"),
    ("0:1", "0-1"),
    ("0 - 1", "0-1"),
    ("½:½", "1/2-1/2"),
    ("1/2 - 1/2", "1/2-1/2"),
    ("0.5-0.5", "1/2-1/2"),
    ("0,5-0,5", "1/2-1/2"),
];

/// The marks of a new tuzdyk: Latin, Cyrillic, and the times sign.
pub(crate) const TUZDYK: [char; 5] = ['x', 'X', 'х', 'Х', '×'];

/// The proper spelling of a tag that a game has once.
pub(crate) fn usual_tag(name: &str) -> Option<&'static str> {
    USUAL_TAGS.into_iter().find(|usual| usual.eq_ignore_ascii_case(name))
}

/// Whether a tag's value writes this character after a backslash.
pub(crate) fn is_escaped(c: char) -> bool {
    c == '\\' || c == '"'
}

pub(crate) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// Whether a word is `*`, `1-0`, `1/2-1/2` or a pair of stores.
pub(crate) fn is_result(word: &str) -> bool {
    let count = |text: &str| !text.starts_with('+') && text.parse::<u8>().is_ok();
    let points = |text: &str| matches!(text, "1/2" | "½") || count(text);
    let pair = word.split_once(['-', '–', '—']);
    word == "*" || pair.is_some_and(|(south, north)| points(south) && points(north))
}

/// If a text begins with a result in an odd spelling, its length there and its usual spelling.
pub(crate) fn odd_result(text: &str) -> Option<(usize, &'static str)> {
    RESULTS.into_iter().find_map(|(odd, usual)| {
        (!text.strip_prefix(odd)?.starts_with(char::is_alphanumeric)).then_some((odd.len(), usual))
    })
}

/// Whether a word stands after the last move to say why there are no more.
pub(crate) fn is_farewell(word: &str) -> bool {
    let ends = ["esign", "esigns", "esigned", "дался", "далась"];
    word.strip_prefix(['r', 'R', 'с', 'С']).is_some_and(|end| ends.contains(&end))
}

/// Whether a word is a date such as `2019-05-12` or `12/5/19`.
pub(crate) fn is_date(word: &str) -> bool {
    let parts = word.split(['-', '/']);
    parts.clone().count() == 3 && { parts }.all(|part| part.parse::<u16>().is_ok())
}

/// The two digits of a move in Toguz notation, and whether it is marked as a new tuzdyk.
pub(crate) fn toguz_move(word: &str) -> Option<(u8, u8, bool)> {
    let digits = word.strip_suffix(TUZDYK).unwrap_or(word);
    match *digits.as_bytes() {
        [from @ b'1'..=b'9', to @ b'1'..=b'9'] => Some((from - b'0', to - b'0', digits != word)),
        _ => None,
    }
}

pub(crate) fn is_letter_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'I' | b'a'..=b'i'])
}

pub(crate) fn is_four_row_move(word: &str) -> bool {
    let word = word.strip_prefix(['A', 'B', 'a', 'b']).unwrap_or(word);
    let choices = word.strip_prefix(|c| matches!(c, '1'..='8'));
    choices.is_some_and(|choices| choices.chars().all(|c| "LRFlrf>*".contains(c)))
}

/// Whether a word is the direction or marks of a Bao move, come apart from its pit.
pub(crate) fn is_bao_suffix(word: &str) -> bool {
    word.chars().all(|c| "LRlr>*".contains(c))
}

/// Whether a word looks like a move of any game.
pub(crate) fn is_move(word: &str) -> bool {
    is_letter_move(word)
        || toguz_move(word).is_some()
        || is_four_row_move(word)
        || word.strip_prefix('=').is_some_and(|counts| counts.starts_with(char::is_numeric))
        || matches!(word, "swap" | "pass")
}
