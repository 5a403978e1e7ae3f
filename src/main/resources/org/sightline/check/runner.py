"""Runs a student's find_path and notes what it asks of the grid.

The desktop and the page both use it, through the lines that PythonProtocol writes and reads.
"""
import ast
import base64
import importlib
import io
import itertools
import json
import math
import operator
import os
import sys
import threading
import traceback
import types
import warnings

# In the order of Sightline's Direction, whose bits give the legal moves.
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
STEPS_OF = [[step for bit, step in enumerate(STEPS) if moves >> bit & 1] for moves in range(256)]
BIT_AND_LENGTH = {step: (1 << bit, math.sqrt(2) if bit > 3 else 1.0) for bit, step in enumerate(STEPS)}
UNKNOWN_LINE = ("", 0)
LONGEST_LINE = 300
MOST_LINES = 2000
LONGEST_MESSAGE = 200


class TooManyCalls(BaseException):
    """Not an Exception, so that catching those does not stop it."""


def as_cell(value, taker):
    try:
        x, y = value
        if type(x) is not int or type(y) is not int:
            x, y = operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"{taker} needs a cell (x, y) of whole numbers, not {value!r:.60}") from None
    return x, y


def clamped(cell):
    return [max(-10**9, min(10**9, number)) for number in cell]


def counted(number, noun):
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Recorder(io.TextIOBase):
    """Notes what is asked and printed during one search, up to the limits."""

    encoding = "utf-8"

    def __init__(self, request, code):
        self.request = request
        self.code = code
        self.watched = request["watched"]
        self.most_expansions = request["mostExpansions"]
        self.most_kept = request["mostCallsKept"][0]
        self.telling = "COST"
        self.calls = []
        self.expansions = 0
        self.last = tuple(request["start"])
        self.last_move = (None, None)
        self.printing = ""
        self.lines = 0

    def note(self, kind, a, b):
        if kind == "NEIGHBOURS" and self.telling != kind:
            self.telling, self.expansions = kind, 0
            self.most_kept = self.request["mostCallsKept"][1]
        # The costs asked for are all that shows the expansions of code that makes its own neighbours.
        if kind == self.telling:
            if kind == "NEIGHBOURS" or self.begins_expansion(a, b):
                self.expansions += 1
                if self.expansions > self.most_expansions:
                    raise TooManyCalls
        elif not self.watched:
            return
        if len(self.calls) < self.most_kept:
            self.last = b
            self.keep(kind, a, b, "")

    def begins_expansion(self, a, b):
        if abs(a[0] - b[0]) > 1 or abs(a[1] - b[1]) > 1:
            return False
        begins = a != self.last_move[0] and b != self.last_move[1]
        self.last_move = (a, b)
        return begins

    def keep(self, kind, a, b, text):
        line = self.code.line_in(traceback.walk_stack(sys._getframe())) if self.watched else UNKNOWN_LINE
        self.calls.append((kind, line, a, b, text))

    def write(self, text):
        if self.watched and self.lines <= MOST_LINES:
            *ended, rest = text.replace("\r", "").split("\n", MOST_LINES + 1)
            for part in ended:
                self.printing += part
                self.end_line()
            self.printing = (self.printing + rest)[:LONGEST_LINE]
        return len(text)

    def end_line(self):
        self.lines += 1
        if self.lines <= MOST_LINES + 1 and len(self.calls) < self.most_kept:
            cut = self.lines > MOST_LINES
            text = "… (the rest of its output is left out)" if cut else self.printing[:LONGEST_LINE]
            self.keep("PRINT", self.last, self.last, text)
        self.printing = ""

    def transcript(self, outcome, detail="", line=UNKNOWN_LINE, path=(), left_thread=False):
        if self.printing:
            self.end_line()
        calls = [[kind, *at, *clamped(a), *clamped(b), text] for kind, at, a, b, text in list(self.calls)]
        return json.dumps({
            "calls": calls, "expansions": self.expansions, "outcome": outcome, "detail": detail,
            "line": line, "path": [clamped(cell) for cell in path], "leftThread": left_thread})


