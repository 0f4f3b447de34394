//! Pictures and printed pages, and the panel that chooses one.

mod page;
mod picture;

use crate::context::Context;
use crate::input::{Effect, Panel, PaperInput, PictureFile, Printout};
use crate::new_game::Draft;
use crate::stack::Stack;
use crate::t;
pub use page::{Body, Paper};

const PRINTOUTS: [Printout; 4] =
    [Printout::Position, Printout::Scoresheet, Printout::Board, Printout::Rules];

/// The state of the panel.
#[derive(Debug, Default)]
pub(crate) struct PaperPanel {
    printout: Printout,
}

/// What the panel shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// What can be printed, each with its name.
    pub printouts: Vec<(Printout, String)>,
    /// The one that is chosen.
    pub printout: Printout,
    /// What that is for.
    pub about: String,
    /// How it looks.
    pub preview: Preview,
}

/// What the panel shows of the chosen printout.
#[derive(Clone, Debug, PartialEq)]
pub enum Preview {
    /// The position as SVG, as it would be saved.
    Picture(String),
    /// The page as it would be printed.
    Page(Paper),
}

fn message(printout: Printout) -> &'static str {
    match printout {
        Printout::Position => "paper-position",
        Printout::Scoresheet => "paper-scoresheet",
        Printout::Board => "paper-board",
        Printout::Rules => "paper-rules",
    }
}

impl PaperPanel {
    #[inline(never)]
    pub(crate) fn update(&mut self, input: PaperInput, stack: &Stack, cx: &mut Context) {
        let game = stack.rules().game();
        match input {
            PaperInput::Choose(printout) => self.printout = printout,
            PaperInput::Print => cx.effect(Effect::Print),
            PaperInput::SavePicture(file) => {
                let svg = picture::of_position(&stack.view(cx), cx.prefs());
                cx.effect(match file {
                    PictureFile::Png => {
                        Effect::Png { name: format!("{game}.png"), svg, share: false }
                    }
                    PictureFile::Svg => Effect::Download { name: format!("{game}.svg"), text: svg },
                });
            }
            PaperInput::SendResult => {
                if let Some(svg) = picture::of_result(&stack.view(cx)) {
                    cx.effect(Effect::Png { name: format!("{game}.png"), svg, share: true });
                }
            }
        }
    }

    pub(crate) fn form(&self, stack: &Stack, cx: &Context) -> Form {
        Form {
            printouts: PRINTOUTS.map(|printout| (printout, t!(message(printout)))).into(),
            printout: self.printout,
            about: t!(format!("{}.about", message(self.printout))),
            preview: match self.printout {
                Printout::Position => {
                    Preview::Picture(picture::of_position(&stack.view(cx), cx.prefs()))
                }
                printout => Preview::Page(of_board(printout, stack, cx)),
            },
        }
    }

    /// What to print: the rules if they are open, what is chosen in this panel, or else the position.
    pub(crate) fn page(&self, stack: &Stack, draft: &Draft, cx: &Context) -> Paper {
        match stack.panel() {
            Some(Panel::DraftRules | Panel::HouseRules) => {
                let name = draft.rules_name.as_deref();
                Paper::new(Printout::Rules, &stack.view(cx), &draft.rules, name)
            }
            Some(Panel::Rules) => of_board(Printout::Rules, stack, cx),
            Some(Panel::Paper) => of_board(self.printout, stack, cx),
            Some(_) | None => of_board(Printout::Position, stack, cx),
        }
    }
}

/// A page for the game on the board.
fn of_board(printout: Printout, stack: &Stack, cx: &Context) -> Paper {
    let name = stack.activity().link().name;
    Paper::new(printout, &stack.view(cx), stack.rules(), name.as_deref())
}
