//! Reads JSON into fields, refusing each fault where it stands.

use super::keyword::{keyword, way_out};
use super::range::{COORDINATE, INDEX, Range, VERSION};
use super::value::POINTS_ADVICE;
use super::{BODY, Fields, GRAPH, Key, PART, Rule, Value};
use crate::body::not_of_a_part;
use crate::error::{Error, ErrorKind::*, Result};
use crate::formula::is_formula;
use crate::json::{Cursor, Token, number, quote, suggestion};
use crate::limits::{
    MAX_ITEMS, MAX_PARAMETERS, MAX_PARTS, MAX_PATH_POINTS, MAX_PULLEYS, MAX_READOUTS, MAX_TEXTS,
};
use std::sync::Arc;

/// Reads text that is one object with some of `keys`. `what` names it in a refusal.
pub(crate) fn read(text: &str, what: &str, keys: &[Key]) -> Result<Fields> {
    read_record(&mut Cursor::new(text), what, keys)
}

/// The same as [`read`], leaving `cursor` at the fault if there is one.
pub(crate) fn read_record(cursor: &mut Cursor, what: &str, keys: &[Key]) -> Result<Fields> {
    let fields = match cursor.token()? {
        Token::Object => record(cursor, keys, None)?,
        token => return Err(mismatch(&token, Rule::Record(&[])).within(what)),
    };
    cursor.end()?;
    Ok(fields)
}

/// Reads the rest of an object. `rule`, if given, stands in for that of each field.
fn record(cursor: &mut Cursor, keys: &[Key], rule: Option<Rule>) -> Result<Fields> {
    let mut fields = Fields::default();
    while cursor.more(b'}')? {
        let key = field_name(cursor, keys)?;
        if fields.has(key) {
            return Err(key.is(Syntax, &[REPEATED]));
        }
        let value = field(cursor, key, rule.unwrap_or(key.rule()));
        fields.set(key, value.map_err(|error| key.holds(error))?);
    }
    Ok(fields)
}

fn field_name(cursor: &mut Cursor, keys: &[Key]) -> Result<Key> {
    let name = cursor.key()?;
    let among =
        |keys: &[Key]| keys.iter().copied().find(|key| key.name().eq_ignore_ascii_case(&name));
    if let Some(key) = among(keys) {
        return Ok(key);
    }
    if let Some(key) = among(BODY).filter(|_| keys == PART) {
        return Err(not_of_a_part(key));
    }
    // A name that lost its closing quote is a fault of syntax, not of spelling.
    let start = cursor.mark;
    cursor.colon()?;
    cursor.mark = start;
    let known: Vec<&str> = keys.iter().map(|key| key.name()).collect();
    Err(Error::new(UnknownField, &["unknown field ", &quote(&name), "; ", &way_out(&name, &known)]))
}

/// Reads from the colon to the comma.
fn field(cursor: &mut Cursor, key: Key, rule: Rule) -> Result<Value> {
    cursor.colon()?;
    let value = match rule {
        Rule::Json => Value::Text(cursor.any_value()?.into()),
        _ => match cursor.token()? {
            Token::Null if key.is_nullable() => Value::Null,
            token => value(cursor, token, rule)?,
        },
    };
    cursor.end_item(b'}')?;
    Ok(value)
}

