//! Files in JSON or YAML, as tables, and the decks in them.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::cell::{card, is_misspelt_suit, rank, suits_in_heading, whole};
use super::foreign::value_first;
use super::grid::Grid;
use super::list::could_be_a_card;
use super::{DeckFile, ReadError, read_cards};
use crate::base::text::printable;

type DeckOrFault = Result<DeckFile, ReadError>;

/// `None` if the text does not look like either.
fn parsed(text: &str) -> Option<Result<Value, String>> {
    if text.trim_start().starts_with(['{', '[']) {
        let values: Result<Vec<Value>, _> =
            serde_json::Deserializer::from_str(text).into_iter().collect();
        let only = |values: Vec<Value>| {
            <[Value; 1]>::try_from(values).map_or_else(Value::from, |[one]| one)
        };
        return Some(values.map(only).map_err(|error| format!("this JSON is broken: {error}")));
    }
    let starts_record = |line: &str| {
        line.trim_start()
            .strip_prefix("- ")
            .is_some_and(|rest| rest.contains(": ") || rest.starts_with('{'))
    };
    let names_list = |(line, next): (&str, &str)| {
        line.contains(": [") || line.trim_end().ends_with(':') && next.trim_start().starts_with('-')
    };
    let is_yaml =
        text.lines().any(starts_record) || text.lines().chain([""]).tuple_windows().any(names_list);
    is_yaml.then(|| {
        yaml_serde::from_str(text).map_err(|error| format!("this YAML is broken: {error}"))
    })
}

