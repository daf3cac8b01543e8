//! A record of what has been said, so that the transcripts can tell what they still lack.

use std::cell::RefCell;

use itertools::Itertools;

use super::FOLDERS;

/// A message's id, and the words that it came to.
pub type Said = (&'static str, String);

thread_local! {
    static SAID: RefCell<Option<Vec<Said>>> = const { RefCell::new(None) };
}

pub fn note(id: &'static str, words: &str) {
    SAID.with_borrow_mut(|said| said.iter_mut().for_each(|said| said.push((id, words.into()))));
}

/// What some work makes, and every message that was put into words on the way.
pub fn listening<T>(work: impl FnOnce() -> T) -> (T, Vec<Said>) {
    SAID.set(Some(Vec::new()));
    let made = work();
    (made, SAID.take().unwrap_or_default())
}

/// Each message of a folder as it is written, with its id.
pub fn as_written(name: &str) -> Vec<(String, String)> {
    let files = FOLDERS.iter().filter(|folder| folder.name == name).flat_map(|folder| folder.files);
    let lines = files.flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
    let messages = lines.map(String::from).coalesce(|above, below| {
        if below.starts_with(name) { Err((above, below)) } else { Ok(format!("{above}\n{below}")) }
    });
    let with_id = |text: String| Some((text.split_once(" =")?.0.into(), text.trim_end().into()));
    messages.filter_map(with_id).collect()
}
