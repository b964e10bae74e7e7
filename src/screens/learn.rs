//! The chapters of lessons, and the lessons of one.

use crate::lessons::{CHAPTERS, Chapter, Lesson};
use crate::locale::Phrase;
use crate::ui::{Command, Input, Menu, Row, Screen, Services, draw_list_page};
use crate::view::Frame;
use crate::view::page::Hue;
use alloc::{boxed::Box, format, vec::Vec};

struct Learn {
    /// With none, it lists the chapters.
    chapter: Option<&'static Chapter>,
}

pub fn open(_: &mut Services) -> Box<dyn Screen> {
    Box::new(Learn { chapter: None })
}

impl Screen for Learn {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let (words, solved) = (services.words(), &services.storage.progress().solved);
        let is_solved = |lesson: &Lesson| solved.contains(lesson.id);
        let of_chapter = |chapter: &Chapter| {
            let (done, all) = (
                chapter.lessons.iter().filter(|it| is_solved(it)).count(),
                chapter.lessons.len(),
            );
            let row = Row::explained(words, chapter.name, chapter.about);
            let count = if done == all {
                "✓ ".into()
            } else {
                format!("{done}/{all} ")
            };
            Row {
                is_suggested: done < all,
                ..row.with_aside(count).leading_on()
            }
        };
        let of_lesson = |lesson: &Lesson| Row {
            is_suggested: !is_solved(lesson),
            aside: if is_solved(lesson) { "✓" } else { "" }.into(),
            verb: Phrase::HintPlay,
            ..Row::explained(words, lesson.name, lesson.advice)
        };
        match self.chapter {
            Some(chapter) => chapter.lessons.iter().map(of_lesson).collect(),
            None => CHAPTERS.iter().map(of_chapter).collect(),
        }
    }

    fn input(&mut self, input: Input, _: &mut Menu, _: &mut Services) -> Command {
        match (input, self.chapter) {
            (Input::Chosen(row), Some(chapter)) => {
                Command::challenge(chapter.lessons[row].replay())
            }
            (Input::Chosen(row), None) => Command::Open(Box::new(Self {
                chapter: Some(&CHAPTERS[row]),
            })),
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let heading = self.chapter.map_or(Phrase::Learn, |chapter| chapter.name);
        draw_list_page(frame, Hue::Green, heading, menu, services);
    }
}
