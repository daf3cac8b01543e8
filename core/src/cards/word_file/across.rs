//! Tables whose labels run across the top, with a row for each suit or for each ten numbers.

use itertools::Itertools;

use super::label::Label;
use super::sections::{HEADING_WORDS, mentions};
use crate::base::text::quoted;
use crate::cards::ReadError;
use crate::cards::cell::{self, suits_in_heading};

/// Whether the row is three labels or more of one sort, side by side, after any name for them.
pub fn is_row_of_labels(cells: &[String]) -> bool {
    let labels: Option<Vec<_>> = labels_of(cells).iter().map(|cell| Label::read(cell)).collect();
    labels.is_some_and(|labels| {
        labels.len() >= 3 && labels.iter().map(|label| label.is_card()).all_equal()
    })
}

/// Whether it would be a row of labels if single spaces parted cells, which they cannot, since a
/// word may have a space in it.
pub fn is_run_together(cells: &[String]) -> bool {
    let words = cells.iter().flat_map(|cell| cell.split_whitespace()).map_into().collect_vec();
    cells.iter().any(|cell| cell.contains(' '))
        && is_row_of_labels(&words)
        && !is_row_of_labels(cells)
}

fn labels_of(top: &[String]) -> &[String] {
    match without_empty_end(top) {
        [corner, labels @ ..] if Label::read(corner).is_none() => labels,
        labels => labels,
    }
}

fn without_empty_end(cells: &[String]) -> &[String] {
    &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
}

/// A label and its word for each cell of a row. The row's first cell may give the suit or the tens,
/// whether or not the top row leaves a corner above it.
pub fn entries(top: &[String], cells: &[String]) -> Result<Vec<Vec<String>>, ReadError> {
    let labels = labels_of(top);
    let are_values = labels.iter().all(|label| cell::rank(label).is_some());
    let has_a_side = Label::read(&top[0]).is_none()
        || cells[0].starts_with(|c: char| c.is_ascii_digit())
        || are_values && cell::suit(&cells[0]).is_some();
    let (side, words) = if has_a_side { (cells[0].as_str(), &cells[1..]) } else { ("", cells) };
    if without_empty_end(words).len() > labels.len() {
        return Err(ReadError(format!(
            "this row, which starts with {}, has more cells than the top row; give every column a heading",
            quoted(&cells[0])
        )));
    }
    let top_has_the_tens = labels.iter().all(|label| cell::whole(label).is_some_and(is_tens));
    let label = |top: &String| match (&suits_in_heading(side)[..], cell::whole(side)) {
        ([suit], _) => Ok(format!("{top} {}", suit.symbol())),
        (_, Some(number)) => match cell::whole(top) {
            Some(top) if is_tens(number) || top_has_the_tens => Ok((number + top).to_string()),
            _ => Err(format!(
                "in the row {}, either the row or the column could give the first digit; label the rows 0, 10, 20 and so on",
                quoted(side)
            )),
        },
        _ if side.is_empty() || mentions(side, &HEADING_WORDS) => Ok(top.clone()),
        _ => Err(format!(
            "{} is not a suit or a number; start each row with its suit, with 0, 10, 20 and so on, or with Word",
            quoted(side)
        )),
    };
    let entry = |(top, word): (&String, &String)| Ok(vec![label(top)?, word.clone()]);
    labels.iter().zip(words).map(entry).collect::<Result<_, String>>().map_err(ReadError)
}

fn is_tens(number: u64) -> bool {
    number.is_multiple_of(10)
}
