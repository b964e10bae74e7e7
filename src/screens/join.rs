//! Before a match between friends: each presses a button to take one of two seats.

use super::settings;
use crate::bot::Level;
use crate::clock::Stopwatch;
use crate::config::{Panel, Setting};
use crate::game::{Mode, Rules, TICKS_PER_SECOND, seconds};
use crate::input::{Hand, KEYBOARD, Key, Lineup, Nav, Press, Shortcut, Station, Target};
use crate::locale::Phrase;
use crate::play::Rival;
use crate::raster::Rect;
use crate::ui::{
    AppEvent, Command, Controls, Input, Menu, Prompts, Screen, ScreenStatus, Services, Start,
};
use crate::view::hints::{Hint, Hints};
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{CHOSEN, Ink, LABEL, Pen, VALUE, width_of};
use crate::view::{Frame, Tone, players};
use alloc::boxed::Box;

/// Once both have joined, they have this long to look at their keys.
const READY_TICKS: u32 = seconds(3);
/// Someone whom nobody joins plays a bot of this level.
pub const FIRST_BOT: Level = Level::new(1);
const KEYS: Shortcut = Shortcut::first([Key::Tab; 2]);
/// The number of the button for playing the bot. The seats are targets 0 and 1.
const BOT_TARGET: usize = 2;

// In font pixels.
const CARD_GAP: i32 = 4;
const TALLEST_CARD: i32 = 220;
const NAME_HEIGHT: i32 = 52;
const KEY_ROWS: i32 = 6;

#[derive(Default)]
struct Join {
    /// How many seats were taken when it last looked.
    seated: usize,
    /// The time since the screen opened, or a player last came or went.
    waited: Stopwatch,
}

/// Starts a match against the bot at once or, with no level, seats two friends first.
pub fn offer(bot: Option<Level>, services: &mut Services) -> Command {
    match bot {
        Some(level) => Command::Start(Start::Match(Rival::Bot(level))),
        None => Command::Swap(open(services)),
    }
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    services.devices.lineup = Lineup::default();
    Box::new(Join::default())
}

impl Join {
    /// Begins the wait again if a player has come or gone.
    fn follow(&mut self, lineup: &Lineup) {
        if self.seated != lineup.count() {
            self.seated = lineup.count();
            self.waited.restart();
        }
    }

    /// Seats a station. Returns false if it had a seat, or there is none left.
    fn admit(&mut self, station: Station, services: &mut Services) -> bool {
        let lineup = &mut services.devices.lineup;
        lineup.seat(station);
        lineup.arrange();
        let has_joined = lineup.count() > self.seated;
        self.follow(lineup);
        has_joined
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Command {
        let is_on_pad = matches!(press.station, Station::Pad(_));
        let has_menus = services.policy.has_menus;
        let is_seated = services.devices.lineup.0.contains(&Some(press.station));
        // A lone stick has no other way back.
        let is_on_stick = is_on_pad || services.policy.panel == Panel::Cabinet;
        if is_on_stick && is_seated && self.seated < 2 && press.nav == Some(Nav::Back) {
            return Command::Pass;
        }
        let may_join = press.plays() || press.nav == Some(Nav::Confirm) || is_on_pad;
        if may_join && press.station != Station::Pointer && self.admit(press.station, services) {
            services.events.push(AppEvent::MenuChosen);
            return Command::Done;
        }
        match press.nav {
            // The keys of play may be tried freely.
            _ if press.plays() => Command::Done,
            Some(Nav::Confirm) if self.seated == 2 || has_menus => self.outcome(),
            _ if press.is(KEYS) && offers_keys(services) => {
                Command::Open(settings::open_for_two(services))
            }
            _ => Command::Pass,
        }
    }

    /// What comes of waiting no longer.
    fn outcome(&self) -> Command {
        match self.seated {
            0 => Command::Back,
            1 => Command::Start(Start::Match(Rival::Bot(FIRST_BOT))),
            _ => Command::Start(Start::Match(Rival::Friend)),
        }
    }
}

impl Screen for Join {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        self.follow(&services.devices.lineup);
        match input {
            Input::Pressed(press) => self.press(press, services),
            Input::OwnTarget(BOT_TARGET) => Command::Start(Start::Match(Rival::Bot(FIRST_BOT))),
            Input::OwnTarget(seat) => {
                self.admit(Station::Keys(seat), services);
                Command::Done
            }
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        self.follow(&services.devices.lineup);
        self.waited.tick();
        match self.ticks_to_change(services) {
            Some(0) => self.outcome(),
            _ => Command::Pass,
        }
    }

