//! The list of past sessions.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::past_session::PastSession;
use super::{Progress, nothing_yet};
use crate::base::figures::duration;
use crate::history::{SessionRow, Unwanted};
use crate::queries::Query;
use crate::tricks::Drill;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, safe};

/// Sessions are read this many at a time, as the cursor nears the end.
const PAGE: usize = 40;

/// The state of the view of sessions.
#[derive(Default)]
pub struct Sessions {
    rows: Option<Vec<SessionRow>>,
    is_reading: bool,
    is_complete: bool,
    at: usize,
    pub is_confirming: bool,
}

impl Sessions {
    fn rows(&self) -> &[SessionRow] {
        self.rows.as_deref().unwrap_or_default()
    }

    /// Reads again from the cursor on, which shows what is really stored there.
    pub fn read_again(&mut self, context: &mut Context) {
        if !self.is_reading {
            self.rows.iter_mut().for_each(|rows| rows.truncate(self.at));
            self.rows.take_if(|rows| rows.is_empty());
            self.is_complete = false;
            self.read_on(context);
        }
    }

    fn read_on(&mut self, context: &mut Context) {
        if !self.is_reading && !self.is_complete && self.at + PAGE / 2 >= self.rows().len() {
            context.ask(Query::Sessions { after: self.rows().last().cloned(), count: PAGE });
            self.is_reading = true;
        }
    }

    pub fn take(&mut self, page: Vec<SessionRow>, context: &mut Context) {
        self.is_reading = false;
        self.is_complete = page.len() < PAGE;
        self.rows.get_or_insert_default().extend(page);
        self.at = self.at.min(self.rows().len().saturating_sub(1));
        self.read_on(context);
    }

    pub fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let row = |SessionRow { ended, drill, level, rounds, correct, ms, .. }: &SessionRow| {
            let style = if correct * 10 >= rounds * 9 { theme.good } else { theme.accent };
            vec![
                safe(ended.format("%e %b %y %H:%M"), theme.dim),
                safe(Drill::title_of(drill), theme.plain),
                Line::raw(level.to_string()).centered(),
                safe(format!("{correct} of {rounds}"), style).right_aligned(),
                safe(duration(ms.unsigned_abs()), theme.dim).right_aligned(),
            ]
        };
        view.once(&self.rows, |rows, body| {
            if rows.is_empty() {
                return nothing_yet(&say!("findings-empty-sessions"), body);
            }
            let widths = [Length(15), Fill(1), Length(5), Length(8), Length(6)];
            let listing = Listing::new(widths, rows.iter().map(row)).headed([
                say!("findings-head-ended"),
                say!("findings-head-drill"),
                say!("findings-head-level"),
                say!("findings-head-right"),
            ]);
            body.table_within(listing.choosing(self.at), view.height - 2);
            if let Some(row) = rows.get(self.at).filter(|_| self.is_confirming) {
                let question = say!("findings-delete-session", rounds = row.rounds);
                body.gap().say(&format!(" {question} "), theme.alarm);
            }
        })
    }
}

pub fn keys(Progress { sessions, .. }: &Progress) -> Vec<Binding<Progress>> {
    if sessions.at >= sessions.rows().len() {
        return Vec::new();
    }
    vec![
        bind(Key::VERTICAL, ("↑↓", "move"), |Progress { sessions, .. }, key, context| {
            sessions.at = key.moved(sessions.at, sessions.rows().len());
            sessions.read_on(context);
        }),
        Binding::enter("rounds", |Progress { sessions, .. }, _, context| {
            context.open(PastSession::new(sessions.rows()[sessions.at].clone()))
        }),
        bind(&[Key::Char('d'), Key::Delete], ("d", "delete"), |this, _, _| {
            this.sessions.is_confirming = !this.sessions.is_reading
        }),
    ]
}

pub fn confirming_keys() -> Vec<Binding<Progress>> {
    vec![
        bind(
            &[Key::Char('y')],
            ("y", "delete"),
            |Progress { sessions, is_current, .. }, _, context| {
                context.delete(Unwanted::Session(sessions.rows()[sessions.at].id.clone()));
                sessions.is_confirming = false;
                *is_current = false;
                sessions.read_again(context);
            },
        ),
        bind(&[Key::Char('n'), Key::Esc], ("n", "keep"), |this, _, _| {
            this.sessions.is_confirming = false
        }),
    ]
}
