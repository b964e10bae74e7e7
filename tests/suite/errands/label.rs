//! A piece of text on the twin's screen.

use crate::support::Finger;
use tetraframe::Picture;

pub struct Label {
    pub text: String,
    /// With what lies behind it, and turned as the screen is.
    pub picture: Picture,
    /// On the screen.
    pub middle: (i32, i32),
}

impl Label {
    /// The hindmost with these words.
    #[track_caller]
    pub fn find(twin: &mut Finger, text: &str) -> Self {
        let texts = twin.texts();
        let Some(([left, top, right, bottom], _)) = texts.iter().find(|part| part.1 == text) else {
            panic!("'{text}' is not among {texts:?}");
        };
        let (x1, y1) = twin.on_canvas((*left, *top));
        let (x2, y2) = twin.on_canvas((right - 1, bottom - 1));
        let corner = (x1.min(x2) as usize, y1.min(y2) as usize);
        let size = (x1.abs_diff(x2) as usize + 1, y1.abs_diff(y2) as usize + 1);
        let screen = twin.rig.picture_at(twin.size);
        Self {
            text: text.into(),
            picture: screen.crop(corner.0, corner.1, size.0, size.1),
            middle: ((x1 + x2) / 2, (y1 + y2) / 2),
        }
    }
}
