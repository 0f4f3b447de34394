//! The whole state of the page. It only hands each input to its part, and gathers their views.

use mancala_rules::Rules;

use crate::bookmark::Bookmark;
use crate::contest::Contest;
use crate::context::Context;
use crate::explorer::Explorer;
use crate::input::{
    Effect, Input, LibraryInput, PageInput, Panel, StackInput, StorageInput, TableInput,
};
use crate::learn::{Course, HomeworkForm};
use crate::library::Library;
use crate::messages::Topic;
use crate::new_game::{Draft, NewGame};
use crate::online::Online;
use crate::paper::{Paper, PaperPanel};
use crate::play::Play;
use crate::players::Players;
use crate::prefs::Prefs;
use crate::share::Share;
use crate::stack::{Layer, Stack};
use crate::storage::{News, Purpose, Shelf, Warning};
use crate::view::{Action, Menu, Screen, Sheet};
use crate::visit::Visit;
use crate::{Need, Time, language, learn, links, t, text};

/// What the page knows when it starts.
pub struct Boot {
    /// What all tabs share.
    pub device: Box<dyn Shelf>,
    /// What this tab keeps for itself.
    pub tab: Box<dyn Shelf>,
    /// The fragment of the address.
    pub fragment: String,
    /// Different on every visit.
    pub seed: u64,
    /// The present.
    pub now: Time,
    /// The local day of a [wall time](Time::wall), as records write it: `2026.03.01`.
    pub day_of: fn(u64) -> String,
    /// The page is out of sight, as in a tab that was opened in the background.
    pub is_hidden: bool,
    /// The page is a file on the device, so nobody else can click its links.
    pub is_file: bool,
    /// The site's relays, joined by commas; `None` if it was built without online play.
    pub relays: Option<String>,
    /// What the start [needs](Need::at_start), if the page could not fetch it.
    pub unmet: Option<Need>,
}

/// The game as a person meets it. Feed it [`Input`]s, carry out its [`Effect`]s, show its
/// [`Screen`].
pub struct App {
    cx: Context,
    stack: Stack,
    new_game: NewGame,
    library: Library,
    explorer: Explorer,
    share: Share,
    paper: PaperPanel,
    course: Course,
    online: Online,
    visit: Visit,
}

impl App {
    /// Opens on the link's game, or else where the player left off, or else on a new game.
    pub fn start(boot: Boot) -> (App, Vec<Effect>) {
        let fragment = boot.fragment.clone();
        let is_hidden = boot.is_hidden;
        let unmet = boot.unmet;
        let share = Share::new(boot.is_file);
        let mut cx = Context::new(boot);
        let last = cx.storage.last_game();
        // The first release stored the game only as far as the move that was being looked at.
        let cursor = last.as_ref().map(|save| save.sheet().moves.len());
        let contest = last.and_then(|save| Contest::open(save).ok());
        let contest = contest.unwrap_or_else(|| Draft::first().begin_for_seated(&mut cx));
        let mut play = Play::open(contest, &mut cx);
        if let Some(cursor) = cursor
            && !play.contest().is_over()
        {
            play.look_at(cursor, true);
        }
        let mut app = App {
            cx,
            stack: Stack::new(play, is_hidden),
            new_game: NewGame::default(),
            library: Library::default(),
            explorer: Explorer::default(),
            share,
            paper: PaperPanel::default(),
            course: Course::default(),
            online: Online::default(),
            visit: Visit::default(),
        };
        match unmet {
            None => app.begin(&fragment),
            Some(need) => {
                app.cx.storage.hold_place();
                let begin = PageInput::Begin { need, fragment }.into();
                app.update_page(PageInput::NotLoaded(Some(Box::new(begin))));
            }
        }
        let effects = app.finish(true);
        (app, effects)
    }

    /// Opens what the tab had open, and then the link.
    fn begin(&mut self, fragment: &str) {
        self.return_to_bookmark();
        if !links::open_fragment(fragment, &mut self.stack, &mut self.cx) {
            self.visit.arrive(&mut self.stack, &mut self.cx);
            Online::return_to_invitation(&mut self.cx);
            self.course.offer(&self.stack, &mut self.cx);
        }
    }

