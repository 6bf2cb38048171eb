//! Decimal numbers, read and written the same way on every platform.
//!
//! The standard library's routines would add some 20 kB of tables to the WebAssembly module.

use super::slice;

/// The value of `digits × 10^exponent`: the nearest f64 for exponents from −27 to 0, which covers
/// what people type, and within a few parts in 10¹⁶ otherwise.
fn decimal(digits: u64, exponent: i32) -> f64 {
    if digits < 1 << 53 && exponent.abs() <= 22 || !(-27..0).contains(&exponent) {
        return scale(digits as f64, exponent);
    }
    // d / 10^n = (d / 5^n) / 2^n. Divide one bit at a time, to more bits than an f64 holds.
    let divisor = 5u64.pow(exponent.unsigned_abs());
    let (mut quotient, mut rest, mut twos) = (digits / divisor, digits % divisor, exponent);
    while quotient < 1 << 62 && rest != 0 {
        rest *= 2;
        quotient = quotient * 2 + rest / divisor;
        rest %= divisor;
        twos -= 1;
    }
    // A remainder sets the last bit, so that it breaks a tie in the rounding.
    (quotient | u64::from(rest != 0)) as f64 * f64::from_bits(((1023 + twos) as u64) << 52)
}

/// `value × 10^exponent`. Powers of ten are exact up to 10²².
fn scale(mut value: f64, exponent: i32) -> f64 {
    let mut left = exponent.unsigned_abs().min(700);
    while left > 0 {
        let places = left.min(22);
        let power = (0..places).fold(1.0, |power, _| power * 10.0);
        value = if exponent < 0 { value / power } else { value * power };
        left -= places;
    }
    value
}

/// Reads a number in JSON's grammar, or one of `NaN`, `Infinity` and `-Infinity`.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let (sign, mut rest) = match text.as_bytes() {
        [b'-', rest @ ..] => (-1.0, rest),
        rest => (1.0, rest),
    };
    match rest {
        b"NaN" => return Some(f64::NAN),
        b"Infinity" => return Some(sign * f64::INFINITY),
        [b'0', b'0'..=b'9', ..] => return None,
        _ => {}
    }
    let whole = take_digits(&mut rest)?;
    let fraction = if take(&mut rest, b'.') { take_digits(&mut rest)? } else { &[] };
    let mut exponent = 0;
    if take(&mut rest, b'e') || take(&mut rest, b'E') {
        let negative = !take(&mut rest, b'+') && take(&mut rest, b'-');
        for digit in take_digits(&mut rest)? {
            exponent = (exponent * 10 + i32::from(digit - b'0')).min(200_000_000);
        }
        exponent = if negative { -exponent } else { exponent };
    }
    exponent -= fraction.len() as i32;
    let mut digits = 0;
    for digit in whole.iter().chain(fraction) {
        if digits < 10u64.pow(18) {
            digits = digits * 10 + u64::from(digit - b'0');
        } else {
            exponent += 1;
        }
    }
    rest.is_empty().then(|| sign * decimal(digits, exponent))
}

fn take(rest: &mut &[u8], byte: u8) -> bool {
    rest.first() == Some(&byte) && rest.split_off_first().is_some()
}

fn take_digits<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let count = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    rest.split_off(..count).filter(|digits| !digits.is_empty())
}

/// The shortest text for `value`, taking one that fits an f32 exactly to have come from one.
pub(crate) fn text(value: f64) -> String {
    let mut out = String::new();
    write(&mut out, value, f64::from(value as f32) == value);
    out
}

