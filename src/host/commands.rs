//! What each command does.

use super::args::{Args, Subcommand};
use super::disk::Disk;
use super::flags::{self, Flag};
use super::report::{
    Blame, Failure, misuse, print, quiet_if_closed, refusal, refused, warn, warn_about,
};
use super::{output, session, settings};
use crate::folder::files;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use tetraframe::cli::{self, Listing};
use tetraframe::{App, Mode, Replay, Request};

/// The endings of names that promise a picture, a sound or a film in a certain format.
const MEDIA_EXTENSIONS: &[&str] = &[
    "aac", "aiff", "avi", "bmp", "flac", "gif", "jpeg", "jpg", "m4a", "mkv", "mov", "mp3", "mp4",
    "ogg", "opus", "pdf", "png", "ppm", "svg", "tif", "tiff", "wav", "webm", "webp",
];

pub fn run(args: &Args) -> Result<(), Failure> {
    let disk = &Disk::new(args);
    let only_reads = matches!(
        args.command,
        Subcommand::Scores | Subcommand::Scoreboard | Subcommand::Plays | Subcommand::History
    );
    // The usual folder is not there until something has been played, but one that was typed may be mistyped.
    if only_reads && args.has(Flag::DataDir) {
        disk.check_folder().unwrap_or_else(warn);
    }
    match &args.command {
        Subcommand::Help => print(&flags::help()),
        Subcommand::HelpAll => print(&flags::help_all()),
        Subcommand::Version => print(concat!("tetraframe ", env!("CARGO_PKG_VERSION"), "\n")),
        Subcommand::Settings if args.has(Flag::Check) => {
            settings::load(args, disk.config()).map(drop)
        }
        Subcommand::Settings => print(&settings::load(args, disk.config())?.to_string()),
        Subcommand::Phrases(code) => phrases(args, disk, code.as_deref()),
        Subcommand::Scores => scores(args, disk),
        Subcommand::Plays => list(&Listing::PLAYS, disk, args.has(Flag::Csv)),
        Subcommand::History => list(&Listing::HISTORY, disk, args.has(Flag::Csv)),
        Subcommand::Replay(file)
            if args.has_any(&[Flag::Print, Flag::Frame, Flag::Wav, Flag::Link]) =>
        {
            export(args, file)
        }
        Subcommand::Replay(file) => {
            let replay = read_replay(file)?;
            play(args, disk, |app| app.watch(replay))
        }
        Subcommand::Challenge(file) => {
            let replay = read_replay(file)?;
            play(args, disk, |app| app.challenge(replay))
        }
        Subcommand::Open(file) => {
            let (bytes, mut app) = (files::read(file).blame(file)?, new_app(args, disk)?);
            app.open(&bytes).blame(file)?;
            show(args, disk, app)
        }
        Subcommand::Demo(mode) => match args.ticks(Flag::Ticks)?.zip(args.path(Flag::Record)) {
            Some((ticks, path)) => record_bot(args, *mode, ticks, path),
            None => play(args, disk, |app| app.demo(*mode)),
        },
        Subcommand::Daily => play(args, disk, App::daily),
        Subcommand::Play(Some(mode)) => play(args, disk, |app| app.play(*mode)),
        Subcommand::Play(None) | Subcommand::Scoreboard => play(args, disk, |_| {}),
    }
}

/// The standard library seeds its hashers from the system.
fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Only the commands that show a screen follow the locale.
fn new_app(args: &Args, disk: &Disk) -> Result<App, Failure> {
    let mut settings = settings::load(args, disk.config())?;
    settings.set_locale(&settings::desktop_locale());
    if args.has(Flag::Record) {
        let outcome = settings.set("recording", "on");
        outcome.map_err(|fault| misuse!("{fault}"))?;
    }
    let mut app = App::new(settings, random_seed());
    app.set_clock(session::local_time());
    if let Some(path) = args.path(Flag::Record) {
        check_recording_target(path)?;
        app.record_games();
    }
    Ok(app)
}

fn play(args: &Args, disk: &Disk, begin: impl FnOnce(&mut App)) -> Result<(), Failure> {
    let mut app = new_app(args, disk)?;
    begin(&mut app);
    show(args, disk, app)
}

fn record_bot(args: &Args, mode: Mode, ticks: u64, path: &Path) -> Result<(), Failure> {
    check_recording_target(path)?;
    // The usual config file is not read, so that one command gives one replay for every user.
    let settings = settings::load(args, args.path(Flag::Config))?;
    let text = cli::bot_replay(settings, random_seed(), mode, ticks).blame(path)?;
    write(path, [text])
}

/// Refuses at the start a recording that could not be written at the end.
fn check_recording_target(path: &Path) -> Result<(), Failure> {
    let found = output::replaced_bytes(path).blame(path)?;
    cli::check_recording_target(&found).blame(path)?;
    output::check_writable(path).blame(path)?;
    warn_if_misnamed(path, "replay");
    Ok(())
}

/// `extension` is that of the format which is written, whatever the name.
fn warn_if_misnamed(path: &Path, extension: &str) {
    let given = path.extension().unwrap_or_default().to_ascii_lowercase();
    if given != extension && MEDIA_EXTENSIONS.iter().any(|&known| given == known) {
        let given = given.display();
        let doubt = format!("this will hold a .{extension} file; the game cannot write .{given}");
        warn_about(path, [doubt]);
    }
}

