"""The standard streams of a student's code: real text streams, with nothing to read and a listener for what is written."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from typing import Any

from sightline_work import allowance


class Output(io.RawIOBase):
    """There is only one, since the code may keep a stream from one search to the next, as logging does."""

    listener: Callable[[str], None]

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        allowance.spend()
        self.listener(str(data, "utf-8", "replace"))
        return len(data)

    def close(self) -> None:
        """Stays open, though each stream round it closes it when that stream is dropped."""


output: Any = Output()


def listen(listener: Callable[[str], None]) -> None:
    output.listener = listener
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "replace", newline="\n", write_through=True)
