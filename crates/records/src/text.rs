//! Making text from outside fit to keep and to quote.

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start = chars.by_ref().take(32).collect::<String>();
    if chars.next().is_some() { start + "…" } else { start }
}

/// A value or comment on one line, with single spaces between its words.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for word in text.replace(is_invisible, "").split(is_blank).filter(|word| !word.is_empty()) {
        if !tidy.is_empty() {
            tidy.push(' ');
        }
        tidy += word;
    }
    tidy
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// Byte-order marks, soft hyphens and the like, which text picks up when it is copied.
pub(crate) fn is_invisible(c: char) -> bool {
    let direction =
        matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    direction || matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}
