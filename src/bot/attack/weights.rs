//! What the bot cares about, and how much.

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident $fierce:literal $tidy:literal,)*) => {
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "the later ones of a series are reached by their number")]
        pub enum Feature { $($(#[$doc])* $name),* }

        /// The features' names, in the order of their weights.
        pub const FEATURES: [&str; [$($fierce),*].len()] = [$(stringify!($name)),*];
        /// Builds quads and spins. `benches/tune.rs` found these.
        pub const FIERCE: Weights = [$($fierce),*];
        /// Keeps the stack low, and clears what it can.
        pub const TIDY: Weights = [$($tidy),*];
    };
}

/// What one of each feature is worth.
pub type Weights = [i16; FEATURES.len()];

// Each line has a feature, its fierce weight and its tidy one.
features! {
    /// Rows of the highest column, with the garbage that is to come.
    Peak 7 -10,
    /// The square of that column's rows above the middle of the board.
    Danger -17 -15,
    /// The same for the columns where pieces appear.
    Choke -2 -15,
    /// The square of the mean height, over 8.
    Bulk -8 -40,
    /// Empty cells with a cell above.
    Hole -100 -150,
    /// Rows that have a hole.
    HoledRow -46 -200,
    /// Holes that a piece could slide into.
    Overhang 63 30,
    /// Cells over a column's highest hole.
    Cover 0 -25,
    /// Changes between filled and empty along the rows.
    RowChange -31 -30,
    /// Steps between neighbouring columns, but for the well.
    Bump -15 -15,
    BumpSquared -3 -4,
    /// Rows of a gap, other than the well, that only an I can fill.
    Pit -8 -30,
    /// Rows that lack only the well's cell, up to four.
    ReadyRow 42 10,
    /// Where the well is, if it has such a row.
    WellAtWall -108 20,
    WellBesideWall -60 0,
    WellThird 15 0,
    /// A slot for a T that points down, by the rows that it would clear.
    Slot0 134 0,
    Slot1 163 0,
    Slot2 300 0,
    /// A slot that a T is kicked down into, by the rows that it would clear.
    DeepSlot0 0 0,
    DeepSlot1 90 0,
    DeepSlot2 168 0,
    DeepSlot3 379 0,
    /// The next quad or spin would be back to back.
    Chain 161 0,
    HeldT 116 0,
    HeldI 61 10,
    /// Rows of attack.
    Attack 131 20,
    /// Clears without a spin.
    Single -182 0,
    Double -184 0,
    Triple -256 0,
    Quad -83 50,
    /// Clears with a spin.
    MiniClear -225 0,
    SpinSingle -197 0,
    SpinDouble 24 0,
    SpinTriple 41 0,
    /// A clear straight after another.
    Combo 94 0,
    /// A T that clears nothing with a spin.
    WastedT -153 0,
    /// A soft drop, which takes time.
    Tuck -38 -60,
}
