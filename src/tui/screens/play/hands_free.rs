//! A round played with two keys, on a screen that is read from across the table.

use itertools::Itertools;

use super::Play;
use crate::base::figures::seconds;
use crate::base::text::capitalized;
use crate::cards::{Sound, Speech};
use crate::drill::Task;
use crate::settings::Mode;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, poster};

/// The cards and numbers of an answer or, if it has none, the gist of its words.
fn gist(Speech(sounds): &Speech) -> Vec<String> {
    let figures = sounds
        .iter()
        .filter_map(|sound| match sound {
            Sound::Card(card) => Some(card.to_string()),
            Sound::Number(number) => Some(number.to_string()),
            Sound::Phrase(_) | Sound::Pause(_) => None,
        })
        .collect_vec();
    let phrases = sounds.iter().filter_map(|sound| sound.words()).join(" ").to_uppercase();
    if figures.is_empty() { phrases.split(' ').map(Into::into).collect() } else { figures }
}

impl Play {
    pub(super) fn is_hands_free(&self) -> bool {
        self.session.spec.mode == Mode::Aloud
    }

    /// A pedal bounces, and its second press must not mark the round.
    fn press_pedal(&mut self, context: &mut Context, act: impl FnOnce(&mut Self, &mut Context)) {
        if !self
            .late_key
            .replace(context.now.steady)
            .is_some_and(|last| context.is_just_after(last))
        {
            act(self, context);
        }
    }

    fn mark(&mut self, key: Key, context: &mut Context) {
        self.press_pedal(context, |this, context| {
            this.session.mark(Key::FORWARD.contains(&key), context.now)
        });
    }

    pub(super) fn hands_free_keys(&self) -> Vec<Binding<Self>> {
        let go_on = |this: &mut Self, _, context: &mut Context| {
            this.press_pedal(context, |this, context| this.session.proceed(context.now))
        };
        let again = bind(Key::BACKWARD, ("PgUp/←", "again"), |this: &mut Self, _, context| {
            this.session.repeat(context.now)
        });
        let mut keys = match self.session.step().map(|step| &step.task) {
            _ if self.session.is_paused() => {
                return vec![
                    bind(Key::FORWARD, ("PgDn/enter", "resume"), Self::resume),
                    bind(
                        &[Key::PageUp, Key::Left, Key::Char('s')],
                        ("PgUp/s", "stop here"),
                        |this, _, context| this.finish(false, context),
                    ),
                    Binding::quit(),
                ];
            }
            Some(Task::Mark) => vec![
                bind(Key::FORWARD, ("PgDn/enter", "I was right"), Self::mark),
                bind(Key::BACKWARD, ("PgUp/←", "I was wrong"), Self::mark),
            ],
            Some(Task::Prepare) => {
                vec![bind(Key::FORWARD, ("PgDn/enter", "I have them"), go_on), again]
            }
            _ => vec![bind(Key::FORWARD, ("PgDn/enter", "I have answered"), go_on), again],
        };
        keys.push(bind(&[Key::Esc], ("esc", "pause"), Self::stop));
        keys
    }

    pub(super) fn seen_from_afar(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        let Some(step) = self.session.step() else { return words };
        let word = |word: &str| vec![word.to_owned()];
        let (large, line) = match step.task {
            _ if self.session.is_paused() => (word("PAUSED"), say!("tutor-hands-free-paused")),
            Task::Mark => (
                step.speech().map(gist).unwrap_or_default(),
                "‹ WRONG                    RIGHT ›".into(),
            ),
            Task::Prepare => (word("PULL"), say!("tutor-hands-free-pull")),
            _ if self.session.is_listening() => (word("LISTEN"), String::new()),
            _ if view.settings.hide_clock => (word("GO"), say!("tutor-hands-free-answer")),
            _ => (
                word(seconds(self.session.clock_ms(view.now)).trim_end_matches(" s")),
                say!("tutor-hands-free-answer"),
            ),
        };
        words.say(&line, theme.heading);
        if !self.session.is_paused() {
            let unspoken =
                if matches!(step.task, Task::Mark) { None } else { self.session.unspoken() };
            words.say_all(
                unspoken.map(|speech| capitalized(&speech.written())).as_slice(),
                theme.strong,
            );
            words.say_all(self.complaint.as_slice(), theme.bad);
            if !step.aid.is_empty() {
                words.say(
                    &say!("tutor-hands-free-also-right", answers = step.aid.join(", or ")),
                    theme.plain,
                );
            }
        }
        let mut body = poster(&large, view.width, view.height - words.height().max(2) - 1, theme);
        body.gap().centre(words.shrunk());
        body
    }
}
