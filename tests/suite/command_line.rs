//! The real binary, with no display.

use crate::fixtures::{REGULAR, files_of, version_1};
use crate::support::{binary, data, png_file};
use std::fs;
use std::path::Path;
use std::process::Stdio;
use tempfile::tempdir;
use tetraframe::{Mode, Picture, Replay};

/// The exit status, standard output and standard error.
pub fn run(home: &Path, args: &str) -> (i32, String, String) {
    let output = binary(home)
        .args(args.split(' ').filter(|word| !word.is_empty()))
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn assert_refused(home: &Path, args: &str, status: i32, cause: &str) {
    let (code, out, error) = run(home, args);
    assert!(
        code == status && out.is_empty() && error.contains(cause) && error.lines().count() == 1,
        "{args}: {code} {error}"
    );
}

#[test]
fn a_wrong_command_line_says_what_is_allowed() {
    let home = tempdir().unwrap();
    for (args, cause) in [
        ("chess", "the modes are classic matrix"),
        ("--fast", "unknown flag '--fast'; --help"),
        ("--size 3x3", "--size must be 4x4 to 32x40, not '3x3'"),
        ("--interval=0", "17 to 60000 ms"),
        ("--seed -1", "--seed must be 0 to"),
        ("--cell", "--cell needs a value: 5 to 200 px"),
        ("--ghost maybe", "on or off"),
        ("--rotate 45", "0, 90, 180 or 270"),
        ("marathon --level 0", "1 to 20 in marathon"),
        ("--print", "--print goes with replay"),
        ("replay", "needs a FILE"),
        ("replay x --print --at soon", "whole number"),
        ("replay x --print=1", "takes no value"),
        ("replay x --board-only", "needs --frame"),
        ("history --link x", "--link goes with replay"),
        ("demo --ticks 5", "needs --record"),
        ("classic retro", "one word too many"),
        ("--record=", "takes FILE"),
        ("\u{1b}[2J\nx", "\\u{1b}[2J\\nx"),
    ] {
        assert_refused(home.path(), args, 2, cause);
    }
}

#[test]
fn help_lists_every_setting_and_version_is_the_crates() {
    let home = tempdir().unwrap();
    let (help, printed) = (
        run(home.path(), "--help all").1,
        run(home.path(), "settings").1,
    );
    let names: Vec<_> = printed
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0.trim_start_matches("# ")))
        .collect();
    assert!(
        names.len() > 40
            && names
                .iter()
                .all(|name| help.contains(&format!("--{name} ")))
    );
    assert_eq!(
        run(home.path(), "--version"),
        (
            0,
            format!("tetraframe {}\n", env!("CARGO_PKG_VERSION")),
            String::new()
        )
    );
}

#[test]
fn help_fits_a_screen_and_says_how_to_get_the_rest() {
    let home = tempdir().unwrap();
    let help = |args| run(home.path(), args).1;
    let (short, all) = (help("--help"), help("--help all"));
    // The prompt needs the last row.
    assert!(
        short.lines().count() < 24 && short.lines().all(|line| line.len() < 80),
        "{short}"
    );
    let (list, pointer) = short.trim_end().rsplit_once('\n').unwrap();
    assert!(pointer.contains("tetraframe --help all"));
    assert!(list.lines().all(|line| all.contains(line)));
    for mode in Mode::ALL {
        assert!(list.contains(&format!(" {mode}")), "{mode}");
    }
    for args in ["help all", "--help=all", "-h all"] {
        assert_eq!(help(args), all, "{args}");
    }
}

