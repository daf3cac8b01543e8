//! Reads a damaged SQLite file a page at a time, where SQLite itself would stop at the first fault.
//! The layout is that of <https://www.sqlite.org/fileformat.html>.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::RangeInclusive;
use std::path::Path;

use rusqlite::types::ValueRef;

const USUAL_PAGE_SIZE: usize = 4096;
const INDEX_BRANCH: u8 = 2;
const TABLE_BRANCH: u8 = 5;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;
/// No round is longer than this, so a longer row is damage.
const LONGEST_ROW: usize = 4_000_000;

/// A damaged SQLite file, read a page at a time without SQLite's help.
pub(super) struct DatabasePages {
    file: File,
    page_size: usize,
    count: u32,
    /// Pages that hold only what was deleted or moved.
    freed: HashSet<u32>,
}

/// One page of such a file, with the rows that can be made out on it.
pub(super) struct DatabasePage {
    pub bytes: Vec<u8>,
    pub is_freed: bool,
    /// The rows of a table or an index, for [`columns`]. `None` if the page's layout is broken.
    pub rows: Option<Vec<Vec<u8>>>,
}

fn number_at(bytes: &[u8], at: usize, width: usize) -> Option<u32> {
    let digits = bytes.get(at..at + width)?;
    Some(digits.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

/// Takes one of SQLite's variable-length numbers off the front.
fn take_varint(bytes: &mut &[u8]) -> Option<usize> {
    let mut number = 0_u64;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return usize::try_from(number).ok();
        }
    }
    None
}

/// A row's values, if it holds only the kinds that a history stores.
pub(super) fn columns(row: &[u8]) -> Option<Vec<ValueRef<'_>>> {
    let mut rest = row;
    let header_length = take_varint(&mut rest)?;
    let mut kinds = row.get(row.len() - rest.len()..header_length)?;
    let mut body = &row[header_length..];
    let mut values = Vec::new();
    while !kinds.is_empty() {
        values.push(match take_varint(&mut kinds)? {
            0 => ValueRef::Null,
            kind @ 1..=6 => {
                let digits = body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?;
                let sign = if digits[0] >= 0x80 { -1 } else { 0 };
                let number = digits.iter().fold(sign, |sum, &byte| sum << 8 | i64::from(byte));
                ValueRef::Integer(number)
            }
            8 => ValueRef::Integer(0),
            9 => ValueRef::Integer(1),
            kind @ 13.. if kind % 2 == 1 => ValueRef::Text(body.split_off(..(kind - 13) / 2)?),
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

/// Where each cell of a page starts.
fn cell_starts(page: &[u8]) -> Option<Vec<usize>> {
    let header_length = match *page.first()? {
        INDEX_BRANCH | TABLE_BRANCH => 12,
        INDEX_LEAF | TABLE_LEAF => 8,
        _ => return None,
    };
    let count = number_at(page, 3, 2)? as usize;
    let first_possible = header_length + 2 * count;
    let start_of = |cell: usize| {
        let start = number_at(page, header_length + 2 * cell, 2)? as usize;
        (first_possible..page.len()).contains(&start).then_some(start)
    };
    (0..count).map(start_of).collect()
}

impl DatabasePages {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        let mut header = Vec::new();
        (&file).take(100).read_to_end(&mut header)?;
        let stated_size = number_at(&header, 16, 2).unwrap_or(0) as usize;
        let has_header = header.starts_with(b"SQLite format 3\0")
            && stated_size >= 512
            && stated_size.is_power_of_two();
        let page_size = if has_header { stated_size } else { USUAL_PAGE_SIZE };
        let count = length.div_ceil(page_size as u64) as u32;
        let mut pages = Self { file, page_size, count, freed: HashSet::new() };
        let listed = if has_header { pages.list_of_freed(&header) } else { None };
        pages.freed = match listed {
            Some(freed) => freed,
            None => pages.orphans()?,
        };
        Ok(pages)
    }

    /// The first page is left out, since it holds only the schema.
    pub fn numbers(&self) -> RangeInclusive<u32> {
        2..=self.count
    }

    pub fn read(&mut self, number: u32) -> io::Result<DatabasePage> {
        let bytes = self.bytes(number)?;
        let rows = match cell_starts(&bytes) {
            Some(starts) => starts.into_iter().map(|start| self.row(&bytes, start)).collect(),
            None => None,
        };
        Ok(DatabasePage { is_freed: self.freed.contains(&number), rows, bytes })
    }

    fn bytes(&mut self, number: u32) -> io::Result<Vec<u8>> {
        let start = u64::from(number.saturating_sub(1)) * self.page_size as u64;
        self.file.seek(SeekFrom::Start(start))?;
        let mut bytes = Vec::with_capacity(self.page_size);
        (&self.file).take(self.page_size as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// SQLite's own list of freed pages, unless it is broken.
    fn list_of_freed(&mut self, header: &[u8]) -> Option<HashSet<u32>> {
        let mut freed = HashSet::new();
        let mut next = number_at(header, 32, 4)?;
        while next != 0 && freed.insert(next) {
            let list = self.bytes(next).ok()?;
            for entry in 0..number_at(&list, 4, 4)? as usize {
                freed.insert(number_at(&list, 8 + 4 * entry, 4)?);
            }
            next = number_at(&list, 0, 4)?;
        }
        (freed.len() == number_at(header, 36, 4)? as usize).then_some(freed)
    }

    /// The pages that no branch leads to. The first few are roots, and need none.
    fn orphans(&mut self) -> io::Result<HashSet<u32>> {
        const LAST_ROOT: u32 = 6;
        let mut orphans: HashSet<u32> = (LAST_ROOT + 1..=self.count).collect();
        for number in self.numbers() {
            let page = self.bytes(number)?;
            if !matches!(page.first(), Some(&INDEX_BRANCH | &TABLE_BRANCH)) {
                continue;
            }
            const LAST_CHILD: usize = 8;
            for at in cell_starts(&page).into_iter().flatten().chain([LAST_CHILD]) {
                orphans.remove(&number_at(&page, at, 4).unwrap_or(0));
            }
        }
        Ok(orphans)
    }

    /// The row in a cell, with whatever of it lies on further pages.
    fn row(&mut self, page: &[u8], start: usize) -> Option<Vec<u8>> {
        let mut cell = match page[0] {
            TABLE_BRANCH => return Some(Vec::new()),
            INDEX_BRANCH => page.get(start + 4..)?,
            _ => &page[start..],
        };
        let length = take_varint(&mut cell).filter(|&length| length <= LONGEST_ROW)?;
        let most_here = if page[0] == TABLE_LEAF {
            let _row_number = take_varint(&mut cell)?;
            self.page_size - 35
        } else {
            (self.page_size - 12) * 64 / 255 - 23
        };
        if length <= most_here {
            return Some(cell.get(..length)?.to_vec());
        }
        let least_here = (self.page_size - 12) * 32 / 255 - 23;
        let remainder = least_here + (length - least_here) % (self.page_size - 4);
        let here = if remainder <= most_here { remainder } else { least_here };
        let mut row = cell.get(..here)?.to_vec();
        let mut next = number_at(cell, here, 4)?;
        while row.len() < length && next != 0 {
            let further = self.bytes(next).ok()?;
            next = number_at(&further, 0, 4).unwrap_or(0);
            row.extend(further.iter().skip(4));
        }
        row.truncate(length);
        Some(row)
    }
}
