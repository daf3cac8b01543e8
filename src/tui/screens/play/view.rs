//! How a round in play looks.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::Play;
use crate::base::figures::seconds;
use crate::base::text::{capitalized, spaced};
use crate::cards::{Table, read_cards};
use crate::drill::terms::MEMORIZE;
use crate::drill::{Ask, Step};
use crate::session::Stage;
use crate::settings::Length;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Spacing, chips, felt, review, table_room};

const ANSWER_WIDTH: usize = 24;
const TIMER_WIDTH: usize = 40;

impl Play {
    pub(super) fn scoreboard(&self, view: &View) -> Line<'static> {
        let session = &self.session;
        let theme = view.theme;
        let spec = &session.spec;
        let rounds = session.rounds();
        let right = rounds.iter().filter(|round| round.correct).count();
        let number = rounds.len() + usize::from(session.step().is_some());
        let place = match (spec.length, session.sprint_left(view.now)) {
            (Length::Rounds(of), _) if spec.retry => format!("retry {number}/{of}"),
            (Length::Rounds(of), _) => format!("round {number}/{of}"),
            (_, Some(left)) if !view.settings.hide_clock => {
                format!("{} s left", left.as_millis().div_ceil(1000))
            }
            _ => format!("round {number}"),
        };
        let mut line = Line::from(vec![
            Span::styled(format!("level {} · {place} · ", spec.level), theme.dim),
            Span::styled(format!("✓ {right}  "), theme.good),
            Span::styled(format!("✗ {}", rounds.len() - right), theme.bad),
        ]);
        if let Some(place) = &self.in_act {
            line = Span::styled(format!("level {} · {place}", spec.level), theme.dim).into();
        }
        if !view.settings.hide_clock {
            let shown = session.step().map(|_| session.clock_ms(view.now));
            let clock = seconds(shown.or(rounds.last().map(|round| round.ms)));
            line.extend([
                Span::styled(" ·", theme.dim),
                Span::styled(format!("{clock:>7}"), theme.strong),
            ]);
        }
        line
    }

    pub(super) fn table_and_words(&self, view: &View) -> Column {
        let above_the_foot = &View { height: view.height - 1, ..*view };
        let mut body = match (self.session.stage(), self.session.step()) {
            _ if self.session.is_paused() => self.interlude(above_the_foot),
            (Stage::Explaining(miss), _) => {
                let mut notes =
                    self.setup.drill.reminders(&miss.solution.table, &view.settings.aids);
                if !miss.cards_to_hold.is_empty() {
                    notes = vec![view.settings.aids.way_to_hold(&miss.cards_to_hold)];
                }
                review(miss, &miss.solution.table, &notes, above_the_foot)
            }
            (_, Some(step)) => self.scene(step, above_the_foot),
            _ => view.column(),
        };
        body.pad_to(view.height - 1).append(self.foot(view));
        body
    }

    /// The last verdict and, where there is room beside it, the convention in force.
    fn foot(&self, view: &View) -> Column {
        let mut using = view.column();
        let theme = view.theme;
        // The name of a performer's own version may spell out its hidden cards.
        let variant = (self.setup.drill.variant)(self.setup.conventions_in_force(view.settings));
        using.say(
            if variant.levels.is_some() { "using your own cards" } else { &variant.label },
            theme.dim,
        );
        let using = using.shrunk();
        let mut verdict = view.column();
        if let Some(round) = self.session.rounds().last()
            && self.session.step().is_some()
        {
            let time = if view.settings.hide_clock { "".into() } else { seconds(round.ms) };
            verdict.push(vec![
                theme.mark(round.correct),
                Span::raw(format!(" last round {time}")),
                Span::styled(
                    if self.session.is_in_a_test() { " · the test" } else { "" },
                    theme.dim,
                ),
            ]);
        }
        if self.session.is_in_a_test() && self.in_act.is_none() && verdict.height() == 0 {
            verdict.push(Span::styled(say!("tutor-in-the-test"), theme.dim));
        }
        let mut verdict = verdict.shrunk();
        let room = view.width.saturating_sub(using.width + 1);
        if verdict.width > room {
            return verdict;
        }
        verdict.width = room;
        verdict.beside(using)
    }

    /// Pause and help, with the cards gone from the screen.
    fn interlude(&self, view: &View) -> Column {
        let drill = self.setup.drill;
        let theme = view.theme;
        let mut words = view.prose();
        let note = match self.session.is_deserted() {
            _ if self.session.would_leaving_miss() => {
                say!("tutor-paused-in-the-test")
            }
            true => {
                say!("tutor-paused-by-itself")
            }
            false => say!("tutor-paused"),
        };
        if self.wants_help {
            let settings = self.setup.settings(view.settings);
            words.say(&settings.task(drill), theme.strong).gap();
            words.say_all(&(drill.rule)(&settings.conventions), theme.plain);
        }
        let table = Table::speech("Paused", &note);
        let room = view.height.saturating_sub(words.height() + 1).min(table_room(&table, view));
        let mut body = felt(&table, view.width, room, theme);
        body.gap().centre(words.shrunk());
        body
    }

    fn scene(&self, step: &Step, view: &View) -> Column {
        let mut words = view.column();
        let theme = view.theme;
        let mut line = view.prose();
        let said = match self.session.unspoken() {
            Some(speech) => capitalized(&speech.written()),
            None if self.session.is_listening() => "♪ Listen".into(),
            None => step.scene.line.clone(),
        };
        line.say(&said, theme.strong);
        words.push(self.timer(step, view));
        if !said.is_empty() || step.speech().is_some() {
            words.centre(line.shrunk()).gap();
        }
        if let Some(ask) = step.question() {
            words.append(self.answer_line(ask, view));
        }
        let mut notes = self.setup.drill.reminders(&step.scene.table, &view.settings.aids);
        if let Table::Row(slots) = &step.scene.table
            && step.phase == MEMORIZE
            && !step.aid.is_empty()
        {
            let cards = slots.iter().filter_map(|slot| slot.face.card()).collect_vec();
            notes.push(view.settings.aids.way_to_hold(&cards));
        }
        if !step.cards_to_hold.is_empty() && self.setup.crib.is_none() {
            notes.push(view.settings.aids.way_to_hold(&step.cards_to_hold));
        }
        let mut aid = view.prose();
        if let Some((_, hint)) = &self.hint {
            aid.hang(
                Span::styled("Hint: ", theme.heading),
                &hint.words.replace('\n', " "),
                theme.accent,
            );
            if step.aid.is_empty() {
                aid.passage(&hint.reference, theme.plain, Spacing::Close);
            }
        }
        aid.say_all(&notes, theme.accent);
        match self.setup.crib.as_ref().filter(|_| step.question().is_some()) {
            Some(crib) => aid.passage(crib, theme.plain, Spacing::Close),
            None => aid.say_all(&step.aid, theme.plain),
        };
        if aid.height() > 0 {
            let is_roomy = words.height() + aid.height() + 9 < view.height;
            words.pad_to(words.height() + usize::from(is_roomy)).centre(aid.shrunk());
        }
        let table = &match step.table_after(self.session.elapsed(view.now)) {
            // The line follows the round's number, so it tells nothing of the deal.
            Table::Patter => Table::speech(
                &say!("tutor-patter"),
                &self.setup.drill.patter(&view.settings.conventions, self.session.rounds().len()),
            ),
            table => table.clone(),
        };
        let room = view.height.saturating_sub(words.height()).min(table_room(table, view));
        let mut body = felt(table, view.width, room, theme);
        body.append(words);
        body
    }

    /// A bar that runs down to the step's limit.
    fn timer(&self, step: &Step, view: &View) -> Line<'static> {
        if view.settings.hide_clock {
            return Line::default();
        }
        let Some(limit) = step.limit() else { return Line::default() };
        let left = limit.saturating_sub(self.session.elapsed(view.now));
        let cells = (left.div_duration_f32(limit) * TIMER_WIDTH as f32).ceil() as usize;
        Line::from(vec![
            Span::raw(" ".repeat((view.width - TIMER_WIDTH) / 2)),
            Span::styled("━".repeat(cells), view.theme.accent),
            Span::styled("─".repeat(TIMER_WIDTH.saturating_sub(cells)), view.theme.dim),
        ])
    }

    /// The prompt with what is typed, and under it the hint or the cards as they are read.
    fn answer_line(&self, ask: &Ask, view: &View) -> Column {
        let mut lines = view.column();
        let theme = view.theme;
        let prompt_width = ask.prompt.chars().count() + 3;
        let margin = view.width.saturating_sub(prompt_width + ANSWER_WIDTH / 2) / 2;
        let prompt = [
            Span::styled(format!("{:margin$}{}", "", ask.prompt), theme.heading),
            Span::styled(" › ", theme.heading),
        ];
        let room = view.width.saturating_sub(margin + prompt_width);
        lines.push(prompt.into_iter().chain(self.answer.spans(room, theme)).collect_vec());
        if let Some(complaint) = &self.complaint {
            let mut words = view.prose();
            words.say(complaint, theme.bad);
            lines.centre(words.shrunk());
        } else {
            let indent = Span::raw(" ".repeat(margin + prompt_width));
            lines.push(
                [vec![indent], chips(&echo(self.answer.text()), theme.plain, theme)].concat(),
            );
        }
        lines
    }
}

/// The cards in the longest start of the text that can be read.
fn echo(typed: &str) -> String {
    let ends = typed.char_indices().map(|(at, c)| at + c.len_utf8()).rev().take(20);
    ends.into_iter().find_map(|end| read_cards(&typed[..end]).ok()).map(spaced).unwrap_or_default()
}
