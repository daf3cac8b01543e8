"""Plays a whole drill, with one miss, and checks what was saved.

Usage: play_drill.py [wine] PROGRAM

Wine's console garbles the screen, so this goes by the history and not by what is drawn.
"""

import json
import subprocess
import sys
import tempfile
from typing import Any

from console import Console

DRILL = ["sidon-sums", "--level", "3", "--rounds", "5", "--seed", "7"]
MISSED = 2


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = [*sys.argv[1:], "--data-dir", folder]

        def ask(*arguments: str) -> list[Any]:
            output = subprocess.check_output([*program, *arguments, "--json"], text=True)
            return [json.loads(line) for line in output.splitlines()]

        sheet = ask("worksheet", *DRILL)
        console = Console([*program, "drill", *DRILL])
        try:
            if not any(b"start" in console.watch(1) for _ in range(60)):
                sys.exit("the start page never came")
            keys = ["\r"]
            for number, deal in enumerate(sheet):
                keys += ["\t", "\r"] if number == MISSED else [deal["answers"][0] + "\r"]
            for key in [*keys, "q"]:
                console.type(key)
                console.watch(1)
            status = console.process.wait(30)
        finally:
            console.process.kill()
        saved = [(played["question"], played["correct"]) for played in ask("export")]
        dealt = [(deal["question"], number != MISSED) for number, deal in enumerate(sheet)]
        if status != 0 or saved != dealt:
            sys.exit(f"the drill ended with status {status}, and saved {saved}")
        print(f"Played a whole drill, and all {len(saved)} rounds were saved as played.")


if __name__ == "__main__":
    main()
