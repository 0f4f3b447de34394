//! Values and mistakes in words.

use mancala_engine::STONE;
use mancala_engine::review::{Mistake, PlainLoss, Scale, Worth};
use mancala_rules::{Game, Side};

use crate::words::Names;
use crate::{about, t};

/// A value in a few characters: `+4` if it is proved, `+3.6` if not, or `Win`.
pub(super) fn brief(scale: Scale, worth: Worth) -> String {
    if !scale.is_measured(worth) {
        return match worth.score {
            ..0 => t!("brief-loss"),
            0 => t!("brief-draw"),
            1.. => t!("brief-win"),
        };
    }
    let tenths = (worth.score.abs() * 10 + STONE / 2) / STONE;
    let sign = match worth.score {
        _ if tenths == 0 => "",
        1.. => "+",
        _ => "−",
    };
    if worth.proved || tenths >= 100 {
        format!("{sign}{}", (tenths + 5) / 10)
    } else {
        t!("value-tenths", sign = sign, whole = tenths / 10, tenths = tenths % 10)
    }
}

/// A value with whether it is proved, which the eye gets from its look.
pub(super) fn spoken(scale: Scale, worth: Worth) -> String {
    t!(if worth.proved { "value-proved" } else { "value-estimated" }, value = brief(scale, worth))
}

/// Who stands better and by how much, given the worth to `side`.
pub(super) fn outlook(names: &Names, game: &Game, side: Side, worth: Worth) -> String {
    let scale = Scale::of(game);
    let counted = game.rules().game().stores_keep_score();
    let stones = ((worth.score.abs() + STONE / 2) / STONE).unsigned_abs();
    let id = match (worth.proved, counted && scale.is_measured(worth)) {
        (true, _) if worth.score == 0 => "outlook-draw",
        (true, true) => "outlook-wins-by",
        (true, false) => "outlook-wins",
        (false, true) if stones > 0 => "outlook-ahead-by",
        (false, false) if scale.standing(worth) != 0 => "outlook-ahead",
        (false, _) => "outlook-level",
    };
    let leader = if worth.score < 0 { !side } else { side };
    about!(names, leader, id, count = stones)
}

/// Whose a mistake was and what it did, in a sentence and as a caption. `played` is its `$move`,
/// and `plain` what a beginner is to be told that it lost.
pub(super) fn harm(
    names: &Names,
    scale: Scale,
    mistake: &Mistake,
    plain: Option<PlainLoss>,
    played: &str,
) -> [String; 2] {
    let (id, count) = match plain {
        Some(PlainLoss::Pieces(count)) => ("harm-plain", count),
        Some(PlainLoss::Game) | None => (harm_id(scale, mistake), mistake.stones.unwrap_or(0)),
    };
    let mover = mistake.mover;
    let proved = proved(mistake);
    [
        about!(names, mover, id, move = played, proved = proved, count = count),
        about!(names, mover, format!("{id}.caption"), proved = proved, count = count),
    ]
}

fn proved(mistake: &Mistake) -> &'static str {
    if mistake.is_proved() { "yes" } else { "no" }
}

fn harm_id(scale: Scale, mistake: &Mistake) -> &'static str {
    match (scale.standing(mistake.best), scale.standing(mistake.played)) {
        (1, -1) if mistake.changed_result => "harm-win-to-loss",
        (1, _) if mistake.changed_result => "harm-win-to-draw",
        _ if mistake.changed_result => "harm-draw-to-loss",
        _ if mistake.stones.is_some() => "harm-cost",
        _ if !scale.is_measured(mistake.played) => "harm-forced-loss",
        _ if !scale.is_measured(mistake.best) => "harm-missed-win",
        _ => "harm-ground",
    }
}

/// Whether its [`harm`] is proved. A forced win or loss is, whatever the other move was worth.
pub(super) fn is_certain(scale: Scale, mistake: &Mistake) -> bool {
    let forced = !scale.is_measured(mistake.best) || !scale.is_measured(mistake.played);
    mistake.is_proved() || forced && !mistake.changed_result
}
