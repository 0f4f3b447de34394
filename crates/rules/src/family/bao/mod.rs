//! Bao la Kiswahili, by the rules of the Zanzibar masters, and Bao la Kujifunza. The rules in
//! full are in `docs/players/rules/bao.md`.

mod notation;
mod sowing;
mod starts;

use self::sowing::Halt;
use self::starts::Starts;
use super::four_rows::{COLUMNS, Cell, Direction, FourRows, GLIMPSE, MOST_SOWN, SEEDS, annul, end};
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, GameId, Illegal, Mark, MoveList, Observer, Outcome, Pit,
    Position, Rules, Setting, Shape, Side, Turn,
};

const HOUSE: Cell = Cell::new(crate::board::HOUSE);
/// The seeds a house needs to be active.
const FULL_HOUSE: u8 = 6;
/// The front row, as a set of cells.
const FRONT: u16 = (1 << COLUMNS) - 1;

/// A position of Bao. [`stores`](Position::stores) are the seeds in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bao {
    table: FourRows,
    houses: [bool; 2],
    /// The pit of the mover's front row that takasia blocks.
    blocked: Option<Cell>,
    mover: Side,
    /// Where the mover can start. They are kept because settling a position has to find them.
    starts: Starts,
    outcome: Option<Outcome>,
    takasia: bool,
    singles_with_small_house: bool,
    house_stops_mtaji: bool,
    endless_draws: bool,
}

/// A move of Bao.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BaoMove {
    cell: Cell,
    /// The direction of the first lap, which in a namua capture sows the captured seeds.
    direction: Direction,
    safari: bool,
    /// For a never-ending move, the seeds to sow before giving up.
    cut: Option<u16>,
}

impl Bao {
    fn new(rules: &Rules, table: FourRows, houses: [bool; 2], mover: Side) -> Bao {
        Bao {
            table,
            houses,
            blocked: None,
            mover,
            starts: Starts::NONE,
            outcome: None,
            takasia: rules.is_on(Setting::Takasia),
            singles_with_small_house: rules.is_on(Setting::SinglesWithSmallHouse),
            house_stops_mtaji: rules.is_on(Setting::HouseStopsMtaji),
            endless_draws: rules.value(Setting::Endless) == "draw",
        }
    }

    /// A player's house, while they still own it.
    #[inline]
    pub fn house(&self, side: Side) -> Option<Pit> {
        self.houses[side].then_some(HOUSE.pit(side))
    }

    /// The pit of the mover's that takasia blocks.
    #[inline]
    pub fn blocked(&self) -> Option<Pit> {
        self.blocked.map(|cell| cell.pit(self.mover))
    }

    /// Whether the mover can capture, and so must.
    #[inline]
    pub fn must_capture(&self) -> bool {
        self.starts.capturing
    }

    /// Whether a player still has seeds to bring in.
    #[inline]
    fn in_namua(&self, side: Side) -> bool {
        self.table.stores[side] > 0
    }

    #[inline]
    fn house_is_active(&self, side: Side) -> bool {
        self.houses[side] && self.table[(side, HOUSE)] >= FULL_HOUSE
    }

    /// The way in which a player is beaten, if they are.
    #[inline]
    fn defeat(&self, side: Side) -> Option<Ending> {
        if self.table.holding(side, 1) & FRONT == 0 {
            Some(Ending::FrontRowEmpty(side))
        } else if !self.in_namua(side) && self.table.holding(side, 2) == 0 {
            Some(Ending::OnlySingles(side))
        } else {
            None
        }
    }

    /// Visits each legal move with the position its last seed leaves, the turn not yet ended.
    #[inline]
    fn for_each_sown(&self, mut visit: impl FnMut(BaoMove, &mut Bao)) {
        for (cell, direction) in self.starts.iter() {
            let mut chosen = BaoMove { cell, direction, safari: false, cut: None };
            let mut after = *self;
            let mut sowing = after.begin(cell, direction, &mut ());
            let mut halt = after.sow(&mut sowing, MOST_SOWN, &mut ());
            let mut decided_at = 0;
            if halt == Halt::House {
                let mut stopped = after;
                visit(chosen, &mut stopped);
                chosen.safari = true;
                decided_at = sowing.sown;
                after.relay(&mut sowing, &mut ());
                halt = after.sow(&mut sowing, MOST_SOWN, &mut ());
            }
            chosen.cut = (halt == Halt::Endless).then(|| (decided_at + GLIMPSE).min(MOST_SOWN));
            if chosen.cut.is_none() || self.endless_draws {
                visit(chosen, &mut after);
            }
        }
    }

    #[inline]
    fn has_legal_move(&self) -> bool {
        self.endless_draws
            || self.starts.iter().any(|(cell, direction)| {
                let mut after = *self;
                let mut sowing = after.begin(cell, direction, &mut ());
                after.sow(&mut sowing, MOST_SOWN, &mut ()) != Halt::Endless
            })
    }

