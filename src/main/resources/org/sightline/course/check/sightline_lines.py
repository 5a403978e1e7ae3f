"""Rewrites a student's functions so that each statement reports itself, and what it may have changed.

A trace hook would have to compare every container after every line. The syntax tree says which few to compare.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple, Union

from sightline_log import word_for
from sightline_work import must_come_first

# The builtin that begins a call, the local variable that holds what it returns, and the builtin that notes an expansion.
ENTER = "__sightline_enter__"
FRAME = "__sightline_frame__"
EXPAND = "__sightline_expand__"
# Libraries call these methods many times in one statement, so their lines are not steps.
UNWATCHED = frozenset(f"__{name}__" for name in "eq ne lt le gt ge hash repr str len bool getattr setattr del".split())
CHANGING_METHODS = frozenset(
    "append appendleft extend extendleft insert pop popleft popitem remove clear sort reverse rotate add discard update"
    " setdefault difference_update move_to_end put put_nowait get_nowait push fill".split()
)
CHANGING_FUNCTIONS = ("heap", "hpush", "hpop", "push", "pop", "insort", "shuffle")
Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]


class Site(NamedTuple):
    """A place at which a step ends: its words in the log, and the variables that it sets."""

    words: str
    names: list[str]
    global_names: frozenset[str]


class Tap(NamedTuple):
    """The step after which two paths from local variables give the x and the y of the cell that is expanded."""

    file: str
    line: int
    kind: str
    x: list[str]
    y: list[str]


def parsed(text: str, place: ast.AST) -> ast.stmt:
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


def frame_call(method: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    frame = ast.copy_location(ast.Name(FRAME, ast.Load()), place)
    function = ast.copy_location(ast.Attribute(frame, method, ast.Load()), place)
    return ast.copy_location(ast.Call(function, list(arguments), []), place)


def name_of(node: ast.AST) -> str:
    """Returns the name of a variable or an attribute, or an empty string for any other node."""
    return str(getattr(node, "attr", getattr(node, "id", "")))


def names_set_by(*targets: ast.AST) -> list[str]:
    nodes = (node for target in targets for node in ast.walk(target))
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def targets_of(statement: ast.stmt) -> list[ast.expr]:
    if isinstance(statement, ast.Assign):
        return statement.targets
    if isinstance(statement, (ast.AugAssign, ast.For)) or (isinstance(statement, ast.AnnAssign) and statement.value):
        return [statement.target]
    return []


def functions_in(node: ast.AST, owner: str = "") -> Iterator[tuple[str, Function]]:
    """Yields each function with its name, which for a method is as in "Solver.solve"."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield owner + child.name, child
        yield from functions_in(child, child.name + "." if isinstance(child, ast.ClassDef) else "")


def touch_in(statement: ast.AST) -> None:
    """Makes a simple statement hand its frame each object that it may change."""
    for node in list(ast.walk(statement)):
        if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            node.value = frame_call("touch", node, node.value)
        elif isinstance(node, ast.Call):
            name = name_of(node.func)
            if (
                name.startswith((*CHANGING_FUNCTIONS, "add"))
                and node.args
                and not isinstance(node.args[0], ast.Starred)
            ):
                node.args[0] = frame_call("adding" if name.startswith("add") else "touch", node, node.args[0])
            if isinstance(node.func, ast.Attribute) and (name in CHANGING_METHODS or name == "get"):
                node.func.value = frame_call("touch_queue" if name == "get" else "touch", node, node.func.value)


class Rewriter:
    """Rewrites one function. With no list of sites to add to, it only notes the expansions."""

    def __init__(self, file: str, name: str, function: Function, sites: list[Site] | None, tap: Tap | None) -> None:
        self.file, self.name, self.function, self.sites, self.tap = file, name, function, sites, tap
        declarations = (node for node in ast.walk(function) if isinstance(node, ast.Global))
        self.global_names = frozenset(name for node in declarations for name in node.names)

    def rewrite(self) -> None:
        function = self.function
        arguments = [*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs]
        docstring = [statement for statement in function.body[:1] if must_come_first(statement)]
        body = [*self.step(function, "CALL", [argument.arg for argument in arguments]), *self.block(function.body)]
        if self.sites is not None:
            watched = ast.copy_location(ast.Try(body, [], [], [parsed(f"{FRAME}.leave()", function)]), function)
            body = [parsed(f"{FRAME} = {ENTER}({self.name!r})", function), watched]
        function.body = docstring + body

    def site(self, place: ast.stmt, kind: str, names: list[str]) -> int:
        assert self.sites is not None
        self.sites.append(Site(f"L {word_for(self.file)} {place.lineno} {kind}", names, self.global_names))
        return len(self.sites) - 1

    def step(self, place: ast.stmt, kind: str, names: list[str]) -> Iterator[ast.stmt]:
        if self.sites is not None:
            yield parsed(f"{FRAME}.step({self.site(place, kind, names)}, {', '.join(names)})", place)
        if self.tap and self.tap[:3] == (self.file, place.lineno, kind):
            # On another map, this line may run before the variables have been set.
            yield parsed(f"try: {EXPAND}({self.tap.x[0]}, {self.tap.y[0]})\nexcept NameError: pass", place)

    def reporting(self, method: str, place: ast.stmt, kind: str, names: list[str], value: ast.expr) -> ast.expr:
        if self.sites is None:
            return value
        touch_in(value)
        return frame_call(method, value, ast.copy_location(ast.Constant(self.site(place, kind, names)), value), value)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [part for statement in statements for part in self.statement(statement)]

    def statement(self, statement: ast.stmt) -> Iterator[ast.stmt]:
        silent = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)
        if isinstance(statement, silent) or must_come_first(statement) or is_count(statement):
            yield statement
        elif isinstance(statement, ast.Return):
            value = statement.value or ast.copy_location(ast.Constant(None), statement)
            statement.value = self.reporting("give", statement, "RETURN", ["return"], value)
            yield statement
        elif isinstance(statement, (ast.Break, ast.Continue, ast.Raise)):
            yield from self.step(statement, "PLAIN", [])
            yield statement
        elif hasattr(statement, "body") or hasattr(statement, "cases"):
            self.compound(statement)
            yield statement
        else:
            if self.sites is not None:
                touch_in(statement)
                if isinstance(statement, ast.AugAssign) and isinstance(statement.target, ast.Name):
                    yield parsed(f"{FRAME}.touch({statement.target.id})", statement)
            yield statement
            yield from self.step(statement, "PLAIN", names_set_by(*targets_of(statement)))

    def compound(self, statement: ast.stmt) -> None:
        for part in [statement, *getattr(statement, "handlers", []), *getattr(statement, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                if hasattr(part, field):
                    setattr(part, field, self.block(getattr(part, field)))
        if isinstance(statement, (ast.If, ast.While)):
            statement.test = self.reporting("test", statement, "", [], statement.test)
        elif isinstance(statement, ast.For):
            statement.body[:0] = self.step(statement, "PLAIN", names_set_by(statement.target))


def is_count(statement: ast.stmt) -> bool:
    """Whether sightline_work put the statement there."""
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and name_of(call.func).startswith("__sightline")


def report_lines_in(tree: ast.Module, file: str, sites: list[Site] | None, tap: Tap | None) -> None:
    for name, function in list(functions_in(tree)):
        if function.name not in UNWATCHED:
            Rewriter(file, name, function, sites, tap).rewrite()
