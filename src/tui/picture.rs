//! One whole frame, as rows of text. Most rows stay the same from frame to frame, and comparing
//! them costs far less than laying them out in cells.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::base::text::ascii_for;

pub struct Picture {
    window: Size,
    /// The middle of the window, where the rows lie.
    area: Rect,
    rows: Vec<Rc<Line<'static>>>,
    ascii: bool,
}

impl Picture {
    pub fn new(window: Size, width: u16, mut rows: Vec<Rc<Line<'static>>>, ascii: bool) -> Self {
        rows.truncate(window.height.into());
        let (width, height) = (width.min(window.width), rows.len() as u16);
        let area =
            Rect::new((window.width - width) / 2, (window.height - height) / 2, width, height);
        Self { window, area, rows, ascii }
    }

    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        (self.window, self.area, self.ascii) == (other.window, other.area, other.ascii)
    }

    /// The cells of each row that differs from an earlier picture, as they were and as they are.
    pub fn changes_from(&self, earlier: Option<&Self>) -> impl Iterator<Item = (Buffer, Buffer)> {
        let rows = self.rows.iter().enumerate().zip(self.area.rows());
        rows.filter_map(move |((at, row), area)| {
            let was = earlier.and_then(|earlier| earlier.rows.get(at));
            (was != Some(row)).then(|| (self.cells(was, area), self.cells(Some(row), area)))
        })
    }

    fn cells(&self, row: Option<&Rc<Line>>, area: Rect) -> Buffer {
        let mut cells = Buffer::empty(area);
        row.map(Rc::as_ref).render(area, &mut cells);
        for cell in cells.content.iter_mut().filter(|cell| self.ascii && !cell.symbol().is_ascii())
        {
            let plain = cell.symbol().chars().next().map_or(' ', ascii_for);
            cell.set_char(plain);
        }
        cells
    }

    #[cfg(test)]
    pub fn whole(&self) -> Buffer {
        let mut whole = Buffer::empty(Rect::new(0, 0, self.window.width, self.window.height));
        for (_, row) in self.changes_from(None) {
            row.area.positions().for_each(|at| whole[at] = row[at].clone());
        }
        whole
    }
}
