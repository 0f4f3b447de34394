//! The Bao notation of the club KIBA: `<` is left, `>` right, `+` a safari and `#` the win.

use mancala_rules::{AnyPosition, Game};

use crate::read::draft::Draft;

pub(in crate::read) const WIN: char = '#';

/// What an arrow means in a namua capture. The club's own account leaves that open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Arrows {
    /// It points at the kichwa where the captured seeds enter, as `L` and `R` do.
    Kichwa,
    /// It points the way that they are sown.
    Sowing,
}

/// Whether arrows give the directions. Beside `L` and `R`, `>` is a safari.
pub(in crate::read) fn is_used(draft: &Draft<'_>) -> bool {
    draft.tags.get("MGN").is_none()
        && draft.words().any(|word| word.contains(['<', '>']))
        && !draft.words().any(has_letter)
}

fn has_letter(word: &str) -> bool {
    word.trim_start_matches(['A', 'B', 'a', 'b'])
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .starts_with(['L', 'R', 'l', 'r'])
}

/// The move in the usual notation. `+` and `#` are understood with or without `arrows`.
pub(in crate::read) fn token(word: &str, arrows: Option<Arrows>, game: &Game) -> String {
    let (left, right) = match arrows {
        Some(Arrows::Sowing) if is_namua_capture(game) => ('R', 'L'),
        Some(_) => ('L', 'R'),
        None => ('<', '>'),
    };
    let usual = |c| match c {
        '<' => left,
        '>' => right,
        '+' => '>',
        other => other,
    };
    word.trim_end_matches(WIN).chars().map(usual).collect()
}

fn is_namua_capture(game: &Game) -> bool {
    let in_namua = game.turn().is_some_and(|turn| game.position().stores()[turn.mover()] > 0);
    in_namua && matches!(game.position(), AnyPosition::Bao(bao) if bao.must_capture())
}
