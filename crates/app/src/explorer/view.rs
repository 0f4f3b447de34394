//! What the explorer shows.

use mancala_records::notation;
use mancala_rules::{Game, MoveKind, Side};

use super::index::{Index, Occurrence, ResultCounts};
use super::{Answer, Explorer};
use crate::activity::Activity;
use crate::coach::Study;
use crate::input::{ExplorerInput, Input, LibraryInput, Tab, TableInput};
use crate::library::{Availability, Library};
use crate::t;
use crate::text::sentences;
use crate::view::coach::{Coach, Pane};
use crate::view::{Action, View};
use crate::words::move_name;

/// How many more games are listed at a time.
const PAGE: usize = 10;

/// The most moves that are listed. Only Omweso's set-ups can be more.
const MOST_MOVES: usize = 30;

/// What the explorer shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExplorerView {
    /// My games and each collection. The one that is counted is `primary`.
    pub sources: Vec<Action>,
    /// The name that is filtered by, as it was typed.
    pub player: String,
    /// It changes when the app clears the filter, so that the page makes the field anew.
    pub field_key: u32,
    /// Names that go with it.
    pub suggestions: Vec<String>,
    /// The sides that the player can have had, once there is one. The chosen one is `primary`.
    pub sides: Vec<Action>,
    /// How many games reach the position, or what is being done.
    pub status: String,
    /// The games are being read or indexed.
    pub is_busy: bool,
    /// How far that has come, in hundredths, if that is known.
    pub percent: Option<u8>,
    /// Whose wins, draws and losses the results are.
    pub results_heading: String,
    /// The moves that were played, the commonest first, and then the engine's best if it was not.
    pub moves: Vec<MoveRow>,
    /// The first games that reach the position.
    pub games: Vec<GameRow>,
    /// Lists more of them, or offers to import some if there are none to count.
    pub action: Option<Action>,
    /// Which games are not counted, if any.
    pub left_out: String,
}

/// A move from the position.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveRow {
    /// In the move list's notation.
    pub name: String,
    /// How many games went on with it, finished or not.
    pub games: usize,
    /// How many of them its player won, drew and lost.
    pub results: [usize; 3],
    /// The engine's value for its player, and whether that is proved.
    pub value: Option<(String, bool)>,
    /// All of that in words.
    pub spoken: String,
    /// Plays it.
    pub input: Input,
}

/// A game that reaches the position.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    /// Its title, players or game.
    pub heading: String,
    /// The rest, in a line.
    pub detail: String,
    /// Opens it at this position.
    pub input: Input,
}

impl Explorer {
    /// Fills in its tab of the study's view.
    #[inline(never)]
    pub(crate) fn show(&self, study: &Study, library: &Library, view: &mut View) {
        if let Some(Coach::Study(findings)) = &mut view.coach {
            findings.pane = Pane::Explorer(Box::new(self.view(study, library)));
        }
    }

    fn view(&self, study: &Study, library: &Library) -> ExplorerView {
        let source = |(id, name): (Option<String>, String)| Action {
            primary: id.as_deref() == library.explored_id(),
            ..Action::new(name, ExplorerInput::Source(id))
        };
        let mut view = ExplorerView {
            sources: library.sources().into_iter().map(source).collect(),
            player: self.filter.player.clone(),
            field_key: self.clearings,
            sides: if self.filter.player.trim().is_empty() { Vec::new() } else { self.sides() },
            status: t!("explorer-reading"),
            ..ExplorerView::default()
        };
        let index = self.index_of(library);
        match (library.availability(), index.zip(self.answer.as_ref())) {
            (Availability::Unavailable, _) => view.status = t!("library-unavailable"),
            (Availability::Reading(percent), _) => {
                view.is_busy = true;
                view.percent = percent;
            }
            (Availability::Ready { total, .. }, None) => {
                view.is_busy = true;
                view.status = t!("explorer-indexing");
                view.percent = Some((index.map_or(0, |it| it.seen) * 100 / total.max(1)) as u8);
            }
            (Availability::Ready { .. }, Some((index, answer))) => {
                show_answer(index, answer, study, library, &mut view);
            }
        }
        view
    }

