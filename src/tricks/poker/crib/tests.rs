use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::cards::deck;
use crate::drill::Dice;
use crate::tricks::poker::engine::{Order, Row, arrange, decode};

/// Does what the printed sheet says, and nothing else.
fn follow(sheet: &str, row: Row, convention: Convention) -> Option<usize> {
    let heard = convention.pattern(row).spelled(convention.split);
    let card = |name: &str| row[name.parse::<usize>().unwrap() - 1];
    let height = |name: &str| convention.height(card(name));
    let halves = sheet.lines().filter_map(|line| line.split_once("  │  "));
    let (left, right): (Vec<_>, Vec<_>) = halves.unzip();
    let mut lines = left.into_iter().chain(right).skip_while(|line| !line.starts_with(&heard));
    let mut line = lines.next()?;
    if line[7..10].split_once('<').is_some_and(|(a, b)| height(a) > height(b)) {
        line = lines.next().unwrap();
    }
    let say = line[12..17].trim();
    let holds = |chain: &str, out: u32| {
        chain
            .split('<')
            .map(|name| if name == "?" { out } else { height(name) })
            .is_sorted_by(|a, b| a < b)
    };
    deck()
        .filter(|&out| convention.is_red(out) != convention.is_red(card(say)))
        .any(|out| line[17..].split_whitespace().all(|chain| holds(chain, convention.height(out))))
        .then(|| say.parse::<usize>().unwrap() - 1)
}

#[test]
fn the_sheet_followed_literally_decodes_switches_and_catches_slips() {
    let dice = &mut Dice::seed_from_u64(11);
    let cards = deck().collect_vec();
    for (order, split) in
        Order::all().cartesian_product([Split::Colour, Split::Parity, Split::Prime])
    {
        let convention = Convention { order, split, ..Default::default() };
        let sheet = Crib::new(convention).text();
        for _ in 0..60 {
            let [a, b, c, d, e, new] = cards.sample_array(dice).unwrap();
            let (mut row, at) = (arrange([a, b, c, d, e], convention), dice.random_range(0..5));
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
    let page = Crib::new(Convention::default()).html();
    assert_eq!(page.matches("<td>").count(), 30 * 4);
    assert!(page.contains("1&lt;5") && !page.contains("1<5"));
}
