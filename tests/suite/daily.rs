//! The daily game, and the tables of chosen seeds.

use crate::support::{DAY, NOW, Rig, data, rows};
use std::fs;
use tetraframe::Mode;

/// The days after [`NOW`] of the dates in the fixture.
const DAYS_AFTER_NOW: [u32; 3] = [37, 432, 26_729];

fn on_day(rig: &Rig, days_after_now: u32) -> Rig {
    let mut rig = rig.restarted("initials=off");
    rig.app.set_clock(NOW + DAY * days_after_now);
    rig
}

fn play_daily(rig: &mut Rig) -> &mut Rig {
    rig.choose("Daily").wait_for_play()
}

/// The line of the fixture for the game that is on screen.
fn deal(rig: &mut Rig) -> String {
    let next = |rig: &Rig| String::from_iter(rig.game().next().iter().map(|it| it.letter()));
    let (mode, board, first_five) = (rig.game().mode(), rows(rig.game()), next(rig));
    let pieces = first_five + &next(rig.keys(&"space ".repeat(5)));
    let garbage = board.split(' ').filter(|row| row.contains('X'));
    garbage.fold(format!("{mode} {pieces}"), |line, row| line + " " + row)
}

#[test]
fn three_dates_deal_their_known_games_whatever_the_settings() {
    let known = fs::read_to_string(data("fixtures/daily.txt")).unwrap();
    let known = Vec::from_iter(known.lines().filter(|line| !line.starts_with('#')));
    assert_eq!(known.len(), DAYS_AFTER_NOW.len());
    for (line, days) in known.into_iter().zip(DAYS_AFTER_NOW) {
        for flags in ["", "seed=5; size=6x30; goal=3; level=9"] {
            let mut rig = Rig::new(flags);
            rig.app.set_clock(NOW + DAY * days);
            let (date, game) = line.split_once(' ').unwrap();
            assert_eq!(deal(play_daily(&mut rig)), game);
            let save = format!("save-{}.replay", rig.keys("esc").game().mode());
            assert!(
                rig.text(&save)
                    .contains(&format!("\nseed {}\n", date.replace('-', "")))
            );
        }
    }
}

#[test]
fn the_title_shows_todays_best_and_a_run_that_ends_after_a_day_off() {
    let mut rig = Rig::new("initials=off");
    let best = play_daily(&mut rig).top_out().game().stats().score();
    assert_eq!(rig.scores(0), ["ultra,seed=20261225"]);
    rig.wait_for_results().shows("DAILY 2026-12-25, Ultra");
    rig.choose("Main menu")
        .shows(&format!("Daily|day 1, best {best}"));

    // Yesterday's run stands while today can still be played.
    let mut rig = on_day(&rig, 1);
    play_daily(rig.shows("Daily|day 1|")).top_out();
    on_day(&rig, 1).shows("Daily|day 2|");
    on_day(&rig, 2).shows("Daily|day 2|");
    let mut rig = on_day(&rig, 3);
    play_daily(rig.shows("Daily|Learn")).top_out();
    on_day(&rig, 3).shows("Daily|day 1");
}

#[test]
fn a_look_at_the_daily_game_does_not_count_as_a_day() {
    let mut rig = Rig::new("");
    play_daily(&mut rig).keys("left 30").quit();
    on_day(&rig, 0).shows("Daily|Learn");
}

#[test]
fn the_daily_game_is_retried_and_continued_with_its_pieces_and_its_table() {
    let mut rig = Rig::new("");
    let dealt = deal(play_daily(&mut rig));
    assert_eq!(deal(rig.keys("r until-play")), dealt);
    let mut rig = on_day(rig.quit(), 0);
    assert_eq!(rig.choose("Daily").game().stats().pieces(), 5);
    rig.keys("enter until-play").top_out();
    assert!(rig.scores(0).iter().all(|&it| it == "ultra,seed=20261225"));
    assert_eq!(
        deal(rig.wait_for_results().choose("Play again").wait_for_play()),
        dealt
    );
}

#[test]
fn the_tables_of_seeds_are_few_and_never_push_out_a_usual_one() {
    let mut rig = Rig::new("");
    rig.score(2);
    for seed in 0..40 {
        rig = on_day(&rig, 0).restarted(&format!("seed={seed}"));
        rig.app.set_clock(NOW + DAY * seed);
        rig.score(1);
    }
    let seeds = (10..40).map(|seed| format!("retro,seed={seed}"));
    assert_eq!(
        rig.scores(0),
        Vec::from_iter(["retro".into()].into_iter().chain(seeds))
    );
    let mut replays = rig.replay_names();
    replays.sort();
    assert_eq!(rig.names_with("retro-"), replays);
}

#[test]
fn the_results_show_the_seed_whether_chosen_or_not() {
    let mut rig = Rig::playing(Mode::Marathon, "seed=42; initials=off");
    rig.top_out().wait_for_results().shows("MARATHON seed 42");

    let mut rig = Rig::playing(Mode::Marathon, "initials=off");
    rig.top_out().keys("until-results right");
    let seed = rig
        .text("last.replay")
        .lines()
        .find(|line| line.starts_with("seed "));
    let seed = seed.unwrap().to_owned();
    rig.shows(&seed);
}
