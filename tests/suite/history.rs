//! A line for each finished game, what the screen makes of them, and the record against each bot.

use crate::support::{DAY, Disk, NOW, Rig};
use tetraframe::{App, Key, Match, Mode, Settings, Setup};

fn open_history(rig: &mut Rig) -> &mut Rig {
    rig.choose("Progress").choose("History")
}

#[test]
fn every_finished_game_adds_one_line_and_a_saved_one_none() {
    let mut rig = Rig::new("initials=off");
    rig.score(3)
        .wait_for_results()
        .choose("Watch replay")
        .back();
    rig.start(Mode::Sprint).top_out();
    rig.start(Mode::Marathon).keys("space").quit();
    let ends = |rig: &Rig| {
        let end = |line: &str| {
            line.split(' ')
                .find(|it| it.starts_with("end="))
                .map(String::from)
        };
        Vec::from_iter(rig.history().into_iter().filter_map(end))
    };
    assert_eq!(ends(&rig), ["end=stopped", "end=lost"]);
    assert!(rig.history()[0].starts_with("retro 3 0 "));

    let mut rig = rig.restarted("");
    rig.choose("Continue")
        .keys("enter until-play")
        .top_out()
        .quit();
    assert_eq!(ends(&rig), ["end=stopped", "end=lost", "end=lost"]);
}

#[test]
fn the_screen_has_the_averages_of_finished_races_and_the_totals_of_all() {
    let mut month = String::from("tetraframe history 1");
    for game in 1..=13 {
        let (ticks, end) = if game == 11 {
            (60, "lost")
        } else {
            (600 * game, "won")
        };
        month +=
            &format!("\nsprint 1 40 {ticks} 2026-12-{game:02} --- {game:08x}00000000 end={end}");
    }
    let progress = "tetraframe progress 1\nmonth 2026-11 sprint 7 7 0 4200 280 540\nmonth 2026-12 sprint 1 0 0 0 0 -";
    let disk = [("history-2026-12.txt", &*month), ("progress.txt", progress)];
    let mut rig = Rig::on(
        disk.map(|(name, text)| (name.into(), text.into())).into(),
        "",
        1,
    );
    // The last five took 80, 90, 100, 120 and 130 s. November's file is gone, and its totals stand.
    open_history(&mut rig).shows("BEST|0:09.00|LAST 5|1:44.00|LAST 12|1:06.66");
    rig.shows("GAMES|20|LINES|800|TIME|0:14:31")
        .shows("2026-12-13 |2:10.00");
}

#[test]
fn the_start_reads_no_history_and_the_screen_only_the_latest_months() {
    let months = Vec::from_iter(
        (2017..=2026).flat_map(|year| (1..=12).map(move |month| format!("{year}-{month:02}"))),
    );
    let totals = months
        .iter()
        .map(|month| format!("\nmonth {month} classic 1500 0 1500 9 9 9"));
    let progress = String::from_iter(["tetraframe progress 1".into()].into_iter().chain(totals));
    let disk = Disk::from([("progress.txt".into(), progress.into())]);
    let history_read_by = |app: &mut App| {
        let requests = std::iter::from_fn(|| app.poll());
        let names = requests.map(|request| request.name().to_owned());
        Vec::from_iter(names.filter(|name| name.starts_with("history")))
    };
    assert_eq!(
        history_read_by(&mut App::new(Settings::default(), 1)),
        [""; 0]
    );

    let mut rig = Rig::on(disk, "", 1);
    rig.choose("Progress")
        .select("History")
        .app
        .key_down(Key::Enter);
    assert_eq!(history_read_by(&mut rig.app), ["history-2026-12.txt"]);
    rig.shows("GAMES|180000");
}

#[test]
fn a_new_month_has_a_new_file() {
    let mut rig = Rig::new("");
    rig.score(1).app.set_clock(NOW + 7 * DAY);
    rig.score(2).wait_for_results();
    assert_eq!(
        rig.names_with("history"),
        ["history-2026-12.txt", "history-2027-01.txt"]
    );
    open_history(rig.choose("Main menu")).shows("GAMES|2");
}

