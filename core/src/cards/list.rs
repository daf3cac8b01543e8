//! Decks written as a list, perhaps with titles, labels and prose around them.

use itertools::Itertools;

use super::entry::{DeckEntry, in_order, range};
use super::file_text::Line;
use super::foreign::{suit_named, translated};
use super::read::{CardOrNumber, Lean, items};
use super::words::{chunks, normalized, words};
use super::{DeckFile, Rank, ReadError, Suit, read_cards};
use crate::base::text::{is_unprintable, quoted};
use crate::cards::foreign::rank_named;

const LEANS: [Lean; 2] = [Lean::ValueFirst, Lean::SuitFirst];
const REMARK_STARTS: [&str; 6] = [" - ", " – ", " — ", "(", "//", ": "];

/// The part of a line that lists cards.
struct Listed {
    line: usize,
    text: String,
    /// The nearest label or heading above.
    label: Option<String>,
    /// From a label such as `14-26:`.
    first_position: Option<u64>,
}

/// `#12` is a position. Any other `#` starts a comment.
pub fn without_comment(line: &str) -> &str {
    let is_position = |at: usize| {
        let after = line[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
        after.len() < line.len() - at - 1
            && !after.starts_with(|c: char| c.is_alphanumeric() || Suit::from_symbol(c).is_some())
    };
    line.match_indices('#').find(|&(at, _)| !is_position(at)).map_or(line, |(at, _)| &line[..at])
}

fn is_joker(text: &str) -> bool {
    chunks(&normalized(text))
        .any(|word| word.starts_with("joker") || ["comodín", "🃏", "🃟"].contains(&word))
}

/// Whether anything in the text might have been meant for a card.
pub fn could_be_a_card(text: &str) -> bool {
    let text = normalized(&translated(text)).replace(is_unprintable, " ");
    let all = chunks(&text).collect_vec();
    let is_suit = |word: &str| {
        Suit::ALL.iter().any(|suit| {
            word.contains(suit.symbol())
                || suit.name().trim_end_matches('s') == word.trim_end_matches('s')
        }) || suit_named(word).is_some()
    };
    // In a sentence, "as" is English and not the ace of spades.
    let is_card = |word: &str| {
        read_cards(word).is_ok_and(|cards| !cards.is_empty()) && (all.len() < 3 || word != "as")
    };
    let is_garbled = |word: &str| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        word.chars().count() <= 3
            && !rest.is_empty()
            && rest.len() < word.len()
            && !["st", "nd", "rd", "th"].contains(&rest)
    };
    let is_value = |word: &str| {
        Rank::all().any(|rank| rank.name() == word || rank.label().eq_ignore_ascii_case(word))
            || word.contains(char::is_alphabetic) && rank_named(word).is_some()
    };
    let is_suit_like = |word: &str| {
        ["of", "de"].contains(&word)
            || Suit::ALL.iter().any(|suit| {
                word.starts_with(&suit.name()[..1]) && word.len().abs_diff(suit.name().len()) <= 1
            })
    };
    let is_stump = |word: &&str| {
        word.chars().count() <= 2 || is_value(word) || word.starts_with("10") && word.len() == 3
    };
    let pairs = || all.iter().copied().tuple_windows();
    is_joker(&text)
        || all.iter().any(|word| is_suit(word) || is_card(word) || is_garbled(word))
        || !all.is_empty() && all.iter().all(is_stump)
        || all.len() <= 4
            && pairs().any(|(value, suit)| {
                is_value(value) && is_suit_like(suit) && suit != "cards" && suit != "stack"
            })
}

fn entries(line: usize, text: &str, lean: Lean) -> Result<Vec<DeckEntry>, ReadError> {
    let text = normalized(&translated(text));
    let found = items(&words(&text)?, lean)?;
    let bare = |item: &CardOrNumber| match *item {
        CardOrNumber::Card(card) => Some(DeckEntry { line, position: None, card }),
        CardOrNumber::Loose(..) => None,
    };
    let numbered = |pair: &[CardOrNumber]| match *pair {
        [CardOrNumber::Loose(position, _), CardOrNumber::Card(card)]
        | [CardOrNumber::Card(card), CardOrNumber::Loose(position, _)] => {
            Some(DeckEntry { line, position: Some(position), card })
        }
        _ => None,
    };
    // In "AS 2 3 4H", one position would follow its card and the next would lead.
    let sorts = found.iter().map(std::mem::discriminant);
    let takes_turns = sorts.tuple_windows().all(|(one, next)| one != next);
    let all_bare: Option<Vec<DeckEntry>> = found.iter().map(bare).collect();
    let all_numbered: Option<Vec<DeckEntry>> = found.chunks(2).map(numbered).collect();
    all_bare.or(all_numbered.filter(|_| takes_turns)).ok_or_else(|| {
        ReadError(format!(
            "{} has a number that is neither a card's value nor its position; if it is a value, it has no suit",
            quoted(text.trim())
        ))
    })
}

fn check(text: &str) -> Result<(), ReadError> {
    entries(0, text, LEANS[1]).or_else(|_| entries(0, text, LEANS[0])).map(drop)
}

