//! The script against the code that asks for it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

use super::*;
use crate::base::text::ascii_for;

/// What the code gives to a `message!` when it is shown: a level's times, or a term's member.
const GIVEN_LATER: [&str; 4] = ["glimpse", "patter", "deadline", "member"];

/// What one message of the script uses.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

/// One place where the code asks for a message.
struct Request {
    id: String,
    /// `None` for a `message!`, which is filled in later.
    variables: Option<BTreeSet<String>>,
}

fn read_script(faults: &mut Vec<String>) -> BTreeMap<String, Needs> {
    let mut script = BTreeMap::new();
    for folder in FOLDERS.iter() {
        for file in folder.files {
            let resource = fluent_syntax::parser::parse(*file).unwrap_or_else(|(read, _)| read);
            for entry in resource.body {
                match entry {
                    Entry::Junk { content } => faults.push(format!("cannot be read: {content}")),
                    Entry::Message(message) => {
                        let id = message.id.name;
                        if message.comment.is_none() {
                            faults.push(format!("{id} has no comment to say when it is shown"));
                        }
                        if Folder::holding(id).is_none_or(|home| home.name != folder.name) {
                            faults.push(format!("{id} must start with {}-", folder.name));
                        }
                        let mut needs = Needs::default();
                        message.value.iter().for_each(|pattern| needs.add_pattern(pattern));
                        if script.insert(id.to_owned(), needs).is_some() {
                            faults.push(format!("{id} is in the script twice"));
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    script
}

fn find_requests(code: TokenStream, requests: &mut Vec<Request>) {
    let tokens = code.into_iter().collect_vec();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_requests(group.stream(), requests);
        let called = tokens[at.saturating_sub(2)..at].iter().join("");
        let inside = group.stream().into_iter().collect_vec();
        let mut parts = inside.split(|token| token.to_string() == ",").filter_map(<[_]>::first);
        if let ("say!" | "message!", Some(TokenTree::Literal(id))) = (&*called, parts.next()) {
            requests.push(Request {
                id: id.to_string().trim_matches('"').into(),
                variables: (called == "say!").then(|| parts.map(ToString::to_string).collect()),
            });
        }
    }
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    files
}

/// The variables of a message, and of every message that it quotes.
fn variables_of(id: &str, script: &BTreeMap<String, Needs>) -> BTreeSet<String> {
    let Some(needs) = script.get(id) else { return BTreeSet::new() };
    let quoted = needs.messages.iter().flat_map(|quoted| variables_of(quoted, script));
    quoted.chain(needs.variables.iter().cloned()).collect()
}

fn mismatches(script: &BTreeMap<String, Needs>, requests: &[Request]) -> Vec<String> {
    let mut faults = Vec::new();
    let quoted = script.values().flat_map(|needs| &needs.messages);
    let wanted: BTreeSet<_> = requests.iter().map(|request| &request.id).chain(quoted).collect();
    for id in wanted.iter().filter(|id| !script.contains_key(**id)) {
        faults.push(format!("{id} is missing from the script"));
    }
    for id in script.keys().filter(|id| !wanted.contains(id)) {
        faults.push(format!("{id} is never shown"));
    }
    for Request { id, variables } in requests.iter().filter(|each| script.contains_key(&each.id)) {
        let used = variables_of(id, script);
        let fits = match variables {
            Some(given) => *given == used,
            None => used.iter().all(|name| GIVEN_LATER.contains(&name.as_str())),
        };
        if !fits {
            faults.push(format!("{id} uses {used:?}, but the code gives {variables:?}"));
        }
    }
    faults
}

#[test]
fn every_message_is_present_used_explained_and_rightly_filled() {
    let mut requests = Vec::new();
    let both_crates = ["src", "../src"].map(|folder| files_under(Path::new(folder), "rs"));
    for path in both_crates.concat() {
        if !path.to_string_lossy().contains("tests") {
            find_requests(std::fs::read_to_string(path).unwrap().parse().unwrap(), &mut requests);
        }
    }
    let mut faults = Vec::new();
    let script = read_script(&mut faults);
    faults.extend(mismatches(&script, &requests));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_check_finds_a_missing_an_unused_and_a_wrongly_filled_message() {
    let counting = Needs { variables: ["steps".into()].into(), ..Needs::default() };
    let script = [("a-count".into(), counting), ("a-idle".into(), Needs::default())].into();
    let mut requests = Vec::new();
    let code = r#"f(say!("a-count", step = g(1, 2)), message!("a-lost"))"#;
    find_requests(code.parse().unwrap(), &mut requests);
    assert_eq!(
        mismatches(&script, &requests),
        [
            "a-lost is missing from the script",
            "a-idle is never shown",
            r#"a-count uses {"steps"}, but the code gives Some({"step"})"#
        ]
    );
}

#[test]
fn every_file_is_compiled_in_and_can_be_shown_in_ascii() {
    for path in files_under(Path::new("../data/script"), "ftl") {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(FOLDERS.iter().any(|folder| folder.files.contains(&text.as_str())), "{path:?}");
        let unknown = text.chars().find(|&c| c != '?' && ascii_for(c) == '?');
        assert_eq!(unknown, None, "{path:?}");
    }
}

#[test]
fn a_writer_may_break_lines_anywhere() {
    let written = "One\nsentence.\n\nA list:\n• first\n  item\n• second";
    assert_eq!(one_line_to_a_paragraph(written), "One sentence.\nA list:\n• first item\n• second");
}

#[test]
fn only_a_plain_whole_number_is_a_number() {
    assert!(matches!(as_argument("7".into()), FluentValue::Number(_)));
    assert!(matches!(as_argument("007".into()), FluentValue::String(_)));
}
