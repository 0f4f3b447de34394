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

/// Twice each number of a result such as `1-0`, `25:19` or `0,5 - 0,5`.
pub(crate) fn half_points(text: &str) -> Option<[u32; 2]> {
    let halves = |number: &str| match number.trim() {
        "1/2" | "½" | "0.5" | "0,5" => Some(1),
        "0.0" | "0,0" => Some(0),
        "1.0" | "1,0" => Some(2),
        whole if whole.starts_with('+') => None,
        whole => whole.parse::<u8>().ok().map(|whole| 2 * u32::from(whole)),
    };
    // A remark may follow, as in `1-0 (time)`.
    let (south, north) = text.split('(').next()?.split_once(['-', '–', '—', ':'])?;
    Some([halves(south)?, halves(north)?])
}

/// The result with which a text starts, if that adds up to one point: `1:0`, `0 - 1`, `0,5 – 0,5`.
/// However it is spaced, it cannot be a move number or a pair of moves.
pub(crate) fn one_point_result(text: &str) -> Option<&str> {
    const LONGEST: usize = "0,5  —  0,5".len();
    if !text.starts_with(['0', '1', '½']) || text.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
    {
        return None;
    }
    (3..=LONGEST).rev().filter_map(|end| text.split_at_checked(end)).find_map(|(start, rest)| {
        let whole = start.ends_with(char::is_numeric)
            && !start.contains(['(', '\n'])
            && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '-');
        half_points(start).filter(|[south, north]| whole && south + north == 2).map(|_| start)
    })
}

/// Whether a word says that a player resigns, in English or Russian.
pub(crate) fn is_resignation(word: &str) -> bool {
    matches!(word, "resign" | "resigns" | "resigned" | "сдался" | "сдалась")
        || matches!(word, "Resign" | "Resigns" | "Resigned" | "Сдался" | "Сдалась")
}

/// Whether a word is a date such as `2019-05-12` or `12/5/19`.
pub(crate) fn is_date(word: &str) -> bool {
    let mut parts = word.split(['-', '/']);
    parts.clone().count() == 3 && parts.all(|part| part.parse::<u16>().is_ok())
}

/// The two digits of a move in Toguz notation, and whether it is marked as a new tuzdyk.
pub(crate) fn toguz_move(word: &str) -> Option<(u8, u8, bool)> {
    let digits = word.strip_suffix(TUZDYK).unwrap_or(word);
    match *digits.as_bytes() {
        [from @ b'1'..=b'9', to @ b'1'..=b'9'] => Some((from - b'0', to - b'0', digits != word)),
        _ => None,
    }
}

/// Whether a word is two such moves joined by a hyphen. It looks like a result too.
pub(crate) fn is_pair(word: &str) -> bool {
    word.len() == 5 && word.split('-').all(|half| toguz_move(half).is_some())
}

pub(crate) fn is_letter_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'I' | b'a'..=b'i'])
}

pub(crate) fn is_capitalised(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase())
}

/// Whether a word is Oware moves with nothing between them, as in UCI: `FfBe`. Two letters are
/// as likely to be a word, such as `Ed`.
pub(crate) fn is_run(word: &str) -> bool {
    word.len() >= 2
        && word.bytes().all(|letter| matches!(letter, b'A'..=b'F' | b'a'..=b'f'))
        && word.contains(char::is_lowercase)
        && (word[1..].contains(char::is_uppercase) || (word.len() == 2 && is_capitalised(word)))
}

/// Whether a word is a move from square to square on two rows: `f1e2`.
pub(crate) fn is_square_move(word: &str) -> bool {
    let is_square = |square: &[u8]| matches!(square, [b'a'..=b'i' | b'A'..=b'I', b'1' | b'2']);
    word.len() == 4 && word.as_bytes().chunks(2).all(is_square)
}

/// Whether a word is a field and a direction, as in Ô ăn quan.
fn is_field_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'E' | b'a'..=b'e', b'L' | b'R'])
}

pub(crate) fn is_four_row_move(word: &str) -> bool {
    let word = word.strip_prefix(['A', 'B', 'a', 'b']).unwrap_or(word);
    let choices = word.strip_prefix(|c| matches!(c, '1'..='8'));
    choices.is_some_and(|choices| choices.chars().all(|c| "LRFlrf<>*+#".contains(c)))
}

/// Whether a word is the direction or marks of a Bao move, come apart from its pit.
pub(crate) fn is_bao_suffix(word: &str) -> bool {
    word.chars().all(|c| "LRlr<>*+#".contains(c))
}

/// Whether a word looks like a move of any game.
pub(crate) fn is_move(word: &str) -> bool {
    is_letter_move(word)
        || toguz_move(word).is_some()
        || is_field_move(word)
        || is_four_row_move(word)
        || is_square_move(word)
        || (is_run(word) && word.len() > 2)
        || word.strip_prefix('=').is_some_and(|counts| counts.starts_with(char::is_numeric))
        || matches!(word, "swap" | "pass")
}
