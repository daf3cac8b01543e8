//! Draws the screen in front, in its frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::App;
use crate::history::HistoryError;
use crate::tui::context::Context;
use crate::tui::cursor::{self, Cursor};
use crate::tui::frame::{self, Banner, Frame};
use crate::tui::theme::Theme;
use crate::tui::view::View;

impl App {
    pub(in crate::tui) fn draw(&self, buffer: &mut Buffer) -> Cursor {
        let view = self.view();
        let start = match self.front() {
            Some(screen) if frame::fits(self.size) => Frame {
                page: screen.page(&view),
                scroll: self.scroll,
                banner: self.banner(),
                is_public: screen.faces_the_audience(),
                chosen: self.in_footer,
            }
            .draw(&view, buffer),
            _ => {
                frame::too_small(buffer);
                Position::ORIGIN
            }
        };
        if view.theme.ascii {
            frame::make_ascii(buffer);
        }
        cursor::take(buffer, start)
    }

    fn banner(&self) -> Option<Banner> {
        let not_saving = |error: &HistoryError| {
            let hope = if error.is_lasting() { "" } else { " Retrying." };
            format!("Rounds are not being saved: {}.{hope}", error.brief())
        };
        self.not_saving.values().next().map(not_saving).map(Banner::Alarm).or(self.notice.clone())
    }

    pub(super) fn view(&self) -> View<'_> {
        let Context { settings, others, now, .. } = &self.context;
        let (width, height) = frame::body_size(self.size);
        let unanswered = self.screens.last().and_then(|front| front.unanswered.as_deref());
        View {
            settings,
            others,
            theme: Theme::new(settings, self.colours, self.needs_ascii),
            now: *now,
            width,
            height,
            unanswered,
        }
    }
}