    /// Takes in what has happened, and returns what the page should do about it.
    pub fn update(&mut self, input: Input, now: Time) -> Vec<Effect> {
        self.cx.begin(now);
        if !input.is_background() {
            self.cx.messages.clear_remark();
            self.stack.stop_watching();
        }
        if input.is_attempt() {
            self.cx.messages.withdraw(Topic::Attempt);
        }
        if Need::of(&input).is_some() {
            self.cx.messages.withdraw(Topic::NotLoaded);
        }
        if input.opens_something() {
            self.cx.storage.release_place();
        }
        // Hovering and the engine's replies are very frequent, and change nothing in the bookmark.
        let is_fleeting =
            matches!(input, Input::Table(TableInput::Consider(_) | TableInput::Reply(_)));
        self.visit.note_input(&input, &self.stack, &self.cx);
        self.route(input);
        self.finish(!is_fleeting)
    }

    fn route(&mut self, input: Input) {
        let App { cx, stack, new_game, library, share, course, .. } = self;
        match (input, stack.layer_mut()) {
            (Input::Study(input), Some(Layer::Study(study))) => study.take(input, cx),
            (Input::Editor(input), Some(Layer::Editor(editor))) => editor.take(input, cx),
            (Input::Exercise(input), Some(Layer::Exercise(exercise))) => exercise.take(input, cx),
            (Input::Exercise(input), Some(Layer::ShortGame(game))) => game.take(input, cx),
            // That activity has been closed since the input was sent.
            (Input::Study(_) | Input::Editor(_) | Input::Exercise(_), _) => {}
            (Input::Table(input), _) => stack.activity_mut().update(input, cx),
            (Input::Play(input), _) => stack.update_play(input, cx),
            (Input::Stack(StackInput::Show(panel)), _) => self.show(panel),
            (Input::Stack(input @ StackInput::Hidden(false)), _) => {
                // A page that the browser had frozen has heard nothing of the other tabs.
                cx.storage.update(StorageInput::ChangedElsewhere);
                self.hear_storage();
                self.stack.update(input, &mut self.cx);
                self.visit.arrive(&mut self.stack, &mut self.cx);
            }
            (Input::Stack(input), _) => stack.update(input, cx),
            (Input::Learn(input), _) => course.update(input, stack, new_game, cx),
            (Input::Puzzle(input), _) => learn::practise(input, stack, cx),
            (Input::NewGame(input), _) => {
                share.reset();
                if new_game.update(input, stack, cx) {
                    course.offer(stack, cx);
                }
            }
            (Input::Library(input), _) => {
                self.online.follow_library(&input, cx);
                library.update(input, stack, cx);
            }
            (Input::Online(input), _) => self.online.update(input, stack, cx),
            (Input::Explorer(input), _) => self.explorer.update(input, library, stack, cx),
            (Input::Share(input), _) => share.update(input, stack, new_game.draft(), cx),
            (Input::Paper(input), _) => self.paper.update(input, stack, cx),
            (Input::Storage(input), _) => cx.storage.update(input),
            (Input::Page(input), _) => self.update_page(input),
        }
    }

    fn update_page(&mut self, input: PageInput) {
        let App { cx, stack, .. } = self;
        match input {
            PageInput::Link(fragment) => {
                links::open_fragment(&fragment, stack, cx);
            }
            PageInput::Prefs(new) => {
                cx.storage.change(|prefs: &mut Prefs| *prefs = new);
            }
            PageInput::Language { tag, is_chosen } => self.change_language(tag, is_chosen),
            PageInput::ReadBoard => stack.read_board(cx),
            PageInput::Dismiss => cx.messages.dismiss(),
            PageInput::ExplainUnsaved => cx.messages.warn(Warning::GameNotSaved),
            PageInput::DownloadFailed => cx.notify(t!("download-failed")),
            PageInput::Loading => cx.remark(t!("loading")),
            PageInput::NotLoaded(None) => cx.notify(t!("not-loaded")),
            PageInput::NotLoaded(Some(input)) => {
                let retry = Action::new(t!("try-again"), *input);
                cx.messages.withdraw(Topic::NotLoaded);
                cx.messages.notify(Topic::NotLoaded, t!("not-loaded"), Some(retry));
            }
            PageInput::Begin { fragment, .. } => {
                stack.play_mut().interrupt(cx);
                self.begin(&fragment);
            }
        }
    }

