//! A disk that answers late, or not for a while: what waits for it arrives whole, and only once.

use crate::days::unbeatable;
use crate::scores::INITIALS;
use crate::support::{Disk, NOW, Rig, heap, state};
use tetraframe::{App, Key, Mode, Request, Settings};

/// Taps a key, and serves no request.
fn tap_unserved(rig: &mut Rig, key: Key) {
    rig.app.key_down(key);
    rig.app.key_up(key);
}

fn take_requests(rig: &mut Rig) -> Vec<Request> {
    std::iter::from_fn(|| rig.app.poll()).collect()
}

fn turn_ghost_off(rig: &mut Rig) -> &mut Rig {
    rig.choose("Settings").choose("Ghost piece")
}

#[test]
fn initials_that_were_given_on_a_full_disk_are_stored_with_their_score() {
    let mut rig = Rig::new("");
    rig.changes_left = 0;
    rig.score(3).keys("until-results a d a enter");
    rig.changes_left = usize::MAX;
    assert_eq!(rig.quit().scores(INITIALS), ["ADA"]);
}

#[test]
fn a_setting_that_the_disk_refused_is_stored_with_the_next() {
    let mut rig = Rig::new("");
    rig.changes_left = 0;
    rig.keys("f11").changes_left = usize::MAX;
    assert_eq!(
        turn_ghost_off(&mut rig).text("config"),
        "fullscreen = on\nghost = off\n"
    );
}

#[test]
fn a_setting_that_was_stored_is_not_written_again_over_an_edit_by_hand() {
    let mut rig = Rig::new("");
    assert_eq!(rig.keys("f11").text("config"), "fullscreen = on\n");
    rig.disk
        .insert("config".into(), "fullscreen = off\n".into());
    assert_eq!(
        turn_ghost_off(&mut rig).text("config"),
        "fullscreen = off\nghost = off\n"
    );
}

#[test]
fn the_recording_is_the_last_game_with_input_however_late_it_is_written() {
    for drops_by_game in [[0, 0], [1, 0], [0, 1], [1, 2]] {
        let mut rig = Rig::new("");
        rig.app.record_games();
        for drops in drops_by_game {
            rig.app.play(Mode::Classic);
            (0..drops).for_each(|_| tap_unserved(&mut rig, Key::Space));
        }
        let recorded = rig.quit().stored_game(Request::RECORDING);
        assert_eq!(
            Some(recorded.stats().pieces()),
            drops_by_game.into_iter().max(),
            "{drops_by_game:?}"
        );
    }
}

#[test]
fn a_game_is_saved_though_the_old_save_is_read_only_after_it_was_left() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.keys("space right space").quit();

    rig.app = App::new(Settings::default(), 2);
    rig.app.set_clock(NOW);
    let mut requests = take_requests(&mut rig);
    rig.app.play(Mode::Classic);
    tap_unserved(&mut rig, Key::Space);
    rig.app.quit();
    requests.extend(take_requests(&mut rig));
    for mut request in requests {
        for change in request.changes(rig.disk.get(request.name()).map(Vec::as_slice)) {
            match change.bytes() {
                Some(bytes) => rig.disk.insert(change.name().into(), bytes.into()),
                None => rig.disk.remove(change.name()),
            };
        }
        rig.app.finish(request, true);
    }
    rig.serve();
    assert!(rig.app.is_stored());
    assert_eq!(
        state(&rig.stored_game("save-classic.replay")),
        state(rig.game())
    );
}

#[test]
fn a_read_that_waits_or_fails_leaves_nothing_to_be_stored() {
    let mut app = App::new(Settings::default(), 1);
    assert!(app.is_stored());
    while let Some(request) = app.poll() {
        app.finish(request, false);
    }
    app.quit();
    assert!(app.is_stored() && app.poll().is_none());
}

#[test]
fn a_kiosk_whose_disk_never_works_does_not_fill_its_memory() {
    const GAMES: isize = 200;
    /// Less than one line of the scores file.
    const MAX_BYTES_A_GAME: isize = 40;
    for disk in [Disk::new(), unbeatable()] {
        let mut rig = Rig::on(disk, "kiosk=on", 1);
        rig.changes_left = 0;
        let mut heap_after_games = || {
            for _ in 0..GAMES {
                rig.start(Mode::Retro).keys("down").events();
            }
            heap::usage().live_bytes
        };
        let (before, after) = (heap_after_games(), heap_after_games());
        assert!(
            after - before < GAMES * MAX_BYTES_A_GAME,
            "{before} {after}"
        );
    }
}
