//! All that each trick can say, on real deals, so that a change of wording is a readable diff.
//!
//! Many rounds are dealt, and an excerpt is kept only if it says something new.

use std::collections::HashSet;

use rand::SeedableRng;

use super::*;
use crate::cards::{codes, read_cards};
use crate::drill::{Ask, Deal, Dice, Step};
use crate::script::record::{Said, as_written, listening};
use crate::tricks::{TRICKS, Trick};
use crate::tui::screens::{Printout, lessons_on_paper};
use cardwit_core::scoring::Verdict;

const DEALS_AT_EACH_LEVEL: usize = 5;

struct Transcript {
    trick: &'static Trick,
    lines: Vec<String>,
    heard: HashSet<&'static str>,
}

/// The letters and figures of a text, which stay the same however it is laid out.
fn bare(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

impl Transcript {
    fn is_news(&self, (id, _): &Said) -> bool {
        id.starts_with(self.trick.id) && !self.heard.contains(id)
    }

    /// Notes which of these messages the lines show, and returns whether any was new.
    fn hears(&mut self, said: &[Said], lines: &[String]) -> bool {
        let shown = bare(&lines.concat());
        let news = said.iter().filter(|said| self.is_news(said) && shown.contains(&bare(&said.1)));
        let news = news.map(|(id, _)| *id).collect_vec();
        self.heard.extend(&news);
        !news.is_empty()
    }

    fn excerpt<T>(
        &mut self,
        title: &str,
        make: impl FnOnce() -> T,
        write: impl Fn(T, &mut Printout),
    ) {
        let (made, mut said) = listening(make);
        if !said.iter().any(|said| self.is_news(said)) {
            return;
        }
        let mut paper = Printout::new(&Settings::default());
        paper.heading(title, "-");
        said.extend(listening(|| write(made, &mut paper)).1);
        if self.hears(&said, &paper.lines) {
            self.lines.extend(paper.lines);
        }
    }

    fn words(&mut self, title: &str, make: impl FnOnce() -> Vec<String>) {
        self.excerpt(title, make, |words, paper| words.iter().for_each(|each| paper.passage(each)));
    }

    fn drill(&mut self, drill: &'static Drill, settings: &Settings) {
        let title = drill.info.title;
        self.words(&format!("{title}: the start page and the rule"), || {
            let levels = Level::ALL.map(|level| format!("• {}", settings.about(drill, level)));
            let rule = (drill.rule)(&settings.conventions).join("\n");
            vec![settings.task(drill), levels.join("\n"), rule]
        });
        let dice = &mut Dice::seed_from_u64(SEED);
        for level in Level::ALL {
            let mut other_answers = Vec::new();
            for _ in 0..DEALS_AT_EACH_LEVEL {
                let deal = (drill.deal)(level, &settings.conventions, dice);
                other_answers = self.round(drill, level, &deal, &other_answers, settings);
            }
        }
    }

    /// Returns the round's answers, which make wrong answers for the next.
    fn round(
        &mut self,
        drill: &Drill,
        level: Level,
        deal: &Deal,
        other_answers: &[String],
        settings: &Settings,
    ) -> Vec<String> {
        let title = format!("{}, level {level}", drill.info.title);
        let (script, answers) = drill.model_round(deal, level).unwrap();
        let played = || (drill.script)(&deal.question, level, &answers).unwrap().steps;
        self.excerpt(&title, played, |steps, paper| {
            steps.iter().for_each(|step| show(step, paper))
        });
        let guided = || drill.guide(&deal.question, level, &[], &settings.aids).unwrap_or_default();
        self.excerpt(&format!("{title}, step by step"), guided, |steps, paper| {
            steps.iter().for_each(|step| paper.step(step))
        });
        for ask in script.steps.iter().filter_map(Step::question) {
            for typed in wrong_answers(&ask.judge.solution().reply, other_answers) {
                self.excerpt(
                    &format!("{title}, a miss"),
                    || miss(ask, &typed),
                    |miss, paper| {
                        miss.iter().for_each(|(table, words)| {
                            paper.table(table);
                            paper.passage(words);
                        })
                    },
                );
            }
        }
        answers
    }

    /// Whatever no deal has brought up is given as it is written.
    fn the_rest(&mut self) {
        self.lines
            .push("Said elsewhere, or in rarer cases\n---------------------------------".into());
        for (id, text) in as_written(self.trick.id) {
            if !self.heard.contains(id.as_str()) {
                self.lines.push(text);
            }
        }
    }
}

fn show(step: &Step, paper: &mut Printout) {
    paper.table(&step.scene.table);
    paper.passage(&step.scene.line);
    paper.passage(&step.question().map(|ask| format!("{} ›", ask.prompt)).unwrap_or_default());
    paper.passage(&step.aid.join("\n"));
}

fn miss(ask: &Ask, typed: &str) -> Option<(crate::cards::Table, String)> {
    let Ok(Verdict::Wrong(mistake)) = ask.judge.judge(typed) else { return None };
    let solution = ask.judge.solution_for(typed);
    let verdict = format!("✗ You said {typed}. {}", solution.answer);
    Some((solution.table, [vec![verdict, mistake.why], solution.working].concat().join("\n")))
}

/// The kinds of mistake that people make, and some that they do not.
fn wrong_answers(right: &str, other_answers: &[String]) -> Vec<String> {
    let words = right.split(' ').collect_vec();
    let mut wrong = [other_answers, &["x", "y", "n", "1", "5"].map(String::from)].concat();
    wrong.push(words.iter().rev().join(" "));
    wrong.push(words.iter().cycle().skip(1).take(words.len()).join(" "));
    if let Ok(number) = right.parse::<i64>() {
        wrong.extend([number + 1, number - 1, number * 2, number - 10].map(|n| n.to_string()));
    }
    if let Ok(mut cards) = read_cards(right) {
        cards[0].suit =
            crate::cards::Suit::ALL.into_iter().find(|&suit| suit != cards[0].suit).unwrap();
        wrong.push(codes(&cards));
    }
    wrong
}

fn keep(name: String, lines: &[String]) {
    insta::with_settings!({ prepend_module_to_snapshot => false, snapshot_path => "../../../tests/transcripts", omit_expression => true }, {
        insta::assert_snapshot!(name, lines.join("\n"));
    });
}

fn transcribe(id: &str, other_conventions: &[&str]) {
    let trick = TRICKS.into_iter().find(|trick| trick.id == id).unwrap();
    let mut transcript = Transcript { trick, lines: Vec::new(), heard: HashSet::new() };
    let (lessons, said) = listening(|| lessons_on_paper(trick, &Settings::default()));
    keep(format!("{id}-lessons"), &lessons);
    transcript.hears(&said, &lessons);
    for changes in [""].iter().chain(other_conventions) {
        let settings = Settings::with(changes);
        trick.drills.iter().for_each(|drill| transcript.drill(drill, &settings));
        if let Some(crib) = trick.crib {
            transcript.words("The crib", || vec![crib(&settings.conventions).text()]);
        }
    }
    transcript.the_rest();
    keep(format!("{id}-everything-else"), &transcript.lines);
}

#[test]
fn sidon() {
    transcribe("sidon", &["sidon.cards=planted", "sidon.cards=stack practice.holding=pictures"]);
}

#[test]
fn poker() {
    transcribe("poker", &["poker.order=one-ahead poker.split=parity"]);
}

#[test]
fn blue() {
    transcribe("blue", &[]);
}

#[test]
fn cheney() {
    transcribe("cheney", &["cheney.compare=suit cheney.ace=high cheney.key=fourth"]);
}

#[test]
fn stack() {
    transcribe("stack", &[]);
}