    fn sides(&self) -> Vec<Action> {
        let choice = |(side, id): (Option<Side>, &str)| Action {
            primary: side == self.filter.side,
            ..Action::new(t!(id), ExplorerInput::Side(side))
        };
        let sides = [
            (None, "explorer-either-side"),
            (Some(Side::South), "explorer-first"),
            (Some(Side::North), "explorer-second"),
        ];
        sides.map(choice).into()
    }
}

fn show_answer(
    index: &Index,
    answer: &Answer,
    study: &Study,
    library: &Library,
    view: &mut ExplorerView,
) {
    if index.by_other_rules > 0 {
        view.left_out = t!("explorer-other-rules", count = index.by_other_rules);
    }
    if index.is_empty() {
        view.status = t!("explorer-empty");
        view.action = Some(Action::new(t!("import"), LibraryInput::Tab(Tab::Files)));
        return;
    }
    let table = study.table();
    let occurrences = &answer.statistics.occurrences;
    view.status = t!("explorer-count", count = occurrences.len());
    view.suggestions.clone_from(&answer.suggestions);
    if let Some(turn) = table.game().turn().filter(|_| !answer.statistics.moves.is_empty()) {
        let first = if turn.mover() == Side::South { "first" } else { "second" };
        view.results_heading = t!("explorer-results", mover = first);
        view.moves = move_rows(&answer.statistics.moves, turn.mover(), study);
    }
    let row = |(index, occurrence): (usize, &Occurrence)| {
        let (heading, detail) = library.brief_at(occurrence.place)?.lines();
        Some(GameRow { heading, detail, input: ExplorerInput::Visit(index).into() })
    };
    let shown = PAGE * (answer.pages + 1);
    view.games = occurrences.iter().enumerate().take(shown).filter_map(row).collect();
    view.action =
        (shown < occurrences.len()).then(|| Action::new(t!("library-more"), ExplorerInput::More));
}

fn move_rows(played: &[(String, ResultCounts)], mover: Side, study: &Study) -> Vec<MoveRow> {
    let values = study.values();
    let mut game = study.table().game().clone();
    let played = played.iter().take(MOST_MOVES).map(|(token, results)| (&**token, *results));
    let best = values.first().map(|best| (best.0, ResultCounts::default()));
    let unplayed = best.filter(|best| played.clone().all(|it| it.0 != best.0));
    let row = |(token, ResultCounts { games, wins, draws }): (&str, ResultCounts)| {
        let name = name_of(token, &mut game)?;
        let results @ [won, drawn, lost] = [wins[mover], draws, wins[!mover]];
        let value = values.iter().find(|it| it.0 == token).map(|it| (it.1.clone(), it.2));
        let counts =
            t!("explorer-move", move = &name, count = games, won = won, drawn = drawn, lost = lost);
        let worth = value.as_ref().map(|(value, is_proved)| {
            t!(if *is_proved { "explorer-proved" } else { "explorer-estimated" }, value = value)
        });
        let spoken = sentences([counts].into_iter().chain(worth));
        let input = TableInput::Move(token.to_owned()).into();
        Some(MoveRow { name, games, results, value, spoken, input })
    };
    played.chain(unplayed).filter_map(row).collect()
}

/// What a move from the end of `game` is called. The game is left as it was.
fn name_of(token: &str, game: &mut Game) -> Option<String> {
    game.play(token).ok()?;
    let written = notation(game, game.plies().len() - 1);
    game.undo();
    // A move list has one word for every set-up, but here they must be told apart.
    Some(match MoveKind::of(token) {
        MoveKind::SetUp => written.trim_start_matches('=').replace(',', " "),
        _ => move_name(&written),
    })
}
