//! Passing on what is on the board, as a link or a record.

use std::cell::RefCell;

use mancala_records::{Link, Opponent, Save};
use mancala_rules::{Game, Start};

use crate::contest::{Contest, format_warning, record, without_secret};
use crate::context::Context;
use crate::input::{Content, Effect, Panel, ShareInput};
use crate::new_game::Draft;
use crate::stack::{Layer, Stack};
use crate::text::sentences;
use crate::{house_rules, library, t};

/// In the order in which the panel offers them. The last is always there.
const CONTENTS: [Content; 5] =
    [Content::Turn, Content::Game, Content::Puzzle, Content::Position, Content::Rules];

/// The state of the panel.
#[derive(Debug)]
pub(crate) struct Share {
    content: Option<Content>,
    shows_code: bool,
    report: String,
    /// The page is a file on the device.
    is_file: bool,
    /// The text that was last sent to the clipboard is a link, not a record.
    is_copying_link: bool,
    /// The game that was last looked at as a record. Finding its facts replays it, and a clock or
    /// the engine has the panel drawn again and again.
    last_record: RefCell<Option<Box<(Save, RecordFacts)>>>,
}

/// What the panel says of a game's record.
#[derive(Clone, Debug, Default)]
struct RecordFacts {
    can_be_written: bool,
    has_notes: bool,
    format_warning: Option<String>,
}

/// What the panel shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// What there is to share, each with its name.
    pub contents: Vec<(Content, String)>,
    /// The one that is chosen.
    pub content: Content,
    /// What its link does.
    pub about: String,
    /// That link's fragment.
    pub fragment: String,
    /// The link is shown as a QR code.
    pub shows_code: bool,
    /// There is a game to save as a record.
    pub has_record: bool,
    /// That the record's notes do not fit its usual format, if they do not.
    pub record_warning: Option<String>,
    /// What came of the last try.
    pub report: String,
}

fn message(content: Content) -> &'static str {
    match content {
        Content::Turn => "share-turn",
        Content::Game => "share-game",
        Content::Puzzle => "share-puzzle",
        Content::Position => "share-position",
        Content::Rules => "share-rules",
    }
}

/// A link to some content, if what is on the board has that.
fn link(content: Content, stack: &Stack) -> Option<Link> {
    let activity = stack.activity();
    let contest = stack.play().contest();
    let mut link = activity.link();
    let rules = *link.game.rules();
    match content {
        Content::Rules => return Some(house_rules::link(&rules, link.name)),
        _ if activity.fault().is_some() => return None,
        Content::Turn => {
            let is_by_link = stack.layer().is_none() && contest.save().opponent == Opponent::Friend;
            return is_by_link.then(|| contest.link_for(!contest.near()));
        }
        Content::Puzzle => return activity.puzzle_link(),
        Content::Game if activity.puzzle_link().is_some() => return None,
        // With the computer as opponent, the game would move on as soon as it was opened.
        Content::Game => {
            link.opponent = Some(Opponent::Human);
            link.counted = true;
        }
        Content::Position => {
            let shown = without_secret(activity.table().game());
            let game = Game::new(rules, Start::Board(shown.board())).ok()?;
            let name = link.name;
            let side = game.turn()?.mover();
            link = Link::new(game);
            link.name = name;
            link.side = side;
        }
    }
    Some(link)
}

/// The fragment of a link to some content. For a turn of an online game, the protocol writes it.
fn fragment(content: Content, stack: &Stack) -> Option<String> {
    let online =
        stack.play().turn_link().filter(|_| content == Content::Turn && stack.layer().is_none());
    online.or_else(|| link(content, stack).map(|link| link.to_string()))
}

/// The game on the board, with the review's findings if it has them.
fn exported_save(stack: &Stack, cx: &Context) -> Option<Save> {
    if stack.activity().fault().is_some() {
        return None;
    }
    Some(match stack.layer() {
        Some(Layer::Study(study)) => study.annotated(),
        Some(_) | None => stack.activity().subject(stack.near(cx)).save,
    })
}

fn exported(stack: &Stack, cx: &Context) -> Option<Contest> {
    Contest::open(exported_save(stack, cx)?).ok()
}

impl RecordFacts {
    fn of(save: &Save) -> RecordFacts {
        let Ok(contest) = Contest::open(save.clone()) else { return RecordFacts::default() };
        RecordFacts {
            can_be_written: true,
            has_notes: !save.notes.is_empty() || !save.edits().is_empty(),
            format_warning: format_warning(&contest),
        }
    }
}

