//! `stack`: the user's memorized decks.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use super::failure::{Failure, Outcome, confirm, tell};
use super::flags;
use super::invocation::Invocation;
use crate::base::ordering::OrderedBy;
use crate::base::text::{counted, quoted, spaced};
use crate::base::time::Moment;
use crate::cards::{Card, DeckFile, Stack, read_hand};
use crate::queries;
use crate::tricks::stack::engine::{self, Cycle};
use crate::tricks::stack::flashcards::Way;
use crate::tricks::stack::{review, working};
use crate::wording::cost_of_stack;

// The commands for the memorized deck.
#[derive(clap::Subcommand)]
pub enum Command {
    /// List the shipped stacks and your own
    List,
    /// Print a stack, top card first
    #[command(after_help = "Example:\n  cardwit stack show aronson")]
    Show { name: String },
    /// Keep a stack of your own under a name
    #[command(after_help = "Example:\n  cardwit stack add opener AC 3D 5H 8C 9H KS")]
    Add {
        name: String,
        /// The cards, from the top
        #[arg(required_unless_present = "file", conflicts_with = "file")]
        cards: Vec<String>,
        /// A file that lists the cards, or - for standard input
        #[arg(long)]
        file: Option<PathBuf>,
    },
    /// Move one of your stacks to stacks/removed; at a terminal, it asks first
    Remove {
        name: String,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
    /// Say how many to cut to bring a card to a number
    #[command(after_help = "Example:\n  cardwit stack cut QH --to 30")]
    Cut {
        #[arg(required = true)]
        card: Vec<String>,
        /// The number, from 1 to 52
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=52))]
        to: u8,
        /// [default: your own choice]
        #[arg(long, value_name = "NAME")]
        stack: Option<String>,
    },
    /// List each card that you have been asked, with the day that it is due
    Due,
    /// List your own peg words for numbers and cards, or take them from a file
    #[command(after_help = "Example:\n  cardwit stack pegs --file pegs.csv")]
    Pegs(super::notes::PegsArgs),
    /// Take your own pictures, each of a card in its place in the stack, from a file
    #[command(after_help = "Example:\n  cardwit stack notes --file pictures.csv")]
    Notes(super::notes::NotesArgs),
}

impl Command {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        match self {
            Self::List => list(invocation),
            Self::Show { name } => show(&invocation.stack(Some(&name))?.cards(), None, invocation),
            Self::Add { name, cards, file } => {
                let deck = file.map_or_else(
                    || Ok(DeckFile::parse(&cards.join(" "))?),
                    |file| flags::deck_file(&file),
                )?;
                add(&name, deck, invocation)
            }
            Self::Remove { name, yes } => remove(&name, yes, invocation),
            Self::Cut { card, to, stack } => {
                let [card] = read_hand(&card.join(" "))?;
                cut(
                    &Cycle(invocation.stack(stack.as_deref())?.cards()),
                    card,
                    to.into(),
                    invocation,
                )
            }
            Self::Due => due(invocation),
            Self::Pegs(args) => args.run(invocation),
            Self::Notes(args) => args.run(invocation),
        }
    }
}

fn list(invocation: &Invocation) -> Outcome {
    let user_stacks = invocation.user_stacks();
    let chosen = invocation.stack(None).ok();
    user_stacks
        .0
        .iter()
        .filter_map(|(_, cards)| cards.as_ref().err())
        .for_each(|fault| tell(fault));
    let mut json = Vec::new();
    let mut lines = Vec::new();
    for stack in user_stacks.stacks() {
        let name = stack.to_string();
        let cards = stack.cards().len();
        let is_chosen = chosen.as_ref() == Some(&stack);
        lines.push(format!(
            "{} {name:16} {}",
            if is_chosen { '*' } else { ' ' },
            counted(cards, "card")
        ));
        json.push(json!({"name": name, "cards": cards, "chosen": is_chosen}));
    }
    invocation.answer(json!({"stacks": json}), lines)
}

fn show(cards: &[Card], news: Option<String>, invocation: &Invocation) -> Outcome {
    let rows = cards.chunks(13).zip((1..).step_by(13)).map(|(row, first)| {
        format!("{:>7} {}", format!("{first}-{}:", first + row.len() - 1), spaced(row))
    });
    invocation.answer(json!({"deck": cards}), rows.chain(news))
}

