//! Reads every answer about a stack's cards, for spaced review.

use std::collections::HashMap;

use rusqlite::params;
use rusqlite::types::ValueRef;

use super::{HistoryError, Store};
use crate::base::time::Moment;
use crate::coach::Memory;
use crate::settings::Settings;
use crate::stats::SeriesKey;
use crate::tricks::stack::Convention;
use crate::tricks::stack::flashcards::Way;

impl Store {
    pub fn memory(&self, settings: &Settings, now: Moment) -> Result<Memory, HistoryError> {
        // The expression is the index's own, word for word, so that SQLite reads it from there.
        let sql = format!(
            "SELECT at, point, CASE WHEN json ->> '$.retry' THEN NULL
                 WHEN drill = 'stack-card' THEN json ->> '$.question.position'
                 ELSE json ->> '$.question.cards[0]' END
             FROM rounds {} WHERE drill IN ('stack-card', 'stack-position')
             AND drill = ? AND variant = ? AND at <= ? ORDER BY at",
            if self.format >= 2 { "INDEXED BY rounds_by_item" } else { "" }
        );
        let convention = Convention::from(&settings.conventions);
        let by_code: HashMap<Vec<u8>, usize> =
            convention.cycle.0.iter().map(|card| card.code().into_bytes()).zip(1..).collect();
        let mut memory = Memory::new(&convention, now.day());
        for way in Way::BOTH {
            let key = SeriesKey::of(way.drill(), settings);
            let targets = settings.targets(way.drill());
            self.rows(&sql, params![key.drill, key.variant, now.micros], |row| {
                let position = match row.get_ref(2)? {
                    ValueRef::Integer(position) => usize::try_from(position).ok(),
                    ValueRef::Text(code) => by_code.get(code).copied(),
                    _ => None,
                };
                let point = super::read::point(row)?;
                position.into_iter().for_each(|position| memory.add(way, position, point, targets));
                Ok(())
            })?;
        }
        Ok(memory)
    }
}
