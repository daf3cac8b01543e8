//! What drawing may see.

use crate::base::time::Now;
use crate::settings::Settings;
use crate::tui::theme::Theme;

/// All that a screen may look at while it draws.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub settings: &'a Settings,
    pub others: &'a [Settings],
    pub theme: Theme,
    pub now: Now,
    pub width: usize,
    pub height: usize,
    /// Why this screen's latest query has no answer.
    pub unanswered: Option<&'a str>,
}