    fn change_language(&mut self, tag: String, is_chosen: bool) {
        let is_new = tag != text::language();
        language::change(tag, is_chosen, &mut self.cx);
        if is_chosen {
            self.stack.close_panels();
        }
        if is_new {
            self.cx.messages.reword();
            self.stack.reword(&mut self.cx);
        }
    }

    /// Resets the state of the panels, and opens one.
    fn show(&mut self, panel: Panel) {
        self.share.reset();
        self.paper = PaperPanel::default();
        if matches!(panel, Panel::NewGame | Panel::Names) {
            Players::remember(&mut self.cx);
        }
        self.online.reset_panel();
        self.new_game.prepare(panel, &self.stack, &self.cx);
        match panel {
            Panel::Games => self.route(LibraryInput::Tab(self.library.tab()).into()),
            _ => self.stack.show(panel),
        }
    }

    /// Ends an input: passes on the news from storage, lets each part do what is due, stores the
    /// bookmark, and returns the effects.
    fn finish(&mut self, is_worth_bookmarking: bool) -> Vec<Effect> {
        self.hear_storage();
        self.stack.proceed(&mut self.cx);
        self.hear_storage();
        self.explorer.proceed(&mut self.library, &self.stack, &mut self.cx);
        if is_worth_bookmarking {
            self.online.proceed(&mut self.stack, &mut self.cx);
            let bookmark = Bookmark {
                stack: self.stack.bookmark(),
                draft: self.new_game.bookmark(),
                library: self.library.bookmark(),
                explorer: self.explorer.bookmark(),
                course: self.course.bookmark(),
                visit: self.visit,
            };
            bookmark.store(&mut self.cx.storage);
        }
        self.cx.take_effects()
    }

    fn hear_storage(&mut self) {
        let App { cx, stack, library, online, .. } = self;
        while let Some(news) = cx.storage.next_news() {
            match news {
                News::Warning(warning) => cx.messages.warn(warning),
                News::Recovered => cx.messages.withdraw(Topic::Unsaved),
                News::OnBoard(news) => stack.hear(news, cx),
                News::Library(news) => {
                    online.follow_restore(&news, cx);
                    library.hear(news, stack, cx);
                }
                News::Found(_, Purpose::Compare(link), copy) => {
                    links::compare(*link, copy, stack, cx);
                }
                News::Found(_, Purpose::Study, copy) => stack.study_found(copy.as_deref()),
                News::Found(id, Purpose::Library(purpose), copy) => {
                    library.found(&id, purpose, copy, stack, cx);
                }
            }
        }
    }

    fn return_to_bookmark(&mut self) {
        let Some(bookmark) = Bookmark::load(&mut self.cx.storage) else { return };
        self.stack.return_to(bookmark.stack, &mut self.cx);
        self.new_game.return_to(bookmark.draft);
        self.library.return_to(bookmark.library, &self.stack, &mut self.cx);
        self.explorer.return_to(bookmark.explorer);
        self.course.return_to(&bookmark.course);
        self.visit = bookmark.visit;
    }

