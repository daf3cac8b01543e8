//! `stack notes` and `stack pegs`: the user's own pictures and peg words, from a file.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::failure::{Failure, Outcome, confirm, tell};
use super::invocation::Invocation;
use crate::base::ordering::OrderedBy;
use crate::base::text::counted;
use crate::cards::ReadError;
use crate::cards::pegs::{MemoryAids, Thing};
use crate::cards::word_file::{Account, NamedColumns, Wanted, WordFile};
use crate::tricks::stack::engine::Cycle;
use crate::tricks::stack::notes;

/// How many words of each list are shown as they were read.
const SHOWN_AS_READ: usize = 4;
const MOST_SKIPS_TOLD: usize = 12;

type Words = Vec<(Thing, String)>;

// The flags that say how to take words from a file.
#[derive(clap::Args)]
pub struct Taking {
    /// The column that holds the numbers: its heading, or its place from 1
    #[arg(long, value_name = "COLUMN", requires = "file")]
    numbers: Option<String>,
    /// The column that holds the cards
    #[arg(long, value_name = "COLUMN", requires = "file")]
    cards: Option<String>,
    /// The column that holds the words, or several with commas between them
    #[arg(long, value_name = "COLUMN", requires = "file", value_delimiter = ',')]
    words: Vec<String>,
    /// Replace any that you already have, without asking
    #[arg(long, requires = "file")]
    yes: bool,
}

impl Taking {
    fn read(&self, path: &Path, wanted: Wanted) -> Result<WordFile, ReadError> {
        let named = NamedColumns {
            numbers: self.numbers.clone(),
            cards: self.cards.clone(),
            words: self.words.clone(),
        };
        if path.as_os_str() == "-" {
            return WordFile::read(io::stdin(), wanted, &named);
        }
        let file = File::open(path).map_err(|error| ReadError(error.to_string()))?;
        WordFile::read(file, wanted, &named)
    }

    /// The new words, less any that would replace an old one without the user's leave.
    fn allowed<'a>(
        &self,
        mut new: Words,
        old: impl Fn(Thing) -> Option<&'a String>,
        noun: &str,
        account: &mut Account,
    ) -> Outcome<Words> {
        let differs =
            |(thing, words): &(Thing, String)| old(*thing).is_some_and(|old| old != words);
        let differing =
            new.iter().filter(|new| differs(new)).map(|&(thing, _)| thing).collect_vec();
        let question = format!("replace {} that you already have?", counted(differing.len(), noun));
        let may_replace =
            differing.is_empty() || self.yes || io::stdin().is_terminal() && confirm(&question)?;
        if !may_replace {
            new.retain(|new| !differs(new));
            let why = format!("you have another {noun} there already; --yes replaces it");
            account.skip_all(&differing, &why);
        }
        Ok(new)
    }
}

fn refusal(path: &Path, noun: &str, cause: ReadError) -> Failure {
    Failure::Usage(format!("{}: {cause}. No {noun} was changed", path.display()))
}

fn tell_what_was_skipped(account: &Account) {
    for what in account.left_out.iter().take(MOST_SKIPS_TOLD) {
        tell(&format!("skipped {what}"));
    }
    if account.left_out.len() > MOST_SKIPS_TOLD {
        tell(&format!("skipped more than can be listed here: {} in all", account.skipped));
    }
}

/// The first few words for numbers, and the first few for cards, for the user to check.
fn first_few(words: &Words) -> Vec<String> {
    let (numbers, cards): (Vec<_>, Vec<_>) =
        words.iter().partition(|(thing, _)| matches!(thing, Thing::Number(_)));
    let few = numbers.iter().take(SHOWN_AS_READ).chain(cards.iter().take(SHOWN_AS_READ));
    let heading = (!words.is_empty()).then(|| "Check these against your file:".to_owned());
    heading.into_iter().chain(few.map(|(thing, words)| format!("{thing:>5}  {words}"))).collect()
}

// The flags of `stack notes`.
#[derive(clap::Args)]
pub struct NotesArgs {
    /// A list, a table or JSON, by card or by position; - is standard input
    #[arg(long)]
    file: PathBuf,
    #[command(flatten)]
    taking: Taking,
}

impl NotesArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let settings = invocation.settings()?;
        let refused = |cause| refusal(&self.file, "note", cause);
        let mut file = self.taking.read(&self.file, Wanted::Notes).map_err(refused)?;
        let stack = Cycle(settings.conventions.stack().cards());
        let new = notes::read(&mut file, &stack).map_err(refused)?;
        let old = |thing: Thing| settings.aids.notes.get(&thing.card()?);
        let mut account = file.account;
        let taken = self.taking.allowed(new, old, "note", &mut account)?;
        let notes = taken.iter().filter_map(|(thing, note)| Some((thing.card()?, note.clone())));
        invocation.change_settings(|settings| settings.aids.notes.extend(notes))?;
        tell_what_was_skipped(&account);
        let total =
            format!("Took {}, and skipped {}.", counted(taken.len(), "note"), account.skipped);
        invocation.answer(
            json!({"notes": taken.len(), "skipped": account.skipped}),
            [vec![total], account.taken_as, first_few(&taken)].concat(),
        )
    }
}

// The flags of `stack pegs`.
#[derive(clap::Args)]
pub struct PegsArgs {
    /// Take words for numbers, for cards or for both from this file; - is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    taking: Taking,
}

impl PegsArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let aids = invocation.settings()?.aids;
        let Some(path) = &self.file else {
            return invocation.answer(as_json(&aids), as_a_peg_list(&aids));
        };
        let refused = |cause| refusal(path, "word", cause);
        let mut file = self.taking.read(path, Wanted::Pegs).map_err(refused)?;
        let new = file.pegs().map_err(refused)?;
        let mut account = file.account;
        let old = |thing| aids.own_words.get(&thing);
        let taken = self.taking.allowed(new, old, "word", &mut account)?;
        let settings =
            invocation.change_settings(|settings| settings.aids.own_words.extend(taken.clone()))?;
        tell_what_was_skipped(&account);
        let cards = taken.iter().filter_map(|(thing, _)| thing.card()).count();
        let total = format!(
            "Took words for {} and {}, and skipped {}.",
            counted(taken.len() - cards, "number"),
            counted(cards, "card"),
            account.skipped
        );
        let mut json = as_json(&settings.aids);
        json["skipped"] = account.skipped.into();
        let see_all = "To see all of your words, run `cardwit stack pegs`.".to_owned();
        invocation.answer(
            json,
            [vec![total], account.taken_as, first_few(&taken), vec![see_all]].concat(),
        )
    }
}

fn as_json(aids: &MemoryAids) -> Value {
    let (mut numbers, mut cards) = (Map::new(), Map::new());
    for (thing, word) in &aids.own_words {
        let list = if thing.card().is_some() { &mut cards } else { &mut numbers };
        list.insert(thing.code(), word.as_str().into());
    }
    json!({"numbers": numbers, "cards": cards})
}

/// A list that `stack pegs --file` can read back: the numbers, and then the cards suit by suit.
fn as_a_peg_list(aids: &MemoryAids) -> Vec<String> {
    if aids.own_words.is_empty() {
        return vec![
            "You have no peg words of your own yet, so cardwit uses its own.".into(),
            "To bring in your list, run `cardwit stack pegs --file FILE`.".into(),
        ];
    }
    let by_suit = aids.own_words.iter().ordered_by(|(thing, _)| thing.card().map(|card| card.suit));
    by_suit.map(|(thing, word)| format!("{thing:>3}: {word}")).collect()
}
