//! One performance by two partners: whether it worked, and whose slip it was.

use crate::drill::Round;
use crate::tricks::duet::Secret;

/// Both halves of one trick, as two partners played them.
pub struct DuetRound {
    /// The names of the partner who laid the row, and of the one who read it.
    pub names: [String; 2],
    pub laid: Round,
    /// `None` where no row was laid.
    pub read: Option<Round>,
    pub secret: Option<Secret>,
}

impl DuetRound {
    /// Whether the audience would have heard the right answer, even by luck.
    pub fn worked(&self) -> bool {
        let named = self.read.as_ref().and_then(|read| read.answers.last());
        self.secret.zip(named).is_some_and(|(secret, named)| secret.is_named_by(named))
    }

    /// Each partner is judged on the cards that they were given, whatever the other did.
    pub fn slips(&self) -> [bool; 2] {
        [!self.laid.correct, self.read.as_ref().is_some_and(|read| !read.correct)]
    }

    pub fn blame(&self) -> String {
        let [layer, reader] = &self.names;
        match self.slips() {
            [false, false] => say!("tutor-duet-no-mistake"),
            [false, true] => say!("tutor-duet-readers-mistake", layer, reader),
            [true, false] if self.read.is_none() => say!("tutor-duet-no-row", layer, reader),
            [true, false] => say!("tutor-duet-layers-mistake", layer, reader),
            [true, true] => say!("tutor-duet-two-mistakes"),
        }
    }
}