    /// Everything there is to show.
    pub fn screen(&self) -> Screen {
        let App { cx, stack, course, .. } = self;
        let mut view = stack.view(cx);
        if let Some(study) = stack.layer().and_then(Layer::exploring) {
            self.explorer.show(study, &self.library, &mut view);
        }
        Screen {
            welcome: self.visit.welcome(&view, self.online.way_to_turn(), stack, cx),
            view,
            prefs: cx.prefs(),
            notice: cx.messages.notice(),
            is_unsaved: cx.storage.is_failing(),
            may_hint: !stack.play().contest().forbids_help(),
            lesson_offer: course.lesson_offer(stack, cx).filter(|_| !self.online.is_your_turn()),
            is_learning: stack.layer().is_some_and(Layer::is_learning),
            way_back: stack.way_back(),
            online: self.online.overlay(stack, cx),
            is_your_turn: self.online.is_your_turn(),
            sheet: stack.panel().map(|panel| (panel, self.sheet(panel))),
        }
    }

    /// What a panel shows, or would if it were open.
    pub fn sheet(&self, panel: Panel) -> Sheet {
        let App { cx, stack, new_game, library, share, course, .. } = self;
        let draft = new_game.draft();
        let is_playing = stack.layer().is_none();
        match panel {
            Panel::Menu => Sheet::Menu(Menu {
                endings: if is_playing { stack.play().endings() } else { Vec::new() },
                has_review: is_playing && stack.play().contest().is_over(),
                has_names: is_playing,
                has_homework: matches!(stack.layer(), Some(Layer::Study(_) | Layer::Editor(_))),
            }),
            Panel::NewGame => Sheet::NewGame(Box::new(new_game.form(cx))),
            Panel::Picker => Sheet::Picker(draft.rules),
            Panel::HouseRules => Sheet::HouseRules(new_game.rules_form(share.report(), cx)),
            Panel::EditorGame => Sheet::EditorGame(new_game.rules_form(String::new(), cx)),
            Panel::DraftRules => Sheet::Rules { rules: draft.rules, changeable: true },
            Panel::Rules => Sheet::Rules { rules: *stack.rules(), changeable: is_playing },
            Panel::Moves => Sheet::Moves,
            Panel::Games => Sheet::Games(library.view(&stack.play().contest().save().id)),
            Panel::Share => Sheet::Share(share.form(stack, cx)),
            Panel::Paper => Sheet::Paper(self.paper.form(stack, cx)),
            Panel::Learn => Sheet::Learn(Box::new(course.contents(stack, cx))),
            Panel::Homework => Sheet::Homework(match stack.layer() {
                Some(Layer::Homework(setter)) => setter.form(share.report()),
                Some(_) | None => HomeworkForm::default(),
            }),
            Panel::Names => Sheet::Names(stack.play().name_fields(cx)),
            Panel::Comment => match stack.layer() {
                Some(Layer::Study(study)) => Sheet::Comment(study.comment_form(cx)),
                Some(_) | None => Sheet::Moves,
            },
            Panel::GameInfo => match stack.layer() {
                Some(Layer::Study(study)) => Sheet::GameInfo(study.info_form(cx)),
                Some(_) | None => Sheet::Moves,
            },
            Panel::Online => Sheet::Online(self.online.form(stack, cx)),
            Panel::Resign => Sheet::Question(stack.play().resignation()),
            Panel::Discard => Sheet::Question(Stack::discarding()),
            Panel::Settings => Sheet::Settings,
            Panel::Language => Sheet::Language,
            Panel::Keys => Sheet::Keys,
        }
    }

    /// What to print: the rules if they are open, what was chosen for it, or else the position.
    #[inline(never)]
    pub fn paper(&self) -> Paper {
        self.paper.page(&self.stack, self.new_game.draft(), &self.cx)
    }

    /// Whether the last input may have changed what is shown. A review gets thousands of replies,
    /// and drawing the page for each would take the time that the engine needs.
    pub fn needs_drawing(&self) -> bool {
        self.cx.needs_drawing()
    }

    /// How many things the Back button can close.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// The rules of the game on the board.
    pub fn rules(&self) -> &Rules {
        self.stack.rules()
    }

    /// The latest lines of the live region, oldest first, each with a number of its own.
    pub fn log(&self) -> impl Iterator<Item = &(u32, String)> {
        self.cx.messages.log()
    }
}
