//! What a role needs at hand on the night.

use itertools::Itertools;

use super::sheet::Section;
use crate::base::passage::table_row;

/// The words of one role's cue card.
#[derive(Default)]
pub struct Cue {
    pub deck: DeckUse,
    pub set_up: Vec<String>,
    /// What to do and say, in order.
    pub steps: Vec<String>,
    /// The performer's own lines, if they have written any.
    pub own_patter: Vec<String>,
    /// What has been agreed with a partner.
    pub convention: Option<String>,
    /// What to do when a spectator makes a mistake.
    pub when_they_are_wrong: String,
    /// What to do when the mistake is the performer's own.
    pub when_you_are_wrong: String,
    /// The method, and tables to look things up in.
    pub tables: Vec<Section>,
    /// For an easier version that has one.
    pub hidden_crib: Option<HiddenCrib>,
}

/// What a trick asks of the deck, which decides what may come before it in an act.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum DeckUse {
    #[default]
    NoDeck,
    /// Any order will do, and is lost.
    Mixed,
    /// It needs certain cards on top.
    Planted,
    /// It needs the stack, and leaves it as it was.
    Stacked,
}

/// A table that is small enough to use in front of an audience.
pub struct HiddenCrib {
    pub table: Section,
    /// Where to hide it, and when to look.
    pub hiding: String,
    /// The steps, where the crib takes the place of the usual method and its tables.
    pub steps: Option<Vec<String>>,
}

impl HiddenCrib {
    pub(crate) fn on_a_joker(table: Section) -> Self {
        Self { table, hiding: say!("act-crib-on-a-joker"), steps: None }
    }

    /// The crib as a passage for the screen, if it takes the place of the usual method.
    pub fn in_place_of_the_rule(&self) -> Option<String> {
        self.steps.as_ref()?;
        let entries =
            self.table.tables.iter().flatten().map(|[key, says]| format!("{key}: {says}"));
        let entries = entries.collect_vec();
        // Two columns, each to be read downwards.
        let height = entries.len().div_ceil(2);
        let rows = (0..height).map(|row| table_row(entries.iter().skip(row).step_by(height)));
        Some(self.table.words.iter().cloned().chain(rows).join("\n"))
    }

    pub(crate) fn in_a_notebook(table: Section) -> Self {
        Self { table, hiding: say!("act-crib-in-a-notebook"), steps: None }
    }
}
