"""Transcribes speech with Whisper base, and compares what was heard with what was meant."""

import re
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
Sound = NDArray[np.float32]

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
RANKS = ["ace", *SMALL[2:11], "jack", "queen", "king"]
SUITS = ["clubs", "hearts", "spades", "diamonds"]
CARDS = [f"the {rank} of {suit}" for suit in SUITS for rank in RANKS]
# A listener cannot tell these apart either.
SOUND_ALIKE = {"to": "two", "too": "two", "for": "four", "won": "one", "ate": "eight"}


def in_words(number: int) -> str:
    if number < 20:
        return SMALL[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return TENS[tens - 2] + (f" {SMALL[units]}" if units else "")
    hundreds, rest = divmod(number, 100)
    return f"{in_words(hundreds)} hundred" + (f" and {in_words(rest)}" if rest else "")


def spelled(text: str) -> str:
    return re.sub(r"\d+", lambda digits: f" {in_words(int(digits[0]))} ", text)


def plain_words(text: str) -> list[str]:
    """The words of a text, apart from spelling, punctuation and the way numbers are written."""
    words = re.findall(r"[a-z]+", spelled(text).lower())
    return [SOUND_ALIKE.get(word, word) for word in words if word != "and"]


@cache
def whisper() -> Any:
    from transformers import pipeline

    return pipeline("automatic-speech-recognition", model="openai/whisper-base")


def transcript(sound: Sound) -> str:
    """Takes up to 30 seconds."""
    quiet = np.zeros(RATE // 4, dtype=np.float32)
    audio = {"raw": np.concatenate([quiet, sound, quiet]), "sampling_rate": RATE}
    options = {"language": "en", "num_beams": 1, "max_new_tokens": 16 + 8 * len(sound) // RATE}
    return str(whisper()(audio, generate_kwargs=options)["text"]).strip()


def is_understood(sound: Sound, meant: str) -> bool:
    return plain_words(transcript(sound)) == plain_words(meant)
