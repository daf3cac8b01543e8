//! What the keys do during a round, and while it is paused.

use super::Play;
use crate::drill::{Step, Task};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::miss_walk::MissWalk;

impl Play {
    pub(super) fn keys_in_play(&self) -> Vec<Binding<Self>> {
        let mut keys = match self.session.step().map(|step| &step.task) {
            Some(Task::Ask(_)) => vec![
                Binding::enter("answer", Self::submit),
                bind(&[Key::Tab], ("tab", "give up"), |this, _, cx| this.session.give_up(cx.now)),
            ],
            Some(Task::Hold(_)) => Vec::new(),
            Some(_) => vec![Binding::enter("ready", Self::proceed)],
            None => vec![Binding::enter("go on", Self::proceed)],
        };
        if self.has_guide && self.is_asking() {
            keys.push(bind(&[Key::Down], ("↓", "hint"), Self::take_hint));
        }
        if self.has_guide && self.session.step().is_none() {
            keys.push(bind(
                &[Key::Char('w'), Key::Right],
                ("w", "walk me through it"),
                Self::walk_through,
            ));
        }
        if self.session.can_repeat() {
            let does = if self.session.spec.level.is_performance() {
                "again, as a pause"
            } else {
                "hear again"
            };
            keys.push(bind(&[Key::Up, Key::Ctrl('r')], ("↑", does), |this, _, context| {
                this.session.repeat(context.now)
            }));
        }
        keys.push(bind(&[Key::Esc], ("esc", "pause"), Self::stop));
        keys.extend(self.help_key(("?", "help"), Self::stop));
        keys
    }

    pub(super) fn keys_while_paused(&self) -> Vec<Binding<Self>> {
        let resume = bind(&[Key::Enter, Key::Esc], ("enter", "resume"), Self::resume);
        let stop_here =
            bind(&[Key::Char('s')], ("s", "stop here"), |this: &mut Self, _, context| {
                this.finish(false, context)
            });
        if self.session.would_leaving_miss() {
            let finish_first = bind(
                &[Key::Char('f')],
                ("f", "finish it, then stop"),
                |this: &mut Self, key, context| {
                    this.session.stop_after_this_round();
                    this.resume(key, context);
                },
            );
            let mut keys = vec![resume, finish_first, stop_here, Binding::quit()];
            keys.extend(self.help_key(("", ""), Self::stop));
            return keys;
        }
        let mut keys = vec![resume];
        keys.extend(if self.wants_help {
            self.help_key(("", ""), Self::resume)
        } else {
            self.help_key(("?", "help"), Self::stop)
        });
        keys.extend([stop_here, Binding::quit()]);
        keys
    }

    fn help_key(
        &self,
        label: (&'static str, &'static str),
        run: fn(&mut Self, Key, &mut Context),
    ) -> Option<Binding<Self>> {
        self.offers_the_rule.then(|| bind(&[Key::Char('?')], label, run))
    }

    fn submit(&mut self, _: Key, context: &mut Context) {
        let typed = self.answer.text().trim();
        let typo = if !typed.is_empty() {
            self.session.answer(typed, context.now).err()
        } else if context.enter_bounced() {
            None
        } else {
            // The judge's complaint about nothing at all says what is wanted.
            self.session.step().and_then(Step::question).and_then(|ask| ask.judge.judge("").err())
        };
        if typo.is_some() {
            self.answer.refuse();
        }
        self.complaint = typo.map(|typo| typo.0);
    }

    fn proceed(&mut self, _: Key, context: &mut Context) {
        let ends_late_answer = self.late_key.take().is_some_and(|at| context.is_just_after(at));
        if !context.enter_bounced() && !ends_late_answer {
            self.session.proceed(context.now);
        }
    }

    fn take_hint(&mut self, _: Key, context: &mut Context) {
        let taken = self.hint.as_ref().map_or(0, |(taken, _)| *taken);
        if let Some(hint) = self.session.take_hints(&context.settings.aids).get(taken) {
            self.hint = Some((taken + 1, hint.clone()));
        }
    }

    fn walk_through(&mut self, _: Key, context: &mut Context) {
        if let Some(walk) =
            self.session.rounds().last().and_then(|miss| MissWalk::new(miss, &context.settings))
        {
            context.open(walk);
        }
    }

    pub(super) fn stop(&mut self, key: Key, context: &mut Context) {
        self.wants_help = key == Key::Char('?');
        self.session.pause(context.now);
        context.hush();
    }

    pub(super) fn resume(&mut self, _: Key, context: &mut Context) {
        self.wants_help = false;
        self.session.resume(context.now);
    }
}
