//! Text to a JSON value. Comments and trailing commas are allowed, and a repeated key is not.

use std::borrow::Cow;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions};

use super::decimal::parse_decimal;
use super::{Limit, Object, Value};
use crate::error::Error;

/// In one object.
const MAX_KEYS: usize = 2000;
const TOO_DEEP: &str = "over the limit of 64 levels of nesting";

const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub fn parse(text: &str, limit: Limit) -> Result<Value, Error> {
    limit.check(text.len())?;
    let text = &*blank_leading_zeros(text.strip_prefix('\u{feff}').unwrap_or(text));
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &SYNTAX)
        .map_err(|error| syntax_error(text, &error))?;
    match parsed.value {
        Some(root) => to_value(root, limit.depth, text),
        None => Err(error_at(text, text.len(), "not valid JSON: the file is empty")),
    }
}

/// A whole number becomes an integer, so that `1.0` is as good as `1`.
fn number(number: f64) -> Value {
    const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;
    if number.fract() == 0.0 && number.abs() <= LARGEST_EXACT {
        Value::from(number as i64)
    } else {
        Value::from(number)
    }
}

/// The same value with its whole numbers as integers, so that it is written `1` and not `1.0`.
pub fn tidy_numbers(json: Value) -> Value {
    match json {
        Value::Number(float) if float.is_f64() => number(float.as_f64().unwrap_or_default()),
        Value::Array(items) => items.into_iter().map(tidy_numbers).collect(),
        Value::Object(entries) => {
            entries.into_iter().map(|(key, value)| (key, tidy_numbers(value))).collect()
        }
        other => other,
    }
}

/// Format 1 allows `-007`, which the parser would read as three numbers. This makes it `  -7`.
fn blank_leading_zeros(text: &str) -> Cow<'_, str> {
    let mut result = Cow::Borrowed(text);
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    while let Ok(Some(token)) = scanner.scan() {
        let Token::Number(zero @ ("0" | "-0" | "+0")) = token else { continue };
        let after = &text[scanner.token_end()..];
        if after.starts_with(|next: char| next.is_ascii_digit()) {
            // The sign is just before this zero, or has been moved there from before the last.
            let end = scanner.token_end();
            let is_signed = result[..end - 1].ends_with(['-', '+']);
            let start = if is_signed { end - 2 } else { end - zero.len() };
            let blanked = format!(" {}", &result[start..end - 1]);
            result.to_mut().replace_range(start..end, &blanked);
        }
    }
    result
}

fn to_value(node: ast::Value, depth_left: usize, text: &str) -> Result<Value, Error> {
    Ok(match node {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => Value::Bool(flag.value),
        ast::Value::NumberLit(literal) => number(parse_decimal(literal.value)),
        ast::Value::StringLit(literal) => Value::String(literal.value.into_owned()),
        _ if depth_left == 0 => return Err(error_at(text, node.start(), TOO_DEEP)),
        ast::Value::Array(list) => {
            let items = list.elements.into_iter().map(|item| to_value(item, depth_left - 1, text));
            Value::Array(items.collect::<Result<_, _>>()?)
        }
        ast::Value::Object(object) => Value::Object(to_object(object, depth_left - 1, text)?),
    })
}

fn to_object(object: ast::Object, depth_left: usize, text: &str) -> Result<Object, Error> {
    if object.properties.len() > MAX_KEYS {
        let problem = format!("over the limit of {MAX_KEYS} keys in an object");
        return Err(error_at(text, object.start(), &problem));
    }
    let mut entries = Object::with_capacity(object.properties.len());
    for property in object.properties {
        let start = property.start();
        let key = property.name.into_string();
        if entries.contains_key(&key) {
            return Err(error_at(text, start, &format!("the key `{key}` is given twice")));
        }
        entries.insert(key, to_value(property.value, depth_left, text)?);
    }
    Ok(entries)
}

fn syntax_error(text: &str, error: &ParseError) -> Error {
    let start = error.range().start;
    if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) {
        return error_at(text, start, TOO_DEEP);
    }
    let mut problem = format!("not valid JSON: {}", error.kind().to_string().to_lowercase());
    // Full-width punctuation and curly quotes look much like what should have been there.
    let found = text.get(start..).and_then(|rest| rest.chars().next());
    if let Some(found) = found.filter(|found| !found.is_ascii()) {
        problem += &format!(", found `{found}` (U+{:04X})", u32::from(found));
    }
    error_at(text, start, &problem)
}

fn error_at(text: &str, offset: usize, problem: &str) -> Error {
    let before = text.get(..offset).unwrap_or(text);
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
    Error::new(format!("line {line}, column {column}: {problem}"))
}
