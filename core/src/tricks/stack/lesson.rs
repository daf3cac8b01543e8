//! The lessons of the memorized deck.

mod any_number;
mod first;
mod opening;
#[cfg(test)]
mod tests;

use crate::tricks::Conventions;
use crate::tricks::lesson::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "stack",
        title: message!("stack-lesson-title"),
        about: message!("stack-lesson-about"),
        version: Conventions::clone,
        is_needed_by: |_, _, _| false,
        demonstration: Some(opening::demonstration),
        write: first::write,
    },
    Lesson {
        id: "stack-any-number",
        title: message!("stack-any-number-title"),
        about: message!("stack-any-number-about"),
        version: Conventions::clone,
        is_needed_by: |drill, _, _| drill.info.id == "stack-cut",
        demonstration: None,
        write: any_number::write,
    },
];
