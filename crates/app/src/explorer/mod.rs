//! The opening explorer: what was played from the position of a study, in My games or a collection.

mod index;
mod view;

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::activity::Activity;
use crate::coach::Study;
use crate::context::Context;
use crate::input::ExplorerInput;
use crate::library::{Availability, Library, ListVersion};
use crate::stack::{Layer, Stack};
use index::{Filter, Index, Statistics};
pub use view::{ExplorerView, GameRow, MoveRow};

/// How many names are offered for the filter.
const SUGGESTIONS: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Explorer {
    filter: Filter,
    /// How often the filter has been cleared for the player.
    clearings: u32,
    /// The library's lists have been read again since the game in progress last had the board.
    is_fresh: bool,
    /// The index, and the list that it was built from.
    index: Option<(ListVersion, Index)>,
    /// The timer of the next slice of indexing.
    timer: Option<u32>,
    /// Worked out once for each position, as the engine has the page drawn far more often.
    answer: Option<Answer>,
}

#[derive(Debug)]
struct Answer {
    /// The key of the position.
    key: u64,
    statistics: Statistics,
    suggestions: Vec<String>,
    /// How often the list of games has been lengthened.
    pages: usize,
}

/// The filter: the player, and their side.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ExplorerBookmark(String, Option<Side>);

impl Explorer {
    #[inline(never)]
    pub(crate) fn update(
        &mut self,
        input: ExplorerInput,
        library: &mut Library,
        stack: &mut Stack,
        cx: &mut Context,
    ) {
        match input {
            ExplorerInput::Open(source) => {
                library.choose(source);
                self.filter = Filter::default();
                self.answer = None;
                self.clearings += 1;
                stack.explore_opening(library.commonest_rules().unwrap_or(*stack.rules()), cx);
            }
            ExplorerInput::Source(source) => library.choose(source),
            ExplorerInput::Player(player) => {
                self.filter.player = player;
                self.answer = None;
            }
            ExplorerInput::Side(side) => {
                self.filter.side = side;
                self.answer = None;
            }
            ExplorerInput::More => {
                if let Some(answer) = &mut self.answer {
                    answer.pages += 1;
                }
            }
            ExplorerInput::Visit(index) => {
                let answer = self.answer_from(library);
                if let Some(occurrence) = answer.and_then(|it| it.statistics.occurrences.get(index))
                {
                    library.study(occurrence.place, occurrence.played, cx);
                }
            }
            ExplorerInput::Step(timer) => {
                self.timer.take_if(|own| *own == timer);
            }
        }
    }

    /// Does what is due. Called after every input, while a game is played too.
    pub(crate) fn proceed(&mut self, library: &mut Library, stack: &Stack, cx: &mut Context) {
        if stack.layer().is_none() {
            self.is_fresh = false;
        }
        // A panel may be changing the library's lists.
        if stack.panel().is_none()
            && let Some(study) = stack.layer().and_then(Layer::exploring)
        {
            self.follow(study, library, cx);
        }
    }

    pub(crate) fn bookmark(&self) -> ExplorerBookmark {
        ExplorerBookmark(self.filter.player.clone(), self.filter.side)
    }

    pub(crate) fn return_to(&mut self, ExplorerBookmark(player, side): ExplorerBookmark) {
        self.filter = Filter { player, side };
    }

    /// Takes the next step towards an answer for the position on the board.
    #[inline(never)]
    fn follow(&mut self, study: &Study, library: &mut Library, cx: &mut Context) {
        let game = study.table().game();
        if !self.is_fresh {
            self.is_fresh = true;
            library.refresh(cx);
        }
        library.fetch_explored(cx);
        let Availability::Ready { version, total } = library.availability() else { return };
        let rules = *game.rules();
        if self.index.as_ref().is_none_or(|(of, index)| *of != version || !index.serves(&rules)) {
            self.index = Some((version, Index::new(rules)));
            self.answer = None;
        }
        if self.timer.is_some() {
            return;
        }
        let Some((_, index)) = &mut self.index else { return };
        index.extend(total, |place| library.brief_at(place));
        let key = game.position().key();
        if index.seen < total {
            self.timer = Some(cx.timer(0, ExplorerInput::Step));
        } else if self.answer.as_ref().is_none_or(|answer| answer.key != key) {
            let statistics = index.look_up(key, &self.filter);
            let suggestions = index.suggestions(&self.filter.player, SUGGESTIONS);
            self.answer = Some(Answer { key, statistics, suggestions, pages: 0 });
            cx.set_needs_drawing(true);
        }
    }

    /// The index, unless the library's list has changed since it was begun.
    fn index_of(&self, library: &Library) -> Option<&Index> {
        let (of, index) = self.index.as_ref()?;
        matches!(library.availability(), Availability::Ready { version, .. } if version == *of)
            .then_some(index)
    }

    fn answer_from(&self, library: &Library) -> Option<&Answer> {
        self.index_of(library).and(self.answer.as_ref())
    }
}
