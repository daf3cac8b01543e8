//! Takes the words from a section's paired columns, and accounts for all that it leaves.

use itertools::Itertools;

use super::columns::{FileColumn, Holds};
use super::label::Label;
use super::markup::bare;
use super::pairing::Pairing;
use super::sections::{FileSection, mentions};
use super::{Account, Thing, WordEntry, WordFile};
use crate::base::text::quoted;
use crate::cards::{Card, Rank, ReadError, Suit, cell};

/// Words that make "52 pegs" a title.
const TITLE_WORDS: [&str; 9] =
    ["peg", "card", "word", "number", "image", "picture", "list", "position", "mnemonic"];

pub fn take(
    section: &FileSection,
    columns: &[FileColumn],
    pairings: &[Pairing],
    file: &mut WordFile,
) -> Result<(), ReadError> {
    for pairing in pairings {
        let suit = suit_of(pairing, section)?;
        file.account.taken_as.push(described(pairing, suit));
        for (row, (line, cells)) in section.grid.rows.iter().enumerate() {
            let label = &pairing.labels.cells[row];
            let parts = pairing.words.iter().map(|column| bare(&column.cells[row]));
            let words = parts.filter(|part| !part.is_empty()).join(", ");
            let on_line = |fault| ReadError(fault).on_line(*line);
            if let Some(thing) = thing(label, suit).map_err(on_line)? {
                let suit_in_words = words.strip_prefix("of ").filter(|_| thing.card().is_none());
                if suit_in_words.is_some_and(cell::is_misspelt_suit) {
                    return Err(ReadError::misspelt_suit(&words).on_line(*line));
                }
                let position = pairing.positions.and_then(|column| cell::whole(&column.cells[row]));
                let position = position.map(|position| position as usize);
                let leading_zeros = leading_zeros(label, thing);
                file.entries.push(WordEntry { line: *line, thing, words, position, leading_zeros });
            } else if !label.is_empty() || !words.is_empty() {
                file.account.skip_line(*line, "names no number or card", &cells.join(" "));
            }
        }
    }
    if pairings.is_empty() {
        for (line, cells) in &section.grid.rows {
            file.account.skip_line(*line, "gives no word for a number or card", &cells.join(" "));
        }
    } else {
        account_for_the_rest(columns, pairings, &mut file.account);
    }
    Ok(())
}

/// The suit whose values the labels are, if any. Values that have none are refused.
fn suit_of(pairing: &Pairing, section: &FileSection) -> Result<Option<Suit>, ReadError> {
    let Pairing { labels, words, .. } = pairing;
    let above = section.suits.iter().copied().exactly_one().ok();
    let suit = words[0].suit().or(labels.suit()).or(above);
    let all = labels.cells.iter().filter_map(|cell| Label::read(cell)).collect_vec();
    let is_value = |label: &Label| matches!(label, Label::Value(_) | Label::Number(1..=13));
    let has_a_letter = all.iter().any(|label| matches!(label, Label::Value(_)));
    let is_about_cards = has_a_letter || !section.suits.is_empty();
    if suit.is_none() && is_about_cards && all.iter().all(is_value) {
        let advice = if section.suits.len() > 1 {
            "if each suit has a column, put a comma, a tab or two spaces between the columns"
        } else {
            "put the suit's name on a line above them, or write each card like 2H; if they are numbers, write them in figures"
        };
        let fault = format!("these are the values of cards, with no one suit; {advice}");
        return Err(ReadError(fault).on_line(section.grid.rows[0].0));
    }
    Ok(suit.filter(|_| labels.holds == Holds::Numbers))
}

fn thing(label: &str, suit: Option<Suit>) -> Result<Option<Thing>, String> {
    let card = |rank, suit| Thing::Card(Card { rank, suit });
    Ok(match (Label::read(label), suit) {
        // Under a suit, "As" is an ace in French or Spanish.
        (_, Some(suit)) if label == "As" => Some(card(Rank::ACE, suit)),
        (Some(Label::Card(card)), _) => Some(Thing::Card(card)),
        (Some(Label::Number(number)), None) => Some(Thing::Number(number as usize)),
        (Some(Label::Value(rank)), Some(suit)) => Some(card(rank, suit)),
        (Some(Label::Number(number)), Some(suit)) => {
            let rank = Rank::new(number).ok_or(format!(
                "{number} stands under {}, but is no card's value; if these are numbers, put a line that says Numbers above them",
                suit.name()
            ))?;
            Some(card(rank, suit))
        }
        (Some(Label::Value(_)), None) | (None, _) => None,
    })
}

fn leading_zeros(label: &str, thing: Thing) -> usize {
    let from_first_digit = label.trim_start_matches(|c: char| !c.is_ascii_digit());
    let digits = from_first_digit.chars().take_while(char::is_ascii_digit).count();
    match thing {
        Thing::Number(number) => digits.saturating_sub(number.to_string().len()),
        Thing::Card(_) => 0,
    }
}

fn described(Pairing { labels, words, .. }: &Pairing, suit: Option<Suit>) -> String {
    let things = labels.cells.iter().filter_map(|cell| Label::read(cell));
    let what = match suit {
        Some(suit) => format!("the value of a card in {}", suit.name()),
        None if !things.map(Label::is_card).all_equal() => "a number or a card".into(),
        None if labels.holds == Holds::Cards => "a card".into(),
        None => "a number".into(),
    };
    if labels.is_half {
        return format!("The start of each entry was read as {what}, and the rest as its word.");
    }
    let names = words.iter().map(|column| column.name()).join(" with ");
    format!("In each row, {} was read as {what}, and {names} as its word.", labels.name())
}

fn account_for_the_rest(columns: &[FileColumn], pairings: &[Pairing], account: &mut Account) {
    let used = pairings.iter().flat_map(|pairing| pairing.words.iter().chain([&pairing.labels]));
    let is_unused = |column: &&FileColumn| !used.clone().any(|used| std::ptr::eq(*used, *column));
    for column in columns.iter().filter(is_unused) {
        if column.holds == Holds::Words {
            account
                .skip(format!("the text in {}, which --words can choose instead", column.name()));
        } else {
            let (what, name) = (column.holds.name(), column.name());
            account.taken_as.push(format!("No words were taken for the {what} in {name}."));
        }
    }
}

impl WordFile {
    /// A first line such as "52 pegs" reads as an entry, but stands out of order.
    pub(super) fn skip_a_title(&mut self) -> Result<(), ReadError> {
        let [first, rest @ ..] = &self.entries[..] else { return Ok(()) };
        let Some(second) = rest.first() else { return Ok(()) };
        let is_out_of_order = match (first.thing, second.thing) {
            (Thing::Number(_), Thing::Number(_)) => {
                first.thing > second.thing && second.thing <= Thing::Number(1)
            }
            (Thing::Number(number), Thing::Card(_)) => number >= 13,
            (Thing::Card(_), _) => false,
        };
        let (line, text) = (first.line, format!("{} {}", first.thing, first.words));
        if !is_out_of_order || line == second.line {
            Ok(())
        } else if mentions(&first.words, &TITLE_WORDS) {
            self.account.skip_line(line, "looks like a title", &text);
            self.entries.remove(0);
            Ok(())
        } else if matches!(first.thing, Thing::Number(13 | 52)) {
            let advice = "if it is a title, put # before it, and if not, move it to the end";
            let fault = format!("{} could be a title or a word; {advice}", quoted(&text));
            Err(ReadError(fault).on_line(line))
        } else {
            Ok(())
        }
    }
}
