use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use tetraframe::{Canvas, Game, Style, draw_board};

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    /// Starts in a colour that the game never uses, so that a missed pixel shows.
    pub fn drawn((width, height): (usize, usize), draw: impl FnOnce(&mut Canvas<'_>)) -> Self {
        let mut pixels = vec![0xff00ff; width * height];
        draw(&mut Canvas::new(&mut pixels, width, height).unwrap());
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn of_board(game: &Game, cell: usize, style: Style) -> Self {
        Self::drawn((game.size().0 * cell, game.size().1 * cell), |canvas| {
            draw_board(game, &style.cell(cell), canvas)
        })
    }

    pub fn from_fn((width, height): (usize, usize), pixel: impl Fn(usize, usize) -> u32) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height)
                .map(|n| pixel(n % width, n / width))
                .collect(),
        }
    }

    pub fn from_rgb(size: (usize, usize), step: usize, bytes: &[u8]) -> Self {
        Self::from_fn(size, |x, y| {
            bytes[(y * size.0 + x) * step..][..3]
                .iter()
                .fold(0, |pixel, &byte| pixel << 8 | u32::from(byte))
        })
    }

    pub fn from_ppm(bytes: &[u8]) -> Self {
        let parts: Vec<_> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
        assert_eq!([parts[0], parts[3]], [&b"P6"[..], b"255"]);
        let side = |index: usize| str::from_utf8(parts[index]).unwrap().parse().unwrap();
        assert_eq!(parts[4].len(), 3 * side(1) * side(2));
        Self::from_rgb((side(1), side(2)), 3, parts[4])
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    pub fn contains(&self, part: &Self) -> bool {
        // Most of any picture is black, so try a bright pixel first.
        let bright = part
            .pixels
            .iter()
            .position(|&pixel| pixel == 0xffffff)
            .unwrap_or(0);
        let is_at = |x, y| {
            self.at(x + bright % part.width, y + bright / part.width) == part.pixels[bright]
                && (0..part.height).all(|row| {
                    self.pixels[(y + row) * self.width + x..]
                        .starts_with(&part.pixels[row * part.width..][..part.width])
                })
        };
        (0..(self.height + 1).saturating_sub(part.height))
            .any(|y| (0..(self.width + 1).saturating_sub(part.width)).any(|x| is_at(x, y)))
    }

    pub fn turned(&self) -> Self {
        Self::from_fn((self.height, self.width), |x, y| {
            self.at(y, self.height - 1 - x)
        })
    }

    fn load(path: &Path) -> Option<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).ok()?));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let info = reader.next_frame(&mut bytes).ok()?;
        Some(Self::from_rgb(
            (info.width as usize, info.height as usize),
            info.color_type.samples(),
            &bytes,
        ))
    }

    pub fn save(&self, name: &str) -> String {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("pictures")
            .join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut encoder = png::Encoder::new(
            File::create(&path).unwrap(),
            self.width as u32,
            self.height as u32,
        );
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let bytes: Vec<u8> = self
            .pixels
            .iter()
            .flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1))
            .collect();
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&bytes)
            .unwrap();
        path.display().to_string()
    }

    /// On a difference, writes the actual picture and the wrong pixels in red, and says where.
    pub fn compare(&self, expected: &Path) -> Result<(), String> {
        let (name, golden) = (
            expected.file_name().unwrap().to_str().unwrap(),
            Self::load(expected),
        );
        if golden.as_ref() == Some(self) {
            return Ok(());
        }
        let right = |x, y| {
            golden.as_ref().is_some_and(|golden| {
                x < golden.width && y < golden.height && golden.at(x, y) == self.at(x, y)
            })
        };
        let difference = Self::from_fn((self.width, self.height), |x, y| {
            if right(x, y) {
                self.at(x, y) >> 2 & 0x3f3f3f
            } else {
                0xff0000
            }
        });
        Err(format!(
            "{name} differs: see {} and {}",
            self.save(name),
            difference.save(&format!("difference/{name}"))
        ))
    }
}
