//! The chapters and their lessons, in the order they are taught.

use super::{Chapter, Lesson};
use crate::locale::Phrase::*;

macro_rules! lesson {
    ($id:literal, $name:ident, $advice:ident) => {
        Lesson {
            id: $id,
            name: $name,
            advice: $advice,
            file: include_str!(concat!($id, ".replay")),
        }
    };
}

#[rustfmt::skip]
pub static CHAPTERS: [Chapter; 6] = [
    Chapter { name: ChapterFirstMoves, about: AboutChapterFirstMoves, lessons: &[
        lesson!("drop", LessonDrop, AdviceDrop),
        lesson!("move", LessonMove, AdviceMove),
        lesson!("turn-right", LessonTurnRight, AdviceTurnRight),
        lesson!("turn-left", LessonTurnLeft, AdviceTurnLeft),
        lesson!("hold", LessonHold, AdviceHold),
    ] },
    Chapter { name: ChapterQuads, about: AboutChapterQuads, lessons: &[
        lesson!("first-quad", LessonFirstQuad, AdviceFirstQuad),
        lesson!("fill-first", LessonFillFirst, AdviceFillFirst),
        lesson!("save-the-long-one", LessonSaveTheLongOne, AdviceSaveTheLongOne),
        lesson!("combo", LessonCombo, AdviceCombo),
        lesson!("back-to-back", LessonBackToBack, AdviceBackToBack),
    ] },
    Chapter { name: ChapterDigging, about: AboutChapterDigging, lessons: &[
        lesson!("top-first", LessonTopFirst, AdviceTopFirst),
        lesson!("keep-it-open", LessonKeepItOpen, AdviceKeepItOpen),
        lesson!("stand-up", LessonStandUp, AdviceStandUp),
        lesson!("lift-the-lid", LessonLiftTheLid, AdviceLiftTheLid),
        lesson!("deep-dig", LessonDeepDig, AdviceDeepDig),
    ] },
    Chapter { name: ChapterTucks, about: AboutChapterTucks, lessons: &[
        lesson!("first-tuck", LessonFirstTuck, AdviceFirstTuck),
        lesson!("long-slide", LessonLongSlide, AdviceLongSlide),
        lesson!("cave", LessonCave, AdviceCave),
        lesson!("foot-first", LessonFootFirst, AdviceFootFirst),
        lesson!("two-tucks", LessonTwoTucks, AdviceTwoTucks),
    ] },
    Chapter { name: ChapterSpins, about: AboutChapterSpins, lessons: &[
        lesson!("first-spin", LessonFirstSpin, AdviceFirstSpin),
        lesson!("spin-left", LessonSpinLeft, AdviceSpinLeft),
        lesson!("build-a-roof", LessonBuildARoof, AdviceBuildARoof),
        lesson!("build-the-slot", LessonBuildTheSlot, AdviceBuildTheSlot),
        lesson!("triple-spin", LessonTripleSpin, AdviceTripleSpin),
    ] },
    Chapter { name: ChapterPerfectClears, about: AboutChapterPerfectClears, lessons: &[
        lesson!("all-gone", LessonAllGone, AdviceAllGone),
        lesson!("three-pieces", LessonThreePieces, AdviceThreePieces),
        lesson!("one-too-many", LessonOneTooMany, AdviceOneTooMany),
        lesson!("spin-and-sweep", LessonSpinAndSweep, AdviceSpinAndSweep),
        lesson!("from-nothing", LessonFromNothing, AdviceFromNothing),
    ] },
];
