//! The keys that a screen offers, and which of them the footer shows.

use super::event::Key;

/// The key's name and what it does. An offer with no name stays out of the footer.
pub type KeyLabel = (&'static str, &'static str);

/// Keys that all do the same thing.
pub struct Offer {
    pub keys: &'static [Key],
    pub hint: KeyLabel,
}

fn in_the_footer(offers: &[Offer]) -> impl Iterator<Item = &Offer> {
    offers.iter().filter(|Offer { hint: (name, _), .. }| !name.is_empty())
}

pub fn hints(offers: &[Offer]) -> Vec<KeyLabel> {
    in_the_footer(offers).map(|offer| offer.hint).collect()
}

/// The first key of each entry in the footer.
pub fn footer_keys(offers: &[Offer]) -> Vec<Key> {
    in_the_footer(offers).map(|offer| offer.keys[0]).collect()
}
