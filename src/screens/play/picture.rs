//! The round, with the hints, buttons and warnings of someone who is playing it.

use super::{COUNT_TICKS, Play, Stage, pause};
use crate::config::Setting;
use crate::game::{Game, TICKS_PER_SECOND, seconds};
use crate::input::{Action, Target};
use crate::locale::Phrase;
use crate::ui::{Controls, Menu, Services};
use crate::view::buttons::Label;
use crate::view::callout::Advice;
use crate::view::hints::{self, FOOTER_WIDTH, Hint, Hints};
use crate::view::layout::{Layout, dialog};
use crate::view::pen::{ALARM, CHOSEN, Pen, VALUE};
use crate::view::{Frame, Tone};

const IDLE_WARNING_TICKS: u32 = seconds(10);

pub(super) fn draw(frame: &mut Frame<'_>, menu: &Menu, services: &Services, play: &Play) {
    let (game, is_paused) = (play.round.game(), play.stage == Stage::Paused);
    if is_paused && (frame.is_phone() || play.series.is_some() || play.pacer().is_some()) {
        return pause::draw_page(frame, play.pause_heading(), menu, services);
    }
    let mut arena = services.arena(&play.round, play.series.as_deref(), play.table);
    arena.pacer = play.pacer();
    let playfield = &mut arena.playfield;
    playfield.advice = game.rules().is_puzzle().then(|| advice(play, services));
    playfield.is_steered = !is_paused && !play.is_between_friends();
    playfield.limit_ticks = play.limit_ticks(services);
    playfield.is_hidden = is_paused;
    playfield.is_running =
        play.stage == Stage::Running && !play.round.is_over() && !play.is_resting();
    playfield.hint = play.practice.as_ref().and_then(|it| it.hint(game));
    match play.stage {
        Stage::Countdown(ticks) => playfield.count = Some(ticks.div_ceil(COUNT_TICKS)),
        Stage::Interval(ticks) => playfield.over_ticks = Some(ticks),
        Stage::Running | Stage::Paused | Stage::Ended => {}
    }
    let surround = services.surround(frame, &play.round, play.series.as_deref());
    let layout = surround.draw(frame, &arena);
    if is_paused {
        return pause::draw(frame, &layout, play.pause_heading(), menu, services);
    }
    draw_hints(frame, &layout, services, play);
    surround.draw_thumbs(frame, game.rules());
    let idle_seconds = idle_warning(frame, services);
    let pen = &mut layout.overlay(frame);
    if !game.is_playing() && play.series.is_none() {
        draw_stuck(pen, services, game);
    } else if let Some(seconds) = idle_seconds {
        draw_still_there(pen, services, game, seconds);
    }
}

fn advice<'a>(play: &'a Play, services: &'a Services) -> Advice<'a> {
    let (words, setup) = (services.words(), &play.round.first().replay().setup);
    let (name, note) = match play.challenge.as_ref().and_then(|it| it.lesson) {
        Some(lesson) => (words.get(lesson.name), words.get(lesson.advice)),
        None => (setup.name.as_str(), setup.note.as_str()),
    };
    Advice { name, note }
}

/// The buttons for a pointer, and hints for the controls that the player has not used yet.
fn draw_hints(frame: &mut Frame<'_>, layout: &Layout, services: &Services, play: &Play) {
    let rules = play.round.game().rules();
    let mut hints = Hints::new();
    let (is_puzzle, has_solution) = (rules.is_puzzle(), play.solution().is_some());
    for (label, action, is_offered) in [
        (Label::Word(Phrase::HintUndo), Action::Undo, true),
        (Label::Word(Phrase::HintRedo), Action::Redo, !is_puzzle),
        (Label::Word(Phrase::HintRetry), Action::Restart, is_puzzle),
        (Label::Word(Phrase::HintHint), Action::Hint, !is_puzzle),
        (
            Label::Word(Phrase::HintSolution),
            Action::Hint,
            has_solution,
        ),
        (Label::Icon('‖'), Action::Pause, services.policy.has_menus),
    ] {
        if is_offered && action.works_in(rules) {
            hints.add_button(label, Target::action(action));
        }
    }
    let controls = Controls::new(services, Phrase::ShortButtonN);
    if let Some(keys) = controls
        .name_for(Action::Hint, rules)
        .filter(|_| has_solution && !services.hand().points())
    {
        hints.add(keys.as_str(), Phrase::HintSolution);
    }
    // The buttons for the thumbs speak for themselves.
    let has_thumbs = frame.is_pointing && services.settings.is_on(Setting::TouchButtons);
    if !has_thumbs && !play.is_between_friends() {
        let width = if layout.is_tall {
            FOOTER_WIDTH / 3
        } else {
            layout.side_width()
        };
        controls.add_unused(&mut hints, rules, width);
    }
    hints::draw_foot(frame, layout, &hints);
}

/// A game that has topped out or run out of pieces, and waits to be undone or left. A pointer has buttons for both.
fn draw_stuck(pen: &mut Pen<'_, '_>, services: &Services, game: &Game) {
    let has_keys = !services.hand().points();
    let panel = dialog(if has_keys { 52 } else { 28 });
    pen.panel(panel, Tone::Danger);
    let (heading, way_out, its_verb) = match game.rules().is_puzzle() {
        true => (Phrase::NotYet, Action::Restart, Phrase::HintRetry),
        false => (Phrase::Stuck, Action::Pause, Phrase::HintMenu),
    };
    pen.shout(0, panel.y + 7, ALARM.centred().times(2), heading);
    let controls = Controls::new(services, Phrase::ShortButtonN);
    for (y, action, verb) in [(3, Action::Undo, Phrase::HintUndo), (13, way_out, its_verb)] {
        if let Some(keys) = controls.name_for(action, game.rules()).filter(|_| has_keys) {
            hints::draw_row(pen, 0, y, &[Hint { keys, verb }]);
        }
    }
}

/// Asks whether anyone is there, in the half of the board that the piece is not in.
fn draw_still_there(pen: &mut Pen<'_, '_>, services: &Services, game: &Game, seconds: u32) {
    let is_piece_high = game
        .piece()
        .is_some_and(|at| at.top() < game.field().height / 2 - 2);
    let mut pen = pen.at(0, if is_piece_high { 52 } else { -58 });
    pen.panel(dialog(60), Tone::Accent);
    pen.shout(0, -23, VALUE.centred(), Phrase::StillThere);
    pen.text(0, -10, CHOSEN.centred().times(3), &seconds);
    let prompt = if services.pointers.is_in_use {
        Phrase::TouchTheScreen
    } else {
        Phrase::PressAButton
    };
    pen.say(0, 17, VALUE.centred(), prompt);
}

/// The seconds that a game has left before it is taken for abandoned, once they are few.
fn idle_warning(frame: &mut Frame<'_>, services: &Services) -> Option<u32> {
    let left = services.ticks_to_attract()?;
    let warning_ticks = IDLE_WARNING_TICKS.min(services.policy.idle_ticks? / 2);
    if left > warning_ticks {
        frame.expires_in(left - warning_ticks);
        return None;
    }
    frame.beat(services.idle.ticks(), TICKS_PER_SECOND);
    Some(left.div_ceil(TICKS_PER_SECOND))
}
