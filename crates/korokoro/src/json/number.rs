//! Decimal numbers, read and written the same way on every platform.
//!
//! `zmij` prints them, and `minimal-lexical` rounds what is read. Gzipped in a wasm module, that
//! measures 4.5 kB, where the standard library's parser measures 15 kB.

use super::slice;
use crate::error::join;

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
    // The library takes no zero before the whole part or after the fraction.
    let whole = whole.strip_prefix(b"0").unwrap_or(whole);
    let places = fraction.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1);
    let size: f64 = minimal_lexical::parse_float(whole.iter(), fraction[..places].iter(), exponent);
    rest.is_empty().then_some(sign * size)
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
    if value == 0.0 || !value.is_finite() {
        return out.push_str(match value {
            0.0 => "0",
            f64::INFINITY => "Infinity",
            f64::NEG_INFINITY => "-Infinity",
            _ => "NaN",
        });
    }
    let mut buffer = zmij::Buffer::new();
    let text =
        if single { buffer.format_finite(value as f32) } else { buffer.format_finite(value) };
    let text = if single && !reads_back(text, value) { &lengthened(value) } else { text };
    out.extend(text.strip_suffix(".0").unwrap_or(text).chars().filter(|&sign| sign != '+'));
}

fn reads_back(text: &str, value: f64) -> bool {
    parse(text).is_some_and(|read| read as f32 == value as f32)
}

/// Readers go by way of an f64, and rounding twice spoils the shortest text of a few f32s, such as
/// 7.038531e-26. Those take as many digits of the f64 as they need.
fn lengthened(value: f64) -> String {
    let mut buffer = zmij::Buffer::new();
    let text = buffer.format_finite(value);
    let digits = text.bytes().take_while(|&byte| byte != b'e').count();
    let cut = |end| join(&[slice(text, 0, end), slice(text, digits, text.len())]);
    (1..digits).map(cut).find(|text| reads_back(text, value)).unwrap_or_else(|| text.into())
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
    fn every_f64_tried_is_read_as_the_standard_library_reads_it() {
        let spread = (0..100_000).map(|index| 1 + index * (f64::MAX.to_bits() / 100_000));
        for value in spread.map(f64::from_bits) {
            for text in [format!("{value:e}"), format!("{value:.3e}"), format!("{value:.30}")] {
                assert_eq!(parse(&text), text.parse().ok(), "{text}");
            }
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