/// Reads the value that starts with `token`.
fn value(cursor: &mut Cursor, token: Token, rule: Rule) -> Result<Value> {
    Ok(match (&token, rule) {
        (Token::Flag(flag), Rule::Flag | Rule::FlagOrRecord(_)) => Value::Flag(*flag),
        (Token::Number(number), Rule::Number(range) | Rule::NumberOrWord(range, _)) => {
            Value::Number(range.check(*number)?)
        }
        (Token::Text(text), Rule::Number(range) | Rule::NumberOrWord(range, _))
            if is_formula(text) && !std::ptr::eq(range, &VERSION) =>
        {
            Value::Formula(Arc::from(&**text))
        }
        (Token::Text(text), Rule::Readout) => Value::Formula(Arc::from(&**text)),
        (Token::Number(number), Rule::Body | Rule::Pulley) => Value::Number(INDEX.check(*number)?),
        (Token::Text(text), Rule::Text | Rule::Body | Rule::Pulley) => {
            Value::Text(Arc::from(&**text))
        }
        (Token::Text(text), Rule::Word(known) | Rule::NumberOrWord(_, known)) => {
            Value::Word(keyword(text, known)?)
        }
        (
            Token::Object,
            Rule::Record(keys) | Rule::FlagOrRecord(keys) | Rule::OrRecord(_, keys),
        ) => Value::Record(record(cursor, keys, None)?),
        (Token::Object, Rule::Named(rule)) => named(cursor, *rule)?,
        (Token::Object, Rule::Vector(range)) => named_pair(cursor, range)?,
        (Token::Object | Token::List, Rule::Pulley) => {
            value(cursor, token, Rule::Vector(&COORDINATE))?
        }
        (Token::List, _) => list(cursor, rule)?,
        (_, Rule::OrRecord(rule, _) | Rule::Several(rule)) => value(cursor, token, *rule)?,
        _ => return Err(mismatch(&token, rule)),
    })
}

/// Reads the rest of a list.
fn list(cursor: &mut Cursor, rule: Rule) -> Result<Value> {
    let (item_rule, limit, too_long) = match rule {
        Rule::Vector(range) => (Rule::Number(range), 2, PAIR),
        Rule::Points => (Rule::Vector(&COORDINATE), MAX_PATH_POINTS, POINTS_ADVICE),
        Rule::Texts => (Rule::Text, MAX_TEXTS, "use at most 1024 names"),
        Rule::Words(known) => (Rule::Word(known), MAX_TEXTS, "use at most 1024 names"),
        Rule::List(rule) => (*rule, MAX_PULLEYS, "use at most 64 pulleys"),
        Rule::Several(rule) => (*rule, MAX_READOUTS, "use at most 64"),
        Rule::Records(GRAPH) => (Rule::Record(GRAPH), MAX_READOUTS, "use at most 64"),
        Rule::Records(PART) => (Rule::Record(PART), MAX_PARTS, "use at most 256 parts"),
        Rule::Records(keys) => (Rule::Record(keys), MAX_ITEMS, "the limit is 200,000"),
        _ => return Err(mismatch(&Token::List, rule)),
    };
    let start = cursor.mark;
    let (mut texts, mut records) = (vec![], vec![]);
    let (mut values, mut count) = (vec![], 0);
    while cursor.more(b']')? {
        if count == limit {
            let kind = if let Rule::Vector(_) = rule { InvalidValue } else { Limit };
            return Err(Error::is(kind, &["too long; ", too_long]));
        }
        match item(cursor, item_rule, b']').map_err(|error| error.at_index(count))? {
            value if matches!(rule, Rule::List(_) | Rule::Several(_)) => values.push(value),
            Value::Text(text) => texts.push(text),
            Value::Word(word) => texts.push(word.into()),
            Value::Record(fields) => records.push(fields),
            value => values.push(value),
        }
        count += 1;
    }
    cursor.mark = start;
    Ok(match rule {
        Rule::Vector(_) if count < 2 => {
            return Err(Error::is(InvalidValue, &["too short; ", PAIR]));
        }
        Rule::Records(_) => Value::Records(records),
        Rule::Texts | Rule::Words(_) => Value::Texts(texts.into()),
        _ => rule.gather(values)?,
    })
}

