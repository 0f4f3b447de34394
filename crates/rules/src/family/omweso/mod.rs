//! Omweso, by the rules of Buganda: set up as you like, relay round your own two rows, and
//! capture whole columns. The rules in full are in `docs/players/rules/omweso.md`.

mod set_up;
mod sowing;

use self::set_up::Layout;
use self::sowing::{Line, Sowing};
use super::four_rows::{Cell, FourRows, MOST_SOWN, SEEDS, annul, end};
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, Illegal, MoveKind, MoveList, Observer, Outcome, Pit,
    Position, Rules, Setting, Shape, Side, Turn,
};

/// The seeds that each player sets up.
const SHARE: u8 = SEEDS / 2;
const END_COLUMNS: u8 = 0b1000_0001;

/// A position of Omweso. [`stores`](Position::stores) are the seeds not yet set up.
// Keep it small: WebAssembly copies anything over 64 bytes by a slow call, and the search adds 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Omweso {
    table: FourRows,
    mover: Side,
    /// South's half holds a set-up that must not show until North has made theirs.
    secret: bool,
    /// Who has yet to make a first move in which captures are barred.
    barred: [bool; 2],
    /// Who has captured, for akakyala. Without that rule both are true from the start.
    has_captured: [bool; 2],
    outcome: Option<Outcome>,
    options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Options {
    hidden: bool,
    reverse_capture: bool,
    reverse_after_forward: bool,
    emitwe_ebiri: bool,
    akawumbi: bool,
    endless_draws: bool,
    clock: bool,
}

/// A move of Omweso.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OmwesoMove(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    SetUp(Layout),
    Sow(Line),
    Pass,
}

impl Omweso {
    fn new(rules: &Rules, table: FourRows, mover: Side) -> Omweso {
        let options = Options {
            hidden: rules.value(Setting::SetUp) == "hidden",
            reverse_capture: rules.is_on(Setting::ReverseCapture),
            reverse_after_forward: rules.is_on(Setting::ReverseAfterForward),
            emitwe_ebiri: rules.is_on(Setting::EmitweEbiri),
            akawumbi: rules.is_on(Setting::Akawumbi),
            endless_draws: rules.value(Setting::Endless) == "draw",
            clock: rules.value(Setting::MoveClock) != "none",
        };
        let barred = [table.stores != [0, 0] && !rules.is_on(Setting::FirstMoveCapture); 2];
        // A board has no history, but whoever holds more than their share must have captured.
        let has_captured = (table.halves)
            .map(|half| !rules.is_on(Setting::Akakyala) || half.iter().sum::<u8>() > SHARE);
        Omweso { table, mover, secret: false, barred, has_captured, outcome: None, options }
    }

    /// The set of the mover's cells that a move can start from.
    #[inline]
    fn origins(&self) -> u16 {
        let playing = self.outcome.is_none() && !self.is_set_up_due();
        if playing { self.table.holding(self.mover, 2) } else { 0 }
    }

    /// Visits each legal move from a set of cells, with the position its last seed leaves.
    #[inline]
    fn for_each_sown(&self, cells: u16, mut visit: impl FnMut(Line, &mut Omweso, &Sowing)) {
        let mut legal = |line: Line, after: &mut Omweso, sowing: &Sowing| {
            if line.cut.is_none() || self.options.endless_draws || after.win(sowing).is_some() {
                visit(line, after, sowing);
            }
        };
        let targets = self.targets();
        for cell in Cell::among(cells) {
            let mut after = *self;
            let sowing = after.begin(cell, targets, &mut ());
            after.explore(Line::forward(cell), sowing, &mut legal);
        }
    }

    fn can_start(&self, cell: Cell) -> bool {
        let mut found = false;
        self.for_each_sown(self.origins() & cell.bit(), |_, _, _| found = true);
        found
    }

    /// The win that the mover's sowing has earned, if any.
    #[inline]
    fn win(&self, sowing: &Sowing) -> Option<Ending> {
        let (by, columns) = (self.mover, sowing.columns);
        if self.options.akawumbi && columns == u8::MAX {
            Some(Ending::Akawumbi)
        } else if self.options.emitwe_ebiri && columns & END_COLUMNS == END_COLUMNS {
            Some(Ending::EmitweEbiri)
        } else if columns != 0 && self.has_captured[by] && !self.has_captured[!by] {
            Some(Ending::Akakyala)
        } else {
            (self.table.holding(!by, 2) == 0).then_some(Ending::OnlySingles(!by))
        }
    }

    #[inline]
    fn end_move(&mut self, sowing: &Sowing, observer: &mut impl Observer) {
        if let Some(ending) = self.win(sowing) {
            self.outcome = end(Some(self.mover), ending, observer);
        } else {
            self.has_captured[self.mover] |= sowing.columns != 0;
            self.end_turn(observer);
        }
    }

    #[inline]
    fn end_turn(&mut self, observer: &mut impl Observer) {
        self.barred[self.mover] = false;
        self.mover = !self.mover;
        self.settle(observer);
    }

    fn parse_line(&self, token: &str) -> Result<Line, Illegal> {
        let (name, letters) = token.split_at_checked(2).ok_or(Illegal::Notation)?;
        let pit = Self::SHAPE.pit(name).ok_or(Illegal::Notation)?;
        if letters.bytes().any(|letter| !b"rf".contains(&letter)) {
            return Err(Illegal::Notation);
        }
        if let Some(why) = self.refusal(pit) {
            return Err(why);
        }
        let lenient = Omweso { options: Options { endless_draws: true, ..self.options }, ..*self };
        let find = |position: &Omweso| {
            let mut found = None;
            position.for_each_sown(Cell::of(pit).bit(), |line, _, _| {
                if line.letters() == letters.trim_end_matches('f') {
                    found = Some(line);
                }
            });
            found
        };
        find(self).ok_or_else(|| {
            if find(&lenient).is_some() { Illegal::Endless } else { Illegal::Manner }
        })
    }
}

