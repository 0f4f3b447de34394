//! A board on one line: South's pits, North's pits, the two stores and the turn, joined by
//! hyphens. This is OGN's `FEN`, extended by a letter after a count for what marks that pit.

use mancala_rules::{Board, Mark, Place, Shape, Side, Turn};

const MARKS: [(char, Mark); 4] =
    [('c', Mark::Closed), ('x', Mark::Tuzdyk), ('h', Mark::House), ('b', Mark::Blocked)];

/// Marks a pit that belongs to the player across the board.
const CONQUERED: char = 'o';

pub(crate) fn write(board: &Board) -> String {
    let mut text = String::new();
    for pit in board.shape().pits() {
        text += &board.count(Place::Pit(pit)).to_string();
        text.extend(MARKS.iter().find(|(_, mark)| board.mark(pit) == Some(*mark)).map(|m| m.0));
        text.extend((board.owner(pit) != pit.side()).then_some(CONQUERED));
        text.push('-');
    }
    let [south, north] = board.stores();
    let turn = match board.turn() {
        Some(Turn::Both) => 'B',
        Some(Turn::Open(Side::North) | Turn::Blind) => 'N',
        Some(Turn::Open(Side::South)) | None => 'S',
    };
    text + &format!("{south}-{north}-{turn}")
}

/// The board, if the text has the fields of this shape. It may still be an impossible one.
pub(crate) fn read(text: &str, shape: Shape) -> Option<Board> {
    let text = text.to_ascii_lowercase();
    let mut fields = text.split('-').map(str::trim);
    let mut board = Board::empty(shape);
    for pit in shape.pits() {
        let mut field = fields.next()?;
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
        board.set_count(Place::Store(side), fields.next()?.parse().ok()?);
    }
    board.set_turn(Some(match fields.next()? {
        "s" => Turn::Open(Side::South),
        "n" => Turn::Open(Side::North),
        "b" => Turn::Both,
        _ => return None,
    }));
    fields.next().is_none().then_some(board)
}
