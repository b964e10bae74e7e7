//! The config file and the settings screen.

use crate::support::{Disk, Rig, column};
use tetraframe::{App, Key, Mode, Settings};

/// The settings in force, and the warnings.
fn load(bytes: &[u8]) -> (String, Vec<String>) {
    let mut settings = Settings::default();
    let warnings = settings
        .load(bytes)
        .iter()
        .map(ToString::to_string)
        .collect();
    (settings.to_string(), warnings)
}

/// At the row of `das`.
fn on_settings_screen(config: &str, flags: &str) -> Rig {
    let mut rig = Rig::on(Disk::from([("config".into(), config.into())]), flags, 1);
    rig.choose("Settings").select("Slide wait (DAS)");
    rig
}

#[test]
fn a_file_as_people_type_it_reads_as_a_clean_one() {
    let clean = load(b"soft-drop = 50\npatterns = on\nkey-hold = a tab\nmessage = 'No. #1 = us'\n[sprint]\ngoal = 20\n");
    assert!(
        clean.1.is_empty()
            && clean.0.contains("\nmessage = \"No. #1 = us\"\n")
            && clean.0.contains("\ngoal = 20\n")
    );
    for on in ["TRUE", "yes", "\"On\""] {
        let typed = format!(
            "\u{feff}  SOFT_DROP=\"50\"  # mine\r\n\r\nPatterns\t= {on}\r\nkey_hold = A, Tab\r\nmessage = “No. #1 = us” # ours\r\n[ Sprint ] # race\r\n goal = 20 lines"
        );
        assert_eq!(load(typed.as_bytes()), clean);
    }
    assert_eq!(
        load("message = It’s\u{a0}free".as_bytes()),
        load(b"message = It's free")
    );
    assert_eq!(load(b""), (Settings::default().to_string(), vec![]));
}

#[test]
fn a_fault_names_its_line_and_what_is_allowed_and_the_rest_applies() {
    let (printed, warnings) = load("gost = off\ndas = 5\narr 0\nmessage = \u{1b}[2J\nghost = off\n[retro]\nlevel = 20\ndas = 50\n[keys]\nsize = 5x5".as_bytes());
    let starts = [
        "line 1: unknown setting 'gost'; did you mean ghost?",
        "line 2: das must be 17 to 1000 ms, not '5'",
        "line 3: expected 'name = value'",
        "line 4: message has the control character U+001B",
        "line 7: level must be 0 to 19 in retro",
        "line 8: das belongs above the first section",
        "line 9: this section is skipped",
    ];
    assert!(
        warnings.len() == starts.len()
            && warnings
                .iter()
                .zip(starts)
                .all(|(warning, start)| warning.starts_with(start)),
        "{warnings:#?}"
    );
    assert_eq!(printed, load(b"ghost = off").0);
    assert_eq!(load("?\n".repeat(9999).as_bytes()).1.len(), 21);
}

#[test]
fn a_file_that_is_not_utf8_or_is_too_big_says_so_and_is_never_overwritten() {
    for (bytes, cause) in [
        (b"\xff\xfeg\0".to_vec(), "not UTF-8"),
        (vec![b'\n'; (1 << 20) + 1], "over 1 MiB"),
    ] {
        assert!(load(&bytes).1[0].contains(cause));
        let mut rig = Rig::holding("config", &bytes);
        rig.keys("[Settings] enter [Slide wait (DAS)] right");
        assert!(rig.disk["config"] == bytes && rig.warnings[0].contains(cause));
    }
}

#[test]
fn the_printed_settings_read_back_the_same() {
    let (printed, _) = load(b"level = 20\nseed = 9\nkey-drop = up\nmodes = retro, ultra\nrude = abc\nmessage = 'say \"hi\" # now'\nquit-key = enter\n[table]\nsize = 5x9");
    assert_eq!(load(printed.as_bytes()), (printed, vec![]));
}

#[test]
fn flags_win_over_sections_and_sections_over_the_top() {
    let disk = Disk::from([("config".into(), b"size = 6x6\n[sprint]\nsize = 7x7".into())]);
    let size = |flags, mode| Rig::on(disk.clone(), flags, 1).start(mode).game().size();
    assert_eq!(
        [
            size("", Mode::Ultra),
            size("", Mode::Sprint),
            size("size=8x8", Mode::Sprint)
        ],
        [(6, 6), (7, 7), (8, 8)]
    );
}

#[test]
fn a_key_given_in_the_file_is_taken_from_its_default_button() {
    let (printed, warnings) = load(b"key-drop = up");
    assert!(warnings.is_empty() && printed.contains("\nkey-cw = x pad1\n"));
    assert_eq!(load(b"p1-cw = up\np2-cw = w").1, [""; 0]);
    assert_eq!(
        load(b"key-cw = a\nkey-drop = a").1,
        ["line 2: key-drop takes a key from key-cw; a key does one thing"]
    );
}

