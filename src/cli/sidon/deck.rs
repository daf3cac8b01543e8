//! `sidon find` and `odds`: runs in a whole deck.

use std::path::PathBuf;

use clap::{ArgGroup, value_parser};
use itertools::Itertools;
use rand::SeedableRng;
use serde_json::json;

use crate::base::text::{counted, spaced};
use crate::cards::{DeckFile, Stack, read_cards};
use crate::cli::failure::tell;
use crate::cli::{Failure, Invocation, Outcome};
use crate::drill::Dice;
use crate::tricks::sidon::engine;
use crate::tricks::sidon::working::{addition, runs_found};

// The options of `cardwit sidon find`.
#[derive(clap::Args)]
#[command(group = ArgGroup::new("deck").required(true))]
pub struct FindArgs {
    /// The cards, from the top
    #[arg(group = "deck")]
    cards: Vec<String>,
    /// A file that lists the cards, or - for standard input
    #[arg(long, group = "deck")]
    file: Option<PathBuf>,
    /// One of those that `cardwit stack list` gives
    #[arg(long, group = "deck", value_name = "NAME")]
    stack: Option<String>,
    /// How many good cards are wanted side by side: 4, 5 or 6
    #[arg(long, default_value = "5", value_parser = value_parser!(u8).range(4..=6))]
    size: u8,
    /// Also list those that pass from the bottom card to the top
    #[arg(long)]
    cyclic: bool,
}

// The options of `cardwit sidon odds`.
#[derive(clap::Args)]
pub struct OddsArgs {
    /// How many decks to shuffle
    #[arg(long, value_name = "N", default_value = "1000000")]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    decks: u64,
    /// The same seed gives the same shuffles
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl FindArgs {
    fn deck(&self, stack: Option<&Stack>) -> Outcome<DeckFile> {
        let plain = |cards| DeckFile { cards, notes: Vec::new() };
        Ok(match (stack, &self.file) {
            (Some(stack), _) => plain(stack.cards()),
            (_, Some(file)) => crate::cli::flags::deck_file(file)?,
            _ => plain(read_cards(&self.cards.join(" "))?),
        })
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let stack = self.stack.as_deref().map(|name| invocation.stack(Some(name))).transpose()?;
        let DeckFile { cards, notes } = self.deck(stack.as_ref())?;
        let size = usize::from(self.size);
        if cards.is_empty() {
            return Err(Failure::Usage("there are no cards to look through".into()));
        }
        notes.iter().for_each(|note| tell(note));
        let starts = |size| {
            if self.cyclic { engine::cyclic_runs(&cards, size) } else { engine::runs(&cards, size) }
        };
        let runs = |size| {
            starts(size)
                .into_iter()
                .map(|at| (at + 1, engine::around(&cards, at, size)))
                .collect_vec()
        };
        let listed = |size| {
            let lines = runs(size).into_iter().map(|(position, run)| {
                format!("{position:4}   {:24} {}", spaced(&run), addition(&run))
            });
            [runs_found(size, &starts(size))].into_iter().chain(lines)
        };
        let title = stack.as_ref().map_or("The deck", Stack::title);
        let mut lines = vec![format!("{title}: {}.", counted(cards.len(), "card"))];
        lines.extend(listed(size));
        if size == 5 && runs(5).is_empty() {
            lines.extend(listed(4));
        }
        let runs = runs(size).into_iter().map(
            |(position, run)| json!({"position": position, "cards": run, "total": engine::total(&run)}),
        );
        invocation.answer(json!({"deck": cards, "runs": runs.collect_vec()}), lines)
    }
}

impl OddsArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let dice = &mut Dice::seed_from_u64(self.seed.unwrap_or_else(rand::random));
        let (runs, hands) = engine::window_odds();
        let odds = engine::simulate(self.decks, dice);
        let window = runs as f64 / hands as f64;
        let (low, high) = odds.interval();
        let share = |count| format!("{:7.2}%", 100.0 * odds.share(count));
        let mut lines = vec![
            format!("Five cards are good in {runs} of {hands} hands: {:.3}%.", 100.0 * window),
            format!(
                "A deck has 48 fives side by side, so {:.3} good ones on average.",
                48.0 * window
            ),
            String::new(),
            format!("Of {}:", counted(self.decks as usize, "shuffled deck")),
            format!(
                "{}  hold a good five (95% interval: {:.3}% to {:.3}%)",
                share(odds.with_run),
                100.0 * low,
                100.0 * high
            ),
            format!("{}  hold one with an ace", share(odds.with_ace)),
            format!("{}  hold one with an ace or a two", share(odds.with_ace_or_two)),
        ];
        for (count, within) in odds.early.into_iter().zip(engine::Odds::EARLY) {
            lines.push(format!("{}  hold one inside the first {within} cards", share(count)));
        }
        let json = json!({
            "window": window, "deck": odds.share(odds.with_run), "decks": self.decks,
            "deck_interval": [low, high], "mean_runs": odds.share(odds.runs),
        });
        invocation.answer(json, lines)
    }
}
