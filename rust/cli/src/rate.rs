/// Reads a win rate, as a share from 0 to 1.
pub fn parse(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let rate = number.parse().map(|number: f64| number / whole).ok();
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("write a share above 0 and at most 1, such as 0.6, or a percentage, such as 60%")
}