#[test]
fn saving_keeps_the_rest_of_the_file_and_stores_no_flag() {
    let before = "\u{feff}# mine\r\nDAS = \"100\"  # quick\r\ntypo = 1\r\n\r\n# races\r\n[sprint]\r\ngoal = 20";
    let mut rig = on_settings_screen(before, "arr=0; patterns=on; key-cw=q j");
    rig.keys("right esc [Ghost piece] enter esc [Move left] enter j");
    let after = "\u{feff}# mine\r\nDAS = 117  # quick\r\ntypo = 1\r\n\r\nghost = off\r\nkey-left = j\r\n# races\r\n[sprint]\r\ngoal = 20";
    assert_eq!(rig.text("config"), after);
    assert_eq!(
        on_settings_screen("", "das=1000")
            .keys("right")
            .text("config"),
        ""
    );
    assert_eq!(
        on_settings_screen("# no newline", "")
            .keys("left")
            .text("config"),
        "# no newline\ndas = 150\n"
    );
    assert_eq!(
        on_settings_screen("das =# what?", "das=500")
            .keys("del")
            .text("config"),
        "das =167# what?"
    );
}

#[test]
fn a_rebound_key_works_at_once_and_after_a_restart_and_a_clash_moves_the_key() {
    let mut rig = on_settings_screen("", "");
    rig.back().choose("Move right").keys("x right d");
    assert_eq!(rig.text("config"), "key-cw = up pad1\nkey-right = x d\n");
    for rig in [&mut Rig::on(rig.disk.clone(), "", 1), &mut rig] {
        assert_eq!(column(rig.start(Mode::Classic).keys("x d right").game()), 2);
    }
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let mut rig = Rig::holding(
        "config",
        b"key-left = enter escape up down\nkey-pause = none",
    );
    let first = rig.keys("enter esc").selected();
    assert_ne!(rig.keys("up").selected(), first);
    assert!(rig.choose("Quit").app.has_quit());
    let mut rig = on_settings_screen("", "");
    assert_eq!(
        rig.keys("esc [Mute] enter esc right esc").text("config"),
        ""
    );
}

#[test]
fn the_sample_kiosk_config_has_no_faults() {
    let (printed, warnings) = load(include_bytes!("../../packaging/tetraframe.conf"));
    assert!(warnings.is_empty() && printed.contains("\nkiosk = on\n"));
}

#[test]
fn a_line_is_read_as_it_was_meant() {
    for (typed, meant) in [
        ("key-left = ,", "key-left = comma"),
        ("key-left = \",\"", "key-left = comma"),
        ("key-left = a ,", "key-left = a comma"),
        ("key-left = a , b,", "key-left = a b"),
        ("key-left = ;", "key-left = semicolon"),
        ("key-left = l ;", "key-left = l semicolon"),
        ("key-left = ; ; my own", "key-left = semicolon"),
        ("key-drop = tab ; to drop", "key-drop = tab"),
        ("key-left = =", "key-left = equals"),
        (
            "key-left = Left Shift, Page Up",
            "key-left = left-shift page-up",
        ),
        ("key-left = left, shift", "key-left = left left-shift"),
        ("key-left = f 5 left -", "key-left = f 5 left minus"),
        (
            "key-left = spacebar return Num4",
            "key-left = space enter numpad4",
        ),
        ("key-left = Space Bar Left Arrow", "key-left = space left"),
        ("key-pause = esc", "key-pause = escape"),
        ("das = 83.3", "das = 83"),
        ("das = 16,667 ms", "das = 17"),
        ("goal = 20.0", "goal = 20"),
        ("volume = 80%", "volume = 80"),
        ("arr: 0", "arr = 0"),
        ("; das = 50\narr = 0 ; at once", "arr = 0"),
        ("[sprint] ; race\ngoal = 20", "[sprint]\ngoal = 20"),
        ("message = Play; win: 1 = 1", "message = 'Play; win: 1 = 1'"),
        ("message = 'Hi' ; ours", "message = Hi"),
        ("message = Hi # ours", "message = Hi"),
    ] {
        let expected = load(meant.as_bytes());
        assert!(expected.1.is_empty() && expected != load(b""), "{meant}");
        assert_eq!(load(typed.as_bytes()), expected, "{typed}");
    }
}

