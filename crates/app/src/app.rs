//! The whole state of the page, and the one function that changes it.

use mancala_engine::Task;
use mancala_records::{BadLink, BadSave, Link, Opponent, Save};
use mancala_rules::Side;

use crate::activity::Activity;
use crate::coach::{Editor, Study, Subject};
use crate::context::Context;
use crate::house_rules::Kept;
use crate::input::{Effect, Input, Panel};
use crate::learn::Learning;
use crate::library::Library;
use crate::new_game::Draft;
use crate::play::{GAME_KEY, Play};
use crate::prefs::Prefs;
use crate::share::Sharing;
use crate::stored::{Shelf, Stored};
use crate::view::{Action, Notice, View};
use crate::{t, words};

/// What the page knows when it starts.
pub struct Boot<'a> {
    /// What the device has kept.
    pub shelf: Shelf<'a>,
    /// The fragment of the address.
    pub fragment: &'a str,
    /// Different on every visit.
    pub seed: u64,
    /// Milliseconds since 1970.
    pub now: u64,
}

/// The game as a person meets it. Feed it [`Input`]s, carry out its [`Effect`]s, show its [`View`].
#[derive(Debug)]
pub struct App {
    pub(crate) cx: Context,
    pub(crate) play: Play,
    /// What stands in front of the game, which waits meanwhile.
    front: Option<Box<dyn Activity>>,
    pub(crate) library: Library,
    pub(crate) sharing: Sharing,
    pub(crate) learning: Learning,
    pub(crate) draft: Draft,
    pub(crate) kept_rules: Kept,
    panel: Option<Panel>,
    hidden: bool,
    /// The player has been told that nothing can be saved; once is enough.
    warned_of_storage: bool,
}

impl App {
    /// Opens on the link's game, or else the last one played, or else a new one.
    pub fn start(boot: &Boot<'_>) -> (App, Vec<Effect>) {
        let mut cx = Context::new(boot.seed, boot.now);
        cx.prefs = cx.load(boot.shelf);
        let kept_rules = cx.load(boot.shelf);
        cx.progress = cx.load(boot.shelf);
        let play = match resume(boot.shelf, &mut cx) {
            Some(play) => play,
            None => Play::start(&Draft::default(), [0, 0], &mut cx),
        };
        let draft = play.draft();
        let mut app = App {
            cx,
            play,
            front: None,
            library: Library::default(),
            sharing: Sharing::default(),
            learning: Learning::default(),
            draft,
            kept_rules,
            panel: None,
            hidden: false,
            warned_of_storage: false,
        };
        if matches!(boot.fragment.parse::<Link>(), Err(BadLink::Empty)) {
            app.offer_lessons();
        }
        let effects = app.update(Input::Link(boot.fragment.to_owned()), boot.now);
        (app, effects)
    }

