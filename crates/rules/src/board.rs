//! What lies on the table, in terms that every family shares.

use crate::listed::listed;
use crate::pit::PitSet;
use crate::{BadPosition, Event, Pit, Place, Rules, Setting, Shape, Side, Turn};

/// The index of the house in a Bao player's front row.
pub(crate) const HOUSE: usize = 4;

/// What is special about a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Out of play for this round: a closed pit, or burnt house.
    Closed,
    /// Pays each stone to the player across the board.
    Tuzdyk,
    /// A Bao house that is still owned.
    House,
    /// Blocked by takasia for one move.
    Blocked,
}

listed!(Mark {
    Closed => "closed",
    Tuzdyk => "tuzdyk",
    House => "house",
    Blocked => "blocked",
});

/// The stones and marks of any game, to show or to edit.
///
/// Nothing here is checked. A board becomes playable through [`Game::new`](crate::Game::new):
///
/// ```
/// use mancala_rules::{Board, Game, GameId, Pit, Place, Rules, Side, Start};
///
/// let rules = Rules::new(GameId::Kalah);
/// let mut board = Board::empty(rules.shape());
/// board.set_count(Place::Pit(Pit::new(Side::South, 5)), 1);
/// board.set_count(Place::Pit(Pit::new(Side::North, 0)), 5);
/// let mut game = Game::new(rules, Start::Board(board))?;
/// game.play("F")?;
/// assert_eq!(game.outcome().unwrap().winner, Some(Side::North));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    pits: [[u8; Pit::PER_SIDE]; 2],
    marks: [[Option<Mark>; Pit::PER_SIDE]; 2],
    /// Nam-nam pits that belong to the player across the board.
    conquered: [[bool; Pit::PER_SIDE]; 2],
    stores: [u8; 2],
    hands: [u8; 2],
    /// Who has captured the mandarin of each half's end square.
    captors: [Option<Side>; 2],
    debt: i16,
    turn: Option<Turn>,
}

impl Board {
    /// A board without stones, South to move. Any mandarins stand on their squares.
    pub const fn empty(shape: Shape) -> Board {
        Board {
            shape,
            pits: [[0; Pit::PER_SIDE]; 2],
            marks: [[None; Pit::PER_SIDE]; 2],
            conquered: [[false; Pit::PER_SIDE]; 2],
            stores: [0; 2],
            hands: [0; 2],
            captors: [None; 2],
            debt: 0,
            turn: Some(Turn::Open(Side::South)),
        }
    }

    /// A board with these counts in each half, and no marks.
    pub(crate) fn with_counts(
        shape: Shape,
        halves: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Turn>,
    ) -> Board {
        let mut board = Board { stores, turn, ..Board::empty(shape) };
        for (pits, counts) in board.pits.iter_mut().zip(halves) {
            pits[..counts.len()].copy_from_slice(counts);
        }
        board
    }

    /// Its rows and columns.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Who is to move; `None` once the game or round is over.
    pub const fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// Sets who is to move.
    pub const fn set_turn(&mut self, turn: Option<Turn>) {
        self.turn = turn;
    }

    /// The counts of one half's pits, by index.
    pub fn half(&self, side: Side) -> &[u8] {
        &self.pits[side][..self.shape.pits_per_side()]
    }

    /// South's store and North's.
    pub const fn stores(&self) -> [u8; 2] {
        self.stores
    }

    /// The stones in a place.
    pub fn count(&self, place: Place) -> u8 {
        match place {
            Place::Pit(pit) => self.pits[pit.side()][pit.index()],
            Place::Store(side) => self.stores[side],
            Place::Hand(side) => self.hands[side],
        }
    }

    /// Sets the stones in a place.
    pub fn set_count(&mut self, place: Place, count: u8) {
        match place {
            Place::Pit(pit) => self.pits[pit.side()][pit.index()] = count,
            Place::Store(side) => self.stores[side] = count,
            Place::Hand(side) => self.hands[side] = count,
        }
    }

    /// All the stones, wherever they are. Mandarins are not among them.
    pub fn total(&self) -> u32 {
        let places = [self.half(Side::South), self.half(Side::North), &self.stores, &self.hands];
        places.into_iter().flatten().map(|&count| u32::from(count)).sum()
    }

    /// What is special about a pit.
    pub fn mark(&self, pit: Pit) -> Option<Mark> {
        self.marks[pit.side()][pit.index()]
    }

    /// Sets or clears a pit's mark.
    pub fn set_mark(&mut self, pit: Pit, mark: Option<Mark>) {
        self.marks[pit.side()][pit.index()] = mark;
    }

