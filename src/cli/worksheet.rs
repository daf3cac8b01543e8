//! `worksheet`: the rounds of a drill on paper.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use super::flags::DrillId;
use super::{Failure, Invocation, Outcome, flags};
use crate::base::json::json_line;
use crate::base::text::spaced;
use crate::base::time::Moment;
use crate::cards::{Face, Slot, Table};
use crate::cli::flags::ConventionFlags;
use crate::cli::output::Output;
use crate::coach::{Dealer, Steering, advise};
use crate::drill::{Deal, GuideStep, Level, LevelChoice, Paper, Script, Task, millis};
use crate::settings::Settings;
use crate::tricks::Drill;

const PAGE_WIDTH: usize = 78;

#[derive(clap::Args)]
pub struct Args {
    /// One of those that `cardwit drills` lists
    #[arg(value_parser = DrillId, hide_possible_values = true)]
    id: &'static Drill,
    /// 1 to 5, or auto [default: the drill's own, or 1 with --seed]
    #[arg(long)]
    level: Option<LevelChoice>,
    /// How many rounds
    #[arg(long, value_name = "N", default_value = "10", value_parser = flags::rounds)]
    rounds: u32,
    /// The same seed gives the same page
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print each step of the method as a blank
    #[arg(long, conflicts_with = "audio")]
    guided: bool,
    /// Lean towards your weak spots
    #[arg(long)]
    coached: bool,
    /// Write a WAV file to listen to: each question, a pause, and its answer
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    audio: Option<PathBuf>,
    #[command(flatten)]
    conventions: ConventionFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let drill = self.id;
        let settings = self.conventions.over(invocation.settings()?);
        flags::check_fit(drill, &settings)?;
        if self.guided {
            flags::check_guide(drill, &settings)?;
        }
        if !drill.info.has_worksheet {
            let id = drill.info.id;
            return Err(Failure::Usage(format!("{id} uses a real deck, so it has no worksheet")));
        }
        let history =
            || Ok::<_, Failure>(invocation.store()?.history_of(drill, &settings, Moment::now())?);
        let level = match settings.level_for(drill.info.id, self.level, self.seed.is_some()) {
            LevelChoice::Fixed(level) => level,
            LevelChoice::Auto => advise(&history()?).level,
        };
        let steering = if self.coached {
            Steering::Lean(history()?, Moment::now().day())
        } else {
            Steering::None
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut dealer = Dealer::new(drill, level, &settings, seed, steering);
        if let Some(path) = &self.audio {
            super::output::refuse_own_files(path, &invocation.data_dirs)?;
            let think = millis(settings.targets(drill).ms(level).into());
            return super::tape::record(
                drill,
                (0..self.rounds).map(|_| dealer.deal(&[])),
                think,
                path,
                invocation,
            );
        }
        let mut rounds =
            (0..self.rounds).filter_map(|_| drill.model_round(&dealer.deal(&[]), level));
        let guide = |deal: &Deal| {
            drill.guide(&deal.question, level, &[], &settings.aids).unwrap_or_default()
        };
        if self.guided && !invocation.json {
            let guides = rounds.map(|(script, _)| guide(&script.deal)).collect_vec();
            return invocation.answer_to(&self.output, (), guided_page(drill, level, &guides));
        }
        if !invocation.json {
            return invocation.answer_to(
                &self.output,
                (),
                page(drill, level, &settings, &rounds.collect_vec()),
            );
        }
        self.output.write(&invocation.data_dirs, |out| {
            rounds.try_for_each(|(Script { deal, .. }, answers)| {
                let mut round = json!({
                    "drill": drill.info.id, "level": level, "skills": deal.skills,
                    "question": deal.question, "answers": answers,
                    "variant": settings.variant(drill).key,
                    "target_ms": settings.targets(drill).ms(level),
                });
                if self.guided {
let step = |step: &GuideStep| json!({"step": step.kind.term.key, "ask": step.ask, "answer": step.reply.model()});
round["guide"] = guide(&deal).iter().map(step).collect();
}
Ok(writeln!(out, "{}", json_line(&round))?)
            })
        })
    }
}