class Grid:
    """What find_path is given."""

    def __init__(self, width, costs, moves, recorder):
        self.width = self._width = width
        self.height = self._height = len(costs) // width
        self._costs = costs
        self._moves = moves
        self._note = recorder.note

    def _at(self, values, x, y):
        return values[y * self._width + x] if 0 <= x < self._width and 0 <= y < self._height else 0

    def is_open(self, cell):
        cell = as_cell(cell, "is_open")
        self._note("IS_OPEN", cell, cell)
        return self._at(self._costs, *cell) != 0

    def neighbours(self, cell):
        x, y = cell = as_cell(cell, "neighbours")
        self._note("NEIGHBOURS", cell, cell)
        return [(x + dx, y + dy) for dx, dy in STEPS_OF[self._at(self._moves, x, y)]]

    neighbors = neighbours

    def cost(self, a, b):
        ax, ay = a = as_cell(a, "cost")
        bx, by = b = as_cell(b, "cost")
        self._note("COST", a, b)
        bit, length = BIT_AND_LENGTH.get((bx - ax, by - ay), (0, 0))
        return self._costs[by * self._width + bx] * length if self._at(self._moves, ax, ay) & bit else math.inf


class Code:
    """A student's files, written into the current folder."""

    def __init__(self, source):
        self.texts = {"": source["text"], **source["companions"]}
        self.folder = os.getcwd()
        self.paths = {file: os.path.join(self.folder, *(file or source["name"]).split("/")) for file in self.texts}
        self.files = {path: file for file, path in self.paths.items()}
        self.name = os.path.splitext(source["name"])[0].replace("__main__", "main")
        self.is_behaviour = source["behaviour"]
        self.compiled = None
        self.module = None

    def complaints(self):
        """Compiles every file, and runs none."""
        found = []
        for file, text in self.texts.items():
            try:
                compiled = compile(text, self.paths[file], "exec", dont_inherit=True)
                self.compiled = self.compiled if file else compiled
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
                found.append({"line": [file, getattr(error, "lineno", None) or 1], "message": message})
        if not found and not self.is_behaviour and not binds_find_path(ast.parse(self.texts[""]).body):
            message = "The file needs a function find_path(grid, start, goal), outside any class."
            found.append({"line": UNKNOWN_LINE, "message": message})
        return found

    def write_files(self):
        for file, path in self.paths.items():
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "w", encoding="utf-8", errors="replace", newline="") as out:
                out.write(without_declared_encoding(self.texts[file]))
        if self.folder not in sys.path:
            sys.path.insert(0, self.folder)
        importlib.invalidate_caches()

    def loaded(self, reload):
        if reload or self.module is None:
            self.module = None
            for name, module in list(sys.modules.items()):
                if getattr(module, "__dict__", {}).get("__file__") in self.files:
                    del sys.modules[name]
            module = types.ModuleType(self.name)
            module.__file__ = self.paths[""]
            # A dataclass looks its module up.
            sys.modules.setdefault(self.name, module)
            exec(self.compiled, module.__dict__)
            self.module = module
        return self.module

    def line_in(self, frames):
        """The first line of the student's among frames that go from the innermost out."""
        for frame, number in frames:
            file = self.files.get(frame.f_code.co_filename)
            if file is not None and number:
                return file, number
        return UNKNOWN_LINE


def without_declared_encoding(text):
    """The copy is UTF-8, whatever a comment says that the student's file was."""
    lines = text.split("\n", 2)
    lines[:2] = ["#" if line.lstrip().startswith("#") and "coding" in line else line for line in lines[:2]]
    return "\n".join(lines)


def binds_find_path(statements):
    for node in statements:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found = node.name == "find_path"
        elif isinstance(node, ast.alias):
            found = (node.asname or node.name) in ("find_path", "*")
        elif isinstance(node, ast.Name):
            found = node.id == "find_path" and isinstance(node.ctx, ast.Store)
        else:
            found = binds_find_path(ast.iter_child_nodes(node))
        if found:
            return True
    return False


