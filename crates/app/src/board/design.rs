//! Each game's board, as data. Nothing else that draws knows one game from another.

use mancala_art::{Form, Piece, Trim, Wood};
use mancala_rules::{GameId, Pit, Shape};

use crate::prefs::Finish;

const OAK: Wood = Wood { early: 0xe0b277, late: 0xb07a42, rings: 9.0, pores: 0.42 };
const CHERRY: Wood = Wood { early: 0x9c5632, late: 0x66301a, rings: 8.0, pores: 0.25 };
const OSESE: Wood = Wood { early: 0x6e432a, late: 0x3a2012, rings: 6.0, pores: 0.5 };
const MAHOGANY: Wood = Wood { early: 0x8e412b, late: 0x541f15, rings: 11.0, pores: 0.5 };
const TEAK: Wood = Wood { early: 0x9a5f35, late: 0x5c3118, rings: 7.0, pores: 0.55 };
const MVULE: Wood = Wood { early: 0xdba75f, late: 0xab7134, rings: 6.0, pores: 0.45 };
const FIG: Wood = Wood { early: 0xeccb92, late: 0xc4965a, rings: 5.0, pores: 0.35 };
const MAPLE: Wood = Wood { early: 0xf0d9ae, late: 0xd3ad78, rings: 9.0, pores: 0.12 };
const WALNUT: Wood = Wood { early: 0x80573b, late: 0x422818, rings: 8.0, pores: 0.5 };
const EBONY: Wood = Wood { early: 0x4e3f37, late: 0x201a18, rings: 7.0, pores: 0.3 };

const GLASS: Piece =
    Piece { form: Form::Glass, colours: &[0x2a78e6, 0x1fae7a, 0xe0323e, 0xf5ae24, 0xeaf6f8] };
const PEBBLES: Piece =
    Piece { form: Form::Pebble, colours: &[0xf2ece0, 0x7d9cba, 0x7fb095, 0xe0b262, 0xcf8468] };
const RIVER_STONES: Piece =
    Piece { form: Form::Pebble, colours: &[0xf0e9dc, 0x5d646c, 0xa8583a, 0x98968e] };
const NICKERNUTS: Piece =
    Piece { form: Form::Nut, colours: &[0xb0bfa2, 0x9db095, 0xc2c6aa, 0xa8baac] };
const YELLOW_NICKERNUTS: Piece =
    Piece { form: Form::Nut, colours: &[0xe3b451, 0xd9a040, 0xe8c56e, 0xcf9644] };
const GREY_SEEDS: Piece =
    Piece { form: Form::Nut, colours: &[0xc2c5bd, 0xaeb4b0, 0xcfcbbb, 0xb5bcb0] };
const BLACK_SEEDS: Piece = Piece { form: Form::Nut, colours: &[0x2a2424, 0x352925, 0x232225] };
const COWRIES: Piece = Piece { form: Form::Cowrie, colours: &[0xfdf5e2, 0xf8ebcb, 0xfffaf0] };
const BONE_BALLS: Piece = Piece { form: Form::Ball, colours: &[0xf6ecd6, 0xf0e3c6, 0xf9f2e2] };
const COUNTERS: Piece = Piece { form: Form::Disc, colours: &[0xffffff] };

/// Where a board has its stores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stores {
    /// One at each end.
    Ends,
    /// One in the bow and one in the stern of a boat.
    Prows,
    /// End to end, between the rows.
    Middle,
    /// A narrow tray at each end, for seeds that are not yet in play.
    Trays,
    /// Nowhere.
    None,
}

/// What a game is played on, and with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    /// What the board is made of. Without wood it is a diagram, with numbers in place of stones.
    pub wood: Option<Wood>,
    /// What is sown.
    pub piece: Piece,
    pub(super) shape: Shape,
    pub(crate) clockwise: bool,
    pub(super) stores: Stores,
    pub(super) trim: Trim,
    /// The radius of the board's corners, in pits.
    pub(super) corner: f32,
    /// How many times longer than wide a pit is, at least and at most.
    pub(super) stretch: (f32, f32),
    /// From 0 for a square pit to 1 for a round one.
    pub(super) roundness: f32,
    /// The index of a pit that is cut square.
    pub(super) house: Option<usize>,
    /// Stones lie two by two, so that odd and even show at a glance.
    pub(super) pairs: bool,
    /// Moves are written with the pits' numbers, so each pit shows its number too.
    pub(super) numbered: bool,
}