#[test]
fn a_name_that_promises_another_format_gets_a_warning_and_the_usual_file() {
    let home = tempdir().unwrap();
    for (command, name, start, warning) in [
        ("demo --ticks 9 --record", "in", "tetraframe replay", ""),
        (
            "demo --ticks 9 --record",
            "x.mp4",
            "tetraframe replay",
            "a .replay file",
        ),
        (
            "replay in --frame",
            "x.png",
            "P6",
            "a .ppm file; the game cannot write .png",
        ),
        ("replay in --frame", "x.JPG", "P6", "cannot write .jpg"),
        ("replay in --frame", "x.PPM", "P6", ""),
        ("replay in --frame", "x.001", "P6", ""),
        ("replay in --wav", "x.mp3", "RIFF", "a .wav file"),
        ("replay in --wav", "x.wav", "RIFF", ""),
    ] {
        let (code, _, error) = run(home.path(), &format!("{command} {name}"));
        assert!(code == 0 && error.contains(warning), "{name}: {error}");
        assert_eq!(
            error.lines().count(),
            usize::from(!warning.is_empty()),
            "{name}"
        );
        let written = fs::read(home.path().join(name)).unwrap();
        assert!(written.starts_with(start.as_bytes()), "{name}");
    }
}

#[test]
fn only_a_kiosk_guards_its_drop_by_default() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("kiosk"), "kiosk = on").unwrap();
    fs::write(home.path().join("own"), "drop-guard = 80").unwrap();
    for (flags, millis) in [
        ("", 0),
        ("--kiosk", 50),
        ("--config kiosk", 50),
        ("--kiosk --config own", 80),
        ("--kiosk --drop-guard 0", 0),
    ] {
        let printed = run(home.path(), &format!("settings {flags}")).1;
        assert!(
            printed.contains(&format!("\ndrop-guard = {millis}\n")),
            "{flags}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace"]
fn a_panic_gives_one_line_with_its_place() {
    let home = tempdir().unwrap();
    // A write that claims more bytes than it was given makes the standard library panic.
    let traced = std::process::Command::new("strace")
        .args(["-o", "/dev/null", "-e", "inject=write:retval=9999:when=1"])
        .args([env!("CARGO_BIN_EXE_tetraframe"), "--version"])
        .env_remove("RUST_BACKTRACE")
        .current_dir(&home)
        .output()
        .unwrap();
    let said = String::from_utf8(traced.stderr).unwrap();
    assert!(
        !traced.status.success() && said.lines().count() == 1,
        "{said}"
    );
    assert!(
        said.starts_with("tetraframe: internal error at ") && said.contains(".rs:"),
        "{said}"
    );
}

#[test]
fn replay_prints_and_draws_and_touches_nothing_else() {
    let home = tempdir().unwrap();
    let home = home.path();
    fs::copy(data("cases/pixels/tall-stack.replay"), home.join("in")).unwrap();
    fs::write(home.join("bad"), "nonsense").unwrap();
    let (code, out, error) = run(
        home,
        "replay in --print --frame=out --board-only --config bad",
    );
    assert!(
        code == 0
            && error.is_empty()
            && out.starts_with("status playing\nticks ")
            && out.lines().count() == 24
    );
    let frame = || Picture::from_ppm(&fs::read(home.join("out")).unwrap()).unwrap();
    frame()
        .compare(&png_file::load(&data("cases/pixels/tall-stack.png")).unwrap())
        .unwrap();
    assert!(
        run(home, "replay in --at 0 --print --frame out --cell 10")
            .1
            .contains("\nticks 0\n")
    );
    assert_eq!(frame().size(), (260, 240));
    assert_eq!(fs::read_dir(home).unwrap().count(), 3);
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("cut.replay"),
        "tetraframe replay 1\nmode classic\nplay\n5 dro",
    )
    .unwrap();
    assert_refused(
        home.path(),
        "replay cut.replay --print --at 1",
        1,
        "cut.replay: line 4: unknown input 'dro'",
    );
    assert_refused(home.path(), "replay gone --print", 1, "gone: ");
    assert_refused(
        home.path(),
        "classic --record no/such/folder",
        1,
        "no/such/folder: ",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_or_device_gives_one_line_that_says_what_to_do() {
    let home = tempdir().unwrap();
    assert_refused(
        home.path(),
        "",
        1,
        if cfg!(feature = "window") {
            "cannot open a window"
        } else {
            "--features window"
        },
    );
    assert_refused(
        home.path(),
        "--console --framebuffer fb9",
        1,
        if cfg!(feature = "console") {
            "name another device"
        } else {
            "--features console"
        },
    );
    assert_refused(home.path(), "replay /dev/zero --print", 1, "over 16 MiB");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = binary(home.path())
        .arg("settings")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn the_config_is_found_by_xdg_and_flags_win_over_it() {
    let home = tempdir().unwrap();
    for (folder, das) in [(".config/tetraframe", 50), ("xdg/tetraframe", 60)] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        fs::write(
            home.path().join(folder).join("config"),
            format!("das = {das}\narr = 70\noops = 1"),
        )
        .unwrap();
    }
    let (code, out, error) = run(home.path(), "--kiosk settings --arr 80");
    assert!(
        code == 0
            && ["\ndas = 50\n", "\narr = 80\n", "\nkiosk = on\n"]
                .iter()
                .all(|line| out.contains(line))
    );
    assert!(error.contains(".config/tetraframe/config: line 3: unknown setting 'oops'"));
    let output = binary(home.path())
        .env("XDG_CONFIG_HOME", home.path().join("xdg"))
        .arg("settings")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("\ndas = 60\n")
    );
}

#[test]
fn scores_prints_the_tables_and_reset_keeps_a_backup() {
    let (home, files) = (tempdir().unwrap(), version_1());
    files
        .iter()
        .for_each(|(name, bytes)| fs::write(home.path().join(name), bytes).unwrap());
    let printed = run(home.path(), "scores --data-dir .").1;
    assert!(
        printed.starts_with("classic\n")
            && printed.contains("\n 1  ADA ")
            && printed.contains("\nsprint,goal=20\n"),
        "{printed}"
    );
    let (code, _, said) = run(home.path(), "scores --reset --data-dir .");
    assert_eq!(
        (
            code,
            run(home.path(), "scores --reset --data-dir .").1.as_str()
        ),
        (0, "No scores yet.\n")
    );
    assert_eq!(
        fs::read(home.path().join(said.trim().rsplit(' ').next().unwrap())).unwrap(),
        files["scores.txt"]
    );
    // With its replays, the backup is all that there was.
    assert!(files.keys().all(|name| home.path().join(name).exists()));

    fs::write(home.path().join("scores.txt"), "tetraframe scores 9").unwrap();
    assert_refused(
        home.path(),
        "scores --reset --data-dir .",
        1,
        "newer version",
    );
}

const PLAYS_HEADING: &str = "day,mode,games,minutes\n";

/// Runs `plays --csv` on a folder that holds these files.
fn plays_of(files: &[(&str, &str)]) -> (i32, String, String) {
    let home = tempdir().unwrap();
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    run(home.path(), "plays --csv --data-dir .")
}

#[test]
fn plays_reads_the_years_in_order_and_no_other_file() {
    assert_eq!(plays_of(&[]), (0, PLAYS_HEADING.into(), String::new()));
    let printed = plays_of(&[
        ("plays-2027.txt", "2027-01-02 dig 1 60"),
        ("plays-0999.txt", "0999-01-02 dig 2 60"),
        ("plays-2026.txt", "2026-01-02 dig 3 60"),
        ("plays-2026.txt.bak", "junk"),
        ("plays-26.txt", "junk"),
    ]);
    let rows = "0999-01-02,dig,2,1.0\n2026-01-02,dig,3,1.0\n2027-01-02,dig,1,1.0\n";
    assert_eq!(
        printed,
        (0, format!("{PLAYS_HEADING}{rows}"), String::new())
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace"]
fn plays_opens_no_file_that_is_not_there() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("empty")).unwrap();
    let traced = std::process::Command::new("strace")
        .args(["-e", "trace=%file", env!("CARGO_BIN_EXE_tetraframe")])
        .args(["plays", "--data-dir", "empty"])
        .current_dir(&home)
        .output()
        .unwrap();
    let calls = String::from_utf8(traced.stderr).unwrap();
    assert!(
        traced.status.success() && calls.contains("\"empty\", O_RDONLY"),
        "{calls}"
    );
    assert!(!calls.contains("empty/"), "{calls}");
}

#[test]
fn plays_prints_the_years_that_it_can_read_and_names_the_others() {
    let (code, out, error) = plays_of(&[
        ("plays-2025.txt", &"#".repeat((1 << 20) + 1)),
        ("plays-2026.txt", "2026-01-02 dig 3 60"),
        ("plays-2027.txt", "tetraframe plays 9"),
        ("plays-2028.txt", "2028-01-02 dig 1 30"),
    ]);
    let rows = "2026-01-02,dig,3,1.0\n2028-01-02,dig,1,0.5\n";
    assert_eq!((code, out), (1, format!("{PLAYS_HEADING}{rows}")));
    for (name, cause) in [("2025.txt", "over 1 MiB"), ("2027.txt", "newer version")] {
        let names_it = |line: &str| line.contains(name) && line.contains(cause);
        assert!(error.lines().any(names_it), "{error}");
    }
}

#[test]
fn plays_caps_its_warnings_about_junk() {
    let junk = "x\n".repeat(500_000) + "2026-01-02 dig 3 60";
    let (code, out, error) = plays_of(&[("plays-2026.txt", &junk)]);
    assert_eq!(
        (code, out),
        (0, format!("{PLAYS_HEADING}2026-01-02,dig,3,1.0\n"))
    );
    assert_eq!(error.lines().count(), 21);
    assert!(error.ends_with("line 21: more faults follow\n"), "{error}");
}

#[test]
#[cfg(unix)]
fn writing_keeps_a_link_and_does_not_replace_a_pipe() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("real"), "").unwrap();
    std::os::unix::fs::symlink("real", home.path().join("link")).unwrap();
    let demo = |file: &str| {
        run(
            home.path(),
            &format!("demo --seed 1 --ticks 99 --record {file}"),
        )
        .1
    };
    demo("link");
    assert!(home.path().join("link").is_symlink());
    assert_eq!(
        demo("/dev/stdout"),
        fs::read_to_string(home.path().join("real")).unwrap()
    );
}