fn read_replay(file: &Path) -> Result<Replay, Failure> {
    Replay::parse(&files::read(file).blame(file)?).blame(file)
}

/// `replay` with no screen: `--link`, `--wav`, `--frame` and `--print`.
fn export(args: &Args, file: &Path) -> Result<(), Failure> {
    let tick = args.ticks(Flag::At)?.unwrap_or(u64::MAX);
    let seat = args.seat()?;
    let replay = read_replay(file)?;
    let side = cli::side(&replay, seat).blame(file)?;
    let (frame, wav) = (args.path(Flag::Frame), args.path(Flag::Wav));
    for path in [frame, wav].into_iter().flatten() {
        if output::is_same(file, path) {
            return Err(refused(
                path,
                "this is the replay itself; name another file",
            ));
        }
    }
    if let Some(site) = args.text(Flag::Link) {
        let address = site.split('#').next().unwrap_or_default();
        print(&format!(
            "{}#{}\n",
            cli::Escaped(address),
            side.link().blame(file)?
        ))?;
    }
    if let Some(path) = wav {
        warn_if_misnamed(path, "wav");
        let settings = settings::load(args, None)?;
        write(path, cli::wav(replay, tick, &settings).blame(path)?)?;
    }
    if let Some(path) = frame {
        warn_if_misnamed(path, "ppm");
        let settings = settings::load(args, None)?;
        let is_board_only = args.has(Flag::BoardOnly);
        write(path, cli::ppm(side.clone(), tick, &settings, is_board_only))?;
    }
    if args.has(Flag::Print) {
        print(&cli::state(&side.play_to(tick)))?;
    }
    Ok(())
}

fn write(path: &Path, chunks: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<(), Failure> {
    quiet_if_closed(output::write(path, chunks)).blame(path)
}

fn phrases(args: &Args, disk: &Disk, code: Option<&str>) -> Result<(), Failure> {
    let settings = settings::load(args, disk.config())?;
    print(&cli::phrase_file(&settings, code).map_err(|fault| misuse!("{fault}"))?)
}

fn scores(args: &Args, disk: &Disk) -> Result<(), Failure> {
    let (is_today, is_csv) = (args.has(Flag::Today), args.has(Flag::Csv));
    let serve = |request: &mut Request| {
        disk.serve(request)?;
        match (cli::score_tables(request, is_csv), disk.warning(request)) {
            (None, Some(refusal)) => Err(refusal),
            (tables, warning) => {
                warning.into_iter().for_each(warn);
                Ok(tables.unwrap_or_default())
            }
        }
    };
    if args.has(Flag::Reset) {
        for mut request in cli::reset_scores(is_today) {
            serve(&mut request)?;
        }
    }
    if let Some(who) = args.text(Flag::Remove) {
        let mut is_found = false;
        for mut request in cli::remove_scores(&who).map_err(|fault| misuse!("--{fault}"))? {
            serve(&mut request)?;
            let note = cli::removal_note(&request);
            is_found |= note.is_some();
            warn_about(&disk.path(request.name())?, note);
        }
        if !is_found {
            return Err(refusal!("no entry has {}", cli::Quoted(&who)));
        }
    }
    let settings = is_today
        .then(|| settings::load(args, disk.config()))
        .transpose()?;
    let today = settings.as_ref().map(|it| (it, session::local_time()));
    print(&serve(&mut cli::read_scores(today))?)
}

/// Prints every file that can be read. If one cannot be, it then fails, since the table is not whole.
fn list(listing: &Listing, disk: &Disk, is_csv: bool) -> Result<(), Failure> {
    let mut table = listing.heading(is_csv);
    let mut outcome = Ok(());
    for name in disk.names()?.iter().filter(|name| (listing.is_file)(name)) {
        match rows_of(listing, &disk.path(name)?, is_csv) {
            Ok(rows) => table += &rows,
            Err(failure) if outcome.is_ok() => outcome = Err(failure),
            Err(failure) => warn(failure),
        }
    }
    print(&table).and(outcome)
}

fn rows_of(listing: &Listing, path: &Path, is_csv: bool) -> Result<String, Failure> {
    let file = files::read(path).blame(path)?;
    let (rows, faults) = listing.rows(&file, is_csv).blame(path)?;
    warn_about(path, faults);
    Ok(rows)
}

fn show(args: &Args, disk: &Disk, mut app: App) -> Result<(), Failure> {
    let port = if args.has(Flag::Console) {
        let framebuffer = args.path(Flag::Framebuffer);
        console(framebuffer.unwrap_or(Path::new("/dev/fb0")))?
    } else {
        window(&app)?
    };
    session::run(&mut app, port, disk)
}

#[cfg(feature = "window")]
use super::window::open as window;

#[cfg(not(feature = "window"))]
fn window(_: &App) -> Result<Box<dyn session::Port>, Failure> {
    Err(refusal!(
        "this build has no window; use --console, or build with --features window"
    ))
}

#[cfg(all(feature = "console", target_os = "linux"))]
use super::console::open as console;

#[cfg(not(all(feature = "console", target_os = "linux")))]
fn console(_: &Path) -> Result<Box<dyn session::Port>, Failure> {
    Err(refusal!(
        "this build has no console; on Linux, build with --features console"
    ))
}
