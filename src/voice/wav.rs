//! Splices clips and silences into a WAV file, a sound at a time.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, BufWriter, Seek, Write};
use std::time::Duration;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::clips::{Clips, RATE};
use crate::cards::Sound;

/// After each clip, so that words do not run together.
const BREATH: usize = RATE as usize / 12;

/// The silence that every file starts with. A Bluetooth earpiece drops this much as it wakes.
pub const LEAD_IN: Duration = Duration::from_millis(500);

/// Joins recorded words into one sound.
pub struct Splicer {
    clips: Clips,
    decoded: HashMap<String, Vec<i16>>,
}

impl Splicer {
    pub fn new() -> io::Result<Self> {
        Ok(Self { clips: Clips::open()?, decoded: HashMap::new() })
    }

    /// A sound's samples, and how many of silence follow.
    fn samples(&mut self, sound: Sound) -> io::Result<(&[i16], usize)> {
        if let Sound::Pause(pause) = sound {
            return Ok((&[], (pause.as_secs_f64() * f64::from(RATE)) as usize));
        }
        let samples = match self.decoded.entry(sound.words().unwrap_or_default()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let samples = self.clips.samples(new.key())?;
                new.insert(samples)
            }
        };
        Ok((samples, BREATH))
    }

    pub fn length(&mut self, sound: Sound) -> io::Result<Duration> {
        let (samples, silence) = self.samples(sound)?;
        Ok(Duration::from_secs((samples.len() + silence) as u64) / RATE)
    }

    /// Returns how long the file plays.
    pub fn write(
        &mut self,
        sounds: impl IntoIterator<Item = Sound>,
        out: impl Write + Seek,
    ) -> io::Result<Duration> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut wav = WavWriter::new(BufWriter::new(out), spec).map_err(io::Error::other)?;
        for sound in [Sound::Pause(LEAD_IN)].into_iter().chain(sounds) {
            let (samples, silence) = self.samples(sound)?;
            let mut block = wav.get_i16_writer((samples.len() + silence) as u32);
            samples
                .iter()
                .copied()
                .chain(std::iter::repeat_n(0, silence))
                .for_each(|sample| block.write_sample(sample));
            block.flush().map_err(io::Error::other)?;
        }
        let length = Duration::from_secs(wav.duration().into()) / RATE;
        wav.finalize().map_err(io::Error::other)?;
        Ok(length)
    }
}
