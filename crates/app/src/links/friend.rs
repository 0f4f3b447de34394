//! Comparing a friend's link with this device's copy of the game.

use mancala_records::{Conclusion, Link, Opponent, Save};

use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::input::StackInput;
use crate::messages::Topic;
use crate::play::Play;
use crate::stack::Stack;
use crate::storage::shared_moves;
use crate::t;
use crate::view::Action;

fn sent(link: Link, cx: &Context) -> Contest {
    super::contest(link.id.clone().unwrap_or_default(), link, Opponent::Friend, cx)
}

/// Opens a game played by link, once the device's copy has been looked up.
pub(crate) fn compare(link: Link, copy: Option<Box<Save>>, stack: &mut Stack, cx: &mut Context) {
    let follow = StackInput::FollowLink(link.to_string());
    let sent = sent(link, cx);
    let Some(mut copy) = copy.and_then(|save| Contest::open(*save).ok()) else {
        return stack.open_with(sent, Play::show_last_turn, cx);
    };
    let (known, told) = (copy.game().plies().len(), sent.game().plies().len());
    let shared = shared_moves(copy.save(), sent.save());
    let agrees = shared == Some(known.min(told)) && copy.seat(!copy.near()) == Seat::Remote;
    if agrees && copy.near() == sent.near() {
        let has_moved = told > known && !copy.is_over();
        let notice = catch_up(&mut copy, &sent, cx);
        if has_moved {
            stack.open_with(copy, Play::show_last_turn, cx);
        } else {
            stack.open_game(copy, cx);
        }
        if let Some(id) = notice {
            cx.notify(t!(id));
        }
    } else if agrees && told <= known {
        stack.open_game(copy, cx);
        cx.notify(t!("friend-own-link"));
    } else {
        stack.open_game(copy, cx);
        let text = t!("friend-contradicts", number = shared.map_or(0, |shared| shared + 1));
        cx.messages.notify(Topic::Attempt, text, Some(Action::new(t!("friend-follow"), follow)));
    }
}

/// Adds to the copy what is new in a link that agrees with it. Returns the id of any notice to
/// raise.
fn catch_up(copy: &mut Contest, sent: &Contest, cx: &Context) -> Option<&'static str> {
    let own = copy.near();
    let known = copy.game().plies().len();
    let news = sent.details();
    let before = copy.details().clone();
    let is_older = sent.game().plies().len() < known;
    let moves = sent.game().plies().get(known..).unwrap_or_default();
    if copy.is_over() && !moves.is_empty() {
        return Some("friend-over-here");
    }
    for ply in moves {
        copy.play(ply.token()).expect("the link's game has the same moves");
    }
    copy.change(|details| {
        details.names[!own] = news.names[!own].clone().or(details.names[!own].take());
        if let (Some(clock), Some(theirs)) = (&mut details.clock, news.clock)
            && !moves.is_empty()
        {
            clock.left[!own] = theirs.left[!own];
        }
        if !is_older && details.conclusion.is_none() {
            details.offer = news.offer.filter(|offer| offer.by != own).or(details.offer);
        }
    });
    let ending = news.conclusion.filter(|_| !copy.is_over());
    if let Some(ending) = ending.filter(|&ending| is_agreed(ending, copy)) {
        copy.conclude(ending);
    }
    let has_news = !moves.is_empty()
        || (before.offer, before.conclusion) != (copy.details().offer, copy.details().conclusion);
    if has_news {
        copy.stamp(cx.now().wall);
    }
    if ending.is_some() && !copy.is_over() {
        Some("friend-ending-refused")
    } else if moves.iter().any(|ply| ply.mover() == own) {
        Some("friend-played-for-you")
    } else if has_news {
        None
    } else if is_older {
        Some("friend-older")
    } else if before.offer.is_some_and(|offer| offer.by == own) {
        Some("friend-offer-stands")
    } else {
        Some("friend-seen")
    }
}

/// Whether the friend may end the game so: by giving it up, by accepting what was offered here, or
/// because the result can no longer change.
fn is_agreed(ending: Conclusion, copy: &Contest) -> bool {
    ending.result.winner() == Some(copy.near())
        || copy.offer().is_some_and(|(offer, terms)| offer.by == copy.near() && terms == ending)
        || copy.early_end() == Some(ending)
}

/// Goes on from a link that contradicts the game on the board, and keeps that game under a new id.
pub(crate) fn follow(fragment: &str, stack: &mut Stack, cx: &mut Context) {
    let Ok(link) = fragment.parse::<Link>() else { return };
    let mut copy = stack.play().contest().save().clone();
    if link.id.as_ref() != Some(&copy.id) {
        return super::open(Ok(link), stack, cx);
    }
    let replaced = copy.clone();
    copy.id = cx.game_id();
    cx.storage.keep_apart(copy);
    stack.open_with(sent(link, cx), Play::show_last_turn, cx);
    cx.storage.allow_replacing(replaced);
}
