//! A venue's own look and words.

use crate::support::{Finger, Rig, binary, blocks_font, data, golden, heap, venue};
use std::collections::BTreeSet;
use std::fs;
use tetraframe::{App, Mode, Picture, Settings, cli};

const CHINESE: &str = include_str!("../../docs/languages/zh.txt");
const THEMES: [&str; 5] = ["dark", "light", "sunset", "high-contrast", "colour-blind"];
const PIECES: [&str; 7] = ["i", "o", "l", "j", "s", "z", "t"];

fn rig_with(settings: Settings) -> Rig {
    let mut rig = Rig::new("");
    rig.app = App::new(settings, 1);
    rig.serve();
    rig
}

/// One whose files hold no fault.
#[track_caller]
fn rig(config: &str, files: &[(&str, &str)]) -> Rig {
    let (settings, warnings) = venue(config, files);
    assert_eq!(warnings, [""; 0]);
    rig_with(settings)
}

/// All the text on screen, with a `|` around each piece of it.
fn said(rig: &mut Rig) -> String {
    rig.picture();
    format!("|{}|", rig.texts().join("|"))
}

fn colours(picture: &Picture) -> BTreeSet<u32> {
    picture.pixels().iter().copied().collect()
}

fn printed(config: &str) -> String {
    let (settings, warnings) = venue(config, &[]);
    assert_eq!(warnings, [""; 0], "{config}");
    settings.to_string()
}

/// A game with every piece in it.
fn busy(config: &str, mode: Mode) -> Picture {
    let mut rig = rig(config, &[]);
    rig.start(mode);
    rig.keys("space space space 30").picture()
}

#[test]
fn a_colour_is_read_however_it_is_written() {
    let meant = printed("colour-accent = \"#ff8800\"");
    assert!(meant.contains("\ncolour-accent = #ff8800\n"));
    assert_eq!(printed(&meant), meant);
    for typed in [
        "colour-accent = #ff8800",
        "Color_Accent: #FF8800 # our orange",
        "color-accent=#f80#ours",
        "colour-accent = ff8800 ; ours",
        "colour-accent = “#ff8800”",
        "colour-accent = 0xFF8800",
    ] {
        assert_eq!(printed(typed), meant, "{typed}");
    }
    for wrong in [
        "# ff8800",
        "#ff880",
        "#ff8800ff",
        "orange",
        "+f8800",
        "#ффф",
    ] {
        let (_, warnings) = venue(&format!("colour-accent = {wrong}"), &[]);
        assert!(warnings[0].starts_with("line 1: colour-accent must be a colour as #rrggbb"));
    }
    // Anywhere else a `#` starts a comment, as it always has.
    assert_eq!(printed("das = 100 #ff8800\n#ff8800"), printed("das = 100"));
    assert_eq!(
        printed("theme = Color blind"),
        printed("theme = colour-blind")
    );
}

#[test]
fn an_operators_colours_are_on_screen_and_none_of_ours_is_left() {
    let mut config =
        "colour-background = #103040\ncolour-text = #ffeecc\ncolour-accent = #ff9090".to_string();
    let own = (0..7).map(|number| 0x70c0a0 + 0x100008 * number);
    for (piece, colour) in PIECES.iter().zip(own.clone()) {
        config += &format!("\ncolour-{piece} = #{colour:06x}");
    }
    let seen = colours(&busy(&config, Mode::Marathon));
    assert!(
        own.chain([0x103040, 0xffeecc, 0xff9090])
            .all(|colour| seen.contains(&colour))
    );
    for mode in [Mode::Marathon, Mode::Retro, Mode::Dig] {
        let config = format!("level = 3\n{config}");
        let [theirs, ours] = [&config, "level = 3"].map(|config| colours(&busy(config, mode)));
        assert_eq!(
            Vec::from_iter(theirs.intersection(&ours)),
            [&0; 0],
            "{mode}"
        );
    }
}

#[test]
fn a_pair_too_alike_is_warned_of_and_a_light_background_brings_dark_text() {
    for (config, named) in [
        ("colour-text = #222222", "colour-text #222222"),
        ("theme = light\ncolour-accent = #ffee00", "colour-accent"),
        ("colour-j = #000010", "colour-j"),
        (
            "colour-background = #ffffff\ncolour-text = #ffffff",
            "colour-text",
        ),
    ] {
        let (_, warnings) = venue(config, &[]);
        assert!(
            warnings.len() == 1 && warnings[0].starts_with(named),
            "{warnings:?}"
        );
    }
    assert!(colours(&busy("colour-background = #ffffff", Mode::Marathon)).contains(&0x1d2433));
}

