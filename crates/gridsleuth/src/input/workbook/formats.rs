//! What a number or a date shows in an .xlsx file, which stores only its value and its format.

use calamine::{Data, DataRef, Style};
use rustc_hash::FxHashMap;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel takes no longer code.
const LONGEST_CODE: usize = 255;

/// Three for the places of a second, and those of a locale such as `[$-1010409]`.
const MOST_ZEROS_IN_DATE: usize = 8;

/// The day after 31 December 9999, where a spreadsheet's calendar ends.
const END_OF_DATES: f64 = 2_958_466.0;

/// From here on a spreadsheet does not keep every digit.
const END_OF_DIGITS: f64 = 1e15;

pub(super) struct Formats {
    options: FormatOptions,
    /// By the number of the style. `None` shows a value as it is.
    parsed: FxHashMap<usize, Option<NumberFormat>>,
}

impl Formats {
    pub(super) fn new(starts_in_1904: bool) -> Self {
        let date_system = if starts_in_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        Self { options, parsed: FxHashMap::default() }
    }

    /// The value of a cell with this style, or the text that it shows if that says something else.
    pub(super) fn show(&mut self, value: &DataRef, style: usize, styles: &[Style]) -> Data {
        let number = match value {
            DataRef::Float(number) => *number,
            DataRef::DateTime(date) => date.as_f64(),
            _ => return value.clone().into(),
        };
        let format = self.parsed.entry(style).or_insert_with(|| parse(styles.get(style)?));
        let shown = format.as_ref().and_then(|format| {
            let range = if format.is_date_format() {
                0.0..END_OF_DATES
            } else {
                -END_OF_DIGITS..END_OF_DIGITS
            };
            range.contains(&number).then(|| format.try_format(number, &self.options).ok())?
        });
        match (shown.filter(|text| says_more(text, number)), value) {
            (Some(text), _) => Data::String(text),
            (None, DataRef::DateTime(date)) if (0.0..END_OF_DATES).contains(&number) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                Data::String(format!("{year}-{month:02}-{day:02}"))
            }
            (None, _) => Data::Float(number),
        }
    }
}

fn parse(style: &Style) -> Option<NumberFormat> {
    let code = &style.number_format.as_ref()?.format_code;
    let is_own = code.len() <= LONGEST_CODE && code != "@" && !code.eq_ignore_ascii_case("General");
    let format = is_own.then(|| NumberFormat::parse(code).ok())??;
    // Excel shows a second to three places at most, and many more overflow in ssfmt.
    (!format.is_date_format() || code.matches('0').count() <= MOST_ZEROS_IN_DATE).then_some(format)
}

/// Whether the text is to be read in place of the number. A clue that shows as `1.00` is still 1.
pub(super) fn says_more(text: &str, number: f64) -> bool {
    let text = text.trim();
    let is_padded_digit = matches!(text.as_bytes(), [digit, b'.' | b',', zeros @ ..]
        if f64::from(digit.wrapping_sub(b'0')) == number && zeros.iter().all(|&byte| byte == b'0'));
    !text.is_empty() && !is_padded_digit && text != number.to_string()
}
