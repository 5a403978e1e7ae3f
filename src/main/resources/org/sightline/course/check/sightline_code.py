"""Compiles a student's files so that their work is counted, and loads them."""

from __future__ import annotations

import ast
import base64
import builtins
import contextlib
import importlib.machinery
import itertools
import os
import re
import sys
import traceback
import types
import weakref
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import sightline_pacman
import sightline_versions
from sightline_lines import Site, Tap, report_lines_in
from sightline_outline import demonstrations, outline_of
from sightline_streams import output
from sightline_watch import EnoughSteps
from sightline_work import TooMuchWork, WaitsForEver, allowance, count_work_in, must_come_first, statement_calling

# A file, as Sightline's SourceLine names it, and a line's number.
Line = tuple[str, int]
UNKNOWN_LINE: Line = ("", 0)
LONGEST_MESSAGE = 200
MOST_REMARKS = 10
# The builtins that compiled code calls.
PASS_OVER = "__sightline_pass_over__"
SETTLE = "__sightline_settle__"
HASH_IN_ORDER = "__sightline_hash_in_order__"
# An error from one of these modules means that the code could not open a window.
WINDOW_TOOLKITS = ("pygame", "_tkinter")
# Where Sightline's Notebook begins each cell.
CELL = re.compile(r"(?m)^(?=# Cell \d+$)")


class Variant(NamedTuple):
    """One way to compile the files."""

    reports_lines: bool
    tap: Tap | None
    # The function whose calls from outside any function are left out, or an empty string.
    tested: str


PLAIN = Variant(False, None, "")


