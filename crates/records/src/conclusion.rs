//! An ending off the board, and how records write it.

use mancala_rules::{Game, GameId};
use serde::{Deserialize, Serialize};

use crate::spelling::{half_points, is_resignation};
use crate::verdict::{larger, points, side_called, stated_result};
use crate::{Note, Record, Remark, Tags, Verdict};

/// How a game ended while its board could still be played on.
///
/// ```
/// use mancala_records::{Conclusion, Reader, Reason, Verdict};
///
/// let record = Reader::new("1. 76 98 2. resigns")?.next().unwrap().record.unwrap();
/// assert_eq!(record.conclusion(), Some(Conclusion::new(Verdict::North, Reason::Resignation)));
/// # Ok::<(), mancala_records::BadFile>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conclusion {
    /// Who won.
    pub result: Verdict,
    /// Why play stopped.
    pub reason: Reason,
}

/// Why play stopped before the rules ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The players agreed on a draw, or on ending there.
    Agreement,
    /// The players agreed to stop and [count](Game::count_out).
    Count,
    /// The game reached [`Game::MAX_MOVES`].
    MoveLimit,
    /// The record gives a result and no reason.
    Unstated,
}

/// How the words of a `Termination` tag begin, for each reason. The first match holds.
const REASON_WORDS: [(Reason, &[&str]); 5] = [
    (Reason::Resignation, &["resign", "сдал", "сдач"]),
    (Reason::Time, &["time", "outoftime", "врем"]),
    (Reason::Count, &["count"]),
    (Reason::Agreement, &["agree", "соглас", "соглаш"]),
    (Reason::MoveLimit, &["limit"]),
];

impl Reason {
    /// Every reason.
    pub const ALL: &[Reason] = &[
        Reason::Resignation,
        Reason::Time,
        Reason::Agreement,
        Reason::Count,
        Reason::MoveLimit,
        Reason::Unstated,
    ];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::Resignation => "resignation",
            Reason::Time => "time",
            Reason::Agreement => "agreement",
            Reason::Count => "count",
            Reason::MoveLimit => "move_limit",
            Reason::Unstated => "unstated",
        }
    }

    /// The value of the `Termination` tag. `time forfeit` is the term of chess PGN.
    const fn termination(self) -> &'static str {
        match self {
            Reason::Time => "time forfeit",
            Reason::MoveLimit => "move limit",
            Reason::Unstated => "?",
            Reason::Resignation | Reason::Agreement | Reason::Count => self.name(),
        }
    }

    fn from_termination(text: &str) -> Reason {
        let text = text.to_lowercase();
        // The text may open with a player's name, so the last word that tells a reason holds.
        let told = text.rsplit(|c: char| !c.is_alphabetic()).filter_map(|word| {
            let begins = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
            REASON_WORDS.iter().find(|(_, starts)| begins(starts)).map(|&(reason, _)| reason)
        });
        match told.take(2).collect::<Vec<_>>()[..] {
            // The words are in reverse order, so this is "time limit".
            [Reason::MoveLimit, Reason::Time] => Reason::Time,
            [reason, ..] => reason,
            [] => Reason::Unstated,
        }
    }
}

impl Conclusion {
    /// A result and its reason.
    pub const fn new(result: Verdict, reason: Reason) -> Conclusion {
        Conclusion { result, reason }
    }

    /// What the tags `Result`, `winner` and `Termination` say. `None` if they give no result, or
    /// if the game is over on the board.
    pub fn from_tags(tags: &Tags, game: &Game) -> Option<Conclusion> {
        let result = stated_result(tags).filter(|_| game.outcome().is_none())?;
        let counted = game.count_out().map(|stores| stores.map(|store| 2 * u32::from(store)));
        let reason = match tags.get("Termination") {
            Some(text) => Reason::from_termination(text),
            None if counted.is_some() && tags.get("Result").and_then(half_points) == counted => {
                Reason::Count
            }
            None => Reason::Unstated,
        };
        Some(Conclusion { result, reason })
    }
}

impl Record {
    /// How the game ended off the board, by its tags or by a last comment such as `resigns`.
    pub fn conclusion(&self) -> Option<Conclusion> {
        let tagged = Conclusion::from_tags(&self.tags, &self.game);
        let unexplained = |text: &str| {
            text != Reason::Unstated.termination()
                && Reason::from_termination(text) == Reason::Unstated
        };
        let comment_may_tell =
            self.game.outcome().is_none() && self.tags.get("Termination").is_none_or(unexplained);
        let Some(who) = self.who_resigns().filter(|_| comment_may_tell) else { return tagged };
        let result = match (tagged, who) {
            (Some(Conclusion { result: Verdict::Draw, .. }), _) => return tagged,
            (Some(tagged), _) => tagged.result,
            (None, "") => Verdict::new(Some(!self.game.turn()?.mover())),
            (None, who) => Verdict::new(Some(!side_called(who, &self.tags)?)),
        };
        Some(Conclusion::new(result, Reason::Resignation))
    }

    /// Ends the game off the board, in its tags. A game that is over on the board keeps its result.
    pub fn conclude(&mut self, conclusion: Conclusion) {
        if self.game.outcome().is_some() {
            return;
        }
        let Conclusion { result, reason } = conclusion;
        self.tags.forget_result();
        match self.game.count_out() {
            Some(stores @ [south, north])
                if reason == Reason::Count && larger(stores) == result =>
            {
                self.tags.set("Result", &format!("{south}-{north}"));
            }
            _ if self.game.rules().game() == GameId::Bao => {
                self.tags.set("winner", result.name());
            }
            _ => self.tags.set("Result", points(result.winner())),
        }
        // An unstated reason needs the tag only to overrule a comment.
        if reason != Reason::Unstated || self.conclusion() != Some(conclusion) {
            self.tags.set("Termination", reason.termination());
        }
    }

    /// Puts a resignation that only a comment tells of into the tags.
    pub(crate) fn tag_resignation(&mut self) {
        let tagged = Conclusion::from_tags(&self.tags, &self.game);
        match self.conclusion().filter(|&told| Some(told) != tagged) {
            Some(told) if tagged.is_none() => self.conclude(told),
            Some(told) => self.tags.set("Termination", told.reason.termination()),
            None => {}
        }
    }

    /// The words before `resigns`, if a comment after the last move ends with that.
    fn who_resigns(&self) -> Option<&str> {
        let last = self.notes.iter().rev().take_while(|note| note.0 == self.game.plies().len());
        last.filter_map(|Note(_, remark)| match remark {
            Remark::Comment(text) => Some(text.trim_end_matches(['.', '!'])),
            _ => None,
        })
        .map(|text| text.rsplit_once(' ').unwrap_or(("", text)))
        .find_map(|(who, word)| is_resignation(word).then_some(who))
    }
}
