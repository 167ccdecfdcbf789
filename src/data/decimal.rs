//! Numbers in text, to fifteen significant digits and twenty-two decimal places.
//!
//! Within those bounds the digits and the power of ten are each exact as an `f64`, so one division
//! gives the nearest `f64`, on every machine. Whatever is read is written back as the same number.

use std::fmt;

/// The digits are a whole number under this.
const DIGITS: u64 = 10_u64.pow(15);
const PLACES: i32 = 22;

fn ten_to(power: i32) -> f64 {
    (0..power).fold(1.0, |product, _| product * 10.0)
}

/// The number that some text starts with, and its length. `+1`, `.5` and `5.` are all numbers.
pub fn scan_decimal(text: &[u8]) -> Option<(f64, usize)> {
    let is_sign = |at: usize| usize::from(matches!(text.get(at), Some(b'+' | b'-')));
    let digit = |at: usize| text.get(at).filter(|it| it.is_ascii_digit()).map(|it| it - b'0');
    let (mut digits, mut power, mut has_digit, mut has_point) = (0_u64, 0_i32, false, false);
    let mut at = is_sign(0);
    loop {
        match digit(at) {
            // One more than is kept, to round by.
            Some(digit) if digits < DIGITS => {
                (digits, has_digit) = (digits * 10 + u64::from(digit), true);
                power -= i32::from(has_point);
            }
            Some(_) => power += i32::from(!has_point),
            None if text.get(at) == Some(&b'.') && !has_point => has_point = true,
            None => break,
        }
        at += 1;
    }
    if matches!(text.get(at), Some(b'e' | b'E')) && digit(at + 1 + is_sign(at + 1)).is_some() {
        let (sign, mut exponent) = (if text[at + 1] == b'-' { -1 } else { 1 }, 0);
        at += 1 + is_sign(at + 1);
        while let Some(digit) = digit(at) {
            (exponent, at) = ((exponent * 10 + i32::from(digit)).min(999), at + 1);
        }
        power += sign * exponent;
    }
    while digits >= DIGITS || power < -PLACES {
        (digits, power) = ((digits + 5) / 10, power + 1);
    }
    // Nothing is in range at this size, and no number may become infinite.
    let size = digits as f64 * ten_to(power.min(PLACES)) / ten_to(-power);
    has_digit.then_some((if text.first() == Some(&b'-') { 0.0 - size } else { size }, at))
}

/// Shows a finite number with as few decimal places as will read back as it.
#[derive(Clone, Copy, Debug)]
pub struct Decimal(pub f64);

impl Decimal {
    /// The nearest number that can be written exactly.
    pub fn rounded(self) -> f64 {
        scan_decimal(self.to_string().as_bytes()).map_or(self.0, |(number, _)| number)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (size, sign) = (self.0.abs(), if self.0 < 0.0 { "-" } else { "" });
        let digits = |places: i32| (size * ten_to(places) / ten_to(-places)).round();
        let fits = |places: i32| digits(places) < DIGITS as f64;
        let mut places = (-308..=0).rfind(|&places| fits(places)).unwrap_or(0);
        while places < PLACES && digits(places) / ten_to(places) != size && fits(places + 1) {
            places += 1;
        }
        let mut text = (digits(places) as u64).to_string();
        while text.len() as i32 <= places {
            text.insert(0, '0');
        }
        match places {
            ..0 => write!(out, "{sign}{text}e{}", -places),
            0 => write!(out, "{sign}{text}"),
            1.. => {
                text.insert(text.len() - places as usize, '.');
                write!(out, "{sign}{text}")
            }
        }
    }
}
