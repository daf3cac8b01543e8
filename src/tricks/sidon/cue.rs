//! The cue card for each version of Two Summers.

use itertools::Itertools;

use super::own::{self, Version};
use super::{CHECKING, Convention, HALVING, PAIRING, engine};
use crate::base::text::spaced;
use crate::cards::Card;
use crate::tricks::Conventions;
use crate::tricks::crib::Section;
use crate::tricks::cue::{Cue, lines};

const SHARING: &str = "They mix the five and share them: two and three. Each adds.";
const ASKING: &str = "Ask only whose total is larger, and by how much.";
/// More runs than this would not fit on the card.
const RUNS_LISTED: usize = 12;

pub fn performer(all: &Conventions) -> Cue {
    let convention = Convention::from(all);
    let planted = &convention.planted;
    let on_top = format!("On top of the deck: {}.", spaced(planted));
    let keeping = "Riffle shuffle, and let them fall last.".to_owned();
    let (set_up, tables) = match own::version(&convention) {
        None => {
            let finding =
                "Take back their shuffled deck, find a run of five, and cut it to the top.";
            (lines([finding, "Add its total, and memorize it."]), vec![checking()])
        }
        Some(Version::Planted) if convention.is_sum_only() => {
            (vec![on_top, keeping], vec![pairs(planted)])
        }
        Some(Version::Planted) => {
            let total = format!("Their total is {}.", engine::total(planted));
            (vec![on_top, total, keeping], vec![pairs(planted)])
        }
        Some(Version::Stack) => {
            let stacking =
                format!("The deck in {} order. Cut a run to the top.", convention.stack.title());
            (vec![stacking], vec![runs(&convention.stack.cards())])
        }
    };
    let steps = if convention.is_sum_only() {
        lines(["They mix the six, take two and add them.", "Ask for the sum.", PAIRING])
    } else {
        lines([
            SHARING,
            ASKING,
            HALVING[0],
            HALVING[1],
            HALVING[2],
            "Name the pair with that sum, then the rest.",
        ])
    };
    Cue {
        set_up,
        steps,
        patter: patter(&convention),
        convention: None,
        way_out: "If no pair fits, do not guess: \"I am getting two pictures at once. Would you check the adding? \
                  Jacks are eleven, queens twelve, kings thirteen.\"",
        tables,
    }
}

/// All of the performer's own lines, or else the first two of ours.
fn patter(convention: &Convention) -> Vec<String> {
    let count = convention.own_patter().count();
    let shown = if count == 0 { 2 } else { count };
    (0..shown).map(|at| convention.patter(at).into()).collect()
}

fn checking() -> Section {
    Section::of_words("Is it a run?", [CHECKING.join(" ")])
}

fn in_two_columns(rows: Vec<[String; 2]>) -> Vec<Vec<[String; 2]>> {
    rows.chunks(rows.len().div_ceil(2).max(1)).map(Into::into).collect()
}

fn pairs(cards: &[Card]) -> Section {
    let pairs =
        cards.iter().copied().array_combinations::<2>().sorted_by_key(|pair| engine::total(pair));
    let rows = pairs.map(|pair| [format!("{:>2}", engine::total(&pair)), spaced(pair)]).collect();
    Section { heading: "The pairs, by their sums", words: Vec::new(), tables: in_two_columns(rows) }
}

fn runs(stack: &[Card]) -> Section {
    let (size, starts) = engine::best_runs(stack);
    let row = |start: usize| {
        let run = engine::around(stack, start, size);
        [format!("{:>2}", start + 1), format!("{}, total {}", spaced(&run), engine::total(&run))]
    };
    let rows = starts.into_iter().take(RUNS_LISTED).map(row).collect();
    Section { heading: "Your runs, by where they start", words: Vec::new(), tables: vec![rows] }
}
