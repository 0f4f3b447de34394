//! Passing on what is on the board, as a link, a record, a picture or a printed page.

use mancala_records::{Link, Opponent};
use mancala_rules::{Game, Start};

use crate::contest::{Contest, format_warning, record};
use crate::context::Context;
use crate::input::{Content, Effect, Panel, PictureFile, Printout, ShareInput};
use crate::new_game::Draft;
use crate::paper::{self, Paper};
use crate::stack::{Layer, Stack};
use crate::text::sentences;
use crate::{house_rules, library, t};

/// The state of the panel.
#[derive(Debug)]
pub(crate) struct Share {
    content: Option<Content>,
    shows_code: bool,
    printout: Printout,
    report: String,
    /// The page is a file on the device.
    is_file: bool,
    /// What was last sent for copying is a link.
    is_copying_link: bool,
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

/// What the panel of pictures and printed pages shows.
#[derive(Clone, Debug, PartialEq)]
pub struct PaperForm {
    /// What can be printed, each with its name.
    pub printouts: Vec<(Printout, String)>,
    /// The one that is chosen.
    pub printout: Printout,
    /// What that is for.
    pub about: String,
    /// Its page.
    pub paper: Paper,
    /// The position as SVG, as it would be saved.
    pub picture: String,
}

fn printout_message(printout: Printout) -> &'static str {
    match printout {
        Printout::Position => "paper-position",
        Printout::Scoresheet => "paper-scoresheet",
        Printout::Board => "paper-board",
        Printout::Rules => "paper-rules",
    }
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
    let (activity, contest) = (stack.activity(), stack.play().contest());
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
        Content::Game => (link.opponent, link.counted) = (Some(Opponent::Human), true),
        Content::Position => {
            let shown = crate::contest::without_secret(activity.table().game());
            let game = Game::new(rules, Start::Board(shown.board())).ok()?;
            let (name, side) = (link.name, game.turn()?.mover());
            link = Link::new(game);
            (link.name, link.side) = (name, side);
        }
    }
    Some(link)
}

/// The fragment of that link. The turn of an online game is the protocol's to write.
fn fragment(content: Content, stack: &Stack) -> Option<String> {
    let online =
        stack.play().turn_link().filter(|_| content == Content::Turn && stack.layer().is_none());
    online.or_else(|| link(content, stack).map(|link| link.to_string()))
}

/// The game on the board as a contest, with the review's findings if it has them.
fn exported(stack: &Stack, cx: &Context) -> Option<Contest> {
    let save = match stack.layer() {
        _ if stack.activity().fault().is_some() => return None,
        Some(Layer::Study(study)) => study.annotated(),
        Some(_) | None => stack.activity().subject(stack.near(cx)).save,
    };
    Contest::open(save).ok()
}

impl Share {
    pub(crate) fn new(is_file: bool) -> Share {
        Share {
            content: None,
            shows_code: false,
            printout: Printout::default(),
            report: String::new(),
            is_file,
            is_copying_link: false,
        }
    }

    pub(crate) fn reset(&mut self) {
        *self = Share::new(self.is_file);
    }

    pub(crate) fn report(&self) -> String {
        self.report.clone()
    }

    pub(crate) fn form(&self, stack: &Stack, cx: &Context) -> Form {
        use Content::{Game, Position, Puzzle, Rules, Turn};
        let all = [Turn, Game, Puzzle, Position, Rules].into_iter();
        let links: Vec<_> = all.filter_map(|it| Some((it, fragment(it, stack)?))).collect();
        let chosen = links.iter().find(|(content, _)| Some(*content) == self.content);
        let (content, link) = chosen.unwrap_or(&links[0]);
        let fault =
            stack.activity().fault().map(|why| sentences([t!("share-no-position"), why.into()]));
        let exported = exported(stack, cx);
        let has_notes = |it: &Contest| !it.save().notes.is_empty() || !it.save().edits().is_empty();
        let left_out = (*content == Game && exported.as_ref().is_some_and(has_notes))
            .then(|| t!("share-without-notes"));
        let about = [t!(format!("{}.about", message(*content)))].into_iter();
        let about = about.chain(fault).chain(left_out);
        Form {
            contents: links.iter().map(|&(content, _)| (content, t!(message(content)))).collect(),
            content: *content,
            about: sentences(about.chain(self.is_file.then(|| t!("share-from-file")))),
            fragment: link.clone(),
            shows_code: self.shows_code,
            has_record: exported.is_some(),
            record_warning: exported.as_ref().and_then(format_warning),
            report: self.report(),
        }
    }

    pub(crate) fn printout(&self) -> Printout {
        self.printout
    }

    pub(crate) fn paper_form(&self, stack: &Stack, cx: &Context) -> PaperForm {
        use Printout::{Board, Position, Rules, Scoresheet};
        let named = |printout| (printout, t!(printout_message(printout)));
        let view = stack.view(cx);
        PaperForm {
            printouts: [Position, Scoresheet, Board, Rules].map(named).into(),
            printout: self.printout,
            about: t!(format!("{}.about", printout_message(self.printout))),
            paper: Paper::new(self.printout, &view, stack.rules()),
            picture: paper::picture(&view, cx.prefs()),
        }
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
                (self.content, self.is_copying_link) = (Some(content), true);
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
            ShareInput::ChoosePrintout(printout) => self.printout = printout,
            ShareInput::Print => cx.effect(Effect::Print),
            ShareInput::SavePicture(file) => {
                let (game, svg) =
                    (stack.rules().game(), paper::picture(&stack.view(cx), cx.prefs()));
                cx.effect(match file {
                    PictureFile::Png => {
                        Effect::Png { name: format!("{game}.png"), svg, share: false }
                    }
                    PictureFile::Svg => Effect::Download { name: format!("{game}.svg"), text: svg },
                });
            }
            ShareInput::SendResult => {
                if let Some(svg) = paper::result(&stack.view(cx)) {
                    let name = format!("{}.png", stack.rules().game());
                    cx.effect(Effect::Png { name, svg, share: true });
                }
            }
            ShareInput::Export => {
                if let Some(contest) = exported(stack, cx) {
                    library::download(&contest, cx);
                }
            }
            ShareInput::CopyRecord => {
                if let Some(contest) = exported(stack, cx) {
                    self.is_copying_link = false;
                    cx.effect(Effect::Copy(
                        record(&contest, &library::day_begun(contest.save(), cx)).1,
                    ));
                }
            }
            ShareInput::Copied(copied) if stack.panel().is_none() && stack.layer().is_some() => {
                cx.remark(t!(if copied { "share-copied" } else { "share-text-not-copied" }));
            }
            ShareInput::Copied(true) if stack.panel().is_none() && !self.is_file => {
                cx.remark(t!("share-turn-copied"));
            }
            ShareInput::Copied(copied) => {
                if stack.panel().is_none() {
                    stack.show(Panel::Share);
                }
                let is_unsaid = stack.panel() != Some(Panel::Share) && self.is_copying_link;
                let caveat = (self.is_file && is_unsaid).then(|| t!("share-from-file"));
                let report = t!(if copied { "share-copied" } else { "share-not-copied" });
                self.report = sentences([report].into_iter().chain(caveat));
            }
        }
    }
}
