/// Reads a seed. Godot's integers are signed, so a negative one stands for the same 64 bits.
pub fn parse(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .or_else(|_| text.parse().map(i64::cast_unsigned))
        .map_err(|_| "a seed is a whole number that fits in 64 bits")
}
