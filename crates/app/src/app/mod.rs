//! The whole state of the page, and the one function that changes it.

mod front;
mod learning;
pub mod library;
mod link;
pub mod share;

use mancala_records::{BadLink, BadSave, Opponent, Save};

use crate::activity::Activity;
use crate::context::{Context, Progress};
use crate::house_rules::{Kept, Set};
use crate::input::{Effect, Input, Panel};
use crate::new_game::Draft;
use crate::play::{GAME_KEY, Play};
use crate::prefs::Prefs;
use crate::stored::{Shelf, Stored};
use crate::view::{Notice, View};
use crate::{t, words};
use learning::Learning;
use library::Library;
use share::Sharing;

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
    /// The local day of such a time, as records write it: `2026.03.01`.
    pub day_of: fn(u64) -> String,
}

/// The game as a person meets it. Feed it [`Input`]s, carry out its [`Effect`]s, show its [`View`].
#[derive(Debug)]
pub struct App {
    cx: Context,
    play: Play,
    /// What stands in front of the game, which waits meanwhile.
    front: Option<Box<dyn Activity>>,
    library: Library,
    sharing: Sharing,
    learning: Learning,
    draft: Draft,
    kept_rules: Kept,
    panel: Option<Panel>,
    hidden: bool,
    /// The player has been told that nothing can be saved; once is enough.
    warned_of_storage: bool,
}

impl App {
    /// Opens on the link's game, or else where the player left off, or else on a new game.
    pub fn start(boot: &Boot<'_>) -> (App, Vec<Effect>) {
        let mut cx = Context::new(boot.seed, boot.now, boot.day_of);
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
        app.reopen(boot.shelf);
        match boot.fragment.parse() {
            Err(BadLink::Empty) if app.can_leave() => {}
            Err(BadLink::Empty) => app.offer_lessons(),
            link => app.open_link(link),
        }
        let effects = std::mem::take(&mut app.cx.effects);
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
            Input::Review => self.study_board(true),
            Input::Analyse => self.study_board(false),
            Input::SetUpPosition => self.set_up_position(),
            Input::SetUpAs(draft) => self.set_up_as(draft),
            Input::Learn(learn) => self.learn(learn),
            Input::StoredElsewhere(key, text) => self.follow_other_tab(&key, &text),
            Input::Leave => self.leave(),
            Input::PlayOn => self.play_on(),
            Input::ReadBoard => self.read_board(),
            Input::Link(fragment) => self.open_link(fragment.parse()),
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
            Progress::KEY => self.cx.merge_progress(text),
            _ => {}
        }
    }

    pub(super) fn storage_failed(&mut self) {
        if !std::mem::replace(&mut self.warned_of_storage, true) {
            self.cx.notify(t!("cannot-save"));
        }
    }

    fn read_board(&mut self) {
        self.panel = None;
        let View { scene, status, .. } = self.view();
        let board =
            words::board_reading(self.activity().table().names(), &scene.board, self.near());
        self.cx.say(crate::text::sentences([board, status]));
    }

    pub(super) fn show(&mut self, panel: Option<Panel>) {
        self.sharing = Sharing::default();
        // The draft lasts while the player goes back and forth among the panels that edit it.
        if !self.panel.is_some_and(Panel::edits_draft) {
            self.draft = self.play.draft();
        }
        if panel == Some(Panel::EditorGame) {
            (self.draft.rules, self.draft.rules_name) =
                (*self.rules(), self.activity().link().name);
        }
        self.panel = panel;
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

    /// The sets of house rules to offer for the draft's game.
    pub fn rule_sets(&self) -> Vec<Set> {
        self.kept_rules.sets(self.draft.rules.game())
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