impl Design {
    /// What is written beside a pit.
    pub fn pit_name(&self, pit: Pit) -> String {
        let name = self.shape.name(pit);
        if self.numbered { format!("{name}·{}", pit.index() + 1) } else { name }
    }

    /// The board of a game, in a finish.
    pub fn of(game: GameId, finish: Finish) -> Design {
        let design = Design::traditional(game);
        let wood = match finish {
            Finish::Traditional => return design,
            Finish::Contrast => {
                let stores =
                    if design.stores == Stores::Prows { Stores::Ends } else { design.stores };
                let stretch = (design.stretch.0, design.stretch.1.max(1.6));
                return Design {
                    wood: None,
                    piece: COUNTERS,
                    stores,
                    corner: 0.3,
                    stretch,
                    ..design
                };
            }
            Finish::Maple => MAPLE,
            Finish::Walnut => WALNUT,
            Finish::Ebony => EBONY,
        };
        // Pieces must stand out from the wood they lie on.
        let piece = match design.piece {
            BLACK_SEEDS if !wood.is_pale() => GREY_SEEDS,
            BONE_BALLS if wood.is_pale() => Piece { form: Form::Ball, ..BLACK_SEEDS },
            piece => piece,
        };
        Design { wood: Some(wood), piece, ..design }
    }

    fn traditional(game: GameId) -> Design {
        let mancala = Design {
            wood: Some(OAK),
            piece: GLASS,
            shape: game.family().shape(),
            clockwise: false,
            stores: Stores::Ends,
            trim: Trim::Plain,
            corner: 0.75,
            stretch: (1.0, 1.5),
            roundness: 1.0,
            house: None,
            pairs: false,
            numbered: false,
        };
        let made =
            |base: Design, wood, piece, trim| Design { wood: Some(wood), piece, trim, ..base };
        let oware = Design { corner: 0.5, stretch: (1.0, 1.2), ..mancala };
        let boat = Design { clockwise: true, stores: Stores::Prows, stretch: (1.0, 1.3), ..oware };
        let grooves = Design {
            stores: Stores::Middle,
            stretch: (1.8, 2.6),
            pairs: true,
            numbered: true,
            ..oware
        };
        let rows = Design { stores: Stores::Trays, corner: 0.3, stretch: (1.0, 1.0), ..mancala };
        let bao = made(Design { house: Some(4), ..rows }, TEAK, GREY_SEEDS, Trim::Line);
        match game {
            GameId::Kalah => made(mancala, WALNUT, PEBBLES, Trim::Brass),
            GameId::Oware => made(oware, OSESE, NICKERNUTS, Trim::Chips),
            GameId::Wari => made(oware, MAHOGANY, YELLOW_NICKERNUTS, Trim::Line),
            GameId::Namnam => made(oware, MVULE, RIVER_STONES, Trim::Chips),
            GameId::Sungka => made(boat, MAHOGANY, COWRIES, Trim::Rope),
            GameId::Congkak => made(boat, TEAK, COWRIES, Trim::Brass),
            GameId::Toguz => made(grooves, CHERRY, BONE_BALLS, Trim::Brass),
            GameId::Bao => bao,
            GameId::BaoKujifunza => Design { stores: Stores::None, ..bao },
            GameId::Omweso => {
                made(Design { roundness: 0.55, ..rows }, FIG, BLACK_SEEDS, Trim::Plain)
            }
            _ => mancala,
        }
    }

    /// Whether what a store holds is its owner's score, and so worth showing even at nought.
    pub fn keeps_score(&self) -> bool {
        !matches!(self.stores, Stores::Trays | Stores::None)
    }
}
