//! The methods as they are taught, against the engine.

use itertools::Itertools;

use super::engine::{PLAIN_RANGE, Scheme};
use super::{crib, laying, reading, steps};
use crate::cards::Table;
use crate::cards::pegs::MemoryAids;
use crate::drill::{Guide, GuideStep, Level};

/// The second set makes the host count from 121 up to five times.
const WHITES: [[u32; 5]; 2] = [[3, 7, 12, 14, 91], [4, 121, 122, 123, 124]];

fn steps_of(write: impl FnOnce(&mut Guide)) -> Vec<GuideStep> {
    let aids = MemoryAids::default();
    let mut guide = Guide::new(&[], &aids);
    write(&mut guide);
    guide.into_method().steps
}

fn every_deal() -> impl Iterator<Item = ([u32; 5], u32)> {
    let deals = WHITES.into_iter().cartesian_product(1..=PLAIN_RANGE);
    deals.filter(|(whites, blue)| !whites.contains(blue))
}

#[test]
fn the_hosts_rule_gives_each_reply_that_the_tutor_wants() {
    for (whites, blue) in every_deal() {
        let mut wanted = Vec::new();
        let mut number = blue;
        while number > 120 {
            number = (121..).zip(whites).find(|(count, _)| *count == number).unwrap().1;
            wanted.push(number.to_string());
        }
        let mut left = number - 1;
        wanted.push(left.to_string());
        let (mut in_hand, mut row) = (whites.to_vec(), Vec::new());
        for worth in [24, 6, 2] {
            let times = left / worth;
            let card = in_hand.remove(times as usize);
            left %= worth;
            row.push(card);
            wanted.extend([times.to_string(), card.to_string()]);
            wanted.extend((times > 0).then(|| left.to_string()));
        }
        row.extend([in_hand.remove(left as usize), in_hand[0]]);
        wanted.push(row.iter().join(" "));

        let signal = Scheme::Plain.encode(&whites, blue).unwrap();
        let method = steps_of(|guide| laying::send_the_blue_number(guide, &signal, Table::Bare));
        assert_eq!(method.iter().map(|step| step.question.reply.model()).collect_vec(), wanted);
    }
}

#[test]
fn the_partners_steps_end_on_the_blue_number() {
    for (whites, blue) in every_deal() {
        let signal = Scheme::Plain.encode(&whites, blue).unwrap();
        let method = steps_of(|guide| reading::name_the_blue_number(guide, &signal, Level::Two));
        let answer = method.iter().filter(|step| step.is_answer).exactly_one().ok().unwrap();
        assert_eq!(answer.question.reply.model(), blue.to_string());
        let counts_from_121 = method.iter().any(|step| step.question.step == steps::COUNT_FROM_121);
        assert_eq!(counts_from_121, blue > 120);
    }
}

#[test]
fn the_crib_gives_each_score_a_line_of_its_own() {
    let lines = crib::for_naming().table_lines();
    let words = lines.iter().map(|line| line.split_whitespace().join(" ")).collect_vec();
    assert_eq!(
        words,
        [
            "Place 1 Place 2 Place 3 Place 4",
            "0 →0 0 →0 0 →0 0 →0",
            "1 →24 1 →6 1 →2 1 →1",
            "2 →48 2 →12 2 →4",
            "3 →72 3 →18",
            "4 →96",
        ]
    );
}
