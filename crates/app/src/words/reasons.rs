//! Why a move is good or bad, told from what it does and from the play expected after it.
//!
//! A *line* is a move and those expected to follow, as tokens. No sentence holds a score.

use mancala_records::notation;
use mancala_rules::{Event, Game, Rules, Setting, Side, Turn};

use super::story::Sowing;
use super::{Names, move_name};
use crate::text::{Value, list};
use crate::{about, t};

/// The variables that tell what a turn achieves. Messages select on its `$kind`.
type Achievement = Vec<(&'static str, Value<'static>)>;

/// How many moves of the other player's turn are tried, to see what a move leaves open.
const REPLY_MOVES: usize = 2;

/// The moves that one player makes in a row.
#[derive(Clone)]
struct WholeTurn {
    side: Side,
    moves: usize,
    events: Vec<Event>,
    /// What it adds to their score.
    gain: u32,
}

impl WholeTurn {
    fn new(side: Side) -> WholeTurn {
        WholeTurn { side, moves: 0, events: Vec::new(), gain: 0 }
    }

    /// Plays one more move of it in `game`, if that is legal.
    fn play(&mut self, game: &mut Game, token: &str) -> Option<()> {
        let events = game.preview(token).ok()?;
        game.play(token).ok()?;
        let ply = game.plies().last()?;
        let [before, after] = [ply.before(), ply.after()].map(|it| it.scores()[self.side]);
        self.moves += 1;
        self.gain += (after - before).max(0).unsigned_abs();
        self.events.extend(events);
        Some(())
    }

    /// Adds each way to go on with it in `game` to `found`.
    fn explore(&self, game: &mut Game, found: &mut Vec<WholeTurn>) {
        if self.moves == REPLY_MOVES || game.turn() != Some(Turn::Open(self.side)) {
            return;
        }
        for token in game.legal() {
            let mut longer = self.clone();
            if longer.play(game, &token).is_some() {
                longer.explore(game, found);
                game.undo();
                found.push(longer);
            }
        }
    }

    /// The first three turns of a line: the turn, the reply and the turn after, within a round.
    fn of(game: &Game, line: &[String]) -> Vec<WholeTurn> {
        let (mut game, round) = (game.clone(), game.round());
        let mut turns: Vec<WholeTurn> = Vec::new();
        for token in line {
            let Some(Turn::Open(side)) = game.turn() else { break };
            if turns.last().is_none_or(|turn| turn.side != side) {
                if turns.len() == 3 {
                    break;
                }
                turns.push(WholeTurn::new(side));
            }
            let played = turns.last_mut().and_then(|turn| turn.play(&mut game, token));
            if played.is_none() || game.round() != round {
                break;
            }
        }
        turns.retain(|turn| turn.moves > 0);
        turns
    }

    fn captured(&self) -> u32 {
        Sowing::of(self.side, &self.events).captured
    }

    fn has_captured(&self) -> bool {
        Sowing::of(self.side, &self.events).has_captured()
    }

    fn wins(&self) -> bool {
        let won = |event: &Event| matches!(event, Event::End(end) if end.winner == Some(self.side));
        self.events.iter().any(won)
    }

    /// The best thing that it achieves, if that is anything much.
    fn achievement(&self, names: &Names) -> Option<Achievement> {
        let sowing = Sowing::of(self.side, &self.events);
        let tuzdyk = self.events.iter().find_map(|event| match *event {
            Event::Tuzdyk(pit) => Some(pit),
            _ => None,
        });
        let (kind, mut achievement) = if self.wins() {
            ("win", Vec::new())
        } else if let Some(pit) = tuzdyk {
            ("tuzdyk", vec![("pit", names.pit(pit).into())])
        } else if sowing.has_captured() {
            ("capture", sowing.capture(names).into())
        } else if self.gain > 2 || self.moves > 1 && self.gain > 1 {
            ("store", vec![("count", self.gain.into())])
        } else {
            return None;
        };
        achievement.push(("kind", kind.into()));
        Some(achievement)
    }

    /// How much it hurts the other player, to compare replies by.
    fn weight(&self) -> u32 {
        if self.wins() { u32::MAX } else { self.captured().max(self.gain) }
    }

