"""A program in an 80×24 pseudo-terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time


class Console:
    def __init__(self, command: list[str]) -> None:
        self.terminal, inside = pty.openpty()
        fcntl.ioctl(inside, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            command,
            stdin=inside,
            stdout=inside,
            stderr=inside,
            env={**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(inside)

    def type(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())

    def watch(self, seconds: float) -> bytes:
        """What the program writes in this time."""
        output, end = b"", time.monotonic() + seconds
        while select.select([self.terminal], [], [], max(end - time.monotonic(), 0))[0]:
            try:
                output += os.read(self.terminal, 1 << 16)
            except OSError:
                break
        return output
