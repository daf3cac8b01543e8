//! The rules that stay in sight at the first levels, and that the help key shows.

use crate::script::paragraphs;

/// From the difference to what two cards add up to, with so many cards in all.
pub fn halving(count: usize) -> Vec<String> {
    paragraphs(&if count == 4 { say!("sidon-rule-four") } else { say!("sidon-rule-halving") })
}

pub fn both_hands() -> Vec<String> {
    [halving(5), vec![say!("sidon-rule-both-hands")]].concat()
}

pub fn finding() -> Vec<String> {
    vec![say!("sidon-rule-finding")]
}

/// From the difference to the two cards themselves.
pub fn revealing(count: usize) -> Vec<String> {
    [halving(count), finding()].concat()
}

pub fn adding() -> Vec<String> {
    vec![say!("sidon-rule-adding"), say!("sidon-rule-values")]
}

pub fn remembering() -> Vec<String> {
    vec![say!("sidon-rule-remembering")]
}

pub fn checking(count: usize) -> Vec<String> {
    match count {
        4 => paragraphs(&say!("sidon-rule-checking-four")),
        _ => paragraphs(&say!("sidon-rule-checking")),
    }
}

pub fn searching(count: usize) -> Vec<String> {
    [checking(count), vec![say!("sidon-rule-searching")]].concat()
}