fn add(name: &str, DeckFile { cards, notes }: DeckFile, invocation: &Invocation) -> Outcome {
    let name = invocation.user_stacks().new_name(name).map_err(Failure::Usage)?;
    if cards.len() < 2 {
        return Err(Failure::Usage("a stack has two cards or more".into()));
    }
    notes.iter().for_each(|note| tell(note));
    // A fault in the settings or the history must not stop a stack from being kept.
    if let (Ok(settings), Ok(store)) = (invocation.settings(), invocation.history.read())
        && let Ok(schedule) = queries::schedule(&store, &settings, Moment::now())
        && let Some(cost) = cost_of_stack(&schedule, &Stack::Own(cards.clone()), &settings)
    {
        tell(&cost);
    }
    invocation
        .data_dirs
        .settings_file()
        .add_stack(name, &cards)
        .map_err(|error| Failure::Failed(format!("the stack was not saved: {error}")))?;
    show(
        &cards,
        Some(format!(
            "Saved as {}. Check it against your deck, then choose it in Settings.",
            quoted(name)
        )),
        invocation,
    )
}

fn remove(name: &str, yes: bool, invocation: &Invocation) -> Outcome {
    if !invocation.user_stacks().has(name) {
        return Err(Failure::Usage(format!("{} is not one of your own stacks", quoted(name))));
    }
    let data_dirs = &invocation.data_dirs;
    let mut everyone =
        data_dirs.profiles().into_iter().filter_map(|profile| data_dirs.settings(&profile).ok());
    if invocation.settings()?.conventions.names_stack(name)
        || everyone.any(|person| person.conventions.names_stack(name))
    {
        return Err(Failure::Failed(format!(
            "{} is your chosen stack, or a partner's; choose another in Settings first",
            quoted(name)
        )));
    }
    if !yes
        && io::stdin().is_terminal()
        && !confirm(&format!("remove the stack {}?", quoted(name)))?
    {
        return Err(Failure::Failed("the stack was kept".into()));
    }
    invocation
        .data_dirs
        .settings_file()
        .remove_stack(name)
        .map_err(|error| Failure::Failed(format!("the stack was not removed: {error}")))?;
    invocation.answer(
        json!({"removed": name}),
        ["Removed. Its file is now in stacks/removed, and its records stay.".into()],
    )
}

fn cut(stack: &Cycle, card: Card, number: usize, invocation: &Invocation) -> Outcome {
    let (Some(position), true) = (stack.position(card), stack.is_whole()) else {
        return Err(Failure::Failed("cutting needs a stack of all 52 cards".into()));
    };
    let cut = engine::cut(position, number);
    let answer = working::cut_as_a_sentence(stack, engine::DECK, cut);
    let lines = super::explained(answer, working::cutting(stack, position, number));
    invocation.answer(json!({"cut": cut, "bottom": stack.card(engine::bottom_after(cut))}), lines)
}

fn due(invocation: &Invocation) -> Outcome {
    let settings = invocation.settings()?;
    let schedule = queries::schedule(&invocation.store()?, &settings, Moment::now())?;
    let cards = settings.conventions.stack().cards();
    let places = Way::BOTH.into_iter().cartesian_product(cards.iter().zip(1..));
    let seen = places.filter_map(|(way, (&card, position))| {
        Some((
            way.drill().info.id,
            card,
            position,
            schedule.item(way.drill(), &review::key(position, card))?,
        ))
    });
    let mut json = Vec::new();
    let mut lines = Vec::new();
    for (drill, card, position, item) in seen.ordered_by(|(.., item)| item.due()) {
        let due = item.due().date().to_string();
        let state = item.state;
        lines.push(format!("{due}  {position:2} {card:>3}  {drill}"));
        json.push(json!({"drill": drill, "position": position, "card": card, "stability": state.stability, "difficulty": state.difficulty, "due": due}));
    }
    if lines.is_empty() {
        lines.push(
            "No card of this stack has been asked yet. Run `cardwit learn stack` to begin.".into(),
        );
    }
    invocation.answer(json!({"items": json}), lines)
}
