//! What a deed looks like, and what no effect may do.

use crate::screens::{before_a_quad, continued};
use crate::support::{Rig, replay};
use tetraframe::{Mode, Picture, Style};

const T: u32 = 0xa855f7;
const FILLER: u32 = 0x6b7280;
/// Where a board ten wide stands in the default window.
const BOARD: (usize, usize) = (160, 60);

/// For each of the next ticks, how many pixels it changes.
fn motion(rig: &mut Rig, ticks: u32) -> Vec<usize> {
    let mut last = rig.picture();
    let mut change = |picture: Picture| {
        let count = picture
            .pixels()
            .iter()
            .zip(last.pixels())
            .filter(|(new, old)| new != old)
            .count();
        last = picture;
        count
    };
    (0..ticks).map(|_| change(rig.wait(1).picture())).collect()
}

fn clearing(rows: usize, flags: &str) -> Rig {
    let header = format!(
        "marathon; pieces IT; row XXX.......{}",
        "; row XXXXXXXXX.".repeat(rows)
    );
    let mut rig = continued(&header, "cw right right right right", flags);
    rig.keys("until-play space");
    rig
}

#[test]
fn the_reward_grows_with_the_deed() {
    let mut deeds = [
        clearing(1, ""),
        clearing(2, ""),
        clearing(4, ""),
        before_a_quad("", ""),
    ];
    deeds[3].keys("space");
    let totals: Vec<usize> = deeds
        .iter_mut()
        .map(|rig| motion(rig, 200).iter().sum())
        .collect();
    assert!(totals.is_sorted_by(|less, more| less < more), "{totals:?}");
}

#[test]
fn with_effects_off_nothing_moves_but_the_game() {
    let mut rig = before_a_quad("", "effects=off");
    assert!(
        motion(rig.keys("space"), 35)
            .iter()
            .all(|&pixels| pixels == 0)
    );
    // The last look, the results and their menu each come up once.
    let changes = motion(rig.top_out(), 400);
    assert_eq!(changes.iter().filter(|&&pixels| pixels > 0).count(), 2);
}

#[test]
fn a_record_is_an_occasion_and_then_the_screen_comes_to_rest() {
    let mut rig = Rig::new("");
    assert!(
        motion(rig.score(3).wait(60), 30)
            .iter()
            .all(|&pixels| pixels > 0)
    );
    assert_eq!(rig.wait(200).app.until_change(), None);
    assert!(
        motion(rig.score(2).wait(100), 30)
            .iter()
            .all(|&pixels| pixels == 0)
    );
}

#[test]
fn no_effect_hides_the_falling_piece() {
    let mut rig = before_a_quad("", "");
    rig.keys("space");
    for _ in 0..19 {
        let picture = rig.keys("down 3").picture();
        let cells = (0..10).flat_map(|x| (0..20).map(move |y| (x, y)));
        let falling: Vec<_> = cells
            .filter(|&(x, y)| rig.game().cell(x, y).letter() == 't')
            .collect();
        let is_seen = |&(x, y): &(i32, i32)| {
            (2..18).all(|at| {
                picture.pixel(
                    BOARD.0 + 20 * x as usize + at,
                    BOARD.1 + 20 * y as usize + at,
                ) == T
            })
        };
        assert!(falling.len() == 4 && falling.iter().all(is_seen));
    }
}

#[test]
fn clears_in_quick_succession_flash_three_times_a_second_at_most() {
    let mut rig = continued(
        &format!("ultra; size 4x20; pieces {}; row XXX.", "I".repeat(99)),
        "",
        "",
    );
    rig.wait_for_play();
    // The side of the frame.
    let mut flashes = 0;
    for _ in 0..60 {
        if rig.keys("space").picture().pixel(217, 300) == 0xffffff {
            flashes += 1;
        }
        rig.wait(1);
    }
    assert!(flashes == 3 && rig.game().stats().lines() == 60);
}

#[test]
fn a_top_out_greys_the_stack_row_by_row_but_not_in_an_original_mode() {
    let grey = |rig: &mut Rig| {
        rig.picture()
            .pixels()
            .iter()
            .filter(|&&pixel| pixel == FILLER)
            .count()
    };
    let mut rig = Rig::playing(Mode::Marathon, "");
    rig.top_out();
    let counts = [6, 6, 30].map(|ticks| grey(rig.wait(ticks)));
    assert!(0 < counts[0] && counts[0] < counts[1] && counts[1] < counts[2]);
    assert_eq!(grey(Rig::playing(Mode::Classic, "").top_out().wait(40)), 0);
}

#[test]
fn an_original_board_stays_exact_through_a_quad_and_the_last_seconds() {
    let well = "; row .XXXXXXXXXXX".repeat(4);
    let mut watched = Rig::new("");
    watched
        .app
        .watch(replay(&format!("classic; pieces IT{well}"), "1 drop 99"));
    let mut timed = Rig::playing(Mode::Classic, "kiosk=on; time-limit=9");
    for rig in [&mut watched, &mut timed] {
        for _ in 0..30 {
            assert!(
                rig.wait(1)
                    .picture()
                    .find(&Picture::of_board(rig.game(), &Style::default()))
                    .is_some()
            );
        }
    }
    assert!(watched.game().stats().lines() == 4 && timed.picture().pixels().contains(&0xef4444));
}

#[test]
fn each_level_has_its_hue_and_in_retro_its_palette() {
    let corner = |level| {
        Rig::playing(Mode::Marathon, &format!("level={level}"))
            .picture()
            .pixel(5, 5)
    };
    assert!((1..20).all(|level| corner(level) != corner(level + 1)));
    let block = |level| {
        Rig::playing(Mode::Retro, &format!("level={level}; seed=1"))
            .picture()
            .pixel(BOARD.0 + 110, BOARD.1 + 10)
    };
    let mut colours: Vec<_> = (0..10).map(block).collect();
    assert_eq!(block(13), colours[3]);
    colours.sort();
    colours.dedup();
    assert_eq!(colours.len(), 10);
}

#[test]
fn an_upright_i_on_nineteen_rows_is_seen_whole() {
    let tower = format!("ultra; pieces I{}", "; row XXXX.XXXXX".repeat(19));
    let mut rig = continued(&tower, "right right cw", "ghost=off");
    assert_eq!(rig.game().cell(8, -3).letter(), 'i');
    assert_eq!(rig.picture().pixel(BOARD.0 + 170, 2), 0x22d3ee);
}
