//! The recorded words. `clips.bin` holds the three Vorbis headers that all clips share and then
//! their packets, each after its length in two bytes. `clips.tsv` gives each clip's bytes.

use std::io;

use cardwit_data::voice::{AUDIO, INDEX};
use lewton::audio::{PreviousWindowRight, read_audio_packet};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};

pub const RATE: u32 = 16_000;

fn packets(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let packet;
        (packet, bytes) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        Some(packet)
    })
}

fn bytes_of(words: &str) -> Option<&'static [u8]> {
    let place = INDEX.lines().find_map(|line| line.strip_suffix(words)?.strip_suffix('\t'))?;
    let (start, end) = place.split_once('\t')?;
    AUDIO.get(start.parse().ok()?..end.parse().ok()?)
}

/// The recorded words, each found by its text.
pub struct Clips {
    ident: IdentHeader,
    setup: SetupHeader,
}

impl Clips {
    pub fn open() -> io::Result<Self> {
        let header = |at| packets(AUDIO).nth(at).unwrap_or_default();
        let ident = read_header_ident(header(0)).map_err(io::Error::other)?;
        let setup = read_header_setup(header(2), 1, (ident.blocksize_0, ident.blocksize_1))
            .map_err(io::Error::other)?;
        Ok(Self { ident, setup })
    }

    pub fn samples(&self, words: &str) -> io::Result<Vec<i16>> {
        let bytes = bytes_of(words)
            .ok_or_else(|| io::Error::other(format!("the voice cannot say \"{words}\"")))?;
        let mut samples = Vec::new();
        let mut window = PreviousWindowRight::new();
        for packet in packets(bytes) {
            let channels = read_audio_packet(&self.ident, &self.setup, packet, &mut window)
                .map_err(io::Error::other)?;
            samples.extend(channels.into_iter().flatten());
        }
        Ok(samples)
    }
}
