//! Takes the markup of Anki, of web pages and of Markdown off a cell.

use itertools::Itertools;

use crate::base::text::printable;

/// Tags that part the words on either side of them.
const BREAKING_TAGS: [&str; 6] = ["br", "div", "p", "li", "ul", "img"];
const STYLE_TAGS: [&str; 10] = ["a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup"];
const ENTITIES: [(&str, &str); 8] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&apos;", "'"),
    ("&amp;", "&"),
];

/// Other text in angle brackets is the writer's own, and stays.
fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or_default();
        let name = tag.trim_matches('/').split(' ').next().unwrap_or_default().to_lowercase();
        if BREAKING_TAGS.contains(&name.as_str()) {
            plain += &format!(" {after}");
        } else if STYLE_TAGS.contains(&name.as_str()) {
            plain += after;
        } else {
            plain += &format!("<{piece}");
        }
    }
    plain
}

/// The cell as a reader would see it. One that holds only a rule or a dash is empty.
pub fn plain(cell: &str) -> String {
    let mut text = without_tags(cell).replace("**", "").replace('`', "");
    for (entity, character) in ENTITIES {
        text = text.replace(entity, character);
    }
    if text.chars().all(|c| " -–—=:+_>→".contains(c)) {
        return String::new();
    }
    text.trim().into()
}

/// Words as they are kept: on one line, and without the marks round them.
pub fn bare(words: &str) -> String {
    let words = words.trim_matches([' ', ',', ';']);
    let words =
        ["- ", "= ", ": "].iter().find_map(|mark| words.strip_prefix(mark)).unwrap_or(words);
    let inside = |&mark: &char| {
        words.strip_prefix(mark)?.strip_suffix(mark).filter(|inside| !inside.contains(mark))
    };
    let words = ['"', '\'', '*', '_'].iter().find_map(inside).unwrap_or(words);
    printable(&words.split_whitespace().filter(|word| !word.starts_with("[sound:")).join(" "))
}
