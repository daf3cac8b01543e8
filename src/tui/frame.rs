//! What surrounds every screen: the header, the banner and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::cursor::IN_FOCUS;
use super::offer::KeyLabel;
use super::theme::Theme;
use super::view::View;
use super::widgets::cut_off::note_if_cut_off;
use super::widgets::{Column, fitted, safe};
use crate::base::text::ascii_for;

/// What a screen puts in the frame.
pub struct Page {
    pub title: String,
    pub status: Column,
    pub body: Column,
    pub hints: Vec<KeyLabel>,
}

pub const SMALLEST: Size = Size { width: 80, height: 24 };
const LARGEST: Size = Size { width: 132, height: 44 };

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// The columns and rows left for a screen's body.
pub fn body_size(size: Size) -> (usize, usize) {
    let width = size.width.clamp(SMALLEST.width, LARGEST.width);
    let height = size.height.clamp(SMALLEST.height, LARGEST.height);
    (usize::from(width - 2), usize::from(height - 4))
}

/// A line of news or alarm above the footer.
#[derive(Clone)]
pub enum Banner {
    Alarm(String),
    News(String),
}

/// A screen's page, with all that is drawn round it.
pub struct Frame {
    pub page: Page,
    pub scroll: usize,
    pub banner: Option<Banner>,
    /// An audience is shown no notices and no profile.
    pub is_public: bool,
    /// The entry of the footer that the arrows have reached.
    pub chosen: Option<usize>,
}

impl Frame {
    /// Returns where the body starts.
    pub fn draw(self, view: &View, buffer: &mut Buffer) -> Position {
        let Page { title, status, body, mut hints } = self.page;
        let theme = view.theme;
        let area = buffer.area.centered(Length(view.width as u16), Length(view.height as u16 + 4));
        let [header, _, middle, mut notice, foot] =
            Layout::vertical([Length(1), Length(1), Fill(1), Length(1), Length(1)]).areas(area);
        let [left, right] =
            Layout::horizontal([Fill(1), Length(status.width as u16)]).spacing(1).areas(header);
        note_if_cut_off(&Line::raw(&title), left.width.into());
        Span::styled(fitted(&title, left.width.into()), theme.heading).render(left, buffer);
        status.render(right, buffer);
        if !view.others.is_empty() && !self.is_public {
            let name = safe(format!("  ● {}", view.settings.profile.name), theme.strong);
            notice.width -= name.width().min(notice.width.into()) as u16;
            name.right_aligned().render(Rect { width: area.width, ..notice }, buffer);
        }

        let hidden = body.height().saturating_sub(view.height);
        let scroll = self.scroll.min(hidden);
        body.render_scrolled(scroll, middle, buffer);
        match self.banner {
            _ if self.is_public => Line::default(),
            Some(Banner::News(words)) => safe(words, theme.good.bold()),
            Some(Banner::Alarm(words)) => {
                Line::styled(fitted(&format!(" {words}"), notice.width.into()), theme.alarm)
            }
            None if scroll < hidden => Line::styled("↓ more", theme.accent).right_aligned(),
            None => Line::default(),
        }
        .render(notice, buffer);
        let are_arrows_taken = hints.iter().any(|&(keys, _)| keys == "↑↓");
        if hidden > 0 && self.chosen.is_none() && !are_arrows_taken {
            hints.insert(0, ("↑↓", "scroll"));
        }
        let footer = footer(&hints, self.chosen, theme, view.width);
        note_if_cut_off(&footer, view.width);
        footer.render(foot, buffer);
        middle.as_position()
    }
}

fn footer(hints: &[KeyLabel], chosen: Option<usize>, theme: Theme, width: usize) -> Line<'static> {
    let joined = |gap: &'static str| {
        let spans = hints.iter().enumerate().flat_map(|(at, &(key, does))| {
            let (key_style, style) = if chosen == Some(at) {
                (theme.selected.add_modifier(IN_FOCUS), theme.selected)
            } else {
                (theme.heading, theme.dim)
            };
            [
                Span::styled(gap, theme.dim),
                Span::styled(key, key_style),
                Span::styled(format!(" {does}"), style),
            ]
        });
        spans.skip(1).collect::<Line>()
    };
    Some(joined(" · ")).filter(|line| line.width() <= width).unwrap_or_else(|| joined("  "))
}

pub fn too_small(buffer: &mut Buffer) {
    let window = buffer.area;
    let words = format!(
        "Window too small.\nPaused.\ncardwit needs {}×{},\nand this is {}×{}.\nCtrl-C quits.",
        SMALLEST.width, SMALLEST.height, window.width, window.height
    );
    let text = Text::from(textwrap::fill(&words, usize::from(window.width).max(1))).centered();
    let area = window.centered_vertically(Length(text.height() as u16));
    text.render(area, buffer);
}

pub fn make_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        // The classic Windows console lacks symbols, but shows the letters of a name.
        if cfg!(windows) && cell.symbol().starts_with(char::is_alphabetic) {
            continue;
        }
        let plain = cell.symbol().chars().next().map_or(' ', ascii_for);
        cell.set_char(plain);
    }
}
