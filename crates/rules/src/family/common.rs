//! The methods of [`Position`](crate::Position) that hold no rule, written once for all families.

/// Reads the fields that every family has. `$pits` is the table's pair of halves.
macro_rules! accessors {
    ($pits:ident) => {
        #[inline]
        fn outcome(&self) -> Option<Outcome> {
            self.outcome
        }

        #[inline]
        fn half(&self, side: Side) -> &[u8] {
            &self.table.$pits[side]
        }

        #[inline]
        fn stores(&self) -> [u8; 2] {
            self.table.stores
        }
    };
}

/// The turn of a family in which only one player chooses at a time.
macro_rules! open_turns {
    () => {
        #[inline]
        fn turn(&self) -> Option<Turn> {
            self.outcome.is_none().then_some(Turn::Open(self.mover))
        }
    };
}

/// The notation of a family whose move is nothing but a pit.
macro_rules! pits_as_moves {
    () => {
        fn origin(&self, pit: Pit) -> Option<Pit> {
            Some(pit)
        }

        fn token(&self, pit: Pit) -> String {
            Self::SHAPE.name(pit)
        }

        fn parse(&self, token: &str) -> Result<Pit, Illegal> {
            $crate::family::two_rows::parse_pit(self, token)
        }
    };
}