impl Position for Omweso {
    type Move = OmwesoMove;

    const SHAPE: Shape = FourRows::SHAPE;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn half(&self, side: Side) -> &[u8] {
        if self.secret { &[0; 16] } else { &self.table.halves[side] }
    }

    #[inline]
    fn stores(&self) -> [u8; 2] {
        self.table.stores
    }

    #[inline]
    fn turn(&self) -> Option<Turn> {
        if self.options.hidden && self.table.stores == [SHARE; 2] {
            Some(if self.secret { Turn::Blind } else { Turn::Both })
        } else {
            self.outcome.is_none().then_some(Turn::Open(self.mover))
        }
    }

    fn moves(&self) -> MoveList<OmwesoMove> {
        let mut moves = MoveList::new();
        self.for_each_sown(self.origins(), |line, _, _| moves.push(OmwesoMove(Kind::Sow(line))));
        moves
    }

    #[inline]
    fn play(&mut self, OmwesoMove(kind): OmwesoMove, observer: &mut impl Observer) {
        match kind {
            Kind::SetUp(layout) => self.set_up(layout, observer),
            Kind::Pass => {
                observer.see(Event::Pass(self.mover));
                self.end_turn(observer);
            }
            Kind::Sow(line) => {
                let before = *self;
                let sowing = self.follow(line, line.cut.unwrap_or(MOST_SOWN), observer);
                if line.cut.is_some() && self.win(&sowing).is_none() {
                    *self = Omweso { outcome: annul(observer), ..before };
                } else {
                    self.end_move(&sowing, observer);
                }
            }
        }
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(OmwesoMove, &Omweso)) {
        self.for_each_sown(self.origins(), |line, child, sowing| {
            let chosen = OmwesoMove(Kind::Sow(line));
            if line.cut.is_some() {
                *child = *self;
                child.play(chosen, &mut ());
            } else {
                child.end_move(sowing, &mut ());
            }
            visit(chosen, child);
        });
    }

    #[inline]
    fn key(&self) -> u64 {
        let pair = |[south, north]: [bool; 2]| u8::from(south) | u8::from(north) << 1;
        let flags = [self.mover as u8, pair(self.barred), pair(self.has_captured), 0];
        self.table.key(u32::from_le_bytes(flags)).finish()
    }

    fn board(&self) -> Board {
        let halves = Side::ALL.map(|side| self.half(side));
        Board::with_counts(Self::SHAPE, halves, self.table.stores, self.turn())
    }

    fn origin(&self, OmwesoMove(kind): OmwesoMove) -> Option<Pit> {
        match kind {
            Kind::Sow(line) => Some(line.cell.pit(self.mover)),
            Kind::SetUp(_) | Kind::Pass => None,
        }
    }

    fn token(&self, OmwesoMove(kind): OmwesoMove) -> String {
        match kind {
            Kind::SetUp(layout) => Omweso::set_up_token(&layout),
            Kind::Sow(line) => Self::SHAPE.name(line.cell.pit(self.mover)) + &line.letters(),
            Kind::Pass => MoveKind::PASS_TOKEN.to_owned(),
        }
    }

    fn parse(&self, token: &str) -> Result<OmwesoMove, Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        let kind = match MoveKind::of(token) {
            MoveKind::SetUp => Kind::SetUp(self.parse_set_up(token)?),
            MoveKind::Pass if self.is_set_up_due() => return Err(Illegal::SetUpDue),
            MoveKind::Pass if self.options.clock => Kind::Pass,
            _ => Kind::Sow(self.parse_line(token)?),
        };
        Ok(OmwesoMove(kind))
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        match self.half(pit.side())[pit.index()] {
            _ if self.outcome.is_some() => Some(Illegal::GameOver),
            _ if self.is_set_up_due() => Some(Illegal::SetUpDue),
            _ if pit.side() != self.mover => Some(Illegal::NotYours),
            0 => Some(Illegal::Empty),
            1 => Some(Illegal::Single),
            _ => (!self.can_start(Cell::of(pit))).then_some(Illegal::Endless),
        }
    }
}

impl Lifecycle for Omweso {
    fn opening(rules: &Rules, _: u32) -> Omweso {
        Omweso::new(rules, FourRows { halves: [[0; 16]; 2], stores: [SHARE; 2] }, Side::South)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Omweso, BadPosition> {
        board.check(Self::SHAPE, &[])?;
        board.check_total(SEEDS.into())?;
        let table = FourRows::from_board(board);
        let opening = Omweso::opening(rules, 0);
        if table == opening.table && board.turn() == opening.turn() {
            return Ok(opening);
        }
        match (table.stores, board.open_turn()?) {
            ([0, SHARE], Side::North) if table.holding(Side::North, 1) == 0 => {}
            ([0, 0], _) | ([SHARE, SHARE], Side::South) => {}
            _ => return Err(BadPosition::Stores),
        }
        Ok(Omweso::new(rules, table, board.open_turn()?))
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        if self.is_set_up_due() {
            return;
        }
        let mover = self.mover;
        if self.origins() == 0 {
            self.outcome = end(Some(!mover), Ending::OnlySingles(mover), observer);
        } else if !self.options.endless_draws && !Cell::all().any(|cell| self.can_start(cell)) {
            self.outcome = end(Some(!mover), Ending::OnlyEndless(mover), observer);
        }
    }
}
