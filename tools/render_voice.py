"""Renders the clips in data/voice. Run it from the project's root after changing phrases.txt.

Needs `pip install piper-tts soundfile scipy torch transformers`, and `oggenc` from vorbis-tools.
Takes differ, so each clip is rendered until Whisper understands it. Kept takes stay in
target/voice, and a second run renders only what is new.
"""

import io
import re
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly

from hearing import CARDS, RATE, Sound, is_understood, spelled

MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
DATA = Path("data/voice")
KEPT = Path("target/voice")
LARGEST_NUMBER = 125
MOST_TAKES = 24


def encoded(sound: Sound) -> bytes:
    samples = (sound * 32767).astype("<i2").tobytes()
    command = f"oggenc -Q -r -C 1 -R {RATE} -q 2 -s 1 -o - -".split()
    return subprocess.run(command, input=samples, capture_output=True, check=True).stdout


def take(voice: PiperVoice, text: str, number: int) -> Sound:
    words = spelled(text).strip().capitalize()
    ending = "" if words.endswith("?") else ".!,"[number // 2 % 3]
    config = SynthesisConfig(length_scale=(1.15, 1.35)[number % 2], noise_scale=0.5)
    chunks = voice.synthesize(words + ending, config)
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    sound = resample_poly(sound, RATE, voice.config.sample_rate)
    loud = np.flatnonzero(np.abs(sound) > 0.008)
    margin = RATE // 25
    trimmed = sound[max(loud[0] - margin, 0) : loud[-1] + margin]
    return np.asarray(0.85 * trimmed / np.abs(trimmed).max(), dtype=np.float32)


def is_clear(sound: Sound, text: str) -> bool:
    """A card that is understood alone may still be misheard in a list, so it is tried in one."""
    gap = np.zeros(RATE // 2, dtype=np.float32)
    in_a_list = np.concatenate([sound, gap, sound])
    return is_understood(sound, text) and (
        text not in CARDS or is_understood(in_a_list, f"{text} {text}")
    )


def clip(voice: PiperVoice, text: str) -> bytes:
    kept = KEPT / (re.sub(r"\W+", "-", text) + ".ogg")
    if kept.exists():
        return kept.read_bytes()
    for number in range(MOST_TAKES):
        ogg = encoded(take(voice, text, number))
        if is_clear(soundfile.read(io.BytesIO(ogg), dtype="float32")[0], text):
            kept.write_bytes(ogg)
            print(f"{text}: take {number + 1}", flush=True)
            return ogg
    print(f"{text}: no take was understood", file=sys.stderr)
    return ogg


def packets(ogg: bytes) -> Iterator[bytes]:
    """The Vorbis packets inside an Ogg file's pages."""
    source, packet = io.BytesIO(ogg), b""
    while header := source.read(27):
        for size in source.read(header[26]):
            packet += source.read(size)
            if size < 255:
                yield packet
                packet = b""


def framed(parts: list[bytes]) -> bytes:
    return b"".join(struct.pack("<H", len(part)) + part for part in parts)


def main() -> None:
    hf_hub_download("rhasspy/piper-voices", MODEL + ".json")
    voice = PiperVoice.load(hf_hub_download("rhasspy/piper-voices", MODEL))
    KEPT.mkdir(parents=True, exist_ok=True)
    phrases = (DATA / "phrases.txt").read_text().splitlines()
    audio, index = b"", ""
    for text in [*CARDS, *map(str, range(LARGEST_NUMBER + 1)), *phrases]:
        parts = list(packets(clip(voice, text)))
        # Every clip has the same three headers, which are as large as a clip, so they stand once.
        audio = audio or framed(parts[:3])
        start = len(audio)
        audio += framed(parts[3:])
        index += f"{start}\t{len(audio)}\t{text}\n"
    (DATA / "clips.bin").write_bytes(audio)
    (DATA / "clips.tsv").write_text(index)


if __name__ == "__main__":
    main()
