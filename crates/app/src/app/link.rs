//! Opening a link.

use mancala_records::{BadLink, Link, Opponent, View};

use super::App;
use crate::input::Input;
use crate::new_game::Draft;
use crate::play::Play;
use crate::view::{Action, Notice};
use crate::{t, words};

impl App {
    /// Opens what a fragment was parsed to, or says why not.
    pub(super) fn open_link(&mut self, link: Result<Link, BadLink>) {
        match link {
            Ok(link) if link.opponent == Some(Opponent::Friend) && link.id.is_some() => {
                self.open_friends_link(link);
            }
            Ok(Link { puzzle: Some(id), .. }) => self.open_puzzle(&id),
            Ok(link) => {
                self.cx.notice.take_if(|notice| notice.action.is_some());
                let usual = match self.play.draft().opponent {
                    Opponent::Friend => Draft::default().opponent,
                    opponent => opponent,
                };
                let analyse = link.view == Some(View::Analysis);
                // A game that is only to be looked at must not be moved in by the computer.
                let usual = if analyse { Opponent::Human } else { usual };
                self.replace_play(|app| Play::from_link(link, usual, &mut app.cx));
                if analyse {
                    self.study_board(false);
                }
            }
            Err(BadLink::Empty) => {}
            Err(why) => {
                let action = match &why {
                    BadLink::Move { legal, .. } => {
                        Some(Action::new(t!("link-open-legal"), Input::Link(legal.to_string())))
                    }
                    _ => None,
                };
                self.cx.notice = Some(Notice { text: words::bad_link(&why), action });
            }
        }
    }
}
