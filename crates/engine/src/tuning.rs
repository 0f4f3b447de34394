//! The tuned numbers of the general search and its networks. Matches chose them, so change one only
//! if a match says so.

/// The depth that one move costs. Reductions and extensions go by fractions of it.
pub(crate) const PLY: i32 = 8;

/// Half the width of the first window tried around a move's last score.
pub(crate) const ASPIRATION: i32 = 33;
/// That window is used once so many iterations are done.
pub(crate) const ASPIRATION_DEPTH: u8 = 4;
/// Futility pruning applies up to this depth.
pub(crate) const FUTILITY_DEPTH: i32 = 4 * PLY;
/// The late move reduction for each doubling of both the depth and the number of moves tried.
pub(crate) const LMR_LATENESS: i32 = 4;
/// The further reduction for each futility margin that a move is behind.
pub(crate) const LMR_DEFICIT: i32 = 4;
/// Root moves are reduced once so many iterations are done.
pub(crate) const ROOT_LMR_DEPTH: u8 = 6;
/// A root move is reduced by at most so many moves.
pub(crate) const MOST_ROOT_LMR: u32 = 4;

/// The numbers in which the families differ.
pub(crate) struct Profile {
    /// How many inputs its network has.
    pub(crate) inputs: usize,
    /// How many values an input can take. Larger ones count as the largest.
    pub(crate) levels: usize,
    /// The length of the network's rows, a multiple of 64.
    pub(crate) width: usize,
    /// About how far a search of one more move may take the score from its estimate.
    pub(crate) swing: i32,
    /// The futility margin for each move of depth.
    pub(crate) futility: i32,
    /// The depth given back where there is only one move, and where there are two. It is less
    /// than a whole move, so that a forced circle comes to an end.
    pub(crate) extensions: [i32; 2],
    /// Whether late move reductions apply at the root too, when only the best move is wanted.
    pub(crate) reduces_root: bool,
    /// The percentage of its moves that level 1 does not think of: enough that random play wins
    /// about a third of its games. It is higher in games with more moves, where greed gains more.
    pub(crate) beginners_neglect: u32,
    /// Whether a game is played to the last stone, so that a proved score is its margin.
    pub(crate) has_margin: bool,
    /// Whether the top level gives up a little in its first moves for variety, as South and as North.
    pub(crate) varies_opening: [bool; 2],
    /// Whether the stones in a circle of moves often lie mostly in one row, so that a repetition
    /// cannot be expected to share them evenly.
    pub(crate) has_lopsided_circles: bool,
}

impl Profile {
    const NARROW: usize = 64;

    /// A family that is played to the last stone, with a narrow network and nothing else tuned.
    const fn new(inputs: usize, levels: usize, swing: i32) -> Profile {
        Profile {
            inputs,
            levels,
            width: Profile::NARROW,
            swing,
            futility: swing,
            extensions: [0, 0],
            reduces_root: false,
            beginners_neglect: 78,
            has_margin: true,
            varies_opening: [true, true],
            has_lopsided_circles: false,
        }
    }

    /// Whether its network costs enough that it pays to avoid asking it.
    pub(crate) const fn is_wide(&self) -> bool {
        self.width > Profile::NARROW
    }
}

pub(crate) const KALAH: Profile = Profile::new(12, 20, 150);
pub(crate) const SUNGKA: Profile = Profile::new(14, 24, 400);
pub(crate) const NAMNAM: Profile = Profile::new(12, 16, 400);
pub(crate) const OANQUAN: Profile = Profile::new(14, 16, 500);
pub(crate) const PALLANGUZHI: Profile =
    Profile { beginners_neglect: 60, ..Profile::new(14, 14, 400) };
pub(crate) const OMWESO: Profile = Profile {
    beginners_neglect: 84,
    has_margin: false,
    // It varies by its set-ups, and its first moves need the deepest search of all.
    varies_opening: [false, false],
    ..Profile::new(19, 64, 500)
};
pub(crate) const OWARE: Profile = Profile {
    width: 256,
    extensions: [7, 2],
    reduces_root: true,
    has_margin: false,
    ..Profile::new(14, 28, 60)
};
pub(crate) const TOGUZ: Profile =
    Profile { width: 192, beginners_neglect: 90, has_margin: false, ..Profile::new(22, 40, 200) };
pub(crate) const BESTEMSHE: Profile = Profile {
    width: 128,
    beginners_neglect: 66,
    has_margin: false,
    // North has a forced win, which a slightly worse move can throw away.
    varies_opening: [true, false],
    has_lopsided_circles: true,
    ..Profile::new(14, 20, 200)
};
pub(crate) const BAO: Profile = Profile {
    width: 128,
    futility: 350,
    extensions: [7, 4],
    reduces_root: true,
    has_margin: false,
    ..Profile::new(37, 64, 500)
};