#[test]
fn an_output_never_replaces_its_input_and_a_recording_only_a_replay() {
    let home = tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("notes.txt"), "Buy milk").unwrap();
    for args in ["classic", "demo --ticks 9"] {
        assert_refused(
            home,
            &format!("{args} --record notes.txt"),
            1,
            "not a replay",
        );
    }
    assert_eq!(fs::read(home.join("notes.txt")).unwrap(), b"Buy milk");
    for _ in 0..2 {
        assert_eq!(run(home, "demo --ticks 9 --record in").0, 0);
    }
    assert_refused(home, "replay in --frame ./in", 1, "the replay itself");
    assert_eq!(run(home, "replay in --print").0, 0);
}

#[test]
#[cfg(unix)]
fn writing_goes_through_a_redirection_and_a_dangling_link() {
    let home = tempdir().unwrap();
    let log = home.path().join("log");
    fs::write(&log, "Monday\n").unwrap();
    let status = binary(home.path())
        .args("demo --ticks 9 --record /dev/stdout".split(' '))
        .stdout(fs::File::options().append(true).open(&log).unwrap())
        .status();
    assert!(status.unwrap().success());
    assert!(
        fs::read_to_string(log)
            .unwrap()
            .starts_with("Monday\ntetraframe replay 1\n")
    );

    std::os::unix::fs::symlink("later", home.path().join("link")).unwrap();
    assert_eq!(run(home.path(), "demo --ticks 9 --record link").0, 0);
    assert!(home.path().join("link").is_symlink() && home.path().join("later").is_file());
}