class Runner:
    """Answers one line with another: first the source, and then each search."""

    def __init__(self, megabytes, deepest_call):
        self.megabytes = megabytes
        self.code = None
        self.recorder = None
        self.reserve = bytearray(8 << 20)
        sys.dont_write_bytecode = True
        sys.setrecursionlimit(deepest_call)
        warnings.simplefilter("ignore")

    def load(self, line):
        self.code = Code(json.loads(line))
        complaints = self.code.complaints()
        self.code.write_files()
        return json.dumps({"complaints": complaints})

    def search(self, request):
        costs, moves = base64.b64decode(request["costs"]), base64.b64decode(request["moves"])
        start, goal = tuple(request["start"]), tuple(request["goal"])
        recorder = self.recorder = Recorder(request, self.code)
        threads = threading.active_count()
        try:
            listen(recorder)
            find_path = self.code.loaded(request["reload"]).find_path
            if request["used"]:
                self.use(find_path, 2, b"\1\1", b"\1\4", (0, 0), (1, 0))
                self.use(find_path, request["width"], costs, moves, goal, start)
                listen(recorder)
            path = find_path(Grid(request["width"], costs, moves, recorder), start, goal)
            return self.returned(path, len(costs), threading.active_count() > threads)
        except BaseException as thrown:
            return self.failed(thrown, len(costs))

    def use(self, find_path, width, costs, moves, start, goal):
        unheard = Recorder({**self.recorder.request, "watched": False}, self.code)
        listen(unheard)
        try:
            find_path(Grid(width, costs, moves, unheard), start, goal)
        except (Exception, TooManyCalls):
            pass  # Only the last search is judged.

    def returned(self, path, cells, left_thread):
        most = 100 + 4 * cells
        flaw = ""
        if path is None:
            return self.recorder.transcript("RETURNED", "None", left_thread=left_thread)
        if isinstance(path, (str, bytes, dict, set)) or not hasattr(path, "__iter__"):
            flaw = f"a value of type {type(path).__name__}, and not a list of cells"
        else:
            path = list(itertools.islice(path, most + 1))
            try:
                path = [as_cell(cell, "") for cell in path]
                flaw = f"a path of over {most} cells, which is far more than the map has" if len(path) > most else ""
            except TypeError:
                flaw = "a list in which something is not a cell (x, y) of whole numbers"
        if flaw:
            return self.recorder.transcript("RETURNED_NO_PATH", flaw, left_thread=left_thread)
        return self.recorder.transcript("RETURNED", path=path, left_thread=left_thread)

    def failed(self, thrown, cells):
        if isinstance(thrown, MemoryError):
            self.reserve = None
            traceback.clear_frames(thrown.__traceback__)
        line = self.code.line_in(reversed(list(traceback.walk_tb(thrown.__traceback__))))
        if isinstance(thrown, MemoryError):
            return self.filled_memory(line)
        if isinstance(thrown, KeyboardInterrupt):
            return self.out_of_time(line)
        if isinstance(thrown, SystemExit):
            return self.recorder.transcript("EXITED", "called sys.exit", line)
        if isinstance(thrown, TooManyCalls):
            times = counted(self.recorder.most_expansions, "time")
            return self.recorder.transcript(
                "OUT_OF_CALLS", f"expanded cells {times} on a map of {counted(cells, 'cell')}", line)
        return self.recorder.transcript("THREW", self.raised(thrown), line)

    def raised(self, thrown):
        message = traceback.format_exception_only(type(thrown), thrown)[0].strip().partition(": ")[2]
        message = message.replace(self.code.folder + os.sep, "")[:LONGEST_MESSAGE]
        return f"raised {type(thrown).__name__}" + (f" ({message})" if message else "")

    def out_of_time(self, line):
        seconds = self.recorder.request["seconds"]
        return self.recorder.transcript("OUT_OF_TIME", f"was still running after {seconds} seconds", line)

    def filled_memory(self, line):
        detail = f"ran out of its {self.megabytes} MB of memory, as a loop that never ends may,"
        return self.recorder.transcript("OUT_OF_MEMORY", detail, line)


def listen(recorder):
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = recorder
