//! What each command does.

use super::args::{self, Args, Command, Flag};
use super::disk::Disk;
use super::files::{self, Contents};
use super::locale;
use super::report::{Failure, about, print, quiet_if_closed, refused, usage, warn};
use super::session;
use super::sound::wav;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use tetraframe::{App, Canvas, Mode, Replay, Settings, cli};

pub fn run(args: &Args) -> Result<(), Failure> {
    let disk = Disk::new(args);
    match &args.command {
        Command::Help => print(&args::help()),
        Command::Version => print(concat!("tetraframe ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Settings => print(&settings(args, disk.config())?.to_string()),
        Command::Phrases(code) => {
            let settings = settings(args, disk.config())?;
            print(&cli::phrase_file(&settings, code.as_deref()).map_err(usage)?)
        }
        Command::Scores => scores(&disk, args.has(Flag::Reset)),
        Command::Plays => plays(&disk, args.has(Flag::Csv)),
        Command::Replay(file) => replay(args, disk, file),
        &Command::Demo(mode) => demo(args, disk, mode),
        &Command::Play(mode) => play(args, disk, mode),
    }
}

/// std seeds its hashers from the system.
fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Nothing in the config file stops the game from starting.
fn settings(args: &Args, config: Option<&Path>) -> Result<Settings, Failure> {
    let mut settings = Settings::default();
    if let Some(path) = config {
        match files::read(path, cli::MAX_CONFIG_BYTES) {
            Ok(bytes) => settings
                .load(&bytes)
                .iter()
                .for_each(|fault| warn(&about(path, fault))),
            Err(fault) if fault.kind() == ErrorKind::NotFound => {}
            Err(fault) => warn(&about(path, &fault)),
        }
    }
    args.apply(&mut settings)?;
    if let Command::Play(Some(mode)) | Command::Demo(mode) = args.command
        && args.has_setting("level")
    {
        cli::check(&settings, mode).map_err(|fault| usage(format_args!("--{fault}")))?;
    }
    load_files(&mut settings, args, config);
    for doubt in settings.check() {
        warn(&doubt.to_string());
    }
    Ok(settings)
}

/// The phrases and the font.
fn load_files(settings: &mut Settings, args: &Args, config: Option<&Path>) {
    for name in settings.files() {
        let config = config.filter(|_| !args.names_file(&name));
        let path = config
            .and_then(Path::parent)
            .unwrap_or(Path::new(""))
            .join(&name);
        match files::read(&path, cli::MAX_FILE_BYTES) {
            Ok(bytes) => settings
                .load_file(&name, &bytes)
                .iter()
                .for_each(|fault| warn(&about(&path, fault))),
            Err(fault) => warn(&about(&path, &fault)),
        }
    }
}

/// Only what is shown on a screen follows the locale.
fn app(args: &Args, disk: &Disk) -> Result<App, Failure> {
    let mut settings = settings(args, disk.config())?;
    settings.set_locale(&locale::of_desktop());
    if args.has(Flag::Record) {
        settings.set("recording", "on").map_err(usage)?;
    }
    Ok(App::new(settings, random_seed()))
}

fn play(args: &Args, disk: Disk, mode: Option<Mode>) -> Result<(), Failure> {
    let mut app = app(args, &disk)?;
    if let Some(path) = args.path(Flag::Record) {
        check_recording_target(path)?;
        cli::record(&mut app);
    }
    if let Some(mode) = mode {
        app.play(mode);
    }
    show(args, disk, app)
}

fn demo(args: &Args, disk: Disk, mode: Mode) -> Result<(), Failure> {
    if let Some((ticks, path)) = args.ticks(Flag::Ticks)?.zip(args.path(Flag::Record)) {
        check_recording_target(path)?;
        // The same command gives the same replay for every user.
        let settings = settings(args, args.path(Flag::Config))?;
        let text = cli::bot_replay(settings, random_seed(), mode, ticks)
            .map_err(|fault| refused(path, &fault))?;
        return write(path, &|out| out.write_all(text.as_bytes()));
    }
    let mut app = app(args, &disk)?;
    app.demo(mode);
    show(args, disk, app)
}

fn replay(args: &Args, disk: Disk, file: &Path) -> Result<(), Failure> {
    let (at, seat) = (args.ticks(Flag::At)?, args.seat()?);
    let bytes = files::read(file, cli::MAX_FILE_BYTES).map_err(|fault| refused(file, &fault))?;
    let replay = Replay::parse(&bytes).map_err(|fault| refused(file, &fault))?;
    drop(bytes);
    if !args.has(Flag::Print) && !args.has(Flag::Frame) && !args.has(Flag::Wav) {
        let mut app = app(args, &disk)?;
        app.watch(replay);
        return show(args, disk, app);
    }
    let tick = at.unwrap_or(u64::MAX);
    let side = cli::side(&replay, seat).map_err(|fault| refused(file, &fault))?;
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
        let settings = settings(args, None)?;
        let soundtrack = || cli::soundtrack(replay.clone(), tick, settings.clone());
        write(path, &|out| wav::write(soundtrack(), out))?;
    }
    if let Some(path) = args.path(Flag::Frame) {
        let board_only = args.has(Flag::BoardOnly);
        let picture = cli::Picture::new(side.clone(), tick, settings(args, None)?, board_only);
        write(path, &|out| write_ppm(&picture, out))?;
    }
    if args.has(Flag::Print) {
        print(&cli::state(&side.play_to(tick)))?;
    }
    Ok(())
}

fn write(path: &Path, contents: Contents<'_>) -> Result<(), Failure> {
    quiet_if_closed(files::write(path, contents)).map_err(|fault| refused(path, &fault))
}

fn write_ppm(picture: &cli::Picture, out: &mut dyn Write) -> io::Result<()> {
    const STRIP_ROWS: usize = 64;
    let (width, height) = picture.size();
    write!(out, "P6\n{width} {height}\n255\n")?;
    for top in (0..height).step_by(STRIP_ROWS) {
        let rows = STRIP_ROWS.min(height - top);
        let mut pixels = vec![0; width * rows];
        let mut strip = Canvas::strip(&mut pixels, width, height, top).map_err(io::Error::other)?;
        picture.draw(&mut strip);
        let mut bytes = Vec::with_capacity(3 * pixels.len());
        for pixel in pixels {
            bytes.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
        out.write_all(&bytes)?;
    }
    Ok(())
}

/// Better now than after the game.
fn check_recording_target(path: &Path) -> Result<(), Failure> {
    let found = files::read_output(path).map_err(|fault| refused(path, &fault))?;
    cli::check_recording_target(&found).map_err(|fault| refused(path, &fault))?;
    files::check_writable(path).map_err(|fault| refused(path, &fault))
}

fn scores(disk: &Disk, reset: bool) -> Result<(), Failure> {
    let mut request = cli::scores_request(reset);
    let served = disk.serve(&mut request);
    match (cli::score_tables(&request), disk.warning(&request)) {
        (None, warning) => Err(Failure::Refused(
            served.err().or(warning).unwrap_or_default(),
        )),
        (Some(tables), warning) => {
            served.map_err(Failure::Refused)?;
            if let Some(warning) = warning {
                warn(&warning);
            }
            print(&tables)
        }
    }
}

fn plays(disk: &Disk, is_csv: bool) -> Result<(), Failure> {
    let mut table = cli::plays_heading(is_csv);
    for name in cli::plays_names() {
        let path = disk.path(&name).map_err(Failure::Refused)?;
        let file = match files::read(&path, cli::MAX_FILE_BYTES) {
            Err(fault) if fault.kind() == ErrorKind::NotFound => continue,
            read => read.map_err(|fault| refused(&path, &fault))?,
        };
        let warnings =
            cli::add_plays(&mut table, &file, is_csv).map_err(|fault| refused(&path, &fault))?;
        warnings.iter().for_each(|fault| warn(&about(&path, fault)));
    }
    print(&table)
}

fn show(args: &Args, disk: Disk, mut app: App) -> Result<(), Failure> {
    let port = if args.has(Flag::Console) {
        console(
            args.path(Flag::Framebuffer)
                .unwrap_or(Path::new("/dev/fb0")),
        )
    } else {
        window(&app)
    }?;
    session::run(&mut app, port, disk)
}

#[cfg(feature = "window")]
use super::window::open as window;

#[cfg(not(feature = "window"))]
fn window(_: &App) -> Result<Box<dyn session::Port>, Failure> {
    Err(Failure::Refused(
        "this build has no window; use --console, or build with --features window".into(),
    ))
}

#[cfg(all(feature = "console", target_os = "linux"))]
use super::console::open as console;

#[cfg(not(all(feature = "console", target_os = "linux")))]
fn console(_: &Path) -> Result<Box<dyn session::Port>, Failure> {
    Err(Failure::Refused(
        "this build has no console; on Linux, build with --features console".into(),
    ))
}