#[test]
#[cfg(unix)]
#[ignore = "needs root"]
fn a_file_that_root_rewrites_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let home = tempdir().unwrap();
    let files = ["game", "scores.txt"].map(|name| home.path().join(name));
    for (file, from) in files.iter().zip(["last.replay", "scores.txt"]) {
        fs::write(file, &version_1()[from]).unwrap();
        chown(file, Some(1234), Some(5678)).unwrap();
    }
    assert_eq!(run(home.path(), "demo --ticks 9 --record game").0, 0);
    assert_eq!(run(home.path(), "scores --reset --data-dir .").0, 0);
    for file in files {
        let after = fs::metadata(file).unwrap();
        assert!(after.len() < 200 && (after.uid(), after.gid()) == (1234, 5678));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_frame_is_drawn_in_little_memory() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("in"),
        "tetraframe replay 1\nmode classic\nsize 32x40",
    )
    .unwrap();
    let script = "ulimit -v 100000; \"$0\" replay in --cell 200 --frame /dev/stdout | wc -c";
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_tetraframe")])
        .current_dir(&home)
        .output()
        .unwrap();
    let bytes: usize = String::from_utf8(output.stdout)
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    assert_eq!(bytes, "P6\n9200 8800\n255\n".len() + 9200 * 8800 * 3);
}

