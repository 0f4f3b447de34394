//! Opening a link.

mod friend;

use mancala_records::{BadLink, Link, Opponent, Save, View};
use mancala_rules::{Game, Start};

use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::input::PageInput;
use crate::messages::Topic;
use crate::new_game::Draft;
use crate::stack::Stack;
use crate::storage::{Purpose, digest};
use crate::view::Action;
use crate::{learn, online, t, words};
pub(crate) use friend::{compare, follow};

/// The prefix of the id of a game that a link brought with moves or a start of its own.
const LINKED: &str = "1-";

/// Opens a fragment, or says why not. False if it holds nothing to open.
pub(crate) fn open_fragment(fragment: &str, stack: &mut Stack, cx: &mut Context) -> bool {
    if online::take_link(fragment, cx) {
        return true;
    }
    let link = fragment.parse();
    let is_empty = matches!(link, Err(BadLink::Empty));
    open(link, stack, cx);
    !is_empty
}

/// Opens what a fragment was parsed to, or says why not.
fn open(link: Result<Link, BadLink>, stack: &mut Stack, cx: &mut Context) {
    let link = match link {
        Ok(link) if link.opponent == Some(Opponent::Online) && cx.site_relays.is_none() => {
            return cx.notify(t!("online-left-out"));
        }
        Ok(link) => link,
        Err(BadLink::Empty) => return,
        Err(why) => return refuse(&why, cx),
    };
    match link.id.clone().filter(|_| link.opponent == Some(Opponent::Friend)) {
        Some(id) => cx.storage.find(&id, Purpose::Compare(Box::new(link))),
        None if link.puzzle.is_some() || link.homework.is_some() => {
            learn::open_link(&link, stack, cx);
        }
        None => open_game(link, stack, cx),
    }
}

/// The id of a game that a link brought under way. The same content always gives the same id.
pub(crate) fn linked_id(content: &str) -> String {
    format!("{LINKED}{:x}", digest(content))
}

/// Whether a game was opened from a link that had it under way, so that it may be anyone's.
pub(crate) fn is_linked(save: &Save) -> bool {
    save.id.starts_with(LINKED)
}

fn refuse(why: &BadLink, cx: &mut Context) {
    let action = match why {
        BadLink::Move { legal, .. } | BadLink::Cut { legal, .. } => {
            Some(Action::new(t!("link-open-legal"), PageInput::Link(legal.to_string())))
        }
        _ => None,
    };
    cx.messages.notify(Topic::Attempt, words::bad_link(why), action);
}

fn open_game(mut link: Link, stack: &mut Stack, cx: &mut Context) {
    let analyse = link.view.take() == Some(View::Analysis);
    let opponent = link.opponent.unwrap_or(match stack.play().contest().save().opponent {
        // A game that is only to be looked at must not be moved in by the computer.
        _ if analyse => Opponent::Human,
        Opponent::Friend | Opponent::Online => Draft::default().opponent(),
        usual => usual,
    });
    let is_opening = link.game.plies().is_empty() && !matches!(link.game.start(), Start::Board(_));
    if is_opening || Seat::facing(opponent) == Seat::Remote {
        // A link to house rules with a random start leaves the dealing to whoever opens it.
        if is_opening && *link.game.start() == Start::default() {
            let start = Start::Opening { deal: cx.random() };
            link.game = Game::new(*link.game.rules(), start).unwrap_or(link.game);
        }
        let contest = contest(cx.game_id(), link, opponent, cx);
        stack.open_game(contest, cx);
    } else {
        // The id comes from the content, so that opening a link twice lists its game once.
        let id = linked_id(&format!("{link} {opponent}"));
        let contest = contest(id, link, opponent, cx);
        stack.open_linked_game(contest, cx);
    }
    if analyse {
        stack.study_board(false, cx);
    }
}

/// A link's game, played by the people who are seated here unless it names others.
pub(crate) fn contest(id: String, mut link: Link, opponent: Opponent, cx: &Context) -> Contest {
    let near = link.side;
    let far_seat = Seat::facing(opponent);
    let mut movers = link.game.plies().iter().map(|ply| ply.mover());
    let has_moves = movers.any(|mover| mover == near || far_seat != Seat::Remote);
    let [own, other] = cx.storage.documents().players.seated();
    let details = &mut link.details;
    if far_seat != Seat::Here {
        details.names[near] = details.names[near].take().or(own);
    } else if !has_moves && details.names == [None, None] {
        details.names[near] = own;
        details.names[!near] = other;
    }
    // A game counts as helped if the link hands the player moves, a lead in time or a result.
    let has_odds = details.clock.is_some_and(|clock| clock.left[near] > clock.left[!near]);
    let is_favoured = far_seat != Seat::Remote && (has_odds || details.offer.is_some());
    details.helped = has_moves || is_favoured || details.conclusion.is_some();
    Contest::of_link(id, link, opponent, cx.now().wall)
}

/// The fragment of a link that stands in a message, perhaps among other words.
pub(crate) fn find_in(text: &str) -> Option<&str> {
    // A record may cite a link in its tags.
    if !text.contains('#') || text.lines().any(is_tag) {
        return None;
    }
    let is_alone = !text.trim().contains(char::is_whitespace);
    let mut fragments = text.split_whitespace().filter_map(fragment_of);
    fragments
        .find(|it| it.contains(if is_alone { "=" } else { "game=" }) || it.starts_with("online="))
}

/// A line such as `[Event "Final"]`, but not a chat's `[12:01]` or Markdown's `[our game](…)`.
fn is_tag(line: &str) -> bool {
    let name = line
        .trim_start()
        .strip_prefix('[')
        .and_then(|rest| rest.trim_start().split_once([' ', '\t', '"']));
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains(']');
    name.is_some_and(|(name, rest)| is_name(name) && !rest.contains("]("))
}

/// What follows the `#` in a word, without the punctuation or markup around a link.
fn fragment_of(word: &str) -> Option<&str> {
    const AFTER: &str = ").],;:!?'`’”»…。，、！？）」\u{200b}\u{200e}\u{200f}\u{2069}";
    let (address, fragment) = word.split_once('#')?;
    let fragment = fragment.split(['"', '<']).next()?.trim_end_matches(|it| AFTER.contains(it));
    // These marks can also end a move or an id, so one is cut off only if the link begins with its
    // pair.
    let pairs = [("<", ">"), ("**", "**"), ("*", "*"), ("_", "_")];
    let closing = pairs.into_iter().find(|(opening, _)| address.starts_with(opening));
    Some(closing.and_then(|(_, closing)| fragment.strip_suffix(closing)).unwrap_or(fragment))
}
