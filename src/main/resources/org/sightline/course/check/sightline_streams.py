"""The standard streams of a student's code. The input is empty, and the output goes to a listener."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from typing import Any

from sightline_work import allowance


class Output(io.RawIOBase):
    """Takes all that is printed. One object serves every search, since code may keep a stream, as logging does."""

    listener: Callable[[str], None]

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        allowance.spend()
        self.listener(str(data, "utf-8", "replace"))
        return len(data)

    def close(self) -> None:
        """Does nothing, since Python calls this whenever a text stream that wraps the output is dropped."""


output: Any = Output()


def listen(listener: Callable[[str], None]) -> None:
    output.listener = listener
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "replace", newline="\n", write_through=True)
