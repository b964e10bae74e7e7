//! Every colour, as a value that the view is given.

use crate::blocks::{Colours, Tile};
use crate::config::{Palette, READABLE, Setting, Settings};
use crate::game::Piece;
use crate::raster::{Colour, blend, contrast};

/// The hues that frames and backdrops go through. Red is kept for danger.
const HUES: [Piece; 5] = [Piece::J, Piece::I, Piece::S, Piece::L, Piece::T];
/// The pieces from red round to violet.
const RAINBOW: [Piece; 7] = [
    Piece::Z,
    Piece::L,
    Piece::O,
    Piece::S,
    Piece::I,
    Piece::J,
    Piece::T,
];
/// Three colours for each level of `retro` that does not end in 0.
const RETRO: [[Colour; 3]; 9] = [
    [0xf9a8d4, 0xe11d74, 0x7c3aed],
    [0xd9f99d, 0x65a30d, 0x0d9488],
    [0xfed7aa, 0xf97316, 0xb91c1c],
    [0xbae6fd, 0x0ea5e9, 0x4338ca],
    [0xfef08a, 0xd97706, 0x15803d],
    [0xe9d5ff, 0xc026d3, 0x0891b2],
    [0x99f6e4, 0xfb7185, 0x0f766e],
    [0xe7e5e4, 0xeab308, 0x2563eb],
    [0xfecaca, 0xdc2626, 0x78716c],
];
const FRAME_HUE_ALPHA: u32 = 0xb0;
// From the background towards the text.
const HIGHLIGHT_ALPHA: u32 = 0x24;
const FRAME_ALPHA: u32 = 0x58;
const FILLER_ALPHA: u32 = 0x78;
const INK_STEP_ALPHA: usize = 0x33;
/// The least contrast of a ghost's outline with the board, in tenths.
const GHOST_CONTRAST: u32 = 50;

/// What a colour is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Background,
    Text,
    Dim,
    Frame,
    Highlight,
    Accent,
    Good,
    Danger,
    Piece(Piece),
}

impl Tone {
    /// The rainbow's colours, over and over.
    pub fn rainbow(number: usize) -> Self {
        Self::Piece(RAINBOW[number % RAINBOW.len()])
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub background: Colour,
    /// Values, and the border of every block.
    pub text: Colour,
    pub dim: Colour,
    pub frame: Colour,
    pub highlight: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub danger: Colour,
    /// In the order of [`Piece`].
    pub pieces: [Colour; 7],
    pub filler: Colour,
    /// What the backdrop is tinged with.
    pub hue: Colour,
    /// A venue's accent, which stands in for the whole ring of hues.
    own_hue: Option<Colour>,
    /// Whether the backdrop's ground takes the hue too, and not only its net.
    pub is_tinged: bool,
    /// Whether `retro` may put its own colours in place of the pieces'.
    has_retro_colours: bool,
}

impl Theme {
    const STANDARD: Self = Self {
        dim: 0x9099a8,
        frame: 0x4b5563,
        highlight: 0x1f2937,
        filler: Colours::STANDARD.filler,
        has_retro_colours: true,
        ..Self::following(&Palette::DARK)
    };

    pub fn of(settings: &Settings) -> Self {
        let palette = settings.palette();
        if palette == Palette::DARK {
            return Self::STANDARD;
        }
        Self {
            own_hue: settings.colour(Setting::ColourAccent),
            ..Self::following(&palette)
        }
    }

    const fn following(palette: &Palette) -> Self {
        let (background, text) = (palette.background, palette.text);
        Self {
            background,
            text,
            dim: blend(background, text, palette.label_alpha),
            frame: blend(background, text, FRAME_ALPHA),
            highlight: blend(background, text, HIGHLIGHT_ALPHA),
            accent: palette.accent,
            good: palette.good,
            danger: palette.danger,
            pieces: palette.pieces,
            filler: blend(background, text, FILLER_ALPHA),
            hue: palette.pieces[HUES[0] as usize],
            own_hue: None,
            is_tinged: palette.is_tinged,
            has_retro_colours: false,
        }
    }

    /// Puts the frames and the backdrop in one of a ring of hues.
    pub fn set_hue(&mut self, number: usize) {
        let of_ring = self.piece(HUES[number % HUES.len()]);
        self.tinge(self.own_hue.unwrap_or(of_ring));
    }

    fn tinge(&mut self, hue: Colour) {
        self.hue = hue;
        self.frame = blend(self.highlight, hue, FRAME_HUE_ALPHA);
    }

    /// Puts the pieces in the colours of a level of `retro`.
    pub fn set_retro_level(&mut self, level: usize) {
        match level % (RETRO.len() + 1) {
            _ if !self.has_retro_colours => self.set_hue(level),
            0 => self.set_hue(0),
            last_digit => {
                let [pale, bright, deep] = RETRO[last_digit - 1];
                self.pieces = [pale, pale, bright, deep, deep, bright, pale];
                self.tinge(bright);
            }
        }
    }

    pub fn colour(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Background => self.background,
            Tone::Text => self.text,
            Tone::Dim => self.dim,
            Tone::Frame => self.frame,
            Tone::Highlight => self.highlight,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Danger => self.danger,
            Tone::Piece(piece) => self.piece(piece),
        }
    }

    /// A tone to write in. One that was not chosen for that moves towards the text's colour until
    /// it can be read.
    pub fn ink(&self, tone: Tone) -> Colour {
        let colour = self.colour(tone);
        if !matches!(tone, Tone::Dim | Tone::Good | Tone::Danger | Tone::Piece(_)) {
            return colour;
        }
        self.with_contrast(colour, READABLE)
    }

    pub fn ghost(&self, piece: Piece) -> Tile {
        Tile::bold_ghost(self.with_contrast(self.piece(piece), GHOST_CONTRAST))
    }

    fn with_contrast(&self, colour: Colour, least: u32) -> Colour {
        let alphas = (0..255).step_by(INK_STEP_ALPHA);
        let mut shades = alphas.map(|alpha| blend(colour, self.text, alpha));
        let readable = shades.find(|&shade| contrast(shade, self.background) >= least);
        readable.unwrap_or(self.text)
    }

    pub fn piece(&self, piece: Piece) -> Colour {
        self.pieces[piece as usize]
    }

    pub fn board(&self) -> Colours {
        Colours {
            ground: self.background,
            border: self.text,
            pieces: self.pieces,
            filler: self.filler,
        }
    }
}
