//! PlayStrategy's squares and FEN. Files run from South's left, and rank 1 is South's row.

use mancala_rules::{Board, Mark, Pit, Place, Shape, Side, Turn};

use crate::spelling::is_square_move;

/// The pits where a move such as `f1e2` begins and ends.
pub(in crate::read) fn pits(word: &str, shape: Shape) -> Option<[Pit; 2]> {
    let pit = |square: &[u8]| {
        let side = if square[1] == b'1' { Side::South } else { Side::North };
        pit_at(side, usize::from(square[0].to_ascii_lowercase() - b'a'), shape)
    };
    let (from, to) = is_square_move(word).then(|| word.as_bytes().split_at(2))?;
    Some([pit(from)?, pit(to)?])
}

fn pit_at(side: Side, file: usize, shape: Shape) -> Option<Pit> {
    let from_right = shape.columns().checked_sub(file + 1)?;
    Some(Pit::new(side, if side == Side::South { file } else { from_right }))
}

/// Reads a FEN such as `2S,4,1S/1S,t,3,1S 21 21 N 50`: North's row and South's, the stores, the
/// turn and the move number. `2S` is two stones, a bare number a run of empty pits, `t` a tuzdyk.
pub(in crate::read) fn board(fen: &str, shape: Shape) -> Option<Board> {
    let fen = fen.to_ascii_lowercase();
    let mut fields = fen.split([' ', '_']);
    let (north, south) = fields.next()?.split_once('/').filter(|_| shape.rows() == 2)?;
    let mut board = Board::empty(shape);
    for (side, row) in [(Side::South, south), (Side::North, north)] {
        let mut file = 0;
        for cell in row.split(',') {
            let pit = pit_at(side, file, shape)?;
            file += 1;
            match cell.strip_suffix('s') {
                Some(count) => board.set_count(Place::Pit(pit), count.parse().ok()?),
                None if cell == "t" => board.set_mark(pit, Some(Mark::Tuzdyk)),
                None => file += usize::from(cell.parse::<u8>().ok()?.checked_sub(1)?),
            }
        }
        if file != shape.columns() {
            return None;
        }
        board.set_count(Place::Store(side), fields.next()?.parse().ok()?);
    }
    board.set_turn(Some(Turn::Open(match fields.next()? {
        "s" => Side::South,
        "n" => Side::North,
        _ => return None,
    })));
    Some(board)
}

/// Whether a line has the form of such a FEN.
pub(in crate::read) fn is_fen(line: &str) -> bool {
    let rows = line.split(' ').next().unwrap_or("");
    rows.contains('/')
        && rows.contains("S,")
        && rows.chars().all(|c| c.is_ascii_digit() || "St,/".contains(c))
}