#[test]
fn every_theme_matches_its_golden_picture() {
    let mut faults = Vec::new();
    for theme in &THEMES[1..] {
        let file = data(&format!("golden/theme-{theme}.png"));
        let picture = busy(&format!("theme = {theme}"), Mode::Marathon);
        faults.extend(golden(&picture, file).err());
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(busy("theme = dark", Mode::Marathon) == busy("", Mode::Marathon));
}

#[test]
fn the_settings_screen_changes_the_theme_and_the_language_at_once_and_stores_them() {
    let mut rig = Rig::new("");
    rig.choose("Settings").select("Colours");
    let dark = rig.picture();
    assert!(rig.keys("right").picture() != dark);
    assert!(said(rig.keys("esc [Language] right")).contains("|OPTIONEN|"));
    assert_eq!(rig.text("config"), "theme = light\nlanguage = de\n");
    assert!(said(&mut Rig::on(rig.disk.clone(), "", 1)).contains("|Bestenliste|"));
    assert!(said(rig.keys("del")).contains("|SETTINGS|"));

    let mut rig = Rig::holding("config", b"language = en fr es");
    rig.choose("Settings").select("Language");
    assert_eq!(rig.keys("left").text("config"), "language = es en fr");
}

#[test]
fn a_title_replaces_the_name_and_its_logo_is_blocks() {
    let mut ours = rig("kiosk = on", &[]);
    let mut theirs = rig(
        "kiosk = on\ntitle = Spaß Museum\nmessage = Bienvenue au musée",
        &[],
    );
    assert_eq!(
        [ours.app.title(), theirs.app.title()],
        ["Tetraframe", "Spaß Museum"]
    );
    assert!(said(&mut ours).contains("TETRAFRAME"));
    assert!(said(&mut theirs).contains("|Spaß Museum|Bienvenue au musée|"));
    let file = data("golden/own-title.png");
    // Its blocks are large enough for borders. The rest of the screen is not this test's.
    let picture = theirs.picture_at((1920, 1080));
    let logo = picture.crop(0, 100, 840, 520);
    golden(&logo, file).unwrap();
}

#[test]
fn the_letters_of_western_and_central_europe_match_their_golden_picture() {
    let file = "about-classic = àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœ ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŸŒ
        high-scores = ăąćčďđęěğıĺľłńňőŕřś
        help = şšșţťțůűźżž ĂĄĆČĎĘĚ
        settings = ĞİĹĽŁŃŇŐŔŘŚ
        quit = ŞŠȘŢŤȚŮŰŹŻŽ
        hint-pick = ¡¿«»„“”‘’…
        hint-play = €£°·×–§ªº";
    let path = data("golden/letters.png");
    let picture = rig("phrases = file", &[("file", file)]).picture();
    golden(&picture, path).unwrap();
}

#[test]
fn an_operators_text_is_tidied_or_refused_and_cut_when_too_long() {
    assert_eq!(
        printed("title = Muse\u{301}e\u{200b} U\u{308}\u{202e}"),
        printed("title = Musée Ü")
    );
    for (typed, cause) in [
        ("a\u{1b}[2Jb", "control character U+001B"),
        ("a\nkiosk = on", "control character U+000A"),
        ("a\u{9b}b", "control character U+009B"),
        ("и\u{306}", "loose mark U+0306"),
    ] {
        let fault = Settings::default().set("title", typed).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
    let (settings, warnings) = venue("title = The National Museum of Science and Play", &[]);
    assert!(warnings[0].starts_with("line 1: title has room for 24 letters"));
    assert_eq!(App::new(settings, 1).title(), "The National Museum of…");
    let mut rig = rig("kiosk = on\nmessage = {} %s $HOME \\n", &[]);
    assert!(said(&mut rig).contains("|{} %s $HOME \\n|"));
}

#[test]
fn a_visitor_chooses_a_language_and_attract_returns_to_the_first() {
    let mut rig = rig("kiosk = on\nlanguage = de, EN fr_FR de\nidle = 5", &[]);
    assert!(said(&mut rig).contains("DRÜCK EINE TASTE"));
    let title = said(rig.keys("enter [Sprache]"));
    assert!(!title.contains("|English|") && title.contains("|Sprache|←Deutsch→|"));
    assert!(said(rig.keys("right")).contains("|Language|←English→|"));
    assert!(said(rig.keys("enter")).contains("|Langue|←Français→|"));
    assert!(said(rig.keys("[Jouer : Marathon] enter until-play")).contains("|LIGNES|"));
    assert!(said(rig.wait(400)).contains("DRÜCK EINE TASTE"));

    let size = rig.app.preferred_size();
    let mut finger = Finger::new(rig, size);
    let title = said(&mut finger.tap_at((5, 5)).wait(60).rig);
    assert!(title.contains("|Deutsch|English|Français|") && !title.contains("Sprache"));
    assert!(said(&mut finger.tap("English").rig).contains("|Play Marathon|"));
}

#[test]
fn a_desktop_follows_the_locale_unless_told_and_a_kiosk_never_does() {
    for (config, locale, word) in [
        ("", "de_AT.UTF-8", "|Hilfe|"),
        ("", "fr-CA", "|Aide|"),
        ("", "sv:es_MX@euro:de", "|Ayuda|"),
        ("", "../../de", "|Help|"),
        ("", "C.UTF-8", "|Help|"),
        ("language = fr", "de", "|Aide|"),
        ("kiosk = on", "de", "PRESS ANY"),
    ] {
        let (mut settings, _) = venue(config, &[]);
        settings.set_locale(locale);
        assert!(said(&mut rig_with(settings)).contains(word), "{locale}");
    }
}

#[test]
fn a_language_that_is_no_code_or_is_not_there_is_warned_of() {
    for (config, warning) in [
        (
            "language = ../de",
            "line 1: language must be auto, or codes",
        ),
        (
            "language = Deutsch",
            "line 1: language must be auto, or codes",
        ),
        ("language = it", "there is no language it, only en de fr es"),
        ("title = 方块", "there is no glyph for U+65B9"),
    ] {
        let (settings, warnings) = venue(config, &[]);
        assert!(
            warnings.len() == 1 && warnings[0].starts_with(warning),
            "{warnings:?}"
        );
        assert!(said(&mut rig_with(settings)).contains("|Help|"));
    }
}

#[test]
fn phrase_files_add_a_language_and_change_phrases_and_the_rest_falls_back() {
    let ours = "quit = Bye #1\n[de]\nhelp = Rat\n[it]\nlanguage-name = Italiano\nhelp = Aiuto";
    let more = "[de-CH]\nsettings = Istellige";
    let files = [("our words.txt", ours), ("more", more)];
    for (language, words) in [
        ("en", ["Settings", "Help", "Bye #1"]),
        ("de", ["Optionen", "Rat", "Bye #1"]),
        ("de-ch", ["Istellige", "Rat", "Bye #1"]),
        ("it", ["Settings", "Aiuto", "Bye #1"]),
    ] {
        let config = format!("language = {language}\nphrases = our words.txt, more");
        let rows = rig(&config, &files).rows();
        assert!(
            words.iter().all(|&it| rows.contains(&it.into())),
            "{rows:?}"
        );
    }
}

/// The German phrases once this file is loaded, and its warnings.
fn german_with(file: &[u8]) -> (String, Vec<String>) {
    let mut settings = Settings::default();
    let warnings = settings.load_file("file", file);
    let phrases = cli::phrase_file(&settings, Some("de")).unwrap();
    (phrases, warnings.iter().map(ToString::to_string).collect())
}

#[test]
fn a_phrase_file_as_people_save_it_reads_as_a_clean_one() {
    let clean = german_with("[de]\nhelp = Für dich\ntagline = \"\"".as_bytes());
    assert!(clean.1.is_empty() && clean.0.contains("\nhelp = Für dich  # "));
    let typed =
        "\u{feff}; ours\r\n[ DE ] # German\r\n\r\n HELP:\t“Fu\u{308}r dich” # note\r\ntagline=''";
    assert_eq!(german_with(typed.as_bytes()), clean);
}

#[test]
fn a_wrong_phrase_is_warned_of_with_its_line_and_left_as_it_was() {
    let (untouched, _) = german_with(b"");
    for (file, warning) in [
        (
            &b"\nhepl = a"[..],
            "line 2: unknown phrase 'hepl'; did you mean help?",
        ),
        (b"level-n = Stufe", "line 1: level-n must have 1 of {}"),
        (b"help =  # none", "line 1: help has no text"),
        (
            b"help = \x1b[2J",
            "line 1: help has the control character U+001B",
        ),
        (b"help = F\xfcr", "line 1: the line is not UTF-8"),
        (b"help Hilfe", "line 1: expected 'name = text'"),
        (b"[German]\nhelp = a", "line 1: this section is skipped"),
        (b"\xff\xfeh\0", "line 1: the file is not UTF-8"),
        (&[b'\n'; (1 << 20) + 1], "the file is over 1 MiB"),
    ] {
        let (phrases, warnings) = german_with(file);
        assert!(
            warnings.len() == 1 && warnings[0].starts_with(warning),
            "{warnings:?}"
        );
        assert_eq!(phrases, untouched);
    }
}

#[test]
fn a_printed_language_reads_back_the_same_and_has_room_for_each_phrase() {
    for code in ["en", "de", "fr", "es"] {
        let file = cli::phrase_file(&Settings::default(), Some(code)).unwrap();
        let (settings, warnings) = venue("phrases = file", &[("file", &file)]);
        assert_eq!(warnings, [""; 0]);
        assert_eq!(cli::phrase_file(&settings, Some(code)).unwrap(), file);
    }
}

#[test]
fn the_chinese_file_has_every_phrase() {
    let names = |file: &str| {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        BTreeSet::from_iter(lines.filter_map(|line| Some(line.split_once(" = ")?.0.to_string())))
    };
    let all = names(&cli::phrase_file(&Settings::default(), None).unwrap());
    assert_eq!(Vec::from_iter(all.difference(&names(CHINESE))), [""; 0]);
}

#[test]
fn a_glyph_is_drawn_dot_for_dot_and_a_phrase_without_its_glyphs_falls_back() {
    // A corner, which shows if it is mirrored or moved.
    let font = format!("\u{feff}# ours\r\n4e2d:FFFF{}\r\n", "8000".repeat(15));
    let files = [("file", "help = 中\nquit = 文"), ("hex", &font)];
    let (settings, warnings) = venue("phrases = file\nfont = hex", &files);
    assert!(warnings.len() == 1 && warnings[0].starts_with("there is no glyph for U+6587"));
    let mut rig = rig_with(settings);
    assert!(
        ["|中|", "|Quit|"]
            .iter()
            .all(|it| said(&mut rig).contains(it))
    );
    let picture = rig.picture();
    let mut parts = rig
        .outline((picture.size().0, picture.size().1))
        .into_iter();
    let ([left, top, ..], _) = parts.find(|part| part.1.as_deref() == Some("中")).unwrap();
    for (x, y) in (0..16 * 16).map(|at| (at % 16, at / 16)) {
        let is_lit = picture.pixel(left as usize + x, top as usize + y) == 0xffffff;
        assert_eq!(is_lit, x == 0 || y == 0, "{x} {y}");
    }
}

#[test]
fn only_the_glyphs_in_use_are_kept() {
    let held = |font: &str| {
        let before = heap::usage().live_bytes;
        let kept = venue("title = 中文\nfont = hex", &[("hex", font)]);
        assert!(kept.1.is_empty());
        heap::usage().live_bytes - before
    };
    let all = String::from_iter('\u{4e00}'..='\u{9fff}');
    assert_eq!(held(&blocks_font(&all)), held(&blocks_font("中文")));
}

#[test]
fn a_font_that_is_not_one_says_why() {
    let mut settings = Settings::default();
    settings.set("font", "font").unwrap();
    for (file, warning) in [
        (
            &b"\x1f\x8b\x08"[..],
            "the file is not UTF-8 text; each line must be a glyph",
        ),
        (
            b"\n0041:00",
            "line 2: expected a glyph in Unifont's .hex format",
        ),
        (
            "0041:éééééééééééééééé".as_bytes(),
            "line 1: expected a glyph",
        ),
        (&vec![b'\n'; (16 << 20) + 1], "the file is over 16 MiB"),
    ] {
        let warnings = settings.load_file("font", file);
        assert!(warnings[0].to_string().starts_with(warning), "{warnings:?}");
    }
}

#[test]
fn the_command_finds_files_beside_the_config_and_takes_no_notice_of_the_locale() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("venue")).unwrap();
    for (path, text) in [
        ("venue/config", "phrases = words.txt\nfont = gone.hex"),
        ("venue/words.txt", "help = Beside\noops"),
        ("words.txt", "help = Here"),
    ] {
        fs::write(home.path().join(path), text).unwrap();
    }
    let run = |args: &str| {
        let mut command = binary(home.path());
        let output = command
            .env("LANG", "de_DE")
            .args(args.split(' '))
            .output()
            .unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let [phrases, warnings] = run("phrases --config venue/config");
    assert!(phrases.contains("\n[en]\n") && phrases.contains("\nhelp = Beside  # "));
    assert!(warnings.contains("words.txt: line 2: ") && warnings.contains("gone.hex: "));
    assert!(
        run("phrases fr --config venue/config --phrases words.txt")[0]
            .contains("\nhelp = Here  # ")
    );
    // A flag that a later one replaces has no say in where the config's font is.
    let [_, warnings] = run("phrases --config venue/config --phrases gone.hex --phrases words.txt");
    assert!(warnings.replace('\\', "/").contains("venue/gone.hex: "));
    assert!(run("phrases ../x")[1].contains("a language is a code"));
}

#[test]
#[ignore = "needs Debian's unifont"]
fn unifont_has_every_glyph_of_the_chinese_file() {
    let font = fs::read_to_string("/usr/share/unifont/unifont.hex").unwrap();
    let config = "language = zh en\ntitle = 方块乐园\nphrases = zh\nfont = hex";
    let mut rig = rig(config, &[("zh", CHINESE), ("hex", &font)]);
    assert!(said(&mut rig).contains("|排行榜|"));
}