    #[inline]
    fn end_turn(&mut self, observer: &mut impl Observer) {
        let may_block = self.takasia && !self.starts.capturing && self.table.stores == [0, 0];
        let was_blocked = self.blocked.take();
        self.mover = !self.mover;
        if may_block {
            self.blocked = self.lone_threat();
        }
        if was_blocked.or(self.blocked).is_some() {
            observer.see(Event::Blocked(self.blocked()));
        }
        self.settle(observer);
    }
}

impl Position for Bao {
    type Move = BaoMove;

    const SHAPE: Shape = FourRows::SHAPE;

    accessors!(halves);
    open_turns!();

    fn moves(&self) -> MoveList<BaoMove> {
        let mut moves = MoveList::new();
        self.for_each_sown(|chosen, _| moves.push(chosen));
        moves
    }

    #[inline]
    fn play(&mut self, chosen: BaoMove, observer: &mut impl Observer) {
        let (before, limit) = (*self, chosen.cut.unwrap_or(MOST_SOWN));
        let mut sowing = self.begin(chosen.cell, chosen.direction, observer);
        while self.sow(&mut sowing, limit, observer) == Halt::House {
            observer.see(sowing.choice_in_house(self.mover, chosen.safari));
            if !chosen.safari {
                break;
            }
            self.relay(&mut sowing, observer);
        }
        match chosen.cut {
            Some(_) => *self = Bao { outcome: annul(observer), starts: Starts::NONE, ..before },
            None => self.end_turn(observer),
        }
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(BaoMove, &Bao)) {
        self.for_each_sown(|chosen, child| {
            if chosen.cut.is_some() {
                *child = Bao { outcome: annul(&mut ()), starts: Starts::NONE, ..*self };
            } else {
                child.end_turn(&mut ());
            }
            visit(chosen, child);
        });
    }

    #[inline]
    fn key(&self) -> u64 {
        let [south, north] = self.houses.map(u8::from);
        let blocked = self.blocked.map_or(0, Cell::bit) as u8;
        self.table.key(u32::from_le_bytes([self.mover as u8, south, north, blocked])).finish()
    }

    fn board(&self) -> Board {
        let mut board = self.table.board(self.turn());
        let houses = Side::ALL.into_iter().filter_map(|side| self.house(side));
        board.mark_all(houses.collect(), Mark::House);
        board.mark_all(self.blocked().into_iter().collect(), Mark::Blocked);
        board
    }

    fn origin(&self, chosen: BaoMove) -> Option<Pit> {
        Some(chosen.cell.pit(self.mover))
    }

    fn token(&self, chosen: BaoMove) -> String {
        self.write(chosen)
    }

    fn parse(&self, token: &str) -> Result<BaoMove, Illegal> {
        self.read(token)
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        let cell = Cell::of(pit);
        if self.outcome.is_some() {
            Some(Illegal::GameOver)
        } else if pit.side() != self.mover {
            Some(Illegal::NotYours)
        } else if self.starts.cells() & cell.bit() == 0 {
            Some(self.why_no_start(cell))
        } else {
            self.moves().iter().all(|legal| legal.cell != cell).then_some(Illegal::Endless)
        }
    }
}

impl Lifecycle for Bao {
    fn opening(rules: &Rules, _: u32) -> Bao {
        let (half, in_hand) = match rules.game() {
            GameId::BaoKujifunza => ([2; 16], 0),
            _ => ([0, 0, 0, 0, 6, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0], 22),
        };
        let table = FourRows { halves: [half; 2], stores: [in_hand; 2] };
        Bao::new(rules, table, [in_hand > 0; 2], Side::South)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Bao, BadPosition> {
        let for_learners = rules.game() == GameId::BaoKujifunza;
        let marks: &[Mark] = if for_learners { &[] } else { &[Mark::House, Mark::Blocked] };
        board.check(Self::SHAPE, marks)?;
        board.check_total(SEEDS.into())?;
        if for_learners && board.stores() != [0, 0] {
            return Err(BadPosition::Stores);
        }
        let misplaced = |pit| Err(BadPosition::Mark(Self::SHAPE.name(pit)));
        if let Some(pit) = board.marked(Mark::House).find(|&pit| Cell::of(pit) != HOUSE) {
            return misplaced(pit);
        }
        let houses = Side::ALL.map(|side| board.mark(HOUSE.pit(side)) == Some(Mark::House));
        let mut bao = Bao::new(rules, FourRows::from_board(board), houses, board.open_turn()?);
        for pit in board.marked(Mark::Blocked) {
            let in_force = bao.takasia && board.stores() == [0, 0] && bao.blocked.is_none();
            if !in_force || pit.side() != bao.mover || !bao.can_be_blocked(Cell::of(pit)) {
                return misplaced(pit);
            }
            bao.blocked = Some(Cell::of(pit));
        }
        Ok(bao)
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        let mover = self.mover;
        let (winner, ending) = if let Some(ending) = self.defeat(mover) {
            (!mover, ending)
        } else if let Some(ending) = self.defeat(!mover) {
            (mover, ending)
        } else {
            self.starts = self.find_starts();
            if self.has_legal_move() {
                return;
            }
            (!mover, Ending::OnlyEndless(mover))
        };
        self.starts = Starts::NONE;
        self.outcome = end(Some(winner), ending, observer);
    }
}
