//! The woods, pieces and forms that the games' boards are made from.

use mancala_art::{Form, Piece, Trim, Wood};
use mancala_rules::{Pit, Shape};

pub(crate) const OAK: Wood = Wood { early: 0xe0b277, late: 0xb07a42, rings: 9.0, pores: 0.42 };
pub(crate) const CHERRY: Wood = Wood { early: 0x9c5632, late: 0x66301a, rings: 8.0, pores: 0.25 };
pub(crate) const OSESE: Wood = Wood { early: 0x6e432a, late: 0x3a2012, rings: 6.0, pores: 0.5 };
pub(crate) const MAHOGANY: Wood = Wood { early: 0x8e412b, late: 0x541f15, rings: 11.0, pores: 0.5 };
pub(crate) const TEAK: Wood = Wood { early: 0x9a5f35, late: 0x5c3118, rings: 7.0, pores: 0.55 };
pub(crate) const MVULE: Wood = Wood { early: 0xdba75f, late: 0xab7134, rings: 6.0, pores: 0.45 };
pub(crate) const FIG: Wood = Wood { early: 0xeccb92, late: 0xc4965a, rings: 5.0, pores: 0.35 };
pub(crate) const ROSEWOOD: Wood =
    Wood { early: 0x6f3a2c, late: 0x351614, rings: 10.0, pores: 0.35 };
pub(crate) const BIRCH: Wood = Wood { early: 0xf1d6a4, late: 0xcfa266, rings: 7.0, pores: 0.15 };
pub(crate) const JACKWOOD: Wood = Wood { early: 0xeab650, late: 0xbf7c26, rings: 8.0, pores: 0.4 };
pub(crate) const MAPLE: Wood = Wood { early: 0xf0d9ae, late: 0xd3ad78, rings: 9.0, pores: 0.12 };
pub(crate) const WALNUT: Wood = Wood { early: 0x80573b, late: 0x422818, rings: 8.0, pores: 0.5 };
pub(crate) const EBONY: Wood = Wood { early: 0x4e3f37, late: 0x201a18, rings: 7.0, pores: 0.3 };
pub(crate) const IRONWOOD: Wood = Wood { early: 0x795238, late: 0x40281a, rings: 7.0, pores: 0.6 };

pub(crate) const GLASS: Piece =
    Piece { form: Form::Glass, colours: &[0x2a78e6, 0x1fae7a, 0xe0323e, 0xf5ae24, 0xeaf6f8] };
pub(crate) const PEBBLES: Piece =
    Piece { form: Form::Pebble, colours: &[0xf2ece0, 0x7d9cba, 0x7fb095, 0xe0b262, 0xcf8468] };
pub(crate) const RIVER_STONES: Piece =
    Piece { form: Form::Pebble, colours: &[0xf0e9dc, 0x5d646c, 0xa8583a, 0x98968e] };
pub(crate) const GRAVEL: Piece =
    Piece { form: Form::Pebble, colours: &[0xf4efe4, 0xb9c0c4, 0xe6cfa4, 0xdcd8cc, 0xd9ab84] };
pub(crate) const COBBLES: Piece = Piece { form: Form::Cobble, colours: &[0x4fa088, 0xd2603c] };
pub(crate) const NICKERNUTS: Piece =
    Piece { form: Form::Nut, colours: &[0xb0bfa2, 0x9db095, 0xc2c6aa, 0xa8baac] };
pub(crate) const YELLOW_NICKERNUTS: Piece =
    Piece { form: Form::Nut, colours: &[0xe3b451, 0xd9a040, 0xe8c56e, 0xcf9644] };
pub(crate) const GREY_SEEDS: Piece =
    Piece { form: Form::Nut, colours: &[0xc2c5bd, 0xaeb4b0, 0xcfcbbb, 0xb5bcb0] };
pub(crate) const BLACK_SEEDS: Piece =
    Piece { form: Form::Nut, colours: &[0x2a2424, 0x352925, 0x232225] };