    fn ticks_to_change(&self, services: &Services) -> Option<u32> {
        Some(self.waited.left_of(match self.seated {
            2 => READY_TICKS,
            _ => services.policy.join_ticks?,
        }))
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            is_for_two: true,
            ..ScreenStatus::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let lineup = &services.devices.lineup;
        let mut page = Page::open(frame, Hue::Orange);
        let words = page.pen.words();
        let body = page.heading(Phrase::Versus);
        let room = body.with_height(body.height - NOTE_HEIGHT - CARD_GAP);
        let cards = room.centred(room.width, room.height.min(TALLEST_CARD));
        let width = (cards.width - CARD_GAP) / 2;
        for (seat, &station) in lineup.0.iter().enumerate() {
            let card = cards
                .with_width(width)
                .moved(seat as i32 * (width + CARD_GAP), 0);
            draw_card(&mut page.pen, card, services, seat, station);
        }

        let seconds = self.ticks_to_change(services).map(|ticks| {
            page.pen.frame.beat(self.waited.ticks(), TICKS_PER_SECOND);
            ticks.div_ceil(TICKS_PER_SECOND)
        });
        let (ink, note) = match (lineup.count(), seconds) {
            (2, Some(seconds)) => (CHOSEN, words.numbered(Phrase::StartingInN, seconds)),
            (1, Some(seconds)) => (CHOSEN, words.numbered(Phrase::BotJoinsInN, seconds)),
            _ => {
                let rounds = services.settings.number(Setting::Rounds).unwrap_or(1);
                let mut note = words.numbered(Phrase::FirstToN, rounds);
                if services.policy.has_menus && services.devices.has_pad() {
                    note.push_after(" ", &words.get(Phrase::OrAPad));
                }
                (LABEL, note)
            }
        };
        page.note(body, ink, note.as_str());
        let mut prompts = Prompts::new(services);
        if offers_keys(services) {
            prompts.extra(KEYS, Phrase::HintKeys);
        }
        if services.policy.has_menus || services.hand().points() {
            prompts
                .button(Phrase::HintPlayBot, Target::Own(BOT_TARGET))
                .back(Phrase::HintBack);
        } else if lineup.count() == 1 {
            prompts.back_key(Phrase::HintBack);
        }
        if services.policy.has_menus && matches!(lineup.0, [Some(Station::Pad(_)), None]) {
            prompts
                .hints
                .add(words.get(Phrase::Start), Phrase::HintPlayBot);
        }
        page.footer(&prompts.hints);
    }
}

/// Only a keyboard is shared, and so has keys for each player.
fn offers_keys(services: &Services) -> bool {
    services.policy.has_menus && services.has_keyboard() && services.hand() != Hand::Pad
}

fn draw_card(
    pen: &mut Pen<'_, '_>,
    card: Rect,
    services: &Services,
    seat: usize,
    taken: Option<Station>,
) {
    let (words, tone) = (pen.words(), players::tone(seat));
    pen.panel(card, taken.map_or(Tone::Frame, |_| tone));
    let (head, keys) = card.inset(4).split_at(NAME_HEIGHT);
    let (name, state) = head.moved(0, 4).split_at(22);
    let middle = card.middle_x();
    pen.text(
        middle,
        name.y,
        Ink::of(tone).centred().times(2),
        &players::name(words, None, seat),
    );
    let is_cabinet = services.policy.panel == Panel::Cabinet;
    if let Some(station) = taken {
        let mut ready = words.loud(Phrase::Ready);
        if matches!(station, Station::Pad(_)) && services.policy.has_menus {
            ready.push(&format_args!(" ({})", words.get(Phrase::Pad)));
        }
        pen.text(middle, state.y + 4, Ink::of(Tone::Good).centred(), &ready);
    } else {
        let prompt = if is_cabinet || !services.has_keyboard() {
            Phrase::PressButtonToJoin
        } else {
            Phrase::PressToJoin
        };
        pen.paragraph(state, CHOSEN.centred(), words.get(prompt));
    }
    let has_own_keys = is_cabinet || services.has_keyboard();
    if taken.is_none() && has_own_keys {
        pen.target(card, Target::Own(seat));
    }
    let likely = if has_own_keys {
        Station::Keys(seat)
    } else {
        Station::Pad(KEYBOARD)
    };
    draw_keys(pen, keys, services, taken.unwrap_or(likely));
}

fn draw_keys(pen: &mut Pen<'_, '_>, area: Rect, services: &Services, station: Station) {
    let mut controls = Controls::new(services, Phrase::ShortButtonN);
    controls.station = Some(station);
    let mut hints = Hints::new();
    controls.add_all(&mut hints, Rules::of(Mode::Versus), area.width);
    let step = area.height / KEY_ROWS;
    let mut y = area.y + step / 4;
    for Hint { keys, verb } in hints.as_slice() {
        if *verb != Phrase::HintPause {
            let verb = pen.words().line(*verb).cut(area.width - width_of(keys) - 8);
            pen.text(area.x + 2, y, LABEL, &verb);
            pen.text(area.right() - 2, y, VALUE.right(), keys);
            y += step;
        }
    }
}
