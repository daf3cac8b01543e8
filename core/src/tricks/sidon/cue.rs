//! The cue card for each version of Two Summers.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;

use super::own::{self, OwnVersion};
use super::working::how_many;
use super::{Convention, engine, rules};
use crate::base::ordering::OrderedBy;
use crate::base::text::spaced;
use crate::cards::Card;
use crate::script::paragraphs;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, DeckUse, HiddenCrib};
use crate::tricks::sheet::{Section, in_columns};

/// More sets of good cards than this would not fit on the card.
const RUNS_LISTED: usize = 12;

pub fn performer(all: &Conventions) -> Cue {
    let convention = Convention::from(all);
    let version = match own::version(&convention) {
        None => from_a_shuffled_deck(),
        Some(OwnVersion::Planted) => with_planted_cards(&convention),
        Some(OwnVersion::Stack) => from_a_stack(&convention),
    };
    Cue {
        own_patter: convention.own_patter().map(Into::into).collect(),
        when_they_are_wrong: say!("sidon-cue-their-mistake"),
        when_you_are_wrong: match convention.is_sum_only() {
            true => say!("sidon-cue-your-mistake-six"),
            false => say!("sidon-cue-your-mistake"),
        },
        ..version
    }
}

fn steps(passages: &[String]) -> Vec<String> {
    passages.iter().flat_map(|passage| paragraphs(passage)).collect()
}

fn from_a_shuffled_deck() -> Cue {
    let checks = [rules::checking(5), vec![say!("sidon-cue-checks-example")]].concat();
    let with_four = [rules::checking(4), paragraphs(&say!("sidon-cue-or-four"))].concat();
    Cue {
        deck: DeckUse::Mixed,
        set_up: vec![say!("sidon-cue-any-deck")],
        steps: steps(&[say!("sidon-cue-search"), say!("sidon-cue-five")]),
        tables: vec![
            Section::of_words(say!("sidon-cue-checks-heading"), checks),
            Section::of_words(say!("sidon-cue-four-heading"), with_four),
        ],
        ..Cue::default()
    }
}

fn with_planted_cards(convention: &Convention) -> Cue {
    let cards = &convention.planted;
    let dealing = say!("sidon-cue-keep-on-top", size = how_many(cards.len()));
    let mut cue = Cue {
        deck: DeckUse::Planted,
        set_up: vec![say!("sidon-cue-plant", cards = spaced(cards))],
        tables: vec![pairs(cards)],
        ..Cue::default()
    };
    if convention.is_sum_only() {
        cue.steps = steps(&[dealing, say!("sidon-cue-six")]);
    } else {
        cue.set_up.push(say!("sidon-cue-total", total = engine::total(cards)));
        cue.hidden_crib = Some(HiddenCrib {
            steps: Some(steps(&[dealing.clone(), say!("sidon-cue-five-by-the-crib")])),
            ..HiddenCrib::on_a_joker(differences(cards))
        });
        cue.steps = steps(&[dealing, say!("sidon-cue-five")]);
    }
    cue
}

fn from_a_stack(convention: &Convention) -> Cue {
    let cards = convention.stack.cards();
    let (size, _) = engine::best_runs(&cards);
    let ending = if size == 4 { say!("sidon-cue-four") } else { say!("sidon-cue-five") };
    Cue {
        deck: DeckUse::Stacked,
        set_up: vec![say!("sidon-cue-stack", stack = convention.stack.title())],
        steps: steps(&[say!("sidon-cue-cut"), ending, say!("sidon-cue-put-them-back")]),
        tables: vec![runs(&cards)],
        ..Cue::default()
    }
}

/// The two cards for everything that the spectators can say, so that there is no sum to do.
fn differences(cards: &[Card]) -> Section {
    let row = |pair: [Card; 2]| {
        let two = engine::total(&pair);
        let three = engine::total(cards) - two;
        let said = match two.cmp(&three) {
            Ordering::Greater => say!("sidon-small-crib-two", difference = two - three),
            Ordering::Equal => say!("sidon-small-crib-tie"),
            Ordering::Less => say!("sidon-small-crib-three", difference = three - two),
        };
        [said, spaced(pair)]
    };
    let pairs = cards.iter().copied().array_combinations::<2>();
    Section {
        heading: say!("sidon-small-crib-heading"),
        words: vec![say!("sidon-small-crib-how", cards = spaced(cards))],
        tables: vec![pairs.ordered_by(|pair| Reverse(engine::total(pair))).map(row).collect()],
    }
}

fn pairs(cards: &[Card]) -> Section {
    let pairs =
        cards.iter().copied().array_combinations::<2>().ordered_by(|pair| engine::total(pair));
    let rows = pairs.map(|pair| [format!("{:>2}", engine::total(&pair)), spaced(pair)]).collect();
    Section {
        heading: say!("sidon-cue-sums-heading"),
        words: Vec::new(),
        tables: in_columns(rows, 2),
    }
}

fn runs(stack: &[Card]) -> Section {
    let (size, starts) = engine::best_runs(stack);
    let row = |start: usize| {
        let run = engine::around(stack, start, size);
        [
            format!("{:>2}", start + 1),
            say!("sidon-cue-good-cards", cards = spaced(&run), total = engine::total(&run)),
        ]
    };
    let rows = starts.into_iter().take(RUNS_LISTED).map(row).collect();
    Section {
        heading: say!("sidon-cue-places-heading"),
        words: vec![say!("sidon-cue-places-how")],
        tables: vec![rows],
    }
}
