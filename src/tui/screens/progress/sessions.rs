//! Past sessions, and the rounds of one.

use ratatui::text::{Line, Span};

use super::{Tab, Tabbed, nothing_yet};
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::drill::Round;
use crate::history::SessionRow;
use crate::tricks::Drill;
use crate::tui::event::{Effect, Key};
use crate::tui::reply::Reply;
use crate::tui::screen::{Binding, Context, Screen, View, bind};
use crate::tui::screens::round::RoundView;
use crate::tui::screens::summary::score;
use crate::tui::widgets::{Column, bar, fitted, round_rows, window};

/// Sessions are read this many at a time, as the cursor nears the end.
const PAGE: usize = 40;

#[derive(Default)]
pub struct Sessions {
    rows: Vec<SessionRow>,
    next_page: Reply<Vec<SessionRow>>,
    is_reading: bool,
    is_complete: bool,
    at: usize,
    is_confirming: bool,
}

impl Sessions {
    fn delete(&mut self, _: Key, context: &mut Context) {
        context.effects.push(Effect::DeleteSession(self.rows[self.at].id.clone()));
        // Reading again from here shows what is really stored, should the deletion fail.
        self.rows.truncate(self.at);
        *self = Self { rows: std::mem::take(&mut self.rows), at: self.at, ..Self::default() };
    }

    fn list(&self, view: &View) -> Column {
        let (mut list, theme) = (view.column(), view.theme);
        let heads =
            format!("  {:19}{:width$}level  right", "ended", "drill", width = view.width - 51);
        list.push(Span::styled(heads, theme.dim));
        for at in window(self.at, self.rows.len(), view.height - 3) {
            let SessionRow { ended, drill, level, rounds, correct, ms, .. } = &self.rows[at];
            let style = if correct * 10 >= rounds * 9 { theme.good } else { theme.accent };
            let spans = vec![
                Span::styled(format!("{:19}", ended.format("%e %b %Y %H:%M")), theme.dim),
                Span::raw(format!(
                    "{}  {level}  ",
                    fitted(&Drill::title_of(drill), view.width - 49)
                )),
                Span::styled(bar((*correct).into(), (*rounds).into(), 6), style),
                Span::raw(format!("{:>8}", format!("{correct}/{rounds}"))),
                Span::styled(format!("{:>9}", duration(ms.unsigned_abs())), theme.dim),
            ];
            list.row(at == self.at, spans);
        }
        if let Some(row) = self.rows.get(self.at).filter(|_| self.is_confirming) {
            let rounds = counted(row.rounds as usize, "round");
            let question = format!(" Delete this session and its {rounds} for good? ");
            list.gap().say(&question, theme.alarm);
        }
        list
    }
}

impl Tabbed for Sessions {
    const TAB: Tab = Tab::Sessions;

    fn is_asking(&self) -> bool {
        self.is_confirming
    }

    fn own_keys(&self) -> Vec<Binding<Self>> {
        if self.is_confirming {
            return vec![
                bind(&[Key::Char('y')], ("y", "delete"), Self::delete),
                bind(&[Key::Char('n'), Key::Esc], ("n", "keep"), |this, _, _| {
                    this.is_confirming = false
                }),
            ];
        }
        let mut keys = vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, this.rows.len());
            }),
            Binding::enter("rounds", |this, _, context| {
                let row = this.rows[this.at].clone();
                context.open(PastSession { row, rounds: Reply::default(), at: 0 });
            }),
            bind(&[Key::Char('d'), Key::Delete], ("d", "delete"), |this, _, _| {
                this.is_confirming = true
            }),
        ];
        keys.retain(|_| self.at < self.rows.len());
        keys
    }

    fn tick(&mut self, context: &mut Context) {
        if self.is_reading && self.next_page.has_come() {
            let page = self.next_page.get().cloned().unwrap_or_default();
            (self.is_reading, self.is_complete) = (false, page.len() < PAGE);
            self.rows.extend(page);
            self.at = self.at.min(self.rows.len().saturating_sub(1));
        }
        if !self.is_reading && !self.is_complete && self.at + PAGE / 2 >= self.rows.len() {
            let last = self.rows.last().cloned();
            self.next_page.query(context, move |store, _| store.sessions(last.as_ref(), PAGE));
            self.is_reading = true;
        }
    }

    fn body(&self, view: &View) -> Column {
        if !self.rows.is_empty() {
            return self.list(view);
        }
        view.column().once(&self.next_page, |_, body| {
            nothing_yet("Every session will be listed here, down to the single round.", body);
        })
    }
}

struct PastSession {
    row: SessionRow,
    rounds: Reply<Vec<Round>>,
    at: usize,
}

impl PastSession {
    fn rounds(&self) -> &[Round] {
        self.rounds.get().map_or(&[], Vec::as_slice)
    }
}

impl Screen for PastSession {
    fn title(&self) -> String {
        Drill::title_of(&self.row.drill)
    }

    fn status(&self, view: &View) -> Line<'static> {
        let ended = self.row.ended.format("%-d %b %Y, %H:%M");
        Line::styled(format!("level {} · {ended}", self.row.level), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "round"), |this, key, _| {
                this.at = key.moved(this.at, this.rounds().len());
            }),
            bind(&[Key::Enter, Key::Right], ("enter", "look"), |this, _, context| {
                if let Some(round) = this.rounds().get(this.at) {
                    context.open(RoundView::new(round));
                }
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn shown(&mut self, context: &mut Context) {
        let id = self.row.id.clone();
        self.rounds.query(context, move |store, _| store.session_rounds(&id));
    }

    fn body(&self, view: &View) -> Column {
        view.column().once(&self.rounds, |rounds, body| {
            let drill = Drill::find(&self.row.drill).zip(rounds.last());
            let target = drill.map(|(drill, round)| view.settings.targets(drill).ms(round.level));
            body.append(score(rounds, target, view)).gap();
            round_rows(rounds, self.at, view.height.saturating_sub(body.height()), body);
        })
    }
}
