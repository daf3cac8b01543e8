"""Counts the cards and numbers that Whisper base understands in cardwit's own spliced tapes.

Usage: python tools/check_voice.py target/release/cardwit
Needs `pip install soundfile torch transformers`.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np
import soundfile

from hearing import RANKS, RATE, Sound, plain_words, transcript

SUITS = {"C": "clubs", "H": "hearts", "S": "spades", "D": "diamonds"}
VALUES = dict(zip("A 2 3 4 5 6 7 8 9 10 J Q K".split(), RANKS, strict=True))
# Longer than any pause within a question, and shorter than those round an answer.
SHORTEST_BREAK = 1.8 * RATE


def in_words(answer: str) -> str:
    return answer if answer.isdigit() else f"the {VALUES[answer[:-1]]} of {SUITS[answer[-1]]}"


def stretches(tape: Sound) -> list[Sound]:
    loud = np.flatnonzero(tape)
    breaks = np.flatnonzero(np.diff(loud) > SHORTEST_BREAK)
    starts, ends = [loud[0], *loud[breaks + 1]], [*loud[breaks], loud[-1]]
    return [tape[start:end] for start, end in zip(starts, ends, strict=True)]


def answers(cardwit: str, drill: str) -> Iterator[tuple[str, Sound]]:
    """Each round's answer with its sound, from one tape after another."""
    with tempfile.TemporaryDirectory() as folder:
        tape = Path(folder, "tape.wav")
        for seed in count():
            sheet = [cardwit, "--data-dir", folder, "worksheet", drill, "--level", "4"]
            sheet += ["--rounds", "150", "--seed", str(seed)]
            subprocess.run([*sheet, "--audio", str(tape)], check=True, capture_output=True)
            lines = subprocess.check_output([*sheet, "--json"], text=True).splitlines()
            sounds = stretches(soundfile.read(tape, dtype="float32")[0])[1::2]
            for line, sound in zip(lines, sounds, strict=True):
                yield json.loads(line)["answers"][0], sound


def main() -> int:
    missed = 0
    for what, drill, total in [("cards", "cheney-decode", 52), ("numbers", "blue-decode", 125)]:
        understood: dict[str, bool] = {}
        for answer, sound in answers(sys.argv[1], drill):
            if answer not in understood:
                heard = transcript(sound)
                understood[answer] = plain_words(heard) == plain_words(in_words(answer))
                if not understood[answer]:
                    print(f"{in_words(answer)}: heard as {heard}")
            if len(understood) == total:
                break
        print(f"{sum(understood.values())} of {total} {what} understood")
        missed += total - sum(understood.values())
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
