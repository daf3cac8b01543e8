//! What a role needs at hand on the night.

use super::crib::Section;

#[derive(Default)]
pub struct Cue {
    pub set_up: Vec<String>,
    pub steps: Vec<String>,
    pub patter: Vec<String>,
    /// What has been agreed with a partner.
    pub convention: Option<String>,
    /// For when a spectator slips.
    pub way_out: &'static str,
    /// Tables to look things up in.
    pub tables: Vec<Section>,
}

pub fn lines<const N: usize>(lines: [&str; N]) -> Vec<String> {
    lines.map(Into::into).into()
}
