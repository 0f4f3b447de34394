//! Homework as the value of a link's key: a version, three lines in Base64, and their checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mancala_records::Link;

use super::{Homework, LONGEST_QUESTION};
use crate::storage::digest;
use crate::t;
use crate::text::clean;

const VERSION: u32 = 1;

fn checksum(lines: &str) -> String {
    format!("{:08x}", digest(lines) as u32)
}

/// A question as it is shown: plain text on one line, and no longer than the limit.
pub(super) fn tidy(question: &str) -> String {
    clean(question).trim().chars().take(LONGEST_QUESTION).collect()
}

impl Homework {
    pub(super) fn encode(&self) -> String {
        let mut start = Link::new(self.start.clone());
        start.name.clone_from(&self.rules_name);
        let lines = format!("{start}\n{}\n{}", self.answer.join(" "), self.question);
        format!("{VERSION}-{}-{}", URL_SAFE_NO_PAD.encode(&lines), checksum(&lines))
    }

    /// The error is a sentence for the pupil.
    pub(in crate::learn) fn decode(code: &str) -> Result<Homework, String> {
        let homework = Homework::read(code)?;
        homework.is_playable().then_some(homework).ok_or_else(|| t!("homework-unknown"))
    }

    /// The same, though it may have no answer yet.
    pub(super) fn read(code: &str) -> Result<Homework, String> {
        // A link at the end of a sentence takes the full stop with it.
        let (version, rest) = code.trim_end_matches('.').split_once('-').unwrap_or_default();
        let lines = match version.parse() {
            Ok(VERSION) => unpack(rest),
            Ok(later) if later > VERSION => return Err(t!("homework-unknown")),
            Ok(_) | Err(_) => None,
        };
        parse(&lines.ok_or_else(|| t!("homework-damaged"))?).ok_or_else(|| t!("homework-unknown"))
    }
}

/// The lines, if they are whole.
fn unpack(packed: &str) -> Option<String> {
    let (base64, sum) = packed.rsplit_once('-')?;
    let lines = String::from_utf8(URL_SAFE_NO_PAD.decode(base64).ok()?).ok()?;
    (checksum(&lines) == sum).then_some(lines)
}

fn parse(lines: &str) -> Option<Homework> {
    let mut lines = lines.lines();
    let start = lines.next()?.parse::<Link>().ok()?;
    Some(Homework {
        start: start.game,
        rules_name: start.name,
        answer: lines.next()?.split_whitespace().map(str::to_owned).collect(),
        question: tidy(lines.next().unwrap_or_default()),
    })
}
