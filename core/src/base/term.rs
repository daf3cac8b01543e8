//! Words that are stored with a round, kept apart from the words that are shown for them.

use std::fmt::Display;

use crate::script::Message;

/// A skill, a mistake, a phase or a step. With `{}` in its key, it stands for a family of them,
/// and its label is given the `$member`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// Stored, and never changed.
    pub key: &'static str,
    /// Shown, and free to be reworded.
    pub label: Message,
}

impl Term {
    /// The key of one member of this family.
    pub(crate) fn with(self, member: impl Display) -> String {
        self.key.replace("{}", &member.to_string())
    }

    pub fn is(self, stored: &str) -> bool {
        self.key == stored
    }

    /// The label for a stored key, if the key is this term or a member of this family.
    pub(crate) fn label_for(self, stored: &str) -> Option<String> {
        let Some((before, after)) = self.key.split_once("{}") else {
            return self.is(stored).then(|| self.label.text());
        };
        let member = stored.strip_prefix(before)?.strip_suffix(after)?;
        Some(self.label.filled(&[("member", &member)]))
    }
}

impl From<Term> for String {
    fn from(term: Term) -> Self {
        term.key.into()
    }
}
