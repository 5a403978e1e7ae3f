"""Keeps a mark from depending on which Python, and which modules, this machine has."""

from __future__ import annotations

import math
import re
import sys

# Syntax that the page's Python accepts, by the release that brought it.
NEW_SYNTAX = {
    (3, 10): r"^\s*match\b.*:\s*(#.*)?$",
    (3, 11): r"^\s*except\s*\*|\w\[\s*\*",
    (3, 12): r"""(?i)\b(f|fr|rf)["']|^\s*type\s+\w+.*=|^\s*(def|class)\s+\w+\s*\[""",
    (3, 13): r"^\s*(type|def|class)\s+\w+\s*\[.*=",
}
# Additions to the standard library, by release, as an older Python names them in an exception's message.
NEW_LIBRARY = {
    (3, 10): r"'(pairwise|bit_count|slots|kw_only)'|for \|: '(type|types\.GenericAlias)'|zip\(\) takes no keyword"
    r"|'key' is an invalid keyword argument for (bisect|insort)",
    (3, 11): r"'(cbrt|exp2|StrEnum|Self)'",
    (3, 12): r"'(batched|sumprod|override)'|'int' object has no attribute 'is_integer'",
    (3, 13): r"'fma'|module 'copy' has no attribute 'replace'",
}
RELEASE = "Python %d.%d" % sys.version_info[:2]


def is_later(novelties: dict[tuple[int, int], str], text: str) -> bool:
    return any(sys.version_info < release and re.search(pattern, text) for release, pattern in novelties.items())


def may_be_later_syntax(error: SyntaxError, line: str) -> bool:
    in_f_string = sys.version_info < (3, 12) and "f-string" in error.msg
    return in_f_string or (not isinstance(error, IndentationError) and is_later(NEW_SYNTAX, line))


def may_be_missing(error: BaseException) -> bool:
    """Whether the code might not have raised this error on another machine."""
    if isinstance(error, ImportError):
        return True
    return isinstance(error, (AttributeError, TypeError)) and is_later(NEW_LIBRARY, str(error))


def round_distances_alike() -> None:
    """Makes Python 3.9 round distances as later releases do, since the last bit decides how a search breaks ties."""

    def hypot(*sides: float) -> float:
        return math.sqrt(math.fsum(side * side for side in sides))

    if sys.version_info < (3, 10):
        setattr(math, "hypot", hypot)
        setattr(math, "dist", lambda one, other: hypot(*(a - b for a, b in zip(one, other))))