#[test]
fn with_no_seed_each_start_deals_other_pieces() {
    let home = tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| {
        let args = format!("demo --ticks 1 --record {name}");
        assert_eq!(run(home.path(), &args).0, 0);
        fs::read_to_string(home.path().join(name)).unwrap()
    });
    assert_ne!(first, second);
}

#[test]
fn history_prints_every_month_as_a_table_or_for_a_spreadsheet() {
    let home = tempdir().unwrap();
    let month = &files_of(REGULAR)["history-2026-12.txt"];
    fs::write(home.path().join("history-2026-12.txt"), month).unwrap();
    let later =
        "tetraframe history 1\nretro 5 0 90 2027-01-02 --- 0000000000000001 time==1+1\nnonsense\n";
    fs::write(home.path().join("history-2027-01.txt"), later).unwrap();

    let (status, csv, warning) = run(home.path(), "history --csv --data-dir .");
    let rows = Vec::from_iter(csv.lines());
    assert_eq!((status, rows.len()), (0, 7));
    assert_eq!(rows[0], "day,time,game,end,score,lines,seconds,pieces");
    assert_eq!(
        rows[4],
        "2026-12-25,12:00:00,versus bot=2 pace=150,lost,0,0,1.66,13"
    );
    assert_eq!(rows[6], "2027-01-02,,retro,stopped,5,0,1.50,0");
    assert!(
        warning.contains("history-2027-01.txt") && warning.contains("line 3"),
        "{warning}"
    );
    let table = run(home.path(), "history --data-dir .").1;
    assert!(table.lines().count() == 7 && table.contains("ultra seed=20261225"));
}

#[test]
fn a_file_is_read_before_a_window_opens_and_its_link_is_printed() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("faulty"),
        "tetraframe replay 3\nmode puzzle\n",
    )
    .unwrap();
    for (args, cause) in [
        ("faulty", "line 2"),
        ("play faulty", "line 2"),
        ("missing.replay", "missing.replay"),
    ] {
        assert_refused(home.path(), args, 1, cause);
    }
    fs::write(
        home.path().join("game"),
        "tetraframe replay 1\nmode sprint\nplay drop",
    )
    .unwrap();
    let printed = run(home.path(), "replay game --link https://example.org/a/#old").1;
    assert!(
        printed.starts_with("https://example.org/a/#game1."),
        "{printed}"
    );
    assert_eq!(
        Replay::from_link(&printed).unwrap().play().stats().pieces(),
        1
    );
}
