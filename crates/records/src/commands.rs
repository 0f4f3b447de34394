//! The commands that sites put in comments, such as `[%clk 0:05:00]`. A clock's reading is kept as
//! a comment of its own, which every release can store and show. Other commands are dropped.

use crate::Remark;
use crate::text::tidy;

impl Remark {
    /// The seconds left to the player of the move before, if this is a reading of their clock.
    ///
    /// ```
    /// assert_eq!(mancala_records::Remark::Comment("0:04:58".into()).clock(), Some(298));
    /// ```
    pub fn clock(&self) -> Option<u32> {
        match self {
            Remark::Comment(text) => seconds(text),
            _ => None,
        }
    }
}

/// Reads `h:mm:ss`, with or without a fraction.
fn seconds(text: &str) -> Option<u32> {
    let whole = text.split('.').next().filter(|_| is_time(text))?;
    let parts: Vec<u16> = whole.split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [hours, minutes @ 0..60, seconds @ 0..60] = parts[..] else { return None };
    Some((u32::from(hours) * 60 + u32::from(minutes)) * 60 + u32::from(seconds))
}

fn is_time(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == ':' || c == '.')
}

/// The remarks that a comment makes: the clock's reading, then its words.
pub(crate) fn remarks(comment: &str) -> impl Iterator<Item = Remark> + use<> {
    let (mut words, mut time) = (String::new(), String::new());
    // Where each bracket that is still open stands in the words.
    let mut open = Vec::new();
    for c in tidy(comment).chars() {
        if c == '[' {
            open.push(words.len());
        } else if c == ']'
            && let Some(at) = open.pop()
            && words[at..].starts_with("[%")
        {
            let reading = words[at..].strip_prefix("[%clk").map(str::trim);
            if let Some(reading) = reading.filter(|reading| is_time(reading)) {
                reading.clone_into(&mut time);
            }
            words.truncate(at);
            continue;
        }
        words.push(c);
    }
    [time, tidy(&words)].into_iter().filter(|text| !text.is_empty()).map(Remark::Comment)
}
