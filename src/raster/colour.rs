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
