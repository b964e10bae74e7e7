//! The finished palettes, and an operator's colours laid over them.

use super::kind::THEMES;
use super::schema::Setting;
use super::settings::Settings;
use super::value::Value;
use crate::blocks::Colours;
use crate::error::{Error, error};
use crate::raster::{Colour, blend, contrast};
use alloc::vec::Vec;

/// The least contrast of text with its background, in tenths.
pub const READABLE: u32 = 30;
/// The least contrast of a block, which has its border to show it and so needs little.
const VISIBLE: u32 = 13;
/// An accent that cannot be read moves towards the text's colour in steps of this much, in 255.
const SHADE_STEP_ALPHA: usize = 0x33;

const INK_COLOURS: [Setting; 2] = [Setting::ColourText, Setting::ColourAccent];
/// In the order of [`Piece`](crate::game::Piece).
const PIECE_COLOURS: [Setting; 7] = [
    Setting::ColourI,
    Setting::ColourO,
    Setting::ColourL,
    Setting::ColourJ,
    Setting::ColourS,
    Setting::ColourZ,
    Setting::ColourT,
];

/// The colours that every other shade follows from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub background: Colour,
    pub text: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub danger: Colour,
    /// In the order of [`Piece`](crate::game::Piece).
    pub pieces: [Colour; 7],
    /// How far labels are from the background towards the text, in 255.
    pub label_alpha: u32,
    /// Whether the backdrop takes on the hue of the screen or the level.
    pub is_tinged: bool,
}

#[rustfmt::skip]
impl Palette {
    /// The default palette. The board's pixels in it never change between releases.
    pub const DARK: Self = Self {
        background: Colours::STANDARD.ground, text: Colours::STANDARD.border,
        accent: 0xfacc15, good: 0x22c55e, danger: 0xef4444, pieces: Colours::STANDARD.pieces,
        label_alpha: 0xa8, is_tinged: true,
    };
    const LIGHT: Self = Self {
        background: 0xfdfbf6, text: 0x1d2433, accent: 0xb83a0b, good: 0x147a3c, danger: 0xc81e3a,
        pieces: [0x14b0cc, 0xf2bd1d, 0xf27d21, 0x2f66dd, 0x35ad4f, 0xe03a48, 0x9a4fd8],
        label_alpha: 0xb4, is_tinged: true,
    };
    const SUNSET: Self = Self {
        background: 0x21102b, text: 0xfff0dc, accent: 0xffb454, good: 0x9fdc7c, danger: 0xff5d73,
        pieces: [0x6fd6cf, 0xffd873, 0xff9357, 0x7d8bf5, 0xa5d46a, 0xf2547d, 0xcf7be8],
        label_alpha: 0xa8, is_tinged: true,
    };
    const HIGH_CONTRAST: Self = Self {
        background: 0x000000, text: 0xffffff, accent: 0xffff00, good: 0x3dff6e, danger: 0xff7070,
        pieces: [0x00ffff, 0xffff00, 0xffa01e, 0x6e9bff, 0x2bff4f, 0xff6464, 0xff7dff],
        label_alpha: 0xe0, is_tinged: false,
    };
    /// Its pieces differ in lightness and from blue to yellow, and never by red and green alone.
    const COLOUR_BLIND: Self = Self {
        background: 0x000000, text: 0xffffff, accent: 0xffe433, good: 0x66c2ff, danger: 0xff8a1e,
        pieces: [0x80e4ff, 0xffe433, 0xe88a10, 0x2b4cf0, 0xf6f6ee, 0xb02a1a, 0xb870c8],
        label_alpha: 0xb0, is_tinged: true,
    };

    /// In the order of [`THEMES`].
    const ALL: [Self; THEMES.len()] =
        [Self::DARK, Self::LIGHT, Self::SUNSET, Self::HIGH_CONTRAST, Self::COLOUR_BLIND];
}

impl Palette {
    /// This palette on a venue's own ground, with a text and an accent that can be read there.
    fn on(mut self, background: Colour) -> Self {
        let wants_dark_text =
            contrast(background, Self::LIGHT.text) > contrast(background, Self::DARK.text);
        let plain = if wants_dark_text {
            Self::LIGHT
        } else {
            Self::DARK
        };
        if self == Self::DARK {
            self = plain;
        } else if !is_readable(self.text, background) {
            // It keeps its pieces, which are what someone who is colour-blind chose it for.
            (self.text, self.accent) = (plain.text, plain.accent);
        }
        let alphas = (0..255).step_by(SHADE_STEP_ALPHA);
        let mut shades = alphas.map(|alpha| blend(self.accent, self.text, alpha));
        let accent = shades.find(|&shade| is_readable(shade, background));
        Self {
            background,
            accent: accent.unwrap_or(self.text),
            // A venue's own colour is to be seen as it is.
            is_tinged: false,
            ..self
        }
    }
}

fn is_readable(ink: Colour, background: Colour) -> bool {
    contrast(ink, background) >= READABLE
}

impl Settings {
    pub(crate) fn colour(&self, setting: Setting) -> Option<Colour> {
        match self.get(setting)? {
            &Value::Colour(colour) => Some(colour),
            _ => None,
        }
    }

    /// The index of the chosen theme in [`THEMES`].
    pub(crate) fn theme_number(&self) -> usize {
        let name = self.text(Setting::Theme);
        THEMES.iter().position(|&theme| theme == name).unwrap_or(0)
    }

    /// The theme with the operator's colours. Its text and accent can be read on its ground, unless
    /// the operator gave both the ground and them.
    pub(crate) fn palette(&self) -> Palette {
        let mut palette = Palette::ALL[self.theme_number()];
        let own_ground = self.colour(Setting::ColourBackground);
        if let Some(background) = own_ground {
            palette = palette.on(background);
        }
        // A colour that was chosen for one theme's ground may be lost on another's.
        let suits = |&ink: &Colour| own_ground.is_some() || is_readable(ink, palette.background);
        let [text, accent] = INK_COLOURS.map(|setting| self.colour(setting).filter(suits));
        palette.text = text.unwrap_or(palette.text);
        palette.accent = accent.unwrap_or(palette.accent);
        for (colour, setting) in palette.pieces.iter_mut().zip(PIECE_COLOURS) {
            *colour = self.colour(setting).unwrap_or(*colour);
        }
        palette
    }

    /// A warning for each colour that is too like the background.
    pub(crate) fn colour_doubts(&self) -> Vec<Error> {
        let palette = self.palette();
        let inks = INK_COLOURS.into_iter().zip([palette.text, palette.accent]);
        let pieces = PIECE_COLOURS.into_iter().zip(palette.pieces);
        let doubt = |(setting, used): (Setting, Colour), least| {
            let wanted = self.colour(setting).unwrap_or(used);
            let outcome = if wanted == used {
                ""
            } else {
                ", so the theme's own is used"
            };
            (contrast(wanted, palette.background) < least).then(|| {
                error!(
                    "{setting} {} is too like colour-background {} to make out{outcome}; make one lighter or darker",
                    Value::Colour(wanted),
                    Value::Colour(palette.background)
                )
            })
        };
        let of_inks = inks.filter_map(|ink| doubt(ink, READABLE));
        of_inks
            .chain(pieces.filter_map(|piece| doubt(piece, VISIBLE)))
            .collect()
    }
}
