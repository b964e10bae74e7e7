//! A piece of text on the twin's screen.

use crate::support::{Picture, Rig};
use tetraframe::cli;

pub struct Label {
    pub text: String,
    /// With what lies behind it.
    pub picture: Picture,
}

impl Label {
    #[track_caller]
    pub fn find(twin: &mut Rig, size: (usize, usize), text: &str) -> Self {
        let screen = twin.picture_at(size);
        let outline = cli::outline(&twin.app);
        let found = outline.iter().find(|part| part.1.as_deref() == Some(text));
        let Some((edges, _)) = found else {
            let texts: Vec<_> = outline.into_iter().filter_map(|part| part.1).collect();
            panic!("'{text}' is not among {texts:?}");
        };
        let [left, top, right, bottom] = edges.map(|edge| edge as usize);
        let size = (right - left, bottom - top);
        Self {
            text: text.into(),
            picture: Picture::from_fn(size, |x, y| screen.at(left + x, top + y)),
        }
    }
}
