//! The headers `opening` and `takasia` of Jeroen Donkers' Bao program.

use mancala_rules::{Board, Game, GameId, Mark, Pit, Place, Rules, Side, Start, Turn};

use crate::read::Problem;
use crate::read::draft::Draft;
use crate::text::excerpt;

const HOUSE: usize = 4;
const NOTHING_BLOCKED: u8 = 255;

/// The game of Bao that the headers describe.
pub(in crate::read) fn begin(draft: &Draft<'_>) -> Result<Game, Problem> {
    let bad = |name, value: &str| Problem::Tag { name, value: excerpt(value) };
    let takasia = match draft.tags.get("takasia").unwrap_or("").to_ascii_lowercase().as_str() {
        "" | "yes" | "true" | "on" => "true",
        "no" | "false" | "off" => "false",
        other => return Err(bad("takasia", other)),
    };
    let rules = Rules::with(GameId::Bao, [("takasia", takasia)])?;
    let learners = Game::opening(Rules::new(GameId::BaoKujifunza));
    let board = match draft.tags.get("opening").unwrap_or("") {
        novice if novice.eq_ignore_ascii_case("novice") => learners.board(),
        text if text.contains('|') => board(text, rules).ok_or_else(|| bad("opening", text))?,
        // `official`, or what the players call their first moves.
        _ => return Ok(Game::opening(rules)),
    };
    // The program lets beginners use takasia, which Bao la Kujifunza does not know.
    let blocks = takasia == "true" && draft.words().any(|word| word.contains("**"));
    Ok(match Game::opening(rules) {
        usual if usual.board() == board => usual,
        _ if learners.board() == board && !blocks => learners,
        _ => Game::new(rules, Start::Board(board))?,
    })
}

/// Reads `[ b8..b1 | a8..a1 | A1..A8 | B1..B8 | hands | houses | blocked pit | mover ]`.
fn board(text: &str, rules: Rules) -> Option<Board> {
    let fields: Vec<_> = text.trim_matches(['[', ']']).split('|').collect();
    let [b, a, front, back, hands, houses, blocked, mover] = fields[..] else { return None };
    let mut board = Board::empty(rules.shape());
    for (side, rows) in [(Side::South, [front, back]), (Side::North, [a, b])] {
        let mut rows = [counts::<8>(rows[0])?, counts(rows[1])?];
        if side == Side::North {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        for (pit, &count) in rules.shape().half(side).zip(rows.as_flattened()) {
            board.set_count(Place::Pit(pit), count);
        }
        board.set_count(Place::Store(side), counts::<2>(hands)?[side]);
        match houses.split_whitespace().nth(side as usize)? {
            "T" | "t" => board.set_mark(Pit::new(side, HOUSE), Some(Mark::House)),
            "F" | "f" => {}
            _ => return None,
        }
    }
    let mover = *Side::ALL.get(usize::from(counts::<1>(mover)?[0]))?;
    board.set_turn(Some(Turn::Open(mover)));
    match counts(blocked)? {
        [NOTHING_BLOCKED] => {}
        [index @ 0..8] => board.set_mark(Pit::new(mover, index.into()), Some(Mark::Blocked)),
        _ => return None,
    }
    Some(board)
}

fn counts<const N: usize>(text: &str) -> Option<[u8; N]> {
    let counts: Option<Vec<u8>> = text.split_whitespace().map(|count| count.parse().ok()).collect();
    counts?.try_into().ok()
}
