//! Turns speech into sound: clips that are compiled in, spliced into a WAV file for the system's
//! player. `tools/render_voice.py` makes the clips.

mod clips;
mod player;
mod wav;

pub use player::{Speaker, SpeechProgress};
pub use wav::{LEAD_IN, Splicer};

#[cfg(test)]
mod tests;