/// Reads the rest of an object whose keys are the user's own.
fn named(cursor: &mut Cursor, rule: Rule) -> Result<Value> {
    let mut items: Vec<(Arc<str>, Value)> = Vec::new();
    while cursor.more(b'}')? {
        let name = Arc::<str>::from(&*cursor.key()?);
        if items.len() == MAX_PARAMETERS {
            return Err(Error::is(Limit, &["too long; use at most 1,000"]));
        } else if items.iter().any(|item| item.0 == name) {
            return Err(Error::is(Syntax, &[REPEATED]).within(&name));
        }
        let value = cursor.colon().and_then(|()| item(cursor, rule, b'}'));
        items.push((name.clone(), value.map_err(|error| error.within(&name))?));
    }
    Ok(Value::Named(items))
}

/// Reads a value and the comma after it, unless the bracket `close` follows.
fn item(cursor: &mut Cursor, rule: Rule, close: u8) -> Result<Value> {
    let token = cursor.token()?;
    let value = value(cursor, token, rule)?;
    cursor.end_item(close)?;
    Ok(value)
}

const REPEATED: &str = "repeated; the key appears twice, so keep only one";
const PAIR: &str = "use two numbers, as [x, y] or {\"x\": x, \"y\": y}";

/// Reads the rest of `{x, y}`.
fn named_pair(cursor: &mut Cursor, range: &'static Range) -> Result<Value> {
    let fields = record(cursor, &[Key::X, Key::Y], Some(Rule::Number(range)))?;
    let part = |key: Key| fields.get(key).cloned().ok_or_else(|| key.is_missing_from("vector"));
    Rule::Vector(range).gather(vec![part(Key::X)?, part(Key::Y)?])
}

/// Whether text starts with a letter, or has an operator or a bracket.
fn looks_like_a_formula(text: &str) -> bool {
    text.bytes().next().is_some_and(|first| first.is_ascii_alphabetic())
        || text.bytes().any(|byte| b"*/^(".contains(&byte))
}

/// Refuses a value of the wrong kind.
fn mismatch(token: &Token, rule: Rule) -> Error {
    let found = match token {
        Token::Null => "null",
        Token::Flag(true) => "true",
        Token::Flag(false) => "false",
        Token::Number(value) => &number::text(*value),
        Token::Text(text) => &quote(text),
        Token::List => "a list",
        Token::Object => "an object",
    };
    let advice = match (rule, token) {
        (Rule::Number(_), Token::Text(text)) if looks_like_a_formula(text) => {
            "use a number, without quotes, or begin a formula with ="
        }
        (Rule::Number(_), Token::Text(text)) if !text.is_ascii() => {
            "use a number in half-width digits, not full-width ones, without quotes"
        }
        (Rule::Number(_), Token::Text(_)) => "use a number, without quotes",
        (Rule::Number(_), _) => "use a number",
        (Rule::Flag, Token::Text(_)) => "use true or false, without quotes",
        (Rule::Flag, _) => "use true or false",
        (Rule::Vector(_), _) => PAIR,
        (Rule::Points, _) => "use a list of points, as [[x, y], …]",
        (Rule::Text | Rule::Json, _) => "use text, in double quotes",
        (Rule::Texts | Rule::Words(_), _) => "use a list of names, as [\"name\", …]",
        (Rule::Word(known), _) => &suggestion("", known),
        (Rule::NumberOrWord(..), _) => "use a number, or a keyword in double quotes",
        (Rule::Body, _) => "use a body's name or index",
        (Rule::Pulley, _) => "use a point, as [x, y], or a circle's name or index",
        (Rule::List(_), _) => "use a list, with an item for each pulley",
        (Rule::FlagOrRecord(_), _) => "use true, false or an object, without quotes",
        (Rule::OrRecord(rule, _) | Rule::Several(rule), _) => return mismatch(token, *rule),
        (Rule::Readout, _) => "use a formula, in double quotes",
        (Rule::Record(_) | Rule::Named(_), _) => "use an object, as {…}",
        (Rule::Records(_), _) => "use a list of objects, as [{…}, …]",
    };
    Error::is(InvalidValue, &[found, "; ", advice])
}
