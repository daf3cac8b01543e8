use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::cards::deck;
use crate::drill::Dice;
use crate::tricks::poker::engine::{Order, Row, Split, arrange, decode};

/// Does what the printed sheet says, and nothing else.
fn follow(sheet: &str, row: Row, convention: Convention) -> Option<usize> {
    let heard = convention.pattern(row).spelled(convention.split);
    let (answering, checking) =
        sheet.split_once(&say!("poker-sheet-checking-heading").to_uppercase()).unwrap();
    let places =
        |text: &str| text.chars().filter_map(|c| Some(c.to_digit(10)? as usize - 1)).collect_vec();
    let says = answering
        .split_once(&format!("{heard}  "))?
        .1
        .lines()
        .next()
        .unwrap()
        .split("  ")
        .next()
        .unwrap();
    let height = |at: usize| convention.height(row[at]);
    let say = match places(says)[..] {
        [say] => say,
        [a, b, yes, no] => {
            if height(a) < height(b) {
                yes
            } else {
                no
            }
        }
        _ => panic!("{says}"),
    };
    let mut laid = convention.pattern(row);
    laid.0[say] ^= true;
    let line =
        checking.lines().find(|line| line.starts_with(&laid.spelled(convention.split))).unwrap();
    let rises = |chain: &str, out| {
        places(chain)
            .into_iter()
            .map(|at| if at == say { out } else { height(at) })
            .is_sorted_by(|a, b| a < b)
    };
    let mut taken_out = deck().filter(|&out| convention.is_red(out) == laid.0[say]);
    taken_out
        .any(|out| line.split(';').all(|chain| rises(chain, convention.height(out))))
        .then_some(say)
}

#[test]
fn the_sheet_followed_literally_decodes_switches_and_catches_slips() {
    let dice = &mut Dice::seed_from_u64(11);
    let cards = deck().collect_vec();
    for (order, split) in
        Order::all().cartesian_product([Split::Colour, Split::Parity, Split::Prime])
    {
        let convention = Convention { order, split, ..Default::default() };
        let sheet = sheet(convention).text();
        for _ in 0..60 {
            let [a, b, c, d, e, new] = cards.sample_array(dice).unwrap();
            let mut row = arrange([a, b, c, d, e], convention);
            let at = dice.random_range(0..5);
            let legal = convention.is_red(new) != convention.is_red(row[at]);
            row[at] = new;
            let expected =
                if legal { Some(at) } else { decode(row, convention).ok().map(|r| r.position) };
            assert_eq!(follow(&sheet, row, convention), expected, "{convention} {row:?}");
        }
    }
}

#[test]
fn the_page_holds_all_thirty_readings_as_text() {
    let page = sheet(Convention::default()).html();
    assert_eq!(page.matches("<b>").count(), 30);
    assert!(page.is_ascii());
}