class Code:
    """A student's files, written under the current folder. The code runs in the folder of the main file."""

    def __init__(self, source: dict[str, Any]) -> None:
        self.texts: dict[str, str] = {"": source["text"], **source["companions"]}
        self.data: dict[str, str] = source["data"]
        self.is_behaviour: bool = source["behaviour"]
        self.is_notebook = source["name"].lower().endswith(".ipynb")
        self.top = os.getcwd()
        self.package = [part.replace(".", "_") for part in source["folder"].split("/") if part]
        self.folder = os.path.join(self.top, *self.package)
        self.paths = {file: self.path_of(file or source["name"]) for file in self.texts}
        self.files = {path: file for file, path in self.paths.items()}
        self.name = os.path.splitext(source["name"])[0].replace("__main__", "main")
        self.compiled: dict[str, types.CodeType] = {}
        self.variant = PLAIN
        self.variants: dict[str, dict[str, types.CodeType]] = {repr(PLAIN): self.compiled}
        self.sites: list[Site] = []
        self.outline: dict[str, Any] = {}
        # Global variables that keep these values, whatever the file assigns to them as it loads.
        self.settled: dict[str, Any] = {}
        self.module: types.ModuleType | None = None
        self.remarks: list[tuple[str, Line, str]] = []
        self.told = 0
        self.has_passed_over = False

    def path_of(self, file: str) -> str:
        return os.path.normpath(os.path.join(self.folder, *file.split("/")))

    def complaints(self) -> list[dict[str, Any]]:
        """Compiles every file, and runs none."""
        found = []
        if self.is_notebook:
            self.texts[""] = "".join(self.sound_cells())
        for file, text in self.texts.items():
            try:
                if not file:
                    self.outline = outline_of(ast.parse(text))
                self.compiled[file] = self.compile(file, PLAIN)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                message, later = syntax_fault(error, text)
                found.append({"line": (file, getattr(error, "lineno", None) or 1), "message": message, "later": later})
        return found

    def compile(self, file: str, variant: Variant) -> types.CodeType:
        tree = ast.parse(self.texts[file], self.paths[file])
        if variant.tested and not file:
            left_out = demonstrations(tree, variant.tested)
            tree.body = [statement for statement in tree.body if statement not in left_out]
        prepare(tree)
        if variant.reports_lines or variant.tap:
            report_lines_in(tree, file, self.sites if variant.reports_lines else None, variant.tap)
        compiled: types.CodeType = compile(tree, self.paths[file], "exec", dont_inherit=True)
        return compiled

    def use(self, variant: Variant) -> None:
        """Makes this the variant that is loaded from now on."""
        if variant != self.variant:
            if repr(variant) not in self.variants:
                self.variants[repr(variant)] = {file: self.compile(file, variant) for file in self.texts}
            self.variant, self.compiled, self.module = variant, self.variants[repr(variant)], None

    def sound_cells(self) -> Iterator[str]:
        """Yields a notebook's cells. A cell that does not compile becomes blank lines, unless the cell is needed."""
        lines_before = 0
        for cell in CELL.split(self.texts[""]):
            try:
                ast.parse(cell)
                yield cell
            except SyntaxError as error:
                message, later = syntax_fault(error, cell)
                needed = later or re.search(r"\bdef (find_path|think)\b", cell)
                line = ("", lines_before + (error.lineno or 1))
                self.remark("PASSED_OVER", line, f"does not compile ({message}), so that cell was passed over")
                yield cell if needed else "\n" * cell.count("\n")
            lines_before += cell.count("\n")

    def install(self) -> None:
        """Writes the files, and makes their imports of each other find the compiled code."""
        os.makedirs(self.folder, exist_ok=True)
        contents = {self.path_of(file): base64.b64decode(content) for file, content in self.data.items()}
        for file, path in self.paths.items():
            contents[path] = without_declared_encoding(self.texts[file]).encode("utf-8", "replace")
        for path, content in contents.items():
            # A name that is valid on the student's system may be invalid on this one.
            with contextlib.suppress(OSError, ValueError):
                os.makedirs(os.path.dirname(path), exist_ok=True)
                with open(path, "wb") as out:
                    out.write(content)
        os.chdir(self.folder)
        roots = [os.path.join(self.top, *self.package[:depth]) for depth in range(len(self.package), -1, -1)]
        sys.path[:] = [roots[0], *(folder for folder in sys.path if folder not in roots), *roots[1:]]
        sys.argv[:] = [self.paths[""]]
        others = [finder for finder in sys.meta_path if not isinstance(finder, OwnModules)]
        others.insert(others.index(importlib.machinery.PathFinder), OwnModules(self))
        sys.meta_path[:] = others
        importlib.invalidate_caches()
        setattr(builtins, PASS_OVER, self.pass_over)
        setattr(builtins, SETTLE, self.settle)
        if "getStartState" in self.texts[""] and "util.py" not in self.texts:
            sys.modules["util"] = sightline_pacman

    def loaded(self, module: types.ModuleType | None = None) -> types.ModuleType:
        """Runs the files afresh, which resets their global variables."""
        self.module = None
        for name, earlier in list(sys.modules.items()):
            if getattr(earlier, "__dict__", {}).get("__file__") in self.files:
                del sys.modules[name]
        HashInOrder.numbers = itertools.count()
        # Names that a demonstration would have set are missing, as after a failure.
        self.has_passed_over = bool(self.variant.tested)
        module = module or types.ModuleType(self.name)
        module.__file__ = self.paths[""]
        module.__package__ = ".".join(self.package)
        # A dataclass looks up its module in sys.modules.
        sys.modules.setdefault(self.name, module)
        exec(self.compiled[""], module.__dict__)
        self.module = module
        # Loading is not charged to the search or the frame that follows.
        allowance.renew(allowance.units)
        return module

    def settle(self) -> None:
        """Follows each statement outside a function, so that tables which are made from a size get the map's size."""
        sys._getframe(1).f_globals.update(self.settled)

    def pass_over(self) -> None:
        """Handles the failure of a statement outside any function, such as a demonstration's input()."""
        thrown = sys.exc_info()[1]
        if thrown is None or isinstance(thrown, (KeyboardInterrupt, EnoughSteps)):
            raise
        allowance.renew(allowance.units)
        if isinstance(thrown, NameError) and self.has_passed_over:
            return  # The name is missing only because of the earlier failure.
        self.has_passed_over = True
        kind = self.doubt_about(thrown) or "PASSED_OVER"
        line, text = self.line_of(thrown), f"{self.what_stopped(thrown)} as the file loaded, and was passed over"
        self.remark(kind, line, text)
        if not self.is_behaviour:
            # Printing makes the remark a step of a watched search. A behaviour's remarks are steps already.
            output.listener(f"Line {line[1]}{line[0] and ' of ' + line[0]} {text}.\n")

    def crash(self, thrown: BaseException) -> tuple[Line, str]:
        """Returns the line at which a search or a frame failed, and words for the failure."""
        line, text = self.line_of(thrown), self.what_stopped(thrown)
        if kind := self.doubt_about(thrown):
            self.remark(kind, line, text)
        return line, text

    def doubt_about(self, thrown: BaseException) -> str:
        """Returns the kind of remark if this machine may have caused the failure, or else an empty string."""
        if type(thrown).__module__ in WINDOW_TOOLKITS:
            return "REFUSED"
        # A library that fails as it is imported is as good as missing.
        codes = (frame.f_code for frame, _ in traceback.walk_tb(thrown.__traceback__))
        loading = {code.co_filename for code in codes if code.co_name == "<module>"} - {*self.files, "<string>"}
        return "MISSING" if loading or sightline_versions.may_be_missing(thrown) else ""

    def what_stopped(self, thrown: BaseException) -> str:
        if isinstance(thrown, WaitsForEver):
            return "waited for ever, as get() does on an empty queue"
        if isinstance(thrown, TooMuchWork):
            return f"was still running after {allowance.units:,} units of work"
        if isinstance(thrown, SystemExit):
            return "called sys.exit"
        message = traceback.format_exception_only(type(thrown), thrown)[0].strip().partition(": ")[2]
        message = message.replace(self.folder + os.sep, "").replace(self.top + os.sep, "")[:LONGEST_MESSAGE]
        return f"raised {type(thrown).__name__}" + (f" ({message})" if message else "")

    def remark(self, kind: str, line: Line, text: str) -> None:
        """Notes one of Sightline's Remarks, once."""
        alike = [remark for remark in self.remarks if remark[0] == kind]
        if len(alike) < MOST_REMARKS and (kind, line, text) not in alike:
            self.remarks.append((kind, line, text))

    def forget_new_remarks(self) -> None:
        told = self.told
        del self.remarks[told:]

    def new_remarks(self) -> list[tuple[str, Line, str]]:
        first, self.told = self.told, len(self.remarks)
        return self.remarks[first:]

    def line_of(self, thrown: BaseException) -> Line:
        return self.line_in(reversed(list(traceback.walk_tb(thrown.__traceback__))))

    def current_line(self) -> Line:
        return self.line_in(traceback.walk_stack(sys._getframe()))

    def line_in(self, frames: Iterable[tuple[types.FrameType, int]]) -> Line:
        """Returns the innermost line of the student's code. The frames go from the innermost out."""
        for frame, number in frames:
            file = self.files.get(frame.f_code.co_filename)
            if file is not None and number:
                return file, number
        return UNKNOWN_LINE