/// libyaml takes most of a minute over a deep enough nest of brackets.
pub fn refuse_deep_nesting(text: &str) -> Result<(), ReadError> {
    const DEEPEST: usize = 32;
    let mut depth = 0_usize;
    let mut deepest = 0;
    for c in text.chars() {
        match c {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    if deepest > DEEPEST {
        return Err(ReadError(format!(
            "brackets are nested over {DEEPEST} deep, too deep for a list of cards"
        )));
    }
    Ok(())
}

/// Why the text cannot be parsed, if its cards lie in records. A list or a page of Markdown may
/// look like either in passing, and then its real fault is elsewhere.
pub fn syntax_fault(text: &str) -> Option<ReadError> {
    let fault = parsed(text)?.err()?;
    let is_field = |line: &&str| {
        let field = line.trim_start_matches([' ', '-', '{', '[', '"']).split_once(':');
        field.is_some_and(|(name, _)| !name.contains(' '))
    };
    let with_cards = text.lines().filter(|line| could_be_a_card(line)).collect_vec();
    let is_yaml = 2 * with_cards.iter().copied().filter(is_field).count() > with_cards.len();
    (is_json(text) || is_yaml).then(|| ReadError(printable(&fault)))
}

/// `None` if the text is neither, or holds no deck in these forms.
pub fn read(text: &str) -> Option<DeckOrFault> {
    let mut decks = Vec::new();
    find(&parsed(text)?.ok()?, "the file", &mut decks);
    let mut decks =
        decks.into_iter().unique_by(|(_, deck)| deck.as_ref().ok().map(|deck| deck.cards.clone()));
    match (decks.next()?, decks.next()) {
        ((one, _), Some((other, _))) => Some(Err(ReadError::two_decks(&one, &other))),
        ((_, deck), None) => {
            Some(deck.map_err(|ReadError(fault)| ReadError(fault.replace("line ", "entry "))))
        }
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => items.iter().map(cell).join(", "),
        other => other.to_string(),
    }
}

/// A record's fields, with those of any record inside it.
fn fields(record: &Map<String, Value>) -> Vec<(&String, &Value)> {
    record
        .iter()
        .flat_map(|(name, value)| value.as_object().map_or(vec![(name, value)], fields))
        .collect()
}

fn grid(records: &[&Map<String, Value>]) -> Grid {
    let records = records.iter().map(|record| fields(record)).collect_vec();
    let names =
        records.iter().flatten().map(|&(name, _)| name.clone()).unique().take(64).collect_vec();
    let row = |record: &Vec<(&String, &Value)>| {
        names
            .iter()
            .map(|name| {
                record
                    .iter()
                    .find(|field| field.0 == name)
                    .map(|field| cell(field.1))
                    .unwrap_or_default()
            })
            .collect()
    };
    Grid { rows: (1..).zip(records.iter().map(row)).collect(), names }
}

fn pairs(names: [&str; 2], rows: impl Iterator<Item = [String; 2]>) -> Grid {
    Grid { names: names.map(Into::into).into(), rows: (1..).zip(rows.map(Vec::from)).collect() }
}

/// Each table in the text, with any suit that it stands under. `None` if the text is not records.
pub fn tables(text: &str) -> Result<Option<Vec<(String, Grid)>>, ReadError> {
    refuse_deep_nesting(text)?;
    // JSON has no comments, but people write them there.
    let text = &text
        .lines()
        .map(|line| if line.trim_start().starts_with("//") { "" } else { line })
        .join("\n");
    let mut tables = Vec::new();
    match parsed(text) {
        Some(Ok(value)) => add_tables(&value, "", &mut tables),
        Some(Err(fault)) if is_json(text) => return Err(ReadError(printable(&fault))),
        _ => return Ok(None),
    }
    // A list under headings may be YAML by chance, but it has no field that every line repeats.
    let has_fields = |(_, grid): &(String, Grid)| {
        grid.names.len() > 1
            && grid
                .rows
                .iter()
                .all(|(_, row)| row.iter().filter(|cell| !cell.is_empty()).count() > 1)
    };
    Ok((text.trim_start().starts_with(['{', '[']) || tables.iter().any(has_fields))
        .then_some(tables))
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && text.contains("\":")
}

fn add_tables(value: &Value, name: &str, tables: &mut Vec<(String, Grid)>) {
    let unnamed =
        |rows: Vec<Vec<String>>| Grid { names: Vec::new(), rows: (1..).zip(rows).collect() };
    let is_label = |key: &String| {
        whole(key).is_some()
            || rank(key).is_some()
            || card(&value_first(key).unwrap_or(key.clone())).is_ok()
    };
    let holds_a_table = |item: &Value| {
        let mut fields = item.as_object().into_iter().flat_map(Map::values);
        fields.any(|field| field.get(0).is_some_and(Value::is_object))
    };
    let table = match value {
        Value::Array(items) if items.iter().all(holds_a_table) => {
            return items.iter().for_each(|item| add_tables(item, name, tables));
        }
        Value::Array(items) => match items.iter().map(Value::as_object).collect::<Option<Vec<_>>>()
        {
            Some(records) => grid(&records),
            None => {
                let row = |item: &Value| {
                    item.as_array().map_or(vec![cell(item)], |row| row.iter().map(cell).collect())
                };
                unnamed(items.iter().map(row).collect())
            }
        },
        Value::Object(map) if 2 * map.keys().filter(|key| is_label(key)).count() > map.len() => {
            let records = map.values().map(Value::as_object).collect::<Option<Vec<_>>>();
            let words = || unnamed(map.values().map(|words| vec![cell(words)]).collect());
            let mut table = records.map_or_else(words, |records| grid(&records));
            table.names.insert(0, String::new());
            for ((_, row), label) in table.rows.iter_mut().zip(map.keys()) {
                row.insert(0, label.clone());
            }
            table
        }
        Value::Object(map) => {
            let suit = map.get("suit").and_then(Value::as_str).unwrap_or(name);
            for (key, inside) in map {
                let is_for_a_suit = !suits_in_heading(key).is_empty() || is_misspelt_suit(key);
                let name = if is_for_a_suit { key } else { suit };
                add_tables(inside, name, tables);
            }
            return;
        }
        _ => return,
    };
    tables.push((name.into(), table));
}

fn as_grid(value: &Value) -> Option<Grid> {
    let is_card = |text: &str| card(text).is_ok();
    let is_number = |text: &String| text.parse::<u32>().is_ok();
    match value {
        Value::Array(items) if items.iter().any(|item| item.as_str().is_some_and(is_card)) => {
            Some(pairs(["card", ""], items.iter().map(|item| [cell(item), String::new()])))
        }
        Value::Array(items) => {
            Some(grid(&items.iter().map(Value::as_object).collect::<Option<Vec<_>>>()?))
        }
        Value::Object(map) if map.len() > 1 && map.keys().all(is_number) => {
            Some(pairs(["position", "card"], map.iter().map(|(at, card)| [at.clone(), cell(card)])))
        }
        Value::Object(map) if map.len() > 1 && map.values().all(Value::is_u64) => {
            Some(pairs(["card", "position"], map.iter().map(|(card, at)| [card.clone(), cell(at)])))
        }
        _ => None,
    }
}

fn find(value: &Value, name: &str, decks: &mut Vec<(String, DeckOrFault)>) {
    // A list of the four suits is no deck.
    let is_deck = |grid: &Grid| grid.holds_cards() && (grid.rows.len() > 4 || grid.read().is_ok());
    match (as_grid(value).filter(is_deck), value) {
        (Some(grid), _) => decks.push((name.into(), grid.read())),
        (_, Value::String(text)) => {
            let cards = read_cards(text).ok().filter(|cards| cards.len() > 4);
            decks.extend(
                cards.map(|cards| (name.into(), Ok(DeckFile { cards, notes: Vec::new() }))),
            );
        }
        (_, Value::Object(map)) => {
            let title = map.get("name").or(map.get("title")).and_then(Value::as_str);
            map.iter().for_each(|(key, value)| find(value, title.unwrap_or(key), decks));
        }
        (_, Value::Array(items)) => items
            .iter()
            .filter(|item| item.is_object())
            .zip(1..)
            .for_each(|(item, at)| find(item, &format!("entry {at}"), decks)),
        _ => {}
    }
}