/// A line's label, cards and remark. Label and remark hold nothing that could be a card.
fn parts(text: &str) -> Result<[&str; 3], ReadError> {
    let whole = check(text);
    let labelled = text.split_once([':', '=']).filter(|(label, _)| {
        range(label).is_some()
            || whole.is_err()
                && check(label).is_err()
                && label.contains(char::is_alphabetic)
                && !could_be_a_card(label)
    });
    let (label, rest) = labelled.unwrap_or(("", text));
    let Err(fault) = check(rest) else { return Ok([label, rest, ""]) };
    let splits = REMARK_STARTS
        .iter()
        .flat_map(|start| rest.match_indices(start).take(3))
        .map(|(at, _)| rest.split_at(at));
    let mut remarked = splits.filter(|(cards, remark)| {
        chunks(cards).next().is_some() && check(cards).is_ok() && !could_be_a_card(remark)
    });
    remarked.next().map(|(cards, remark)| [label, cards, remark]).ok_or(fault)
}

pub fn read(lines: &[Line]) -> Result<DeckFile, ReadError> {
    let mut listed = Vec::new();
    let mut notes = Vec::new();
    let mut unread = Vec::new();
    let mut heading = None;
    for &(line, whole) in lines {
        let text = without_comment(whole);
        if chunks(text).next().is_none() && chunks(whole).next().is_some() {
            heading = Some(whole.trim_matches(['#', ' ']).to_owned());
        }
        match parts(text) {
            Ok([label, cards, remark]) => {
                let skipped = [label, remark]
                    .into_iter()
                    .filter(|words| !words.is_empty() && range(words).is_none());
                notes.extend(skipped.map(|words| {
                    (line, format!("skipped {} on line {line}", quoted(words.trim())))
                }));
                if !label.is_empty() {
                    heading = Some(label.trim().to_owned());
                }
                if chunks(cards).next().is_some() {
                    listed.push(Listed {
                        line,
                        text: cards.into(),
                        label: heading.clone(),
                        first_position: range(label).map(|range| *range.start()),
                    });
                }
            }
            Err(fault) => {
                heading = Some(text.trim().to_owned());
                unread.push((line, text, fault.on_line(line)));
            }
        }
    }
    let first = listed.first().map_or(0, |part| part.line);
    let last = listed.last().map_or(0, |part| part.line);
    let is_inside = |line: usize| (first..last).contains(&line);
    let deck = both_ways(&listed);
    let is_whole = deck.as_ref().is_ok_and(|cards| cards.len() == 52);
    for (line, text, fault) in unread {
        // Between the cards, stray words may stand for a card, and so shift every position.
        let is_stray = is_inside(line)
            && (is_joker(text) || !is_whole && deck.is_ok() && !text.trim_end().ends_with(':'));
        if is_stray || !is_whole && could_be_a_card(text) {
            return Err(fault);
        }
        notes.push((line, format!("skipped line {line}: {}", quoted(text.trim()))));
    }
    Ok(DeckFile { cards: deck?, notes: notes.into_iter().sorted().map(|(_, note)| note).collect() })
}

/// `1 ♣ 4` has two readings, and the whole file decides.
fn both_ways(listed: &[Listed]) -> Result<Vec<super::Card>, ReadError> {
    let [values_first, suits_first] = LEANS.map(|lean| {
        let of_line = |part: &Listed| {
            let mut found = entries(part.line, &part.text, lean)
                .map_err(|error| (part.line, error.on_line(part.line)))?;
            if let Some(first) = part.first_position {
                found
                    .iter_mut()
                    .zip(first..)
                    .for_each(|(entry, at)| _ = entry.position.get_or_insert(at));
            }
            Ok(found)
        };
        let all: Vec<DeckEntry> = listed.iter().map(of_line).flatten_ok().try_collect()?;
        two_decks(listed, &all)
            .or_else(|| values_or_positions(&all))
            .map_or_else(|| in_order(all), Err)
            .map_err(|error| (usize::MAX, error))
    });
    match (values_first, suits_first) {
        (Ok(one), Ok(other)) if one != other => Err(ReadError(
            "cannot tell the positions from the values; write each card like 4C".into(),
        )),
        (Ok(cards), _) | (_, Ok(cards)) => Ok(cards),
        // The reading that got further is the one that the writer meant.
        (Err(one), Err(other)) => Err(if other.0 > one.0 { other.1 } else { one.1 }),
    }
}

/// Numbers that are each their own card's value say nothing sure about the order.
fn values_or_positions(entries: &[DeckEntry]) -> Option<ReadError> {
    let are_values = entries.iter().all(|entry| entry.position == Some(entry.card.value().into()));
    let could_be_positions =
        entries.iter().all(|entry| entry.position <= Some(entries.len() as u64))
            && entries.iter().map(|entry| entry.position).all_unique();
    let would_reorder = !entries.is_sorted_by_key(|entry| entry.position);
    (are_values && could_be_positions && would_reorder).then(|| {
        ReadError("the numbers could be values or positions; head the columns Position and Card, or remove the numbers".into())
    })
}

/// Several cards that come again under another label are a second deck, and no typo.
fn two_decks(listed: &[Listed], entries: &[DeckEntry]) -> Option<ReadError> {
    let label =
        |entry: &DeckEntry| listed.iter().find(|part| part.line == entry.line)?.label.as_ref();
    let repeats = entries.iter().duplicates_by(|entry| entry.card).take(2).collect_vec();
    let [again, _] = repeats[..] else { return None };
    let one = label(entries.iter().find(|entry| entry.card == again.card)?)?;
    let other = label(again)?;
    (one != other).then(|| ReadError::two_decks(one, other))
}
