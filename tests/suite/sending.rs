//! Keeping a game, finding it again, and sending it as a file or a link.

use crate::support::{Rig, bot_game, replay, state};
use tetraframe::{AppEvent, Mode, Replay, Status};

#[test]
fn a_lost_sprint_is_kept_under_a_readable_name_found_again_and_let_go() {
    let mut rig = Rig::playing(Mode::Sprint, "");
    let end = state(rig.keys("10").top_out().game());
    rig.wait_for_results().choose("Keep").choose("Keep");
    let mut rig = rig.score(1).quit().restarted("");
    assert_eq!(rig.names_with("kept-2026-12-25-sprint-0-lines-").len(), 1);

    rig.choose("Progress")
        .choose("Kept games")
        .choose("Sprint: 0 lines");
    assert_eq!(state(rig.choose("Watch replay").keys("end").game()), end);
    rig.back().choose("Stop keeping");
    assert_eq!(rig.names_with("kept-"), [""; 0]);
    rig.back().shows("After a game, choose Keep");
}

#[test]
fn every_round_of_a_match_is_kept_with_both_sides() {
    let mut rig = Rig::playing(Mode::Versus, "bot=1; rounds=2");
    rig.top_out().wait(1).events();
    rig.wait_for_play()
        .top_out()
        .wait_for_results()
        .choose("Keep")
        .choose("Keep");
    for round in ["-versus-round-1-", "-versus-round-2-"] {
        let replay = Replay::parse(&rig.disk[rig.names_with(round)[0]]).unwrap();
        assert_eq!(replay.rival().unwrap().play().status(), Status::Won);
    }
}

#[test]
fn the_last_game_can_be_watched_on_another_day_though_it_did_not_rank() {
    let mut rig = Rig::playing(Mode::Sprint, "");
    let end = state(rig.keys("10").top_out().game());
    let mut rig = rig.quit().restarted("");
    assert_eq!(
        state(
            rig.choose("Progress")
                .choose("Last game")
                .keys("end")
                .game()
        ),
        end
    );
}

#[test]
fn a_host_with_files_is_given_the_replay_and_its_link() {
    let mut rig = Rig::playing(Mode::Marathon, "initials=off");
    rig.app.offer_files();
    let end = state(rig.top_out().game());
    rig.wait_for_results()
        .choose("Keep or send")
        .choose("Download")
        .choose("Copy link");
    let sent = rig.events().into_iter().filter_map(|event| match event {
        AppEvent::Download { text, .. } => Replay::parse(text.as_bytes()).ok(),
        AppEvent::CopyLink(link) => Replay::from_link(&link).ok(),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(sent.map(|it| state(&it.play()))),
        [&*end, &*end]
    );
}

/// A sprint with a person's untidy timing: keys are held for a while, and a piece takes about a second.
fn as_a_person(sprint: &Replay, rng: &mut fastrand::Rng) -> Replay {
    let text = sprint.to_string();
    let (header, input) = text.split_once("\nplay").unwrap();
    let presses = input
        .split_whitespace()
        .map(|word| word.trim_start_matches('+'));
    let mut text = format!("{header}\nplay");
    for button in presses.filter(|word| word.starts_with(char::is_alphabetic)) {
        let (wait, hold) = (rng.u32(2..20), rng.u32(2..8));
        text += &format!(" {wait} +{button} {hold} -{button}");
    }
    Replay::parse(text.as_bytes()).unwrap()
}

#[test]
fn a_forty_line_sprint_fits_in_two_thousand_characters() {
    const ROOM_FOR_THE_ADDRESS: usize = 100;
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..8 {
        let by_bot = bot_game(Mode::Sprint, &[], seed);
        assert_eq!(by_bot.play().stats().lines().min(40), 40);
        for sprint in [as_a_person(&by_bot, &mut rng), by_bot] {
            let link = sprint.link().unwrap();
            assert!(link.len() + ROOM_FOR_THE_ADDRESS <= 2000, "{}", link.len());
            assert_eq!(
                state(&Replay::from_link(&link).unwrap().play()),
                state(&sprint.play())
            );
        }
    }
}

#[test]
fn a_link_is_read_as_people_paste_it_or_refused_with_the_cause() {
    let game = replay("marathon; name Für Ada; seed 3", "left 20 drop");
    let link = game.link().unwrap();
    for pasted in [
        format!("https://example.org/a#{link}"),
        format!(" {link}.\n"),
        format!("{link})"),
    ] {
        assert_eq!(Replay::from_link(&pasted).unwrap(), game);
    }
    for cut in "game1.".len()..link.len() {
        let fault = Replay::from_link(&link[..cut]).unwrap_err();
        assert!(fault.to_string().contains("cut short"), "{fault}");
    }
    let mut rig = Rig::new("");
    assert!(rig.app.open_link(&link.replace("game1", "game2")).is_err());
    rig.shows("newer version");
}

#[test]
fn a_strangers_words_reach_no_name_and_no_other_file() {
    let text =
        "tetraframe replay 3\nmode marathon\nname ../../x {} =1+1\nnote play drop\nplay drop";
    let mut rig = Rig::new("");
    let link = Replay::parse(text.as_bytes()).unwrap().link().unwrap();
    rig.app.open_link(&link).unwrap();
    rig.shows("../../x {} =1+1")
        .choose("Keep")
        .choose("Race it");
    rig.wait_for_play().top_out().quit();
    for (name, bytes) in &rig.disk {
        let has_words = String::from_utf8_lossy(bytes).contains("../");
        assert!(
            !name.contains('/') && (name.ends_with(".replay") || !has_words),
            "{name}"
        );
    }
    assert_eq!(
        rig.stored_game(rig.names_with("kept-")[0]).stats().pieces(),
        1
    );
}
