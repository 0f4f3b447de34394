//! A board on one line: South's pits, North's pits, the two stores and the turn, joined by
//! hyphens. This is OGN's `FEN`, extended by a letter after a count for what marks that pit,
//! and by letters for the mandarins and the debt of Ô ăn quan.

use mancala_rules::{Board, Mark, Place, Shape, Side, Turn};

const MARKS: [(char, Mark); 4] =
    [('c', Mark::Closed), ('x', Mark::Tuzdyk), ('h', Mark::House), ('b', Mark::Blocked)];

/// Marks a pit that belongs to the player across the board.
const CONQUERED: char = 'o';

/// Follows a count for the mandarin of South's half and of North's, wherever it is.
const MANDARINS: [char; 2] = ['Q', 'q'];

/// Comes between a store and what its owner owes.
const DEBT: char = 'd';

/// The sign that South's debt and North's have in [`Board::debt`].
const DEBT_SIGN: [i32; 2] = [1, -1];

pub(crate) fn write(board: &Board) -> String {
    let mut text = String::new();
    for pit in board.shape().pits() {
        text += &board.count(Place::Pit(pit)).to_string();
        if let Some(&(letter, _)) = MARKS.iter().find(|&&(_, mark)| board.mark(pit) == Some(mark)) {
            text.push(letter);
        }
        if board.owner(pit) != pit.side() {
            text.push(CONQUERED);
        }
        text.extend(mandarins(board, Place::Pit(pit)));
        text.push('-');
    }
    let [south, north] = Side::ALL.map(|side| write_store(board, side));
    let turn = match board.turn() {
        Some(Turn::Both) => 'B',
        Some(Turn::Open(Side::North) | Turn::Blind) => 'N',
        Some(Turn::Open(Side::South)) | None => 'S',
    };
    text + &format!("{south}-{north}-{turn}")
}

fn mandarins(board: &Board, place: Place) -> impl Iterator<Item = char> {
    let here = Side::ALL.into_iter().filter(move |&home| board.mandarin(home) == Some(place));
    here.map(|home| MANDARINS[home])
}

fn write_store(board: &Board, side: Side) -> String {
    let mut text = board.stores()[side].to_string();
    text.extend(mandarins(board, Place::Store(side)));
    let owed = DEBT_SIGN[side] * i32::from(board.debt());
    if owed > 0 { format!("{text}{DEBT}{owed}") } else { text }
}

/// The board, if the text has the fields of this shape. It may still be an impossible one.
pub(crate) fn read(text: &str, shape: Shape) -> Option<Board> {
    let lowered = text.to_ascii_lowercase();
    let mut fields = lowered.split('-').map(str::trim);
    let mut board = Board::empty(shape);
    // The halves whose mandarin has left its square, and a captor for each mandarin in a store.
    let (mut missing, mut captors) = (Vec::new(), Vec::new());
    for pit in shape.pits() {
        let mut field = fields.next()?;
        if shape.is_end(pit) {
            match field.strip_suffix('q') {
                Some(rest) => field = rest,
                None => missing.push(pit.side()),
            }
        }
        if let Some(rest) = field.strip_suffix(CONQUERED) {
            board.set_owner(pit, !pit.side());
            field = rest;
        }
        if let Some(&(_, mark)) = MARKS.iter().find(|(letter, _)| field.ends_with(*letter)) {
            board.set_mark(pit, Some(mark));
            field = &field[..field.len() - 1];
        }
        board.set_count(Place::Pit(pit), field.parse().ok()?);
    }
    for side in Side::ALL {
        let mut field = fields.next()?;
        if let Some((rest, owed)) = field.split_once(DEBT).filter(|_| shape.has_ends()) {
            let owed = DEBT_SIGN[side] * i32::from(owed.parse::<u16>().ok()?);
            board.set_debt((i32::from(board.debt()) + owed).try_into().ok()?);
            field = rest;
        }
        let count = field.trim_end_matches('q');
        captors.extend(field[count.len()..].chars().map(|_| side));
        board.set_count(Place::Store(side), count.parse().ok()?);
    }
    if missing.len() != captors.len() {
        return None;
    }
    // Case matters only when each player holds a mandarin, to tell whose is whose.
    if text.rfind(MANDARINS[Side::South]) > text.rfind(MANDARINS[Side::North]) {
        captors.reverse();
    }
    for (home, captor) in missing.into_iter().zip(captors) {
        board.set_captor(home, Some(captor));
    }
    board.set_turn(Some(match fields.next()? {
        "s" => Turn::Open(Side::South),
        "n" => Turn::Open(Side::North),
        "b" => Turn::Both,
        _ => return None,
    }));
    fields.next().is_none().then_some(board)
}
