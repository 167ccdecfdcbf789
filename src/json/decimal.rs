//! A number in a file keeps 15 significant digits and 22 decimal places.
//!
//! This rounding is part of format 1. It decides where a wall stands to the last bit, so old replays
//! and the digests in old links depend on it.

const DIGITS_LIMIT: u64 = 10_u64.pow(15);
const MAX_PLACES: i32 = 22;

/// Exact up to 10²², which `powi` does not promise. A negative power gives 1.
fn power_of_ten(power: i32) -> f64 {
    (0..power).map(|_| 10.0).product()
}

/// The value of a valid decimal number, such as `-1.5e3` or `+.5`. It is never infinite, nor -0.
pub(super) fn parse_decimal(text: &str) -> f64 {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let mut power = exponent.parse::<f64>().unwrap_or_default().clamp(-999.0, 999.0) as i32;
    let mut digits = 0;
    let mut is_fraction = false;
    for character in mantissa.chars() {
        match character.to_digit(10) {
            // One digit more than is kept is read, to round by.
            Some(digit) if digits < DIGITS_LIMIT => {
                digits = digits * 10 + u64::from(digit);
                if is_fraction {
                    power -= 1;
                }
            }
            Some(_) if !is_fraction => power += 1,
            None if character == '.' => is_fraction = true,
            _ => {}
        }
    }
    while digits >= DIGITS_LIMIT || power < -MAX_PLACES {
        digits = (digits + 5) / 10;
        power += 1;
    }
    let size = digits as f64 * power_of_ten(power.min(MAX_PLACES)) / power_of_ten(-power);
    if mantissa.starts_with('-') { 0.0 - size } else { size }
}

/// The number as it would be after being written to a file and read again.
pub fn round_to_15_digits(number: f64) -> f64 {
    parse_decimal(&format!("{number:e}"))
}
