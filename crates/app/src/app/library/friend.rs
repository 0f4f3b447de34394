//! A friend's link, held against this device's copy of the game.

use mancala_records::{Link, Opponent, Save};

use super::Command;
use crate::input::Input;
use crate::saved_games::{Kind, Purpose, begin_alike, follows, line};
use crate::view::{Action, Notice};
use crate::{App, t};

impl App {
    /// Opens a game played by link, once the device's copy has been looked up.
    pub(crate) fn open_friends_link(&mut self, link: Link) {
        let id = link.id.clone().unwrap_or_default();
        self.cx.notice.take_if(|notice| notice.action.is_some());
        self.cx.change(&id, Kind::Read(Purpose::Compare(Box::new(link))));
    }

    pub(super) fn compare_link(&mut self, link: Link, copy: Option<Save>) {
        let Some(copy) = copy else { return self.take_turn(link, None) };
        let sent = self.save_of(&link);
        let known = line(&copy).count();
        let message = match (copy.side == link.side, follows(&sent, &copy), follows(&copy, &sent)) {
            _ if copy.opponent != Opponent::Friend => None,
            (true, true, _) => {
                if link.game.plies()[known..].iter().any(|ply| ply.mover() == link.side) {
                    self.cx.notify(t!("friend-played-for-you"));
                }
                return self.take_turn(link, Some(copy));
            }
            (true, _, true) => Some(t!("friend-older")),
            (false, _, true) => Some(t!("friend-own-link")),
            _ => None,
        };
        let shared = line(&copy).zip(line(&sent)).take_while(|(own, theirs)| own == theirs).count();
        let parting = if begin_alike(&copy, &sent) { shared + 1 } else { 0 };
        self.open_save(copy);
        let follow = Input::Library(Command::FollowLink(link.to_string()));
        self.cx.notice = Some(match message {
            Some(text) => Notice { text, action: None },
            None => Notice {
                text: t!("friend-contradicts", number = parting),
                action: Some(Action::new(t!("friend-follow"), follow)),
            },
        });
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        let Ok(link) = fragment.parse::<Link>() else { return };
        let mut copy = self.play.save().clone();
        self.cx.notice = None;
        if link.id.as_ref() != Some(&copy.id) {
            return self.open_link(Ok(link));
        }
        copy.id = self.cx.game_id();
        self.cx.change(&copy.id, Kind::Merge(copy.to_json()));
        self.take_turn(link, None);
    }

    fn save_of(&self, link: &Link) -> Save {
        let id = link.id.clone().unwrap_or_default();
        let mut save = Save::new(id, &link.game, Opponent::Friend, link.side, self.cx.now);
        save.rules_name.clone_from(&link.name);
        save
    }

    /// Opens the game just before the friend's last turn, which is then played out on the board.
    fn take_turn(&mut self, mut link: Link, copy: Option<Save>) {
        let mut save = copy.unwrap_or_else(|| self.save_of(&link));
        let mut turn = Vec::new();
        while link.game.plies().last().is_some_and(|ply| ply.mover() != link.side) {
            turn.extend(link.game.undo().map(|ply| ply.token().to_owned()));
        }
        save.set_game(&link.game, turn, self.cx.now);
        self.open_save(save);
    }
}
