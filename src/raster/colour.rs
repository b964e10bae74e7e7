/// `0x00RRGGBB`.
pub type Colour = u32;

/// `over` laid on `under` at an opacity of `alpha` in 255.
pub const fn blend(under: Colour, over: Colour, alpha: u32) -> Colour {
    const fn channel(under: Colour, over: Colour, alpha: u32, shift: u32) -> u32 {
        (((under >> shift & 0xff) * (255 - alpha) + (over >> shift & 0xff) * alpha) / 255) << shift
    }
    channel(under, over, alpha, 16)
        | channel(under, over, alpha, 8)
        | channel(under, over, alpha, 0)
}

/// The light that a colour gives, from 0 to 10,000 for white.
fn luminance(colour: Colour) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    // This cubic stands in for sRGB's curve. Its error is under 1% of white.
    let linear = |level: u32| level * level * (level + 3 * 255) / (4 * 255);
    (2126 * linear(red) + 7152 * linear(green) + 722 * linear(blue)) / (255 * 255)
}

/// The contrast ratio of the web's accessibility guidelines, in tenths: from 10 to 210.
pub fn contrast(a: Colour, b: Colour) -> u32 {
    const GLARE: u32 = 500;
    let (a, b) = (luminance(a) + GLARE, luminance(b) + GLARE);
    10 * a.max(b) / a.min(b)
}
