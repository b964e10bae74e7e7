//! What each command does.

use super::args::{Args, Command};
use super::disk::Disk;
use super::files::{self, Contents};
use super::flags::{self, Flag};
use super::report::{
    Blame, Failure, misuse, print, quiet_if_closed, refused, warn, warn_of_faults,
};
use super::sound::wav;
use super::{locale, ppm, session, settings};
use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::time::UNIX_EPOCH;
use tetraframe::{App, Mode, Replay, cli};

/// With one of these, `replay` needs no screen.
const OUTPUTS: [Flag; 3] = [Flag::Print, Flag::Frame, Flag::Wav];

/// It lasts as long as the process, so no code is spent on dropping it.
type LastingApp = &'static mut App;

pub fn run(args: &Args) -> Result<(), Failure> {
    let disk = Disk::new(args);
    let app = match args.command {
        Command::Help => return print(&flags::help()),
        Command::Version => return print(concat!("tetraframe ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Settings => return print(&format!("{}", settings::load(args, disk.config())?)),
        Command::Phrases(code) => return phrases(args, &disk, code),
        Command::Scores => return scores(&disk, args.has(Flag::Reset)),
        Command::Plays => return plays(&disk, args.has(Flag::Csv)),
        Command::Replay(file) if OUTPUTS.iter().any(|&flag| args.has(flag)) => {
            return export(args, file);
        }
        Command::Replay(file) => watch(args, &disk, file),
        Command::Demo(mode) => match args.ticks(Flag::Ticks)?.zip(args.path(Flag::Record)) {
            Some((ticks, path)) => return record_bot(args, mode, ticks, path),
            None => demo(args, &disk, mode),
        },
        Command::Play(mode) => play(args, &disk, mode),
    };
    show(args, disk, app?)
}

/// The nanoseconds differ at each start, even on a machine whose clock is never set.
fn random_seed() -> u64 {
    let time = UNIX_EPOCH
        .elapsed()
        .unwrap_or_else(|early| early.duration());
    time.as_nanos() as u64
}

/// Only what is shown on a screen follows the locale.
fn app(args: &Args, disk: &Disk) -> Result<LastingApp, Failure> {
    let mut settings = settings::load(args, disk.config())?;
    settings.set_locale(&locale::of_desktop());
    if args.has(Flag::Record) {
        let outcome = settings.set("recording", "on");
        outcome.map_err(|fault| misuse!("{fault}"))?;
    }
    Ok(Box::leak(Box::new(App::new(settings, random_seed()))))
}

fn play(args: &Args, disk: &Disk, mode: Option<Mode>) -> Result<LastingApp, Failure> {
    let app = app(args, disk)?;
    if let Some(path) = args.path(Flag::Record) {
        check_recording_target(path)?;
        cli::record(app);
    }
    if let Some(mode) = mode {
        app.play(mode);
    }
    Ok(app)
}

fn demo(args: &Args, disk: &Disk, mode: Mode) -> Result<LastingApp, Failure> {
    let app = app(args, disk)?;
    app.demo(mode);
    Ok(app)
}

fn watch(args: &Args, disk: &Disk, file: &Path) -> Result<LastingApp, Failure> {
    let replay = read_replay(file)?;
    let app = app(args, disk)?;
    app.watch(replay);
    Ok(app)
}

fn record_bot(args: &Args, mode: Mode, ticks: u64, path: &Path) -> Result<(), Failure> {
    check_recording_target(path)?;
    // The same command gives the same replay for every user.
    let settings = settings::load(args, args.path(Flag::Config))?;
    let text = cli::bot_replay(settings, random_seed(), mode, ticks).blame(path)?;
    write(path, &mut |out| out.write_all(text.as_bytes()))
}

fn read_replay(file: &Path) -> Result<Replay, Failure> {
    let bytes = files::read(file, cli::MAX_FILE_BYTES).blame(file)?;
    Replay::parse(&bytes).blame(file)
}

/// Writes the [`OUTPUTS`] that are asked for.
fn export(args: &Args, file: &Path) -> Result<(), Failure> {
    let tick = args.ticks(Flag::At)?.unwrap_or(u64::MAX);
    let seat = args.seat()?;
    let replay = read_replay(file)?;
    let side = cli::side(&replay, seat).blame(file)?;
    for flag in [Flag::Frame, Flag::Wav] {
        if let Some(path) = args.path(flag)
            && files::is_same(file, path)
        {
            return Err(refused(
                path,
                &"this is the replay itself; name another file",
            ));
        }
    }
    if let Some(path) = args.path(Flag::Wav) {
        let mut soundtrack = cli::soundtrack(replay, tick, settings::load(args, None)?);
        write(path, &mut |out| wav::write(&mut soundtrack, out))?;
    }
    if let Some(path) = args.path(Flag::Frame) {
        let settings = settings::load(args, None)?;
        let picture = cli::Picture::new(&side, tick, settings, args.has(Flag::BoardOnly));
        write(path, &mut |out| ppm::write(&picture, out))?;
    }
    if args.has(Flag::Print) {
        print(&cli::state(&side.play_to(tick)))?;
    }
    Ok(())
}

fn write(path: &Path, contents: Contents<'_>) -> Result<(), Failure> {
    quiet_if_closed(files::write(path, contents)).blame(path)
}

/// Better now than after the game.
fn check_recording_target(path: &Path) -> Result<(), Failure> {
    let found = files::read_output(path).blame(path)?;
    cli::check_recording_target(&found).blame(path)?;
    files::check_writable(path).blame(path)
}

fn phrases(args: &Args, disk: &Disk, code: Option<&OsStr>) -> Result<(), Failure> {
    let settings = settings::load(args, disk.config())?;
    let code = code.map(OsStr::to_string_lossy);
    print(&cli::phrase_file(&settings, code.as_deref()).map_err(|fault| misuse!("{fault}"))?)
}

fn scores(disk: &Disk, reset: bool) -> Result<(), Failure> {
    let mut request = cli::scores_request(reset);
    disk.serve(&mut request)?;
    let tables = cli::score_tables(&request);
    if let Some(warning) = disk.warning(&request) {
        if tables.is_none() {
            return Err(warning);
        }
        warn(&warning);
    }
    print(&tables.unwrap_or_default())
}

fn plays(disk: &Disk, is_csv: bool) -> Result<(), Failure> {
    let mut table = cli::plays_heading(is_csv);
    for name in cli::plays_names() {
        let path = disk.path(&name)?;
        if let Some(file) = files::read_if_there(&path, cli::MAX_FILE_BYTES).blame(&path)? {
            let faults = cli::add_plays(&mut table, &file, is_csv).blame(&path)?;
            warn_of_faults(&path, &faults);
        }
    }
    print(&table)
}

fn show(args: &Args, disk: Disk, app: &mut App) -> Result<(), Failure> {
    let port = if args.has(Flag::Console) {
        let framebuffer = args.path(Flag::Framebuffer);
        console(framebuffer.unwrap_or(Path::new("/dev/fb0")))?
    } else {
        window(app)?
    };
    session::run(app, port, disk)
}

#[cfg(feature = "window")]
use super::window::open as window;

#[cfg(not(feature = "window"))]
fn window(_: &App) -> Result<Box<dyn session::Port>, Failure> {
    Err(super::report::refusal!(
        "this build has no window; use --console, or build with --features window"
    ))
}

#[cfg(all(feature = "console", target_os = "linux"))]
use super::console::open as console;

#[cfg(not(all(feature = "console", target_os = "linux")))]
fn console(_: &Path) -> Result<Box<dyn session::Port>, Failure> {
    Err(super::report::refusal!(
        "this build has no console; on Linux, build with --features console"
    ))
}
