//! Widens a window for a match and narrows it afterwards, unless somebody else has sized it.

/// The pixels between a window's frame and each side of what its monitor has free for windows.
#[derive(Clone, Copy)]
pub struct Margins {
    pub left: i32,
    pub right: i32,
}

/// A new width, and how far the window moves to the right to have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resize {
    pub width: usize,
    pub shift: i32,
}

pub struct Growth {
    /// The size that the window opened at.
    usual: (usize, usize),
    /// What the last growth asked for.
    grown: Resize,
    /// Whether the last request was to grow. None is made twice running, since it may be refused.
    is_grown: bool,
}

impl Growth {
    pub fn new(usual: (usize, usize)) -> Self {
        Self {
            usual,
            grown: Resize {
                width: usual.0,
                shift: 0,
            },
            is_grown: false,
        }
    }

    /// What to ask of a window that has this size and is not fullscreen. `margins` is `None` if the
    /// window cannot grow now.
    pub fn follow(
        &mut self,
        size: (usize, usize),
        wanted_width: Option<usize>,
        margins: impl FnOnce() -> Option<Margins>,
    ) -> Option<Resize> {
        let (usual_width, height) = self.usual;
        let wanted_width = wanted_width.filter(|&width| width > usual_width);
        let resize = match (wanted_width, self.is_grown) {
            (Some(width), false) if size == self.usual => {
                self.grown = widen(usual_width, width, margins()?);
                self.grown
            }
            (None, true) if size == (self.grown.width, height) => Resize {
                width: usual_width,
                shift: -self.grown.shift,
            },
            // The request to grow was refused, or is still on its way and must be undone.
            (None, true) if size == self.usual => Resize {
                width: usual_width,
                shift: 0,
            },
            _ => return None,
        };
        self.is_grown = !self.is_grown;
        Some(resize)
    }
}

/// Grows to both sides alike, as far as the margins allow.
fn widen(width: usize, wanted_width: usize, margins: Margins) -> Resize {
    let room = (margins.left + margins.right).max(0);
    let gain = room.min((wanted_width - width) as i32);
    let leftwards = (gain / 2).max(gain - margins.right).min(margins.left);
    Resize {
        width: width + gain as usize,
        shift: -leftwards,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: (usize, usize) = (520, 480);
    const MATCH: Option<usize> = Some(800);

    fn margins(left: i32, right: i32) -> impl FnOnce() -> Option<Margins> {
        move || Some(Margins { left, right })
    }

    #[test]
    fn it_grows_about_its_middle_stays_on_the_screen_and_goes_back() {
        for (left, right, width, shift) in [
            (500, 500, 800, -140),
            (10, 990, 800, -10),
            (990, 10, 800, -270),
            (50, 70, 640, -50),
            (-30, 900, 800, 30),
            (0, 0, 520, 0),
        ] {
            let mut growth = Growth::new(USUAL);
            let grown = growth.follow(USUAL, MATCH, margins(left, right));
            assert_eq!(grown, Some(Resize { width, shift }));
            let back = growth.follow((width, USUAL.1), None, || None).unwrap();
            assert_eq!((back.width, back.shift), (USUAL.0, -shift));
        }
    }

    #[test]
    fn a_window_that_somebody_has_sized_is_left_alone() {
        let mut growth = Growth::new(USUAL);
        assert_eq!(growth.follow((520, 500), MATCH, margins(500, 500)), None);
        assert!(growth.follow(USUAL, MATCH, margins(500, 500)).is_some());
        assert_eq!(growth.follow((900, 480), None, margins(500, 500)), None);
    }

    #[test]
    fn a_refused_request_is_not_repeated_until_the_next_match() {
        let mut growth = Growth::new(USUAL);
        let mut ask = |wanted| growth.follow(USUAL, wanted, margins(500, 500));
        let widths = [MATCH, MATCH, None, None, MATCH].map(|wanted| Some(ask(wanted)?.width));
        assert_eq!(widths, [Some(800), None, Some(520), None, Some(800)]);
    }
}
