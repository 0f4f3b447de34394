//! How the bytes of a file spell its text.

use thiserror::Error;

pub(crate) const MAX_BYTES: usize = 20 << 20;

/// Why a file is not read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadFile {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this is not a text file")]
    NotText,
}

/// The encoding of a file, as a label for `TextDecoder` or `encoding_rs`: `utf-8`, `utf-16le`,
/// `utf-16be`, `windows-1251` or `windows-1252`.
///
/// ```
/// assert_eq!(mancala_records::encoding_of(b"5. 48 36\xf5"), Ok("windows-1251"));
/// ```
///
/// # Errors
///
/// If the file is too large, or is not text.
pub fn encoding_of(bytes: &[u8]) -> Result<&'static str, BadFile> {
    if bytes.len() > MAX_BYTES {
        return Err(BadFile::TooLarge);
    }
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    match bytes {
        [0xFF, 0xFE, ..] => Ok("utf-16le"),
        [0xFE, 0xFF, ..] => Ok("utf-16be"),
        [0xEF, 0xBB, 0xBF, ..] => Ok("utf-8"),
        _ if even <= odd / 16 && odd > head.len() / 8 => Ok("utf-16le"),
        _ if odd <= even / 16 && even > head.len() / 8 => Ok("utf-16be"),
        _ if even + odd > 0 => Err(BadFile::NotText),
        _ if str::from_utf8(bytes).is_ok() || is_mostly_utf8(bytes) => Ok("utf-8"),
        _ if has_accented_latin(bytes) => Ok("windows-1252"),
        _ => Ok("windows-1251"),
    }
}

/// What Windows-1251 makes of the letters that KZ-1048 adds to it, and those letters.
const KAZAKH: [&str; 2] = ["ЌќЋћЈјЅѕЎўҐґЄєЇї", "ҚқҺһӘәҢңҰұӨөҒғҮү"];

/// Mends a text that was decoded by the label that [`encoding_of`] gave. KZ-1048, the Kazakh code
/// page, has no label in browsers and is decoded as Windows-1251, which differs in eight letters.
///
/// ```
/// use mancala_records::restore_kazakh;
///
/// assert_eq!(restore_kazakh("windows-1251", "Ќайрат, Айгїл".into()), "Қайрат, Айгүл");
/// assert_eq!(restore_kazakh("windows-1251", "Київ, Магілёў".into()), "Київ, Магілёў");
/// ```
pub fn restore_kazakh(label: &str, text: String) -> String {
    // Ukrainian and Belarusian have four of the eight letters, so those show a text to be Kazakh
    // only beside a letter that they never meet in those languages.
    let is_kazakh = |(before, c): (char, char)| match c {
        'ў' | 'ї' | 'ґ' => "бвгджзклмнпрстфхцчшБВГДЖЗКЛМНПРСТФХЦЧШ".contains(before),
        'а' | 'ы' => matches!(before, 'Є' | 'є'),
        'м' | 'т' | 'с' | 'з' => before == 'Ґ',
        _ => "ЌќЋћЈјЅѕ".contains(c),
    };
    let mut pairs = std::iter::once(' ').chain(text.chars()).zip(text.chars());
    if label != "windows-1251" || !pairs.any(is_kazakh) {
        return text;
    }
    let letters = KAZAKH[0].chars().zip(KAZAKH[1].chars());
    let restore = |c| letters.clone().find(|&(wrong, _)| wrong == c).map_or(c, |(_, right)| right);
    text.chars().map(|c| if c.is_ascii() { c } else { restore(c) }).collect()
}

/// One stray byte must not garble every name in the file.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut wide, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        broken += chunk.invalid().len();
    }
    wide >= broken
}

/// An accented letter stands among ASCII letters. A Cyrillic one stands among its own kind, or
/// after a digit as a tuzdyk mark. Windows-1252 has its own such mark, `×`, and the `½` of a draw.
fn has_accented_latin(bytes: &[u8]) -> bool {
    let (mut latin, mut cyrillic) = (0, 0);
    for pair in bytes.windows(2) {
        match pair.iter().filter(|&&byte| byte >= 0xC0).count() {
            _ if matches!(pair, [b'1'..=b'9', 0xD7] | [0xBD, b'-']) => latin += 1,
            1 if pair.iter().any(u8::is_ascii_alphabetic) => latin += 1,
            1 if pair[0].is_ascii_digit() => cyrillic += 1,
            2 => cyrillic += 1,
            _ => {}
        }
    }
    latin > cyrillic
}