/// Appends the shortest decimal that reads back as `value`: as the same f32 if `single`, and
/// otherwise as the same f64.
pub(crate) fn write(out: &mut String, value: f64, single: bool) {
    if value < 0.0 {
        out.push('-');
    }
    if value == 0.0 || !value.is_finite() {
        let name = if value.is_nan() { "NaN" } else { "Infinity" };
        return out.push_str(if value == 0.0 { "0" } else { name });
    }
    let (mut digits, mut exponent) = shortest(value.abs(), single);
    while digits % 10 == 0 && digits > 0 {
        (digits, exponent) = (digits / 10, exponent + 1);
    }
    let digits = digits.to_string();
    let count = digits.len() as i32;
    // The decimal point comes after this many digits.
    let point = count + exponent;
    let plain = (-5..=12).contains(&point);
    let shown_point = if plain { point } else { 1 };
    for place in (shown_point - 1).min(0)..count.max(shown_point) {
        if place == shown_point {
            out.push('.');
        }
        let place = place as usize;
        let digit = slice(&digits, place, place.wrapping_add(1));
        out.push_str(if digit.is_empty() { "0" } else { digit });
    }
    if !plain {
        out.push_str(if point > 0 { "e" } else { "e-" });
        out.push_str(&u64::from((point - 1).unsigned_abs()).to_string());
    }
}

/// Tries ever more digits until they read back as `value`, which is finite and above zero.
fn shortest(value: f64, single: bool) -> (u64, i32) {
    // log₁₀ 2 ≈ 1233 / 4096, so this is the place of the first digit, or just above it.
    let mut exponent = ((((value.to_bits() >> 52) as i32 - 1022) * 1233) >> 12) + 1;
    loop {
        let digits = digits(value, exponent);
        let read = decimal(digits, exponent);
        if read == value || single && read as f32 == value as f32 || digits >= 10u64.pow(16) {
            return (digits, exponent);
        }
        exponent -= 1;
    }
}

/// The whole number nearest to `value / 10^exponent`: the opposite of [`decimal`].
fn digits(value: f64, exponent: i32) -> u64 {
    let estimate = scale(value, -exponent);
    if estimate < 1e14 || !(-27..0).contains(&exponent) {
        return estimate.round_ties_even() as u64;
    }
    // The value is m × 2^k, so value × 10^n = m × 5^n × 2^(k + n), which a u128 holds exactly.
    let mantissa = value.to_bits() & ((1 << 52) - 1) | 1 << 52;
    let twos = (value.to_bits() >> 52) as i32 - 1075 - exponent;
    let product = u128::from(mantissa) * u128::from(5u64.pow(exponent.unsigned_abs()));
    ((product << 8) >> (7 - twos)).div_ceil(2) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_f32_tried_is_written_briefly_and_read_back_exactly() {
        let awkward = [7.038531e-26, f32::MAX, f32::MIN_POSITIVE, 1e-45, 16_777_216.0];
        let spread = (1..0x7F80_0000).step_by(21_401).map(f32::from_bits);
        for value in spread.chain(awkward) {
            let written = text(value.into());
            assert_eq!(parse(&written).map(|read| read as f32), Some(value), "{written}");
            assert_eq!(written.parse::<f64>().map(|read| read as f32), Ok(value), "{written}");
            let figures = |text: &str| {
                text.split('e').next().unwrap().replace('.', "").trim_matches('0').len()
            };
            assert!(figures(&written) <= figures(&format!("{value:e}")) + 1, "{written}");
        }
    }

    #[test]
    fn time_steps_keep_all_their_bits() {
        for rate in 1..20_000 {
            let value = 1.0 / f64::from(rate);
            assert_eq!(parse(&value.to_string()), Some(value));
            let mut written = String::new();
            write(&mut written, value, false);
            assert_eq!(written, value.to_string());
        }
    }

    #[test]
    fn numbers_are_spelled_as_people_spell_them() {
        for spelled in ["0", "-5", "0.1", "980", "0.000025", "1000000000", "1e30", "-1.5e-20"] {
            assert_eq!(text(parse(spelled).unwrap()), spelled);
        }
    }

    #[test]
    fn only_json_numbers_are_read() {
        for bad in ["", "-", "+1", ".5", "5.", "01", "1e", "1e+-2", "0x10", "1_000", "20px"] {
            assert_eq!(parse(bad), None, "{bad}");
        }
        assert_eq!(parse("1e99999999999"), Some(f64::INFINITY));
        assert_eq!(parse("0e99999999999"), Some(0.0));
        assert_eq!(parse("1E+2"), Some(100.0));
    }
}
