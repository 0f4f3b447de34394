//! Before-and-after pictures of a rule, made by really playing an example.

use mancala_records::Link;
use mancala_rules::{Board, Ending, Game, MoveKind, Pit, Place, Rules, Side, Turn};

use crate::diagram::Diagram;
use crate::families::Example;
use crate::t;
use crate::text::{list, sentences};

/// One move.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The board it is played on.
    pub before: Board,
    /// The pit it starts from.
    pub origin: Option<Pit>,
    /// The board it leads to, unless it is illegal.
    pub after: Option<Board>,
    /// South's score and North's, before and after.
    pub scores: [[i32; 2]; 2],
    /// What it comes to: whose turn it is, or who has won.
    pub caption: String,
    rules: Rules,
}

impl Picture {
    /// What these rules make of an example; nothing if they cannot reach its position.
    pub(crate) fn of(example: Example, rules: &Rules) -> Option<Picture> {
        let (position, token) = example.split_once(' ').unwrap_or(("", example));
        let link = format!("{}&{position}", Link::new(Game::opening(*rules)));
        let mut game = link.parse::<Link>().ok()?.game;
        let (before, round) = (game.board(), game.round());
        let origin = rules.shape().pits().find(|&pit| {
            MoveKind::of(token) == MoveKind::Sow && token.starts_with(&rules.shape().name(pit))
        });
        let legal = game.play(token).is_ok();
        if let (Some(Turn::Blind), Some(pit)) = (game.turn(), origin) {
            game.play(&rules.shape().name(pit.twin())).ok()?;
        }
        let caption = if legal { caption(&game, round) } else { t!("picture-refused") };
        let after = legal.then(|| game.board());
        let scores = [before, game.board()].map(|board| board.scores(rules));
        Some(Picture { before, origin, after, scores, caption, rules: *rules })
    }

    /// The board before the move, and after it unless it is illegal.
    pub fn diagrams(&self) -> (Diagram, Option<Diagram>) {
        let plain = |board| Diagram::new(self.rules, board);
        let after = self.after.map(|after| Diagram { before: Some(self.before), ..plain(after) });
        (Diagram { origin: self.origin, ..plain(self.before) }, after)
    }

    /// The picture in words, for someone who cannot see it.
    pub fn reading(&self) -> String {
        let mut told = Vec::new();
        let boards = [("picture-before", Some(self.before)), ("picture-after", self.after)];
        for ((id, board), scores) in boards.into_iter().zip(self.scores) {
            let Some(board) = board else { continue };
            let shape = board.shape();
            let [near, far] = Side::ALL.map(|side| {
                let pits = shape.half(side).filter(|&pit| !shape.is_end(pit));
                list(pits.map(|pit| board.count(Place::Pit(pit)).to_string()))
            });
            told.push(t!(id, near = near, far = far));
            for (side, id) in Side::ALL.into_iter().zip(["picture-right-end", "picture-left-end"]) {
                let Some(end) = shape.end(side).map(Place::Pit) else { continue };
                told.push(t!(id, count = board.count(end), mandarins = board.mandarins(end)));
            }
            if self.rules.game().stores_keep_score() {
                let [near, far] = scores;
                told.push(t!("picture-stores", near = near, far = far));
            }
        }
        sentences(told)
    }
}

fn caption(game: &Game, round_before: u32) -> String {
    let yours = game.turn().map(Turn::mover) == Some(Side::South);
    t!(
        match game.outcome().map(|outcome| (outcome.winner, outcome.ending)) {
            Some((_, Ending::Akawumbi)) => "picture-akawumbi",
            Some((Some(Side::South), _)) => "picture-you-win",
            Some((Some(Side::North), _)) => "picture-they-win",
            Some((None, _)) => "picture-draw",
            None if game.round() > round_before => "picture-next-round",
            None if game.turn() == Some(Turn::Both) => "picture-both",
            None if yours => "picture-your-turn",
            None => "picture-their-turn",
        },
        game = game.rules().game().name(),
        mover = if yours { "you" } else { "they" },
    )
}
