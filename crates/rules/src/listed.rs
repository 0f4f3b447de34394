//! Lists of an enum's values that cannot fall behind the enum.

/// Gives an enum `ALL` and `name`. A variant that is not in the list does not compile.
macro_rules! listed {
    ($enum:ident { $($variant:ident $(($sample:expr))? => $name:literal,)* }) => {
        impl $enum {
            /// One value of each variant.
            pub const ALL: &[$enum] = &[$($enum::$variant $(($sample))?),*];

            /// The variant's identifier, for a program that has its own words for it.
            pub const fn name(self) -> &'static str {
                match self {
                    $($enum::$variant { .. } => $name,)*
                }
            }
        }
    };
}

pub(crate) use listed;
