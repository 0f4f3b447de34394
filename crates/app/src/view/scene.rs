//! What the board should show. The app describes it; the page draws it and knows no rules.

use std::rc::Rc;

use mancala_rules::{Board, Choice, Event, GameId, Pit, Place, Rules, Side};

use crate::board::{Layout, Sound};
use crate::ladder::Character;
use crate::prefs::{Pace, PitNames};

/// Everything on and around the board at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Whose board and pieces to draw.
    pub game: GameId,
    /// What its score is counted by.
    pub rules: Rules,
    /// The stones once any motion is over. In the middle of a move, hands hold some.
    pub board: Board,
    /// The events that lead to `board`, while they are still to be shown. Without a motion, the
    /// picture jumps to `board`.
    pub motion: Option<Rc<Motion>>,
    /// How fast a motion is shown.
    pub pace: Pace,
    /// When the pits show their names.
    pub pit_names: PitNames,
    /// The player nearest to whoever holds the device.
    pub near: Side,
    /// The far player sits opposite, so their numbers and messages are turned towards them.
    pub face_to_face: bool,
    /// The player here who is to answer an offer.
    pub asked: Option<Side>,
    /// South's plate and North's.
    pub plates: [Plate; 2],
    /// Whose turn it is: `south`, `north`, `both` or `none`.
    pub turn: &'static str,
    /// Stones are moving or the computer is thinking.
    pub busy: bool,
    /// One for each pit, in the order of [`Shape::pits`](mancala_rules::Shape::pits).
    pub spots: Vec<Spot>,
    /// The pit that the player has picked, while a question about the move is open; in the
    /// editor, the place that is being filled.
    pub selected: Option<Place>,
    /// The answers to that question.
    pub offers: Vec<Offer>,
    /// The events of the last turn, whose origin and path stay marked.
    pub trail: Rc<[Event]>,
    /// The events of a move that is being considered.
    pub preview: Option<Rc<[Event]>>,
    /// Small notes on pits.
    pub badges: Vec<Badge>,
    /// The bowls that a lesson speaks of, as the opposite corners of each group.
    pub frames: Vec<[Place; 2]>,
    /// The latest sound that is not part of a motion, such as a win's. Its id is new each time.
    pub chime: Option<(u32, Sound)>,
}

impl Scene {
    /// The player towards whom notes are turned: the one to answer or to move, or else the nearer.
    pub fn reader(&self) -> Side {
        let far_alone = self.plates[!self.near].active && !self.plates[self.near].active;
        self.asked.unwrap_or(if far_alone { !self.near } else { self.near })
    }

    /// Whether the pits show their names in this layout.
    pub fn shows_names(&self, layout: &Layout) -> bool {
        match self.pit_names {
            PitNames::Auto => !layout.is_crowded() || !self.badges.is_empty(),
            PitNames::Always => true,
            PitNames::Never => false,
        }
    }

    /// Whether what `side` reads is upside down on the screen.
    pub fn is_turned(&self, side: Side) -> bool {
        self.face_to_face && side != self.near
    }
}

/// Events to animate.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// Differs from every earlier motion's. The page reports it back when the stones are at rest.
    pub id: u32,
    /// The board before the events.
    pub from: Board,
    /// What happens. Without any, the stones go straight to their new places.
    pub events: Vec<Event>,
    /// What to call out along the way.
    pub callouts: Vec<Callout>,
}

/// A word or two shown when something notable happens.
#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    /// The index of the event it goes with.
    pub event: usize,
    /// The player it concerns.
    pub side: Side,
    /// The words.
    pub text: String,
}

/// What stands by a player: their name, their store and their clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Plate {
    /// Shown by their store.
    pub name: String,
    /// Whose emblem stands beside it.
    pub character: Option<Character>,
    /// What a screen reader says of their store.
    pub store_label: String,
    /// Pressing their store does something.
    pub store_enabled: bool,
    /// It is their turn.
    pub active: bool,
    /// The computer is thinking for them.
    pub thinking: bool,
    /// Their clock, if the game has clocks.
    pub clock: Option<ClockFace>,
}

/// The time that a player has left.
#[derive(Clone, Debug, PartialEq)]
pub struct ClockFace {
    /// As minutes and seconds.
    pub digits: String,
    /// As a sentence.
    pub spoken: String,
    /// It is running down.
    pub running: bool,
    /// It is nearly out.
    pub low: bool,
}

/// A pit as something to press.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Which pit.
    pub pit: Pit,
    /// What a screen reader says of it.
    pub label: String,
    /// Pressing it does something. Other pits can still be pressed, to hear why not.
    pub enabled: bool,
    /// A lesson points it out as the one to play.
    pub marked: bool,
}

/// One answer to a question in the course of a move, given by pressing `pit`.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The pit to press.
    pub pit: Pit,
    /// What that decides.
    pub choice: Choice,
    /// The direction of the sowing, as two pits to draw an arrow between. Without it the label is
    /// shown.
    pub heading: Option<[Pit; 2]>,
    /// A word for it.
    pub label: String,
}

/// A note on a pit: a step of a hint, or a move's value.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    /// Which pit.
    pub pit: Pit,
    /// A few characters.
    pub text: String,
    /// How it is set off.
    pub tone: Tone,
}

/// The kinds of [`Badge`], which differ in shape as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Play this.
    Advice,
    /// This was a mistake.
    Mistake,
    /// A value that is certain.
    Proved,
    /// A value that is not.
    Estimate,
}
