//! The script: every teaching sentence, kept in the Fluent files of `data/script`.
//!
//! The code decides which case this is and supplies the values, and the script says it.

use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use cardwit_data::{SCRIPT, ScriptFolder};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The message with this id, filled in, as in `say!("blue-total", total, last = cards[4])`.
/// Each paragraph of it is one line of the result.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::script::Message::with_id($id)
            .filled(&[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
    (@value $name:ident $value:expr) => { $value };
    (@value $name:ident) => { $name };
}

/// The [`Message`] with this id, for a constant that is put into words later.
#[macro_export]
macro_rules! message {
    ($id:literal) => {
        $crate::script::Message::with_id($id)
    };
}

static FOLDERS: LazyLock<Vec<Folder>> =
    LazyLock::new(|| SCRIPT.iter().map(Folder::unread).collect());

/// One folder of the script. It is read when first wanted, so that the first frame does not wait.
struct Folder {
    name: &'static str,
    files: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Folder {
    fn unread(folder: &ScriptFolder) -> Self {
        Self { name: folder.name, files: folder.files, bundle: OnceLock::new() }
    }

    fn holding(id: &str) -> Option<&'static Self> {
        let (name, _) = id.split_once('-')?;
        FOLDERS.iter().find(|folder| folder.name == name)
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
            // Otherwise each value gets invisible marks round it, which terminals draw.
            bundle.set_use_isolating(false);
            for file in self.files {
                // The tests refuse a file with a mistake in it.
                let (Ok(messages) | Err((messages, _))) = FluentResource::try_new((*file).into());
                bundle.add_resource_overriding(messages);
            }
            bundle
        })
    }
}

/// One message of the script, not yet put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
}

impl Message {
    /// Use `say!` or `message!` instead, because the tests check each use of those.
    pub const fn with_id(id: &'static str) -> Self {
        Self { id }
    }

    pub fn text(self) -> String {
        self.filled(&[])
    }

    pub fn filled(self, values: &[(&'static str, &dyn Display)]) -> String {
        let words = self.formatted(values);
        debug_assert!(words.is_some(), "{} is missing, or lacks a value", self.id);
        let words = words.map_or_else(|| self.id.into(), |words| one_line_to_a_paragraph(&words));
        #[cfg(any(test, feature = "testing"))]
        record::note(self.id, &words);
        words
    }

    fn formatted(self, values: &[(&'static str, &dyn Display)]) -> Option<String> {
        let bundle = Folder::holding(self.id)?.bundle();
        let pattern = bundle.get_message(self.id)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, value) in values {
            arguments.set(*name, as_argument(value.to_string()));
        }
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(&self.text())
    }
}

/// A whole number is passed as a number, so that the script can choose a singular or a plural.
fn as_argument(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// A writer may break a line anywhere. Only a blank line, a bullet or a row of a table starts
/// a new paragraph.
fn one_line_to_a_paragraph(words: &str) -> String {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut is_open = false;
    for line in words.lines().map(str::trim) {
        let runs_on = is_open && !line.starts_with(['•', '|']);
        match paragraphs.last_mut() {
            _ if line.is_empty() => {}
            Some(paragraph) if runs_on => *paragraph += &format!(" {line}"),
            _ => paragraphs.push(line.into()),
        }
        is_open = !line.is_empty() && !line.starts_with('|');
    }
    paragraphs.join("\n")
}

/// The paragraphs of a message, for somewhere that takes a list of them.
pub fn paragraphs(words: &str) -> Vec<String> {
    words.lines().map(String::from).collect()
}

#[cfg(any(test, feature = "testing"))]
pub mod record;
#[cfg(test)]
mod tests;