    /// The pits that bear a mark.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Pit> {
        self.shape.pits().filter(move |&pit| self.mark(pit) == Some(mark))
    }

    /// Who plays from a pit. Only in Nam-nam can this differ from the half it lies in.
    /// Nobody plays from an [end square](Shape::end), whatever this says.
    pub fn owner(&self, pit: Pit) -> Side {
        if self.conquered[pit.side()][pit.index()] { !pit.side() } else { pit.side() }
    }

    /// Gives a pit to a player.
    pub fn set_owner(&mut self, pit: Pit, owner: Side) {
        self.conquered[pit.side()][pit.index()] = owner != pit.side();
    }

    /// Where the mandarin is that began on the [end square](Shape::end) of the half `home`: still
    /// there, or in a store. `None` on a board without end squares.
    pub fn mandarin(&self, home: Side) -> Option<Place> {
        let square = self.shape.end(home)?;
        Some(self.captors[home].map_or(Place::Pit(square), Place::Store))
    }

    /// How many mandarins are in a place.
    pub fn mandarins(&self, place: Place) -> u8 {
        Side::ALL.into_iter().map(|home| u8::from(self.mandarin(home) == Some(place))).sum()
    }

    /// Who has captured the mandarin of the half `home`, if anyone has.
    pub fn captor(&self, home: Side) -> Option<Side> {
        self.captors[home]
    }

    /// Puts that mandarin in a player's store or, with `None`, back on its square.
    pub fn set_captor(&mut self, home: Side, captor: Option<Side>) {
        self.captors[home] = captor;
    }

    /// The stones that South owes North, on balance. It is negative if North owes.
    pub const fn debt(&self) -> i16 {
        self.debt
    }

    /// Sets what South owes North.
    pub const fn set_debt(&mut self, debt: i16) {
        self.debt = debt;
    }

    /// What South and North have won so far: the store, plus the worth of the mandarins in it,
    /// less what the player owes, plus what they are owed.
    pub fn scores(&self, rules: &Rules) -> [i32; 2] {
        let worth = rules.number(Setting::MandarinValue).unwrap_or(0);
        scores(self.stores, self.captors, worth, self.debt)
    }

    /// Changes the board as one event of a move does. The turn is not changed.
    ///
    /// [`Event::Annul`] changes nothing, so the caller must keep the board that the move began
    /// from, and go back to it.
    pub fn apply(&mut self, event: Event) {
        if let Some((from, to, count)) = event.transfer() {
            self.set_count(from, self.count(from).saturating_sub(count));
            self.set_count(to, self.count(to).saturating_add(count));
        }
        match event {
            Event::Tuzdyk(pit) => self.set_mark(pit, Some(Mark::Tuzdyk)),
            Event::HouseLost(pit) => self.set_mark(pit, None),
            Event::Blocked(blocked) => {
                for mark in self.marks.as_flattened_mut() {
                    mark.take_if(|mark| *mark == Mark::Blocked);
                }
                if let Some(pit) = blocked {
                    self.set_mark(pit, Some(Mark::Blocked));
                }
            }
            Event::Mandarin { by, pit } => self.set_captor(pit.side(), Some(by)),
            Event::Loan { to, count } => self.debt = debt_after_loan(self.debt, to, count),
            Event::Swap => {
                self.pits.reverse();
                self.stores.reverse();
            }
            _ => {}
        }
    }

    /// Checks what every family asks of a start: its own shape, empty hands, no marks but the
    /// `allowed` ones, no pit with another owner, and no stones where none can lie.
    pub(crate) fn check(&self, shape: Shape, allowed: &[Mark]) -> Result<(), BadPosition> {
        if self.shape != shape {
            let (expected, found) = (shape.pits_per_side(), self.shape.pits_per_side());
            return Err(BadPosition::Pits { expected, found });
        }
        if self.hands != [0, 0] {
            return Err(BadPosition::Stores);
        }
        if !shape.has_ends() && (self.captors != [None; 2] || self.debt != 0) {
            return Err(BadPosition::NoMandarins);
        }
        for pit in shape.pits() {
            let mark = self.mark(pit);
            let is_conquered = self.owner(pit) != pit.side();
            if is_conquered || mark.is_some_and(|mark| !allowed.contains(&mark)) {
                return Err(BadPosition::Mark(shape.name(pit)));
            }
            if matches!(mark, Some(Mark::Closed | Mark::Tuzdyk)) && self.count(Place::Pit(pit)) > 0
            {
                return Err(BadPosition::NotEmpty(shape.name(pit)));
            }
        }
        Ok(())
    }

    /// This board with each pit given back to the player in whose half it lies.
    pub(crate) fn without_conquests(&self) -> Board {
        Board { conquered: [[false; Pit::PER_SIDE]; 2], ..*self }
    }

    pub(crate) fn check_total(&self, expected: u32) -> Result<(), BadPosition> {
        match self.total() {
            found if found == expected => Ok(()),
            found => Err(BadPosition::Total { expected, found }),
        }
    }

    /// The side to move, for games in which only one player chooses at a time.
    pub(crate) fn open_turn(&self) -> Result<Side, BadPosition> {
        match self.turn {
            Some(Turn::Open(side)) => Ok(side),
            Some(_) => Err(BadPosition::NotSimultaneous),
            None => Err(BadPosition::NoTurn),
        }
    }

    pub(crate) fn closed(&self) -> PitSet {
        self.marked(Mark::Closed).collect()
    }

    pub(crate) fn mark_all(&mut self, pits: PitSet, mark: Mark) {
        for pit in self.shape.pits().filter(|&pit| pits.contains(pit)) {
            self.set_mark(pit, Some(mark));
        }
    }
}

/// See [`Board::scores`]. Each mandarin counts for `worth`.
#[inline]
pub(crate) fn scores(
    stores: [u8; 2],
    captors: [Option<Side>; 2],
    worth: u8,
    debt: i16,
) -> [i32; 2] {
    let [south, north] = stores.map(i32::from);
    let mut scores = [south - i32::from(debt), north + i32::from(debt)];
    for captor in captors.into_iter().flatten() {
        scores[captor] += i32::from(worth);
    }
    scores
}

/// What South owes North once `borrower` has taken `count` more stones.
#[inline]
pub(crate) fn debt_after_loan(debt: i16, borrower: Side, count: u8) -> i16 {
    match borrower {
        Side::South => debt.saturating_add(count.into()),
        Side::North => debt.saturating_sub(count.into()),
    }
}