#[test]
fn two_copies_lose_none_of_each_others_games_lessons_or_kept_games() {
    let mut copies = [1, 2].map(|seed| Rig::on(Disk::new(), "initials=off", seed));
    let mut disk = Disk::new();
    for points in 1..=6 {
        let rig = &mut copies[points % 2];
        rig.disk = disk;
        rig.score(points)
            .wait_for_results()
            .choose("Keep")
            .choose("Keep");
        disk = rig.disk.clone();
    }
    let mut rig = Rig::on(disk, "", 3);
    assert_eq!((rig.history().len(), rig.names_with("kept-").len()), (6, 6));
    assert_eq!(rig.choose("Progress").choose("Kept games").rows().len(), 6);
    rig.back().choose("History").shows("GAMES|6");
}

#[test]
fn whichever_write_fails_nothing_is_lost_or_counted_twice_once_the_disk_works() {
    for changes in 0..12 {
        let mut rig = Rig::new("initials=off");
        rig.changes_left = changes;
        rig.score(2)
            .wait_for_results()
            .choose("Keep")
            .choose("Keep");
        // After a kill here, no game is listed whose file is missing.
        let killed = rig.restarted("");
        assert!(
            killed.text("progress.txt").matches("\nkept ").count()
                <= killed.names_with("kept-").len()
        );
        assert_eq!(killed.warnings, [""; 0]);

        rig.changes_left = usize::MAX;
        let mut rig = rig.quit().restarted("");
        assert_eq!(
            (rig.history().len(), rig.names_with("kept-").len()),
            (1, 1),
            "{changes}"
        );
        open_history(&mut rig).shows("GAMES|1|");
    }
}

#[test]
fn a_line_that_cannot_be_read_stays_and_a_newer_file_is_left_alone() {
    for (name, format) in [
        ("history-2026-12.txt", "history"),
        ("progress.txt", "progress"),
    ] {
        let mut rig = Rig::holding(
            name,
            format!("tetraframe {format} 1\nfrom the future\n").as_bytes(),
        );
        let text = rig.score(1).text(name);
        assert!(
            text.contains("\nfrom the future\n") && text.contains("retro"),
            "{text}"
        );

        let newer = format!("tetraframe {format} 2\n");
        assert_eq!(
            Rig::holding(name, newer.as_bytes())
                .score(1)
                .quit()
                .text(name),
            newer
        );
    }
}

/// Plays as the best bot did in a round that it won against this one.
fn beat_bot(level: u32) -> Rig {
    let won_round = |seed| {
        let setup = Setup::new(Mode::Versus).size(10, 8).seed(seed);
        let mut round = Match::versus(&setup, &setup).unwrap();
        round.set_bot(0, 5);
        round.set_bot(1, level);
        while !round.is_over() {
            round.tick();
        }
        (round.winner() == Some(0)).then(|| (seed, round.replay()))
    };
    let (seed, replay) = (0..).find_map(won_round).unwrap();
    let mut rig = Rig::playing(
        Mode::Versus,
        &format!("bot={level}; rounds=1; size=10x8; seed={seed}"),
    );
    rig.follow(&replay).wait_for_results();
    rig
}

#[test]
fn a_lost_match_counts_against_its_bot_and_offers_no_next_one() {
    let mut rig = Rig::playing(Mode::Versus, "bot=2; rounds=1");
    assert!(
        !rig.top_out()
            .wait_for_results()
            .rows()
            .contains(&"Next bot".into())
    );
    assert!(rig.history()[0].starts_with("versus,bot=2 "));
    rig.choose("Main menu").shows("bot 2").shows("0–1");
}

#[test]
fn a_win_offers_the_next_bot_and_after_the_last_a_faster_one() {
    for (level, next) in [(1, ",bot=2 "), (5, ",bot=5,pace=120 ")] {
        let mut rig = beat_bot(level);
        rig.shows("won 1, lost 0")
            .choose("Next bot")
            .wait_for_play();
        rig.top_out().wait_for_results();
        assert!(rig.history()[1].contains(next), "{:?}", rig.history());
    }
}

#[test]
fn the_pace_halves_and_doubles_the_bots_speed() {
    for bot in 1..=5 {
        let pieces = |pace| {
            let mut rig =
                Rig::playing(Mode::Versus, &format!("bot={bot}; pace={pace}; size=10x40"));
            f64::from(rig.wait(900).app.rival().unwrap().stats().pieces())
        };
        let [slow, usual, fast] = [50, 100, 200].map(pieces);
        assert!(
            (0.35..0.65).contains(&(slow / usual)) && (1.6..2.4).contains(&(fast / usual)),
            "bot {bot}: {slow} {usual} {fast}"
        );
    }
}