    /// Takes in what happened at the time `now`, and returns what the page should do about it.
    pub fn update(&mut self, input: Input, now: u64) -> Vec<Effect> {
        (self.cx.now, self.cx.unchanged) = (now, false);
        if !input.is_background() {
            self.cx.remark = None;
        }
        match input {
            Input::Show(panel) => self.show(panel),
            Input::Draft(draft) => (self.draft, self.sharing) = (draft, Sharing::default()),
            Input::Pick(game) => {
                self.draft.pick(game);
                self.panel = Some(Panel::NewGame);
            }
            Input::KeepRules => self.kept_rules.keep(&mut self.draft, &mut self.cx),
            Input::ForgetRules => self.kept_rules.forget(&self.draft.rules, &mut self.cx),
            Input::Start => {
                self.replace_play(|app| Play::start(&app.draft, [0, 0], &mut app.cx));
                self.offer_lessons();
            }
            Input::Rematch => self.replace_play(|app| app.play.rematch(&mut app.cx)),
            Input::ChangeLevel(level) => self.replace_play(|app| {
                let draft = Draft { opponent: Opponent::Level(level), ..app.play.draft() };
                Play::start(&Draft { opponent_starts: false, ..draft }, [0, 0], &mut app.cx)
            }),
            Input::Review => self.study(self.activity().subject(self.near()), true),
            Input::Analyse => self.study(self.activity().subject(self.near()), false),
            Input::ReviewSave(save) => self.review_save(&save),
            Input::SetUpPosition => {
                self.enter(|app| Box::new(Editor::open(app.activity().table().game(), app.near())));
            }
            Input::Learn(learn) => self.learn(learn),
            Input::Progress(stored) => self.cx.merge_progress(stored),
            Input::StoredElsewhere(key, text) => self.follow_other_tab(&key, &text),
            Input::Leave => self.leave(),
            Input::PlayOn => self.play_on(),
            Input::ReadBoard => self.read_board(),
            Input::Link(fragment) => self.open_link(&fragment),
            Input::Library(command) => self.library_command(command),
            Input::Wake(id) if self.library.waits_for(id) => self.step(),
            Input::Share(command) => self.share_command(command),
            Input::Prefs(prefs) => {
                self.cx.prefs = prefs;
                self.cx.store(&prefs);
            }
            Input::Flip => {
                self.cx.flipped = !self.cx.flipped;
                self.panel = None;
            }
            Input::Dismiss => self.cx.notice = None,
            Input::Hidden(hidden) => self.hidden = hidden,
            Input::StorageFailed => self.storage_failed(),
            input => {
                let (activity, cx) = self.activity_mut();
                activity.update(input, cx);
            }
        }
        let away = self.hidden || self.panel.is_some();
        if std::mem::replace(&mut self.cx.away, away) != away {
            let (activity, cx) = self.activity_mut();
            activity.away_changed(cx);
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// Takes up another tab's change, so that this tab's next does not write over it.
    fn follow_other_tab(&mut self, key: &str, text: &str) {
        let shelf = |_: &str| Some(text.to_owned());
        match key {
            Prefs::KEY => self.cx.prefs = self.cx.load(&shelf),
            Kept::KEY => self.kept_rules = self.cx.load(&shelf),
            _ => {}
        }
    }

    pub(crate) fn storage_failed(&mut self) {
        if !std::mem::replace(&mut self.warned_of_storage, true) {
            self.cx.notify(t!("cannot-save"));
        }
    }

    pub(crate) fn activity(&self) -> &dyn Activity {
        self.front.as_deref().unwrap_or(&self.play)
    }

    pub(crate) fn activity_mut(&mut self) -> (&mut dyn Activity, &mut Context) {
        (self.front.as_deref_mut().unwrap_or(&mut self.play), &mut self.cx)
    }

    /// Puts an activity in front of the game, in place of any other, which `next` can still see.
    pub(crate) fn enter(&mut self, next: impl FnOnce(&mut App) -> Box<dyn Activity>) {
        self.clear_board();
        self.front = Some(next(self));
        self.announce();
    }

    fn leave(&mut self) {
        if self.front.is_some() {
            self.clear_board();
            self.front = None;
            self.announce();
            self.play.resume(&mut self.cx);
        }
    }

    /// Stops whatever is under way, before something else takes the board.
    fn clear_board(&mut self) {
        self.panel = None;
        self.play.leave(&mut self.cx);
        if self.front.is_some() {
            self.cx.ask(Task::Stop);
        }
    }

    /// The side that is nearest unless the board is turned round.
    fn near(&self) -> Side {
        let near = self.view().scene.near;
        if self.cx.flipped { !near } else { near }
    }

    fn study(&mut self, subject: Subject, review: bool) {
        self.enter(|app| Box::new(Study::open(subject, review, &mut app.cx)));
    }

    pub(crate) fn review_save(&mut self, save: &Save) {
        match save.replay() {
            Ok(game) => self.study(Subject::saved(save, game), true),
            Err(_) => self.cx.notify(t!("study-bad-save")),
        }
    }

    fn play_on(&mut self) {
        let mut link = Link::new(self.activity().table().game().clone());
        let Some(turn) = link.game.turn() else { return };
        let draft = self.play.draft();
        link.side = turn.mover();
        link.name = draft.rules_name.filter(|_| draft.rules == *link.game.rules());
        let opponent = match draft.opponent {
            level @ Opponent::Level(_) => level,
            _ => Draft::default().opponent,
        };
        self.replace_play(|app| Play::from_link(link, opponent, &mut app.cx));
    }

    fn read_board(&mut self) {
        self.panel = None;
        let View { scene, status, .. } = self.view();
        let board =
            words::board_reading(self.activity().table().names(), &scene.board, self.near());
        self.cx.say(format!("{board} {status}"));
    }

    pub(crate) fn show(&mut self, panel: Option<Panel>) {
        self.sharing = Sharing::default();
        // The draft lasts while the player goes back and forth among the panels that edit it.
        if !self.panel.is_some_and(Panel::edits_draft) {
            self.draft = self.play.draft();
        }
        self.panel = panel;
    }

    /// Puts another game on the board.
    pub(crate) fn replace_play(&mut self, next: impl FnOnce(&mut App) -> Play) {
        self.clear_board();
        (self.front, self.cx.flipped) = (None, false);
        self.play = next(self);
        self.announce();
    }

    /// Says what is now on the board.
    fn announce(&mut self) {
        let view = self.view();
        self.cx.say(t!(
            "game-opened",
            title = view.title,
            subtitle = view.subtitle,
            status = view.status
        ));
    }

    pub(crate) fn open_link(&mut self, fragment: &str) {
        match fragment.parse::<Link>() {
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
                let analyse = link.view == Some(mancala_records::View::Analysis);
                // A game that is only to be looked at must not be moved in by the computer.
                let usual = if analyse { Opponent::Human } else { usual };
                self.replace_play(|app| Play::from_link(link, usual, &mut app.cx));
                if analyse {
                    self.study(self.play.subject(self.near()), false);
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

    /// The main screen.
    pub fn view(&self) -> View {
        let view = self.activity().view(&self.cx);
        View { status: self.cx.remark.clone().unwrap_or(view.status), ..view }
    }

    /// Whether the last input may have changed what is shown. A review gets thousands of replies,
    /// and drawing the page for each would take the time that the engine needs.
    pub fn needs_drawing(&self) -> bool {
        !self.cx.unchanged
    }

    /// Something stands in front of the game, and [`Input::Leave`] closes it.
    pub fn can_leave(&self) -> bool {
        self.front.is_some()
    }

    /// The rules of the game on the board.
    pub fn rules(&self) -> &mancala_rules::Rules {
        self.activity().table().game().rules()
    }

    /// The panel that is open.
    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    /// The game that the new-game panel would start.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The settings.
    pub fn prefs(&self) -> Prefs {
        self.cx.prefs
    }

    /// A refusal or a fault that has not been dismissed.
    pub fn notice(&self) -> Option<&Notice> {
        self.cx.notice.as_ref()
    }

    /// The latest lines of the live region, oldest first, each with a number of its own.
    pub fn log(&self) -> impl Iterator<Item = &(u32, String)> {
        self.cx.log.iter()
    }
}

fn resume(shelf: Shelf<'_>, cx: &mut Context) -> Option<Play> {
    let text = shelf(GAME_KEY)?;
    match Save::from_json(&text).and_then(|save| Ok((save.replay()?, save))) {
        Ok((game, save)) => return Some(Play::open(save, game, cx)),
        Err(BadSave::Newer(_)) => cx.leave_newer(GAME_KEY),
        Err(_) => cx.set_aside(GAME_KEY, text),
    }
    None
}
