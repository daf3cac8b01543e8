//! A note of any text that had too little room, so that the tests can refuse it.

use ratatui::text::Line;

#[cfg(test)]
thread_local! {
    pub static CUT_OFF: std::cell::RefCell<Vec<String>> = Default::default();
}

#[cfg(test)]
pub fn note_if_cut_off(line: &Line, room: usize) {
    use unicode_width::UnicodeWidthStr;
    let text = line.to_string();
    // A bar may well run past its column.
    if text.trim_end().width() > room && text.contains(char::is_alphanumeric) {
        CUT_OFF.with_borrow_mut(|texts| texts.push(text));
    }
}

#[cfg(not(test))]
pub fn note_if_cut_off(_: &Line, _: usize) {}
