//! `worksheet`: the rounds of a drill on paper.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use super::flags::DrillId;
use super::{Failure, Invocation, Outcome, flags};
use crate::base::json::json_line;
use crate::base::passage::as_lines;
use crate::base::text::spaced;
use crate::base::time::Moment;
use crate::cards::{Face, Slot, Table};
use crate::cli::flags::{ConventionFlags, PassFlags};
use crate::cli::output::Output;
use crate::coach::{Dealer, DrillHistory, ReviewAim, Steering, advise, facts_of_a_pass};
use crate::drill::{Deal, GuideStep, Level, LevelChoice, Paper, Script, Task, millis};
use crate::queries;
use crate::settings::Settings;
use crate::tricks::Drill;

const PAGE_WIDTH: usize = 78;

// The options of `cardwit worksheet`.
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
    #[arg(long, conflicts_with_all = PassFlags::IDS)]
    coached: bool,
    #[command(flatten)]
    pass: PassFlags,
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
        let history = || {
            Ok::<_, Failure>(queries::drill_history(
                &invocation.store()?,
                drill,
                &settings,
                Moment::now(),
            )?)
        };
        let level = match settings.level_for(drill.info.id, self.level, self.seed.is_some()) {
            LevelChoice::Fixed(level) => level,
            LevelChoice::Auto => advise(&history()?).level,
        };
        let pass = self.pass.order_for(drill)?;
        let steering = match pass {
            Some(order) => Steering::Review(DrillHistory::none(drill), ReviewAim::EachOnce(order)),
            None if self.coached => Steering::Lean(history()?, Moment::now().day()),
            None => Steering::None,
        };
        let count = match pass {
            Some(_) => facts_of_a_pass(drill, &settings.conventions).len(),
            None => self.rounds as usize,
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut dealer = Dealer::new(drill, level, &settings, seed, steering);
        if let Some(path) = &self.audio {
            super::output::refuse_own_files(path, &invocation.data_dirs)?;
            let think = millis(settings.targets(drill).ms(level).into());
            return super::tape::record(
                drill,
                (0..count).map(|_| dealer.deal(&[])),
                think,
                path,
                invocation,
            );
        }
        let mut rounds = (0..count).filter_map(|_| drill.model_round(&dealer.deal(&[]), level));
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
                    round["guide"] = guide(&deal).iter().map(step_as_json).collect();
                }
                Ok(writeln!(out, "{}", json_line(&round))?)
            })
        })
    }
}

/// What is left of a line beside the number of a round.
const ROUND_WIDTH: usize = PAGE_WIDTH - 5;

fn step_as_json(step: &GuideStep) -> serde_json::Value {
    let question = &step.question;
    json!({"step": question.step.key, "ask": question.ask, "answer": question.reply.model()})
}

fn page(
    drill: &Drill,
    level: Level,
    settings: &Settings,
    rounds: &[(Script, Vec<String>)],
) -> Vec<String> {
    let mut lines = vec![format!("{}, level {level}", drill.full_title())];
    lines.extend(Some(settings.variant(drill).label).filter(|label| !label.is_empty()));
    lines.extend(textwrap::wrap(&settings.task(drill), PAGE_WIDTH).into_iter().map(String::from));
    if rounds.iter().any(|(script, _)| script.steps.len() > 1) {
        lines.push(say!("tutor-worksheet-cover-the-cards"));
    }
    if level.shows_rule() {
        lines.push(String::new());
        lines.extend(as_lines(&(drill.rule)(&settings.conventions).join("\n"), PAGE_WIDTH));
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
        say!("tutor-worksheet-cover-the-steps"),
        String::new(),
    ];
    for (number, steps) in (1..).zip(guides) {
        let mut round = Vec::new();
        let mut in_sight = Vec::new();
        for GuideStep { question, backdrop, .. } in steps {
            let words = [&backdrop.reference, &backdrop.scene.line];
            let words = words.into_iter().flat_map(|words| as_lines(words, ROUND_WIDTH));
            let scene = written(&backdrop.scene.table).into_iter().chain(words).collect_vec();
            round.extend(
                scene.iter().filter(|line| !line.is_empty() && !in_sight.contains(*line)).cloned(),
            );
            round.extend(as_lines(&question.how, ROUND_WIDTH));
            let blank = as_lines(&format!("{} __________", question.ask), ROUND_WIDTH - 2);
            round.extend(blank.iter().map(|line| format!("  {line}")));
            in_sight = scene;
        }
        lines.push(String::new());
        lines.extend(numbered(number, round));
    }
    lines.extend(["".into(), "Answers".into(), "".into()]);
    for (number, steps) in (1..).zip(guides) {
        let answers = steps.iter().map(|step| step.question.reply.model()).join(" / ");
        lines.extend(numbered(
            number,
            textwrap::wrap(&answers, ROUND_WIDTH).into_iter().map(String::from).collect(),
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
            lines.extend(as_lines(&step.scene.line, ROUND_WIDTH));
        }
        let prompt = match step.paper {
            Paper::Asking(prompt) | Paper::OnlyAsking(prompt) => Some(prompt.text()),
            _ => step.question().map(|ask| ask.prompt.clone()),
        };
        lines.extend(prompt.map(|prompt| format!("{} ______________", as_a_label(prompt))));
    }
    lines.into_iter().filter(|line| !line.is_empty()).unique().collect()
}

fn as_a_label(prompt: String) -> String {
    if prompt.ends_with(['?', '.', ':']) { prompt } else { prompt + ":" }
}

fn written(table: &Table) -> Vec<String> {
    match table {
        Table::Row(slots)
        | Table::Deck(slots)
        | Table::Gaps { slots, .. }
        | Table::Clock { slots, .. } => {
            vec![slots.iter().filter_map(face_up).join("  ")]
        }
        Table::Groups(groups) => (groups.iter())
            .map(|group| (&group.title, group.slots.iter().filter_map(face_up).join("  ")))
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(title, cards)| format!("{title}: {cards}"))
            .collect(),
        Table::Spread { cards, .. } => (cards.chunks(13).zip((1..).step_by(13)))
            .map(|(row, first)| format!("{:9}{}", format!("from {first}"), spaced(row)))
            .collect(),
        Table::Speech { speaker, words } => vec![format!("{speaker}: {words}")],
        Table::Sharing { left, right } => vec![say!("tutor-worksheet-sharing", left, right)],
        Table::Bare | Table::Bars(_) | Table::Patter | Table::Grid { .. } => Vec::new(),
    }
}

fn face_up(slot: &Slot) -> Option<String> {
    match slot.face {
        Face::Card(card) => Some(
            format!(
                "{card} {}",
                if slot.caption.starts_with(char::is_numeric) {
                    ""
                } else {
                    slot.caption.lines().next().unwrap_or_default()
                }
            )
            .trim_end()
            .into(),
        ),
        Face::Figure(number) => Some(format!("{} {number}", slot.caption)),
        Face::Number(number) => Some(number.to_string()),
        Face::Blue(number) => number.map(|number| format!("(blue {number})")),
        Face::Place(_) => None,
        Face::Back => slot.caption.parse::<u32>().ok().map(|position| format!("#{position}")),
    }
}