impl Share {
    pub(crate) fn new(is_file: bool) -> Share {
        Share {
            content: None,
            shows_code: false,
            report: String::new(),
            is_file,
            is_copying_link: false,
            last_record: RefCell::new(None),
        }
    }

    pub(crate) fn reset(&mut self) {
        *self = Share::new(self.is_file);
    }

    pub(crate) fn report(&self) -> String {
        self.report.clone()
    }

    pub(crate) fn form(&self, stack: &Stack, cx: &Context) -> Form {
        let with_link = |content| Some((content, fragment(content, stack)?));
        let links: Vec<_> = CONTENTS.into_iter().filter_map(with_link).collect();
        let chosen = links.iter().find(|(content, _)| Some(*content) == self.content);
        let (content, fragment) = chosen.unwrap_or(&links[0]).clone();
        let record =
            exported_save(stack, cx).map(|save| self.record_facts(save)).unwrap_or_default();

        let mut about = vec![t!(format!("{}.about", message(content)))];
        if let Some(why) = stack.activity().fault() {
            about.extend([t!("share-no-position"), why.to_owned()]);
        }
        if content == Content::Game && record.has_notes {
            about.push(t!("share-without-notes"));
        }
        if self.is_file {
            about.push(t!("share-from-file"));
        }
        Form {
            contents: links.iter().map(|&(content, _)| (content, t!(message(content)))).collect(),
            content,
            about: sentences(about),
            fragment,
            shows_code: self.shows_code,
            has_record: record.can_be_written,
            record_warning: record.format_warning,
            report: self.report(),
        }
    }

    fn record_facts(&self, mut save: Save) -> RecordFacts {
        // A running clock changes the save every second, and none of the facts.
        let mut details = save.details().clone();
        details.clock = None;
        save.set_details(details);
        if let Some((last, facts)) = self.last_record.borrow().as_deref()
            && *last == save
        {
            return facts.clone();
        }
        let facts = RecordFacts::of(&save);
        self.last_record.replace(Some(Box::new((save, facts.clone()))));
        facts
    }

    #[inline(never)]
    pub(crate) fn update(
        &mut self,
        input: ShareInput,
        stack: &mut Stack,
        draft: &Draft,
        cx: &mut Context,
    ) {
        self.report.clear();
        match input {
            ShareInput::Choose(content) => self.content = Some(content),
            ShareInput::Send(content) | ShareInput::Copy(content) => {
                self.content = Some(content);
                self.is_copying_link = true;
                // A share sheet would pass a file's address on without a word of warning.
                let wants_sheet = matches!(input, ShareInput::Send(_)) && !self.is_file;
                let title = wants_sheet.then(|| stack.view(cx).title);
                let link = match stack.panel() {
                    Some(Panel::HouseRules) => {
                        Some(house_rules::link(&draft.rules, draft.rules_name.clone()).to_string())
                    }
                    Some(_) | None => fragment(content, stack),
                };
                if let Some(fragment) = link {
                    cx.effect(Effect::Share { fragment, title });
                }
            }
            ShareInput::ShowCode(shown) => self.shows_code = shown,
            ShareInput::Export => {
                if let Some(contest) = exported(stack, cx) {
                    library::download(&contest, cx);
                }
            }
            ShareInput::CopyRecord => {
                if let Some(contest) = exported(stack, cx) {
                    self.is_copying_link = false;
                    let (_, text) = record(&contest, &library::day_begun(contest.save(), cx));
                    cx.effect(Effect::Copy(text));
                }
            }
            ShareInput::Copied(copied) => self.tell_of_copy(copied, stack, cx),
        }
    }

    /// Says whether the clipboard took the text: in the open panel, or else in the status.
    fn tell_of_copy(&mut self, copied: bool, stack: &mut Stack, cx: &mut Context) {
        if stack.panel().is_none() {
            if stack.layer().is_some() {
                return cx.remark(t!(if copied {
                    "share-copied"
                } else {
                    "share-text-not-copied"
                }));
            }
            if copied && !self.is_file {
                return cx.remark(t!("share-turn-copied"));
            }
            // The panel shows the link, to be copied by hand, and the warning about a file.
            stack.show(Panel::Share);
        }
        let needs_warning =
            self.is_file && self.is_copying_link && stack.panel() != Some(Panel::Share);
        let warning = needs_warning.then(|| t!("share-from-file"));
        let report = t!(if copied { "share-copied" } else { "share-not-copied" });
        self.report = sentences([report].into_iter().chain(warning));
    }
}
