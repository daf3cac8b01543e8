//! cardwit does the Blue Card on the learner.

use itertools::Itertools;

use super::engine::Scheme;
use super::row::beside_the_blue;
use crate::base::text::capitalized;
use crate::cards::{Face, Table};
use crate::scoring::exact_numbers;
use crate::tricks::Conventions;
use crate::tricks::lesson::{Beat, Tableau};

/// The first lesson keeps to numbers that need no stand-in.
const LARGEST: u32 = 100;

pub fn perform(replies: &[String], _: &Conventions) -> Beat {
    next_beat(replies).unwrap_or_else(Beat::Again)
}

/// The error is what to say of a reply that will not do.
fn next_beat(replies: &[String]) -> Result<Beat, String> {
    let Some(typed) = replies.first() else {
        let blank_cards = beside_the_blue(Table::row(&[Face::Place(' '); 5]), None);
        let invitation = Tableau::new(blank_cards, &say!("blue-show-opening"));
        return Ok(Beat::Asks(invitation, say!("blue-show-whites-ask")));
    };
    let whites = numbers(typed, 5, &[])?;
    let as_written = |blue| beside_the_blue(Table::row(&whites), blue);
    let Some(typed) = replies.get(1) else {
        let invitation = Tableau::new(as_written(None), &say!("blue-show-blue"));
        return Ok(Beat::Asks(invitation, say!("blue-show-blue-ask")));
    };
    let blue = numbers(typed, 1, &whites)?[0];
    let signal = Scheme::Plain.encode(&whites, blue);
    let signal = signal.map_err(|refusal| capitalized(&refusal.to_string()) + ".")?;
    let as_passed = |blue| beside_the_blue(Table::row(&signal.passed), blue);
    let parity = if signal.blue % 2 == 0 { say!("blue-show-even") } else { say!("blue-show-odd") };
    Ok(Beat::Reveals(vec![
        Tableau::new(as_written(None), &say!("blue-show-pocketed")),
        Tableau::new(as_passed(None), &say!("blue-show-passed")),
        Tableau::new(as_passed(None), &parity),
        Tableau::new(as_passed(Some(signal.blue)), &say!("blue-show-number", blue = signal.blue)),
    ]))
}

fn numbers(typed: &str, count: usize, taken: &[u32]) -> Result<Vec<u32>, String> {
    let numbers = exact_numbers(typed, count).map_err(|typo| typo.0)?;
    if let Some(number) = numbers.iter().find(|number| !(1..=LARGEST).contains(number)) {
        return Err(say!("blue-show-out-of-range", number));
    }
    if let Some(number) = taken.iter().chain(&numbers).duplicates().next() {
        return Err(say!("blue-show-repeated", number));
    }
    Ok(numbers)
}
