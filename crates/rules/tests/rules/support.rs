//! Positions as text: `South's pits / North's pits / stores / who is to move, or the result`.
//!
//! `|` parts a front row from a back row. `-` is a closed pit and `X` a tuzdyk. After a count, `H`
//! marks a house, `!` a blocked pit and `'` a pit that the other player owns. Each `Q`
//! is a mandarin.

use mancala_rules::{
    AnyPosition, BadPosition, Board, Ending, Event, Game, Illegal, Mark, Place, Rules, Side, Start,
    Turn,
};

/// From words such as `kalah stones=5`.
pub(crate) fn rules(text: &str) -> Rules {
    let mut words = text.split(' ');
    let game = words.next().unwrap().parse().unwrap();
    Rules::with(game, words.map(|word| word.split_once('=').unwrap())).unwrap()
}

pub(crate) fn set_up(named: &str, text: &str) -> Result<Game, BadPosition> {
    let rules = rules(named);
    let parts: Vec<_> = text.split(" / ").collect();
    let mut board = Board::empty(rules.shape());
    let mut missing = Side::ALL.into_iter().filter(|&home| !parts[home as usize].ends_with('Q'));
    for (side, store) in Side::ALL.into_iter().zip(parts[2].split(", ")) {
        board.set_count(Place::Store(side), store.trim_end_matches('Q').parse().unwrap());
        for _ in store.matches('Q') {
            board.set_captor(missing.next().unwrap(), Some(side));
        }
        let words = parts[side as usize].split(' ').filter(|&word| word != "|");
        for (pit, word) in rules.shape().half(side).zip(words) {
            let count = word.trim_end_matches(['-', 'X', 'H', '!', '\'', 'Q']);
            board.set_count(Place::Pit(pit), count.parse().unwrap_or(0));
            match &word[count.len()..] {
                "'" => board.set_owner(pit, !side),
                sign => board.set_mark(pit, SIGNS.iter().find(|s| s.0 == sign).map(|s| s.1)),
            }
        }
    }
    board.set_turn(Some(Side::from_name(parts[3]).map_or(Turn::Both, Turn::Open)));
    Game::new(rules, Start::Board(board))
}

const SIGNS: [(&str, Mark); 4] =
    [("-", Mark::Closed), ("X", Mark::Tuzdyk), ("H", Mark::House), ("!", Mark::Blocked)];

/// The game after some moves from a position, or from the opening if that is `""`.
#[track_caller]
pub(crate) fn played(named: &str, before: &str, moves: &str) -> Game {
    let mut game = if before.is_empty() {
        Game::opening(rules(named))
    } else {
        set_up(named, before).unwrap()
    };
    for token in moves.split_whitespace() {
        if let Err(why) = game.play(token) {
            panic!("{token}: {why}, in {}", text(game.position()));
        }
    }
    game
}

pub(crate) fn text(position: &AnyPosition) -> String {
    let board = position.board();
    let mandarins = |place| "Q".repeat(board.mandarins(place).into());
    let [south, north] = Side::ALL.map(|side| {
        let words = board.shape().half(side).map(|pit| {
            let bar = if board.shape().rows() == 4 && pit.index() == 8 { "| " } else { "" };
            let count = board.count(Place::Pit(pit));
            match SIGNS.iter().find(|sign| Some(sign.1) == board.mark(pit)) {
                Some((sign, Mark::Closed | Mark::Tuzdyk)) => (*sign).to_owned(),
                Some((sign, _)) => format!("{bar}{count}{sign}"),
                None if board.owner(pit) != side => format!("{count}'"),
                None => format!("{bar}{count}{}", mandarins(Place::Pit(pit))),
            }
        });
        words.collect::<Vec<_>>().join(" ")
    });
    let next = match (position.turn(), position.outcome().and_then(|outcome| outcome.winner)) {
        (Some(Turn::Open(side)), _) => side.to_string(),
        (Some(Turn::Both), _) => "both".to_owned(),
        (Some(Turn::Blind), _) => "blind".to_owned(),
        (None, Some(winner)) => format!("{winner} wins"),
        (None, None) => "draw".to_owned(),
    };
    let stores =
        Side::ALL.map(|side| format!("{}{}", board.stores()[side], mandarins(Place::Store(side))));
    format!("{south} / {north} / {} / {next}", stores.join(", "))
}

/// Plays the moves and asserts the position they lead to.
#[track_caller]
pub(crate) fn check(named: &str, before: &str, moves: &str, after: &str) -> Game {
    let game = played(named, before, moves);
    assert_eq!(text(game.position()), after);
    game
}

/// The legal tokens, sorted.
pub(crate) fn legal(game: &Game) -> String {
    let mut tokens = game.legal();
    tokens.sort();
    tokens.join(" ")
}

pub(crate) fn refused(game: &Game, token: &str) -> Option<Illegal> {
    game.preview(token).err()
}

pub(crate) fn ending(game: &Game) -> Option<Ending> {
    game.outcome().map(|outcome| outcome.ending)
}

pub(crate) fn last_events(game: &Game) -> Vec<Event> {
    game.events(game.plies().len() - 1)
}

/// Each decision in a move, as in `Pit A3, RightKichwa A8`.
pub(crate) fn choices(game: &Game, token: &str) -> String {
    let events = game.preview(token).unwrap().into_iter().filter_map(|event| match event {
        Event::Choose { choice, pit, .. } => {
            Some(format!("{choice:?} {}", game.rules().shape().name(pit)))
        }
        _ => None,
    });
    events.collect::<Vec<_>>().join(", ")
}
