//! What surrounds every screen: the header, the banner and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::screen::{Hint, Page, View};
use super::theme::Theme;
use super::widgets::fitted;
use crate::text::ascii_for;

pub const SMALLEST: Size = Size { width: 80, height: 24 };
const LARGEST: Size = Size { width: 112, height: 38 };

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// The columns and rows left for a screen's body.
pub fn body_size(size: Size) -> (usize, usize) {
    let width = size.width.clamp(SMALLEST.width, LARGEST.width);
    let height = size.height.clamp(SMALLEST.height, LARGEST.height);
    (usize::from(width - 2), usize::from(height - 4))
}

pub struct Frame {
    pub page: Page,
    pub scroll: usize,
    pub banner: Option<String>,
}

impl Frame {
    pub fn draw(self, view: &View, buffer: &mut Buffer) {
        let Page { title, status, body, mut hints } = self.page;
        let (width, height) = (view.width as u16, view.height as u16);
        let area = buffer.area.centered(Constraint::Length(width), Constraint::Length(height + 4));
        let mut put = |line: Line, row: u16| {
            line.render(Rect { y: area.y + row, height: 1, ..area }, buffer);
        };
        let room = view.width.saturating_sub(status.width() + 1);
        put(status.right_aligned(), 0);
        put(Span::styled(fitted(&title, room), view.theme.heading).into(), 0);
        let hidden = body.height().saturating_sub(view.height);
        let scroll = self.scroll.min(hidden);
        for (line, row) in body.into_lines().skip(scroll).zip(2..height + 2) {
            put(line, row);
        }
        if hidden > 0 {
            hints.insert(0, ("↑↓", "scroll"));
        }
        if let Some(banner) = self.banner {
            let words = fitted(&format!(" {banner}"), view.width);
            put(Span::styled(words, view.theme.alarm).into(), height + 2);
        } else if scroll < hidden {
            put(Line::styled("↓ more", view.theme.accent).right_aligned(), height + 2);
        }
        put(footer(&hints, view.theme, view.width), height + 3);
    }
}

fn footer(hints: &[Hint], theme: Theme, width: usize) -> Line<'static> {
    let joined = |gap: &'static str| {
        let spans = hints.iter().flat_map(|&(key, does)| {
            let does = Span::styled(format!(" {does}"), theme.dim);
            [Span::styled(gap, theme.dim), Span::styled(key, theme.heading), does]
        });
        spans.skip(1).collect::<Line>()
    };
    Some(joined(" · ")).filter(|line| line.width() <= width).unwrap_or_else(|| joined("  "))
}

pub fn draw_too_small(buffer: &mut Buffer) {
    let (area, Size { width, height }) = (buffer.area, SMALLEST);
    let words = format!(
        "Window too small. Paused. cardwit needs {width}×{height}, and this is {}×{}. Ctrl-C quits.",
        area.width, area.height
    );
    let middle = area.centered(Constraint::Max(46), Constraint::Max(8));
    Paragraph::new(words).centered().wrap(Wrap { trim: true }).render(middle, buffer);
}

pub fn make_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let plain = cell.symbol().chars().next().map_or(' ', ascii_for);
        cell.set_char(plain);
    }
}
