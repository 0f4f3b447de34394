//! The points on which house rules differ.

macro_rules! settings {
    ($($(#[$doc:meta])+ $variant:ident $name:literal $values:expr;)+) => {
        /// One option of a family. Its values are short words or numbers, as written in links.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Setting {
            $($(#[$doc])+ $variant,)+
        }

        impl Setting {
            pub(crate) const COUNT: usize = [$($name),+].len();

            /// Its name in links and JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Setting::$variant => $name,)+
                }
            }

            /// The values it can take. The first holds unless a game's preset says otherwise.
            pub const fn values(self) -> &'static [&'static str] {
                match self {
                    $(Setting::$variant => &$values,)+
                }
            }
        }
    };
}

const OFF: [&str; 2] = ["false", "true"];
const ON: [&str; 2] = ["true", "false"];

settings! {
    /// Stones in each pit at the start.
    Stones "stones" ["4", "3", "5", "6", "7"];
    /// What a last stone in an empty pit of your own takes.
    Capture "capture" ["both", "opposite_only", "none"];
    /// That stone is stored even when it faces an empty pit.
    EmptyCapture "empty_capture" OFF;
    /// Who gets the stones that are left when a row is empty.
    Leftovers "leftovers" ["owner", "finisher", "nobody"];
    /// A last stone in an occupied pit lifts that pit and sows on.
    Relay "relay" OFF;
    /// The second player may swap sides after the first turn.
    Pie "pie" OFF;
    /// What happens to a move that would capture all the opponent has.
    GrandSlam "grand_slam" ["no_capture", "forbidden"];
    /// Which occurrence of a position ends the game, if any does.
    Repetitions "repetitions" ["2", "3", "none"];
    /// A repetition does not count while a row is empty.
    RepeatNeedsBothRows "repeat_needs_both_rows" OFF;
    /// Whether both players sow their first turn at once.
    Start "start" ["simultaneous", "alternate"];
    /// Whether a round ends with the board or with one row.
    RoundEnd "round_end" ["board_empty", "row_empty"];
    /// Who opens the next round.
    NextStarter "next_starter" ["winner", "loser"];
    /// A move captures only if it has dropped a stone in the mover's store.
    LapBeforeCapture "lap_before_capture" OFF;
    /// Who takes the last four stones when a capture leaves no more; the starter takes eight.
    LastEight "last_eight" ["capturer", "sower", "starter"];
    /// What happens when the player to move has no stones.
    NoStones "no_stones" ["pass", "round_ends"];
    /// The pits a player must own to win a match.
    PitsToWin "pits_to_win" ["12", "11", "10", "9", "8"];
    /// A pit that is the only threatened one is blocked for a move.
    Takasia "takasia" ON;
    /// While the house is owned but holds under six, a namua takasa may start from a single seed.
    SinglesWithSmallHouse "singles_with_small_house" ON;
    /// A mtaji takasa stops in an active house.
    HouseStopsMtaji "house_stops_mtaji" OFF;
    /// What becomes of a move that never ends.
    Endless "endless" ["illegal", "draw"];
    /// Whether North sees South's set-up before making their own.
    SetUp "setup" ["open", "hidden"];
    /// Each player's first move may capture.
    FirstMoveCapture "first_move_capture" ON;
    /// A lap from one of the four leftmost pits may go backwards to capture.
    ReverseCapture "reverse_capture" ON;
    /// Seeds won by a forward lap may be sown backwards too.
    ReverseAfterForward "reverse_after_forward" OFF;
    /// Capturing both end columns in one move wins.
    EmitweEbiri "emitwe_ebiri" ON;
    /// Capturing all eight columns in one move is a win of its own.
    Akawumbi "akawumbi" ON;
    /// Capturing twice before the opponent has captured wins.
    Akakyala "akakyala" OFF;
    /// Seconds to begin a move in. The rules keep no time: with a clock they accept `pass`.
    MoveClock "move_clock" ["none", "2", "5", "10"];
    /// A match of several rounds, in which pits are lost and won.
    Rounds "rounds" OFF;
    /// The round that decides a match which has not ended sooner.
    RoundLimit "round_limit" ["none", "2", "3", "5", "10"];
    /// The stones are dealt unevenly, the same way for both players.
    RandomStart "random_start" OFF;
    /// The sets in a match of Mangala.
    Sets "sets" ["1", "3", "5"];
    /// Stones in each pit at the start of Pallanguzhi, which has fewer choices than Kalah.
    Seeds "stones" ["5", "4", "6"];
    /// Who stores a pit that a drop brings to four.
    Fours "fours" ["owner", "sower", "none"];
    /// A capture beyond the gap also takes the pit that faces the captured one.
    TakeFacing "take_facing" OFF;
    /// What a mandarin scores.
    MandarinValue "mandarin_value" ["10", "5"];
    /// A mandarin with fewer than five stones beside it cannot be captured.
    QuanNon "quan_non" OFF;
}