fn page(
    drill: &Drill,
    level: Level,
    settings: &Settings,
    rounds: &[(Script, Vec<String>)],
) -> Vec<String> {
    let mut lines = vec![format!("{}, level {level}", drill.full_title())];
    lines.extend(Some(settings.variant(drill).label).filter(|label| !label.is_empty()));
    lines.extend(textwrap::wrap(settings.task(drill), PAGE_WIDTH).into_iter().map(String::from));
    if rounds.iter().any(|(script, _)| script.steps.len() > 1) {
        lines.push("Cover each line of cards once you have read it.".into());
    }
    if level.shows_rule() {
        lines.push(String::new());
        lines.extend((drill.rule)(&settings.conventions));
    }
    for (number, (script, _)) in (1..).zip(rounds) {
        lines.push(String::new());
        lines.extend(numbered(number, questions(script)));
    }
    lines.extend(["".into(), "Answers".into(), "".into()]);
    for (number, (_, answers)) in (1..).zip(rounds) {
        lines.extend(numbered(number, vec![answers.join("   then   ")]));
    }
    lines
}

fn guided_page(drill: &Drill, level: Level, guides: &[Vec<GuideStep>]) -> Vec<String> {
    let mut lines = vec![
        format!("{}, level {level}, step by step", drill.full_title()),
        "Cover the page, and move the cover down a line at a time.".into(),
        String::new(),
    ];
    for how in guides.iter().flatten().map(|step| step.kind.how).unique() {
        lines.extend(textwrap::wrap(how, PAGE_WIDTH).into_iter().map(String::from));
    }
    for (number, steps) in (1..).zip(guides) {
        let mut round = Vec::new();
        let mut in_sight = Vec::new();
        for step in steps {
            let scene = [written(&step.scene.table), vec![step.scene.line.clone()]].concat();
            round.extend(
                scene.iter().filter(|line| !line.is_empty() && !in_sight.contains(*line)).cloned(),
            );
            round.push(format!("  {} __________", step.ask));
            in_sight = scene;
        }
        lines.push(String::new());
        lines.extend(numbered(number, round));
    }
    lines.extend(["".into(), "Answers".into(), "".into()]);
    for (number, steps) in (1..).zip(guides) {
        let answers = steps.iter().map(|step| step.reply.model()).join(" / ");
        lines.extend(numbered(
            number,
            textwrap::wrap(&answers, PAGE_WIDTH - 5).into_iter().map(String::from).collect(),
        ));
    }
    lines
}

fn numbered(number: u32, lines: Vec<String>) -> impl Iterator<Item = String> {
    let label = move |at| if at == 0 { format!("{number}.") } else { String::new() };
    lines.into_iter().enumerate().map(move |(at, line)| format!("{:>4} {line}", label(at)))
}

/// A round's steps in words, without its waits and without saying anything twice.
fn questions(script: &Script) -> Vec<String> {
    let mut lines = Vec::new();
    for step in script.steps.iter().filter(|step| step.paper != Paper::Omitted) {
        if !matches!(step.paper, Paper::OnlyAsking(_)) {
            lines.extend(written(&step.scene.table));
        }
        if !matches!(step.task, Task::Hold(_)) {
            lines.push(step.scene.line.clone());
        }
        let prompt = match step.paper {
            Paper::Asking(prompt) | Paper::OnlyAsking(prompt) => Some(prompt),
            _ => step.question().map(|ask| ask.prompt.as_str()),
        };
        lines.extend(prompt.map(|prompt| format!("{prompt}: ______________")));
    }
    lines.into_iter().filter(|line| !line.is_empty()).unique().collect()
}

fn written(table: &Table) -> Vec<String> {
    match table {
        Table::Row(slots) => vec![slots.iter().filter_map(face_up).join("  ")],
        Table::Spread { cards, .. } => (cards.chunks(13).zip((1..).step_by(13)))
            .map(|(row, first)| format!("{:9}{}", format!("from {first}"), spaced(row)))
            .collect(),
        Table::Speech { speaker, words } => vec![format!("{speaker}: {words}")],
        Table::Sharing { left, right } => vec![format!(
            "The spectator on your left takes {left} cards, and the one on your right {right}."
        )],
        Table::Patter | Table::Grid { .. } => Vec::new(),
    }
}

fn face_up(slot: &Slot) -> Option<String> {
    match slot.face {
        Face::Card(card) => Some(
            format!(
                "{card} {}",
                if slot.caption.starts_with(char::is_numeric) { "" } else { &slot.caption }
            )
            .trim_end()
            .into(),
        ),
        Face::Figure(number) => Some(format!("{} {number}", slot.caption)),
        Face::Number(number) => Some(number.to_string()),
        Face::Blue(number) => number.map(|number| format!("(blue {number})")),
        Face::Back => slot.caption.parse::<u32>().ok().map(|position| format!("#{position}")),
    }
}
