//! Passing on what is on the board, as a link or a record.

use mancala_records::{Link, Opponent};
use mancala_rules::{Game, Start};

use super::App;
pub use crate::input::share::{Command, Subject};
use crate::input::{Effect, Panel};
use crate::{house_rules, t};

/// The state of the panel.
#[derive(Debug, Default)]
pub(super) struct Sharing {
    subject: Option<Subject>,
    report: String,
}

/// What the panel shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// What there is to share.
    pub subjects: Vec<Subject>,
    /// The one that is chosen.
    pub subject: Subject,
    /// Its link's fragment.
    pub fragment: String,
    /// What came of the last try.
    pub report: String,
}

impl App {
    /// The contents of the share panel.
    pub fn share_offer(&self) -> Offer {
        let mut subjects = vec![Subject::Turn, Subject::Game, Subject::Position, Subject::Rules];
        subjects.retain(|&subject| self.link(subject).is_some());
        let chosen = self.sharing.subject.filter(|subject| subjects.contains(subject));
        let subject = chosen.unwrap_or(subjects[0]);
        let fragment = self.link(subject).map(|link| link.to_string()).unwrap_or_default();
        Offer { subjects, subject, fragment, report: self.sharing.report.clone() }
    }

    fn link(&self, subject: Subject) -> Option<Link> {
        let mut link = self.activity().link();
        let rules = *link.game.rules();
        match subject {
            Subject::Turn => {
                return self.play.link_for_friend().filter(|own| own.game == link.game);
            }
            // With the computer as opponent, the game would move on as soon as it was opened.
            Subject::Game if link.puzzle.is_none() => link.opponent = Some(Opponent::Human),
            Subject::Game => {}
            Subject::Position => {
                let game = Game::new(rules, Start::Board(link.game.board())).ok()?;
                let side = game.turn()?.mover();
                link = named(game, link.name);
                link.side = side;
            }
            Subject::Rules if self.panel() == Some(Panel::HouseRules) => {
                link = house_rules::link(self.draft());
            }
            Subject::Rules => link = named(Game::opening(rules), link.name),
        }
        Some(link)
    }

    pub(super) fn share_command(&mut self, command: Command) {
        self.sharing.report.clear();
        match command {
            Command::Choose(subject) => self.sharing.subject = Some(subject),
            Command::Send(subject) | Command::Copy(subject) => {
                self.sharing.subject = Some(subject);
                let title = matches!(command, Command::Send(_)).then(|| self.view().title);
                let fragment = self.link(subject).map(|link| link.to_string());
                self.cx.effects.extend(fragment.map(|fragment| Effect::Share { fragment, title }));
            }
            Command::Export => self.cx.download(&self.activity().to_save()),
            Command::CopyRecord => {
                let record = self.cx.record(&self.activity().to_save());
                self.cx.effects.extend(record.map(|(_, text)| Effect::Copy(text)));
            }
            Command::Copied(true) if self.panel().is_none() => {
                self.cx.remark(t!("share-turn-copied"));
            }
            Command::Copied(copied) => {
                if self.panel().is_none() {
                    self.show(Some(Panel::Share));
                }
                self.sharing.report = t!(if copied { "share-copied" } else { "share-not-copied" });
            }
        }
    }
}

fn named(game: Game, name: Option<String>) -> Link {
    let mut link = Link::new(game);
    link.name = name;
    link
}