class OwnModules:
    """Gives Python's import the compiled code of the student's files."""

    def __init__(self, code: Code) -> None:
        self.code = code

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: types.ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(fullname, path, target)
        if spec and spec.origin in self.code.files:
            setattr(spec.loader, "get_code", lambda _: self.code.compiled[self.code.files[spec.origin]])
        return spec


class HashInOrder:
    """Hashes objects in sequence. Python hashes by address, which gives a set another order in every run."""

    numbers: Iterator[int] = itertools.count()
    by_address: dict[int, int] = {}

    @staticmethod
    def decorate(kind: Any) -> Any:
        if isinstance(kind, type) and getattr(kind, "__hash__") is object.__hash__ and hasattr(kind, "__weakref__"):
            setattr(kind, "__hash__", HashInOrder.number)
        return kind

    @staticmethod
    def number(thing: object) -> int:
        known = HashInOrder.by_address
        if id(thing) not in known:
            known[id(thing)] = next(HashInOrder.numbers)
            weakref.finalize(thing, known.pop, id(thing))
        return known[id(thing)]


setattr(builtins, HASH_IN_ORDER, HashInOrder.decorate)


def prepare(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            node.decorator_list.insert(0, ast.copy_location(ast.Name(HASH_IN_ORDER, ast.Load()), node))
    statements = tree.body
    count_work_in(tree)
    tree.body = [guarded(part) for statement in statements for part in one_import_each(statement)]


def one_import_each(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, ast.Import):
        return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
    return [statement]


def guarded(statement: ast.stmt) -> ast.stmt:
    """Wraps a statement in a try, so that the file goes on loading if the statement fails."""
    if must_come_first(statement):
        return statement
    handler = ast.copy_location(ast.ExceptHandler(None, None, [statement_calling(PASS_OVER, statement)]), statement)
    return ast.copy_location(ast.Try([statement], [handler], [], [statement_calling(SETTLE, statement)]), statement)


def syntax_fault(error: Exception, text: str) -> tuple[str, bool]:
    """Returns the error's message, and whether a later Python might accept the code."""
    message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    if isinstance(error, SyntaxError):
        line = "".join(itertools.islice(text.splitlines(), (error.lineno or 1) - 1, error.lineno))
        if sightline_versions.may_be_later_syntax(error, line):
            return f"{message} (this is {sightline_versions.RELEASE}, and a later one may accept the line)", True
    return message, False


def without_declared_encoding(text: str) -> str:
    """Removes a comment that declares an encoding, since the copy of the file is always UTF-8."""
    lines = text.split("\n", 2)
    lines[:2] = ["#" if line.lstrip().startswith("#") and "coding" in line else line for line in lines[:2]]
    return "\n".join(lines)
