//! What an invented learner remembers of a stack.

use rand::RngExt;

use super::Retention;
use crate::drill::Dice;
use crate::tricks::stack::flashcards::Way;

const FIRST_HALF_LIFE_DAYS: f64 = 4.0;
/// Even a card that was just seen is missed now and then.
const BEST_RECALL: f64 = 0.995;
const PLACES_IN_SIGHT: usize = 6;

/// The memory of one card, asked one way.
#[derive(Clone, Copy)]
struct Trace {
    half_life_days: f64,
    last_seen: i64,
}

/// The state of an invented learner's [`Retention`].
pub struct Mind {
    memory: Retention,
    /// By the card's place from 1, and by the way that it is asked.
    traces: [[Option<Trace>; 2]; 53],
    /// The places that were lately on the screen, latest first.
    lately: Vec<usize>,
}

impl Mind {
    pub fn new(memory: Retention) -> Self {
        Self { memory, traces: [[None; 2]; 53], lately: Vec::new() }
    }

    pub fn see(&mut self, place: usize, today: i64) {
        for trace in &mut self.traces[place] {
            trace.get_or_insert(Trace { half_life_days: FIRST_HALF_LIFE_DAYS, last_seen: today });
        }
        self.lately.insert(0, place);
        self.lately.truncate(PLACES_IN_SIGHT);
    }

    pub fn recalls(&mut self, place: usize, way: Way, today: i64, dice: &mut Dice) -> bool {
        let is_recalled = match (self.memory, &mut self.traces[place][way as usize]) {
            (Retention::KnowsTheStack, _) => true,
            (Retention::Copies(can_tell), _) => can_tell(&self.lately, place),
            (_, None) => false,
            (Retention::KeepsWhatIsShown, Some(_)) => true,
            (Retention::Fades { never_learns }, Some(trace)) => {
                trace.recall(today, dice) && !never_learns.contains(&place)
            }
        };
        self.see(place, today);
        is_recalled
    }
}

impl Trace {
    fn recall(&mut self, today: i64, dice: &mut Dice) -> bool {
        let half_lives = (today - self.last_seen) as f64 / self.half_life_days;
        let is_recalled = dice.random_bool(BEST_RECALL * 0.5_f64.powf(half_lives));
        self.half_life_days = match is_recalled {
            false => (self.half_life_days / 2.0).max(FIRST_HALF_LIFE_DAYS),
            true if self.last_seen < today => self.half_life_days * 3.0,
            true => self.half_life_days * 1.2,
        };
        self.last_seen = today;
        is_recalled
    }
}
