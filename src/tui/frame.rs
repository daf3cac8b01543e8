//! What surrounds every screen: the header, the banner and the footer.

use std::rc::Rc;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::picture::Picture;
use super::screen::{Hint, Page, View};
use super::theme::Theme;
use super::widgets::fitted;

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
    pub fn draw(self, view: &View, window: Size) -> Picture {
        let (Page { title, status, body, mut hints }, theme) = (self.page, view.theme);
        let room = view.width.saturating_sub(status.width() + 1);
        let mut header = Line::from(Span::styled(fitted(&title, room) + " ", theme.heading));
        header.extend(status.spans.into_iter().map(|span| span.patch_style(status.style)));
        let hidden = body.height().saturating_sub(view.height);
        let scroll = self.scroll.min(hidden);
        let mut rows = vec![Rc::new(header), Rc::default()];
        rows.extend(body.into_lines().skip(scroll));
        rows.resize(view.height + 2, Rc::default());
        let notice = match self.banner {
            Some(words) => Line::styled(fitted(&format!(" {words}"), view.width), theme.alarm),
            None if scroll < hidden => Line::styled("↓ more", theme.accent).right_aligned(),
            None => Line::default(),
        };
        if hidden > 0 {
            hints.insert(0, ("↑↓", "scroll"));
        }
        rows.extend([notice, footer(&hints, theme, view.width)].map(Rc::new));
        Picture::new(window, view.width as u16, rows, view.settings.ascii)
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

pub fn too_small(window: Size, ascii: bool) -> Picture {
    let words = format!(
        "Window too small.\nPaused.\ncardwit needs {}×{},\nand this is {}×{}.\nCtrl-C quits.",
        SMALLEST.width, SMALLEST.height, window.width, window.height
    );
    let lines = textwrap::wrap(&words, usize::from(window.width).max(1));
    let rows = lines.iter().map(|line| Rc::new(Line::raw(line.to_string()).centered()));
    Picture::new(window, window.width, rows.collect(), ascii)
}
