//! Why a move is good or bad, told from what it does and from the play expected after it.
//!
//! A *line* is a move and those expected to follow, as tokens. No sentence holds a score.

use mancala_rules::{Event, Game, Side, Turn};

use super::story::Sowing;
use super::{Names, move_value};
use crate::text::Value;
use crate::{about, t};

/// The variables that tell what a turn achieves. Messages select on its `$kind`.
type Deed = Vec<(&'static str, Value<'static>)>;

/// The moves that one player makes in a row.
struct Spell {
    side: Side,
    moves: usize,
    events: Vec<Event>,
    /// What it adds to their store.
    gain: u8,
}

impl Spell {
    /// The first three spells of a line: the turn, the reply and the turn after, within a round.
    fn of(game: &Game, line: &[String]) -> Vec<Spell> {
        let (mut game, round) = (game.clone(), game.round());
        let mut spells: Vec<Spell> = Vec::new();
        for token in line {
            let (Some(Turn::Open(side)), Ok(events)) = (game.turn(), game.preview(token)) else {
                break;
            };
            if spells.last().is_none_or(|spell| spell.side != side) {
                if spells.len() == 3 {
                    break;
                }
                spells.push(Spell { side, moves: 0, events: Vec::new(), gain: 0 });
            }
            let (Ok(()), Some(spell), Some(ply)) =
                (game.play(token), spells.last_mut(), game.plies().last())
            else {
                break;
            };
            spell.moves += 1;
            spell.gain += ply.after().stores()[side].saturating_sub(ply.before().stores()[side]);
            spell.events.extend(events);
            if game.round() != round {
                break;
            }
        }
        spells
    }

    fn captured(&self) -> u32 {
        Sowing::of(self.side, &self.events).captured
    }

    fn wins(&self) -> bool {
        let won = |event: &Event| matches!(event, Event::End(end) if end.winner == Some(self.side));
        self.events.iter().any(won)
    }

    /// The best thing that it achieves, if that is anything much.
    fn deed(&self, names: &Names) -> Option<Deed> {
        let sowing = Sowing::of(self.side, &self.events);
        let tuzdyk = self.events.iter().find_map(|event| match *event {
            Event::Tuzdyk(pit) => Some(pit),
            _ => None,
        });
        let (kind, mut deed) = if self.wins() {
            ("win", Vec::new())
        } else if let Some(pit) = tuzdyk {
            ("tuzdyk", vec![("pit", names.pit(pit).into())])
        } else if sowing.captured > 0 {
            ("capture", sowing.capture(names).into())
        } else if self.gain > 2 || self.moves > 1 && self.gain > 1 {
            ("store", vec![("count", self.gain.into())])
        } else {
            return None;
        };
        deed.push(("kind", kind.into()));
        Some(deed)
    }

    /// How much it hurts the other player, to compare replies by.
    fn weight(&self) -> u32 {
        if self.wins() { u32::MAX } else { self.captured().max(self.gain.into()) }
    }
}

/// Why the first move of `line` is the one to play in `game`, in a sentence or two. `rivals` are
/// the lines of the other moves, best first; there need not be any.
pub fn reason(names: &Names, game: &Game, line: &[String], rivals: &[&[String]]) -> String {
    let spells = Spell::of(game, line);
    let Some(own) = spells.first() else { return t!("reason-secret") };
    let deed = own.deed(names).filter(|_| own.moves == 1 || own.weight() as usize > own.moves);
    if game.legal().len() == 1 {
        return t!("reason-only-move");
    } else if own.events.contains(&Event::Swap) {
        return t!("reason-swap");
    } else if game.preview(&line[0]).is_ok_and(|first| first.contains(&Event::ExtraTurn(own.side)))
    {
        return match deed {
            Some(deed) => names.about(own.side, "reason-again-and", &deed),
            None => about!(names, own.side, "reason-again", move = move_value(&line[0])),
        };
    } else if let Some(deed) = deed {
        return names.about(own.side, "reason-gains", &deed);
    }

    let suffered = spells.get(1).map_or(0, Spell::weight);
    let threats: Vec<(&String, Deed)> = (rivals.iter())
        .filter_map(|rival| {
            let reply = Spell::of(game, rival).into_iter().nth(1)?;
            Some((&rival[0], reply.deed(names).filter(|_| reply.weight() > suffered)?))
        })
        .collect();
    let prepared = spells.get(2).filter(|next| next.weight() > suffered);
    match (threats.first(), prepared.and_then(|next| next.deed(names))) {
        (Some((_, deed)), _) if threats.len() == rivals.len() => {
            names.about(!own.side, "reason-otherwise", deed)
        }
        (_, Some(deed)) => names.about(own.side, "reason-prepares", &deed),
        (Some((rival, deed)), _) => {
            let rival = [("move", move_value(rival).into())];
            names.about(!own.side, "reason-unlike", &[&deed[..], &rival].concat())
        }
        _ => about!(names, own.side, "reason-quiet"),
    }
}

/// What the first move of `line` lets the other player do in reply, if that is anything much.
pub fn punishment(names: &Names, game: &Game, line: &[String]) -> Option<String> {
    let reply = Spell::of(game, line).into_iter().nth(1)?;
    Some(names.about(reply.side, "punishment", &reply.deed(names)?))
}
