//! Tables with a named row for each thing, so that adding a thing is adding one row.

/// Declares an enum with a variant for each row. `ALL` lists the variants, and `spec` gives the
/// record of one.
macro_rules! table {
    ($(#[$doc:meta])* enum $name:ident: $spec:ty { $($variant:ident = $row:expr;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn spec(self) -> &'static $spec {
                static ROWS: [$spec; $name::ALL.len()] = [$($row),*];
                &ROWS[self as usize]
            }
        }
    };
}
pub(crate) use table;
