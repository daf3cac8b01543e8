//! Both partners' crib sheet for the Blue Card.

use itertools::Itertools;

use super::TRICK;
use crate::tricks::crib::{Crib, Section};
use crate::tricks::{Conventions, order};

pub fn sheet() -> Crib {
    let row = |(to_the_right, place): (usize, &str)| {
        let worths = (0..=to_the_right)
            .map(|count| format!("{count} →{}", count * order::arrangements(to_the_right)));
        [
            format!("{place} card"),
            worths.map(|worth| format!("{worth:8}")).join(" ").trim_end().into(),
        ]
    };
    let reading = Section {
        heading: "Name the number",
        words: [
            "For each card, count the smaller numbers to its right, and look up that count in its row. Add the four, and add 1.",
            "If that is a white number, read 120 plus its place in ascending order. If that is white too, do it again.",
        ].map(Into::into).into(),
        tables: vec![(1..=4).rev().zip(["1st", "2nd", "3rd", "4th"]).map(row).collect()],
    };
    Crib {
        title: "The Blue Card crib: numbers up to 125".into(),
        credit: TRICK.credit,
        sections: vec![reading, Section::of_words("Pass the whites", super::encode::RULE)],
        agreement: Conventions::default().stated(&TRICK),
    }
}
