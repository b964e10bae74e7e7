//! What the bot cares about, and how much.

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident $fierce:literal $tidy:literal,)*) => {
        #[derive(Clone, Copy)]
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
    Peak -12 -10,
    /// The square of its rows above the middle of the board.
    Danger -15 -15,
    /// The same for the columns where pieces appear.
    Choke -6 -15,
    /// The square of the mean height, over 8.
    Bulk -13 -40,
    /// Empty cells with a cell above.
    Hole -78 -150,
    /// Rows that have one.
    HoledRow -47 -200,
    /// Those that a piece could slide into.
    Overhang 72 30,
    /// Cells over a column's highest hole.
    Cover -14 -25,
    /// Changes between filled and empty along the rows.
    RowChange -24 -30,
    /// Steps between neighbouring columns, but for the well.
    Bump -15 -15,
    BumpSquared -4 -4,
    /// Rows of a gap, other than the well, that only an I can fill.
    Pit -16 -30,
    /// Rows that lack only the well's cell, up to four.
    ReadyRow 35 10,
    /// Where the well is, if it has such a row.
    WellAtWall -71 20,
    WellBesideWall 3 0,
    WellThird 55 0,
    /// A slot for a T that points down, by the rows that it would clear.
    Slot0 107 0,
    Slot1 175 0,
    Slot2 300 0,
    /// A slot that a T is kicked down into, by the same.
    DeepSlot1 125 0,
    DeepSlot2 201 0,
    DeepSlot3 403 0,
    /// The next quad or spin would be back to back.
    Chain 148 0,
    HeldT 103 0,
    HeldI 28 10,
    /// Rows of attack.
    Attack 125 20,
    /// Clears without a spin.
    Single -151 0,
    Double -211 0,
    Triple -228 0,
    Quad -113 50,
    /// Clears with one.
    MiniClear -123 0,
    SpinSingle -149 0,
    SpinDouble 39 0,
    SpinTriple 4 0,
    /// A clear straight after another.
    Combo 100 0,
    /// A T that clears nothing with a spin.
    WastedT -137 0,
    /// A soft drop, which takes time.
    Tuck -31 -60,
}