#[test]
fn a_line_that_may_not_do_what_was_meant_is_warned_of() {
    for (typed, applied, warning) in [
        (&b"key-left ="[..], "key-left = none", "now has no key"),
        (b"key-left = #", "key-left = none", "now has no key"),
        (
            b"key-down = s ; down",
            "key-down = s semicolon down",
            "';' is read as a key",
        ),
        (
            b"key-drop = escape",
            "key-drop = escape",
            "escape always pauses",
        ),
        (b"key-drop = spase", "", "did you mean space?"),
        (b"sofdrop = 0", "", "did you mean soft-drop?"),
        (b"p1-das = 50", "", "did you mean das?"),
        (b"background = red", "", "did you mean colour-background?"),
        (
            b"language = de;en",
            "language = de",
            "list them with spaces",
        ),
        (
            b"modes = dig; ultra",
            "modes = dig",
            "list them with spaces",
        ),
        (
            b"p1-cw = up",
            "p1-cw = up\np2-cw = none",
            "line 1: this leaves p2-cw with no key",
        ),
        (b"[sprint\ngoal = 20", "", "this section is skipped"),
        (b"sprint]\ngoal = 20", "", "this section is skipped"),
        (b"sprint:\n  goal: 20", "", "this section is skipped"),
        (
            b"message = We are #1!",
            "message = We are",
            "put it in quotes",
        ),
        (b"interval = 20.000", "", "must be 17 to 60000 ms"),
        (b"das = 50\0\narr = 0", "arr = 0", "line 1: das must be"),
        (b"goal = 20.5", "", "must be 0 to 9999 lines"),
        (
            b"# caf\xe9\nmessage = caf\xe9\narr = 0 # \xe9",
            "arr = 0",
            "line 2: the line is not UTF-8",
        ),
    ] {
        let (printed, warnings) = load(typed);
        assert!(
            warnings.len() == 1 && warnings[0].contains(warning),
            "{warnings:?}"
        );
        assert_eq!(printed, load(applied.as_bytes()).0, "{warning}");
    }
}

#[test]
fn a_mode_among_ornaments_is_a_broken_heading_but_among_letters_of_any_script_is_not() {
    let applies_after = |line| {
        let (settings, warnings) = load(format!("{line}\nghost = off").as_bytes());
        assert_eq!(warnings.len(), 1, "{line}");
        settings.contains("\nghost = off\n")
    };
    for heading in [
        "== sprint ==",
        "«sprint»",
        "【sprint】",
        "sprint：",
        "🏁 sprint",
    ] {
        assert!(!applies_after(heading), "{heading}");
    }
    for line in ["режим = sprint", "sprint: 快", "sprint = é"] {
        assert!(applies_after(line), "{line}");
    }
}

#[test]
fn saving_keeps_bytes_that_are_not_utf8_and_stays_out_of_a_broken_section() {
    let mut rig = Rig::holding("config", b"# caf\xe9\nfullscreen: no ; \xe9\n");
    assert_eq!(
        rig.keys("f11").disk["config"],
        b"# caf\xe9\nfullscreen: on ; \xe9\n"
    );
    let mut rig = Rig::holding("config", b"[sprint\ngoal = 1");
    assert_eq!(
        rig.keys("f11").text("config"),
        "fullscreen = on\n[sprint\ngoal = 1"
    );
    assert!(rig.app.wants_fullscreen() && !rig.keys("f11").app.wants_fullscreen());
}

#[test]
fn every_key_is_known_by_the_browsers_code_for_it() {
    let letters = ('A'..='Z').map(|c| (format!("Key{c}"), Key::Char(c.to_ascii_lowercase())));
    let digits = ('0'..='9').map(|c| (format!("Digit{c}"), Key::Char(c)));
    let numpad = (0..=9).map(|n| (format!("Numpad{n}"), Key::Numpad(n)));
    let marks = "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash";
    let marks = marks
        .split(' ')
        .map(String::from)
        .zip("`-=[]\\;',./".chars().map(Key::Char));
    for (code, key) in letters.chain(digits).chain(numpad).chain(marks) {
        assert_eq!(code.parse(), Ok(key), "{code}");
    }
    for (codes, names) in [
        (
            "ArrowLeft ArrowRight ArrowUp ArrowDown",
            "left right up down",
        ),
        (
            "ShiftLeft ShiftRight AltLeft AltRight",
            "left-shift right-shift left-alt right-alt",
        ),
        (
            "ControlLeft ControlRight PageUp PageDown",
            "left-ctrl right-ctrl page-up page-down",
        ),
        (
            "KeyA, Digit1, NumpadEnter, BracketLeft",
            "a 1 enter left-bracket",
        ),
    ] {
        let [typed, meant] =
            [codes, names].map(|keys| load(format!("key-drop = {keys}").as_bytes()));
        assert!(typed.1.is_empty() && typed == meant, "{codes}");
    }
    for unknown in [
        "Key", "KeyAB", "Key1", "DigitA", "Digit10", "KeyÉ", "MetaLeft",
    ] {
        assert!(unknown.parse::<Key>().is_err(), "{unknown}");
    }
}

