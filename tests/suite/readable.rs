//! Text can be read in any theme over any venue's colours, and has its own language's capitals.

use crate::support::{Rig, blocks_font, venue};
use tetraframe::{Mode, testing};

/// Each with its ground.
const THEMES: [(&str, u32); 5] = [
    ("dark", 0x000000),
    ("light", 0xfdfbf6),
    ("sunset", 0x21102b),
    ("high-contrast", 0x000000),
    ("colour-blind", 0x000000),
];
const COLOURS: [&str; 10] = [
    "background",
    "text",
    "accent",
    "i",
    "o",
    "l",
    "j",
    "s",
    "z",
    "t",
];
/// 3:1, less what the library's whole numbers may be out by.
const READABLE: f64 = 2.8;

/// As the web's accessibility guidelines define it.
fn contrast(a: u32, b: u32) -> f64 {
    let light = |colour: u32| {
        let [_, red, green, blue] =
            colour
                .to_be_bytes()
                .map(|level| match f64::from(level) / 255.0 {
                    level @ ..=0.04045 => level / 12.92,
                    level => ((level + 0.055) / 1.055).powf(2.4),
                });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (light(a) / light(b)).max(light(b) / light(a))
}

/// The texts on screen that have no pixel that stands out from `ground`.
fn faint_texts(rig: &mut Rig, ground: u32) -> Vec<String> {
    let picture = rig.picture();
    let (pixels, width) = (picture.pixels(), picture.size().0);
    let stands_out = |[left, top, right, bottom]: [i32; 4]| {
        let places =
            (top..bottom).flat_map(|y| (left..right).map(move |x| y as usize * width + x as usize));
        let colours = std::collections::BTreeSet::from_iter(places.map(|at| pixels[at]));
        colours
            .into_iter()
            .any(|colour| contrast(colour, ground) >= READABLE)
    };
    let parts = testing::outline(&rig.app).into_iter();
    let texts = Vec::from_iter(parts.filter_map(|(edges, text)| Some((edges, text?))));
    assert!(texts.len() > 3);
    let faint = texts
        .into_iter()
        .filter(|(edges, text)| !text.trim().is_empty() && !stands_out(*edges));
    faint.map(|(_, text)| text).collect()
}

#[test]
fn no_theme_makes_a_venues_text_unreadable() {
    let mut rng = fastrand::Rng::with_seed(20);
    let mut unreadable_pairs = 0;
    for _ in 0..120 {
        let given = COLOURS.map(|_| rng.bool().then(|| rng.u32(..1 << 24)));
        let line =
            |(name, colour): (_, Option<u32>)| Some(format!("colour-{name} = #{:06x}\n", colour?));
        let config: String = COLOURS.into_iter().zip(given).filter_map(line).collect();
        let (settings, warnings) = venue(&config, &[]);
        let is_warned = |ink: usize| {
            let start = format!("colour-{} ", COLOURS[ink]);
            warnings.iter().any(|it| it.starts_with(&start))
        };
        let pairs = [1, 2].map(|ink| Some((contrast(given[0]?, given[ink]?), is_warned(ink))));
        for (contrast, is_warned) in pairs.into_iter().flatten() {
            assert!(
                if is_warned {
                    contrast < 3.3
                } else {
                    contrast >= READABLE
                },
                "{config}"
            );
        }
        if pairs.iter().flatten().any(|&(_, is_warned)| is_warned) {
            unreadable_pairs += 1;
            continue;
        }
        Rig::starting_from(settings, || {
            let mut rigs = [
                Rig::new("effects=off"),
                Rig::playing(Mode::Marathon, "effects=off"),
            ];
            for (theme, ground) in THEMES {
                for rig in &mut rigs {
                    rig.app.set("theme", theme).unwrap();
                    let faint = faint_texts(rig, given[0].unwrap_or(ground));
                    assert!(faint.is_empty(), "{faint:?} in {theme} over\n{config}");
                }
            }
        });
    }
    assert!((10..60).contains(&unreadable_pairs));
}

#[test]
fn an_operator_is_told_whether_a_colour_that_cannot_be_read_is_used() {
    for (config, is_used) in [
        ("colour-text = #222233", false),
        ("colour-text = #222233\ncolour-background = #000", true),
    ] {
        let (settings, warnings) = venue(config, &[]);
        assert_eq!(warnings.len(), 1);
        assert_eq!(warnings[0].contains("the theme's own is used"), !is_used);
        Rig::starting_from(settings, || {
            assert_eq!(Rig::new("").picture().pixels().contains(&0x222233), is_used);
        });
    }
}

/// The texts of a lost game's last screen, in a language that has only this one phrase.
fn at_game_over(code: &str, phrase: &str) -> Vec<String> {
    let language = code.split('-').next().unwrap();
    let config = format!("language = {code}\nphrases = words\nfont = font");
    let words = format!("[{language}]\ngame-over = {phrase}");
    let font = blocks_font(&String::from_iter('Ά'..='ώ'));
    let (settings, warnings) = venue(&config, &[("words", &words), ("font", &font)]);
    assert_eq!(warnings, [""; 0]);
    let mut texts = Vec::new();
    Rig::starting_from(settings, || {
        let mut rig = Rig::playing(Mode::Marathon, "effects=off");
        rig.top_out().wait(10).picture();
        texts = rig.texts();
    });
    texts
}

#[test]
fn a_phrase_in_capitals_follows_its_language_and_english_beside_it_does_not() {
    for (code, phrase, capitals) in [
        ("tr", "Oyun bitti", "OYUN BİTTİ"),
        ("tr-cy", "Sınır iki", "SINIR İKİ"),
        ("az", "Oyun bitdi", "OYUN BİTDİ"),
        ("it", "Finita", "FINITA"),
        ("el", "Τέλος", "ΤΕΛΟΣ"),
    ] {
        let said = at_game_over(code, phrase).join(" ");
        assert!(said.contains(capitals) && said.contains("LINES"), "{said}");
    }
}

#[test]
fn a_font_keeps_the_glyphs_of_the_capitals_that_are_shown() {
    let heading = |font: &str| {
        let files = [
            ("words", "[el]\nscore = Σκόρ"),
            ("font", &*blocks_font(font)),
        ];
        let (settings, _) = venue("language = el\nphrases = words\nfont = font", &files);
        let mut pixels = Vec::new();
        Rig::starting_from(settings, || {
            pixels = Rig::playing(Mode::Marathon, "").picture().pixels().to_vec()
        });
        pixels
    };
    assert!(heading("ΣκόρΚΟΡ") != heading("ΣκόρΚΡ"));
}