    /// Whether it does much the same harm as `threat`: over half as much, or to the same pit.
    fn resembles(&self, threat: &WholeTurn) -> bool {
        let [own, threatened] = [self, threat].map(|it| Sowing::of(it.side, &it.events));
        let same_pit = own.captured_from.iter().any(|pit| threatened.captured_from.contains(pit));
        let like_capture = threatened.captured > 0 && own.captured > threatened.captured / 2;
        self.weight() > threat.weight() / 2 || (same_pit || like_capture) && !threat.wins()
    }
}

/// What the other player can do after the turn that `line` begins with, if it has all of that turn.
fn replies(game: &Game, line: &[String], turns: &[WholeTurn]) -> Option<Vec<WholeTurn>> {
    let own = turns.first()?;
    let mut game = game.clone();
    line[..own.moves].iter().try_for_each(|token| game.play(token)).ok()?;
    let mut found = Vec::from_iter(turns.get(1).cloned());
    WholeTurn::new(!own.side).explore(&mut game, &mut found);
    (game.turn() != Some(Turn::Open(own.side))).then_some(found)
}

/// For each rival line that allows a threat which `line` prevents: the rival's turn, and what the
/// reply to it achieves.
fn threats<'a>(
    names: &Names,
    game: &Game,
    line: &[String],
    rivals: &[&'a [String]],
) -> Vec<(&'a [String], Achievement)> {
    let Some(left_open) = replies(game, line, &WholeTurn::of(game, line)) else {
        return Vec::new();
    };
    let threat = |rival: &&'a [String]| {
        let [turn, reply, ..] = &WholeTurn::of(game, rival)[..] else { return None };
        let prevented = !left_open.iter().any(|open| open.resembles(reply));
        Some((&rival[..turn.moves], reply.achievement(names).filter(|_| prevented)?))
    };
    rivals.iter().filter_map(threat).collect()
}

/// Why the first move of `line` is the one to play in `game`, in a sentence or two. `rivals` are
/// the lines of the other moves, best first; there need not be any.
pub fn reason(names: &Names, game: &Game, line: &[String], rivals: &[&[String]]) -> String {
    let turns = WholeTurn::of(game, line);
    let Some(own) = turns.first() else { return t!("reason-secret") };
    let achievement =
        own.achievement(names).filter(|_| own.has_captured() || own.weight() as usize > own.moves);
    if game.legal().len() == 1 {
        return t!("reason-only-move");
    } else if own.events.contains(&Event::Swap) {
        return t!("reason-swap");
    } else if game.preview(&line[0]).is_ok_and(|first| first.contains(&Event::ExtraTurn(own.side)))
    {
        return match achievement {
            Some(achievement) => names.about(own.side, "reason-again-and", &achievement),
            None => about!(names, own.side, "reason-again", pit = &line[0]),
        };
    } else if let Some(achievement) = achievement {
        return names.about(own.side, "reason-gains", &achievement);
    }

    let suffered = turns.get(1).map_or(0, WholeTurn::weight);
    let threats = threats(names, game, line, rivals);
    let is_all_else = threats.len() + 1 == game.legal().len()
        && threats.iter().all(|(_, achievement)| *achievement == threats[0].1);
    let prepared = turns.get(2).filter(|next| next.weight() > suffered);
    match (threats.first(), prepared.and_then(|next| next.achievement(names))) {
        (Some((_, achievement)), _) if is_all_else => {
            names.about(!own.side, "reason-otherwise", achievement)
        }
        (_, Some(achievement)) => names.about(own.side, "reason-prepares", &achievement),
        (Some((turn, achievement)), _) => {
            let rival = [("moves", written(game, turn).into())];
            names.about(!own.side, "reason-unlike", &[&achievement[..], &rival].concat())
        }
        _ => about!(names, own.side, "reason-quiet", prize = prize(game.rules())),
    }
}

/// Moves from a position, as the list of moves has them.
fn written(game: &Game, tokens: &[String]) -> String {
    let mut game = game.clone();
    list(tokens.iter().map_while(|token| {
        game.play(token).ok()?;
        Some(move_name(&notation(&game, game.plies().len() - 1)))
    }))
}

/// `$prize`: how pieces are won by these rules.
pub(crate) fn prize(rules: &Rules) -> &'static str {
    if rules.value(Setting::Capture) == "none" { "store" } else { "capture" }
}

/// What the first move of `line` lets the other player do in reply, if that is anything much.
pub fn punishment(names: &Names, game: &Game, line: &[String]) -> Option<String> {
    let reply = WholeTurn::of(game, line).into_iter().nth(1)?;
    Some(names.about(reply.side, "punishment", &reply.achievement(names)?))
}