pub(crate) const COWRIES: Piece =
    Piece { form: Form::Cowrie, colours: &[0xfdf5e2, 0xf8ebcb, 0xfffaf0] };
pub(crate) const BONE_BALLS: Piece =
    Piece { form: Form::Ball, colours: &[0xf6ecd6, 0xf0e3c6, 0xf9f2e2] };
pub(crate) const BEADS: Piece =
    Piece { form: Form::Ball, colours: &[0x35c9c4, 0x3f74e8, 0xf6f1e4, 0x5fd8d6, 0xe8563c] };
pub(crate) const CORAL_BALLS: Piece =
    Piece { form: Form::Ball, colours: &[0xc22f22, 0xb8281f, 0xcb3a26] };
pub(crate) const TAMARIND_SEEDS: Piece =
    Piece { form: Form::Bean, colours: &[0x5c2214, 0x471a12, 0x6e2c16, 0x3c1812] };
pub(crate) const COUNTERS: Piece = Piece { form: Form::Disc, colours: &[0xffffff] };
pub(crate) const BIG_COUNTERS: Piece = Piece { form: Form::Star, colours: &[0xffffff; 2] };

/// Where a board has its stores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stores {
    /// One at each end.
    Ends,
    /// One in the bow and one in the stern of a boat.
    Prows,
    /// End to end, between the rows.
    Middle,
    /// A long tray beside each row, which leaves the ends free.
    Sides,
    /// A narrow tray at each end, for seeds that are not yet in play.
    Trays,
    /// Nowhere.
    None,
}

/// What a game is played on, and with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// What the board is made of. Without wood it is a diagram, with numbers in place of stones.
    pub wood: Option<Wood>,
    /// What is sown.
    pub piece: Piece,
    /// The mandarins, in a colour for each, if the game has them.
    pub(crate) mandarins: Option<Piece>,
    /// The pits are drawn on the wood, and not carved out of it.
    pub drawn: bool,
    pub(crate) stores: Stores,
    pub(crate) trim: Trim,
    /// The radius of the board's corners, in pits.
    pub(crate) corner: f32,
    /// How many times longer than wide a pit is, at least and at most.
    pub(crate) stretch: (f32, f32),
    /// From 0 for a square pit to 1 for a round one.
    pub(crate) roundness: f32,
    /// The index of a pit that is cut square.
    pub(crate) house: Option<usize>,
    /// Stones lie two by two, so that odd and even show at a glance.
    pub(crate) pairs: bool,
    /// Moves are written with the pits' numbers, so each pit shows its number too.
    pub(crate) numbered: bool,
}

impl Look {
    /// The board that comes in the box.
    pub(super) const PLAIN: Look = Look {
        wood: Some(OAK),
        piece: GLASS,
        mandarins: None,
        drawn: false,
        stores: Stores::Ends,
        trim: Trim::Plain,
        corner: 0.75,
        stretch: (1.0, 1.5),
        roundness: 1.0,
        house: None,
        pairs: false,
        numbered: false,
    };
    /// A squarer board with rounder pits.
    pub(super) const CARVED: Look = Look { corner: 0.5, stretch: (1.0, 1.2), ..Look::PLAIN };
    /// Long pits for balls in pairs, with the stores between the rows.
    pub(super) const GROOVES: Look = Look {
        stores: Stores::Middle,
        stretch: (1.8, 2.6),
        pairs: true,
        numbered: true,
        ..Look::CARVED
    };
    pub(super) const FOUR_ROWS: Look =
        Look { stores: Stores::Trays, corner: 0.3, stretch: (1.0, 1.0), ..Look::PLAIN };

    pub(super) const fn made_of(self, wood: Wood, piece: Piece, trim: Trim) -> Look {
        Look { wood: Some(wood), piece, trim, ..self }
    }

    /// What the players of this board call a pit.
    pub(crate) fn pit_name(&self, shape: Shape, pit: Pit) -> String {
        if self.numbered { (pit.index() + 1).to_string() } else { shape.name(pit) }
    }
}