#[test]
fn an_unknown_setting_with_no_near_name_says_where_the_list_is() {
    assert_eq!(
        load(b"wallpaper = on").1,
        ["line 1: unknown setting 'wallpaper'; 'tetraframe settings' lists them"]
    );
}

const LONG: &str = "The National Museum of Science, Industry and Play";

#[test]
fn a_host_is_warned_of_a_cut_text_as_a_file_is_for_as_long_as_it_holds() {
    for name in ["title", "message"] {
        let mut app = App::new(Settings::default(), 1);
        app.set(name, LONG).unwrap();
        let warnings = Vec::from_iter(app.check().iter().map(|it| format!("line 1: {it}")));
        let (printed, of_file) = load(format!("{name} = {LONG}").as_bytes());
        assert!(warnings.len() == 1 && warnings == of_file, "{warnings:?}");

        let mut settings = Settings::default();
        settings.set(name, LONG).unwrap();
        assert_eq!(settings.to_string(), printed);

        app.unset(name).unwrap();
        assert_eq!(app.check(), []);
        app.set(name, "Wait…").unwrap();
        assert_eq!(app.check(), []);
    }
}

#[test]
fn the_binary_warns_once_of_each_cut_text() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("own"), format!("title = {LONG}")).unwrap();
    let args = ["settings", "--config", "own", "--message", LONG];
    let output = crate::support::binary(home.path()).args(args).output();
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    let counts = ["title has room", "message has room"].map(|it| said.matches(it).count());
    assert_eq!(counts, [1, 1], "{said}");
}

fn with_defaults(defaults: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in defaults {
        settings.set_default(name, value).unwrap();
    }
    settings
}

#[test]
fn a_hosts_default_lies_under_the_file_and_the_flags_and_is_not_given() {
    let mut settings = with_defaults(&[("volume", "10"), ("ghost", "off"), ("key-hint", "x")]);
    assert!(settings.set_default("volume", "loud").is_err());
    assert!(settings.set_default("loudness", "10").is_err());
    assert_eq!(settings.load(b"ghost = on"), []);
    let mut app = App::new(settings, 1);
    let values =
        |app: &App| ["volume", "ghost", "key-hint", "key-cw"].map(|it| app.get(it).unwrap());
    assert_eq!(values(&app), ["10", "on", "x", "up pad1"]);
    assert!(
        !["volume", "key-hint", "key-cw"]
            .iter()
            .any(|it| app.is_set(it))
    );

    for (name, value) in [("volume", "90"), ("key-hint", "j")] {
        app.set(name, value).unwrap();
        assert_eq!(app.get(name).unwrap(), value);
        app.unset(name).unwrap();
    }
    assert_eq!(values(&app), ["10", "on", "x", "up pad1"]);
}

#[test]
fn a_hosts_default_shapes_the_game_and_prints_as_a_file_that_does_the_same() {
    let mut settings = with_defaults(&[("size", "6x8"), ("das", "50"), ("key-drop", "up")]);
    settings.load(b"[sprint]\nsize = 7x7");
    let same = load(b"size = 6x8\ndas = 50\nkey-drop = up\n[sprint]\nsize = 7x7");
    assert_eq!(settings.to_string(), same.0);
    Rig::starting_from(settings, || {
        assert_eq!(Rig::playing(Mode::Sprint, "").game().size(), (7, 7));
        let mut rig = Rig::playing(Mode::Classic, "");
        assert_eq!(rig.game().size(), (6, 8));
        assert_eq!(column(rig.keys("+right 3").game()), 2);
    });
}

#[test]
fn a_given_key_wins_over_a_hosts_default_whichever_came_first() {
    let steps: [fn(&mut Settings); 3] = [
        |settings| assert_eq!(settings.load(b"key-left = j"), []),
        |settings| settings.set("key-right", "k").unwrap(),
        |settings| settings.set_default("key-hint", "j k l").unwrap(),
    ];
    for order in [[2, 0, 1], [0, 2, 1], [0, 1, 2]] {
        let mut settings = Settings::default();
        order.iter().for_each(|&step| steps[step](&mut settings));
        let app = App::new(settings, 1);
        let keys = ["key-left", "key-right", "key-hint"].map(|name| app.get(name).unwrap());
        assert_eq!(keys, ["j", "k", "l"], "{order:?}");
    }
}
