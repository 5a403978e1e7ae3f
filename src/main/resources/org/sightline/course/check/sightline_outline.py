"""Lists what a student's file offers to call, from its syntax tree. Sightline's Outline reads the list."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import Any

from sightline_lines import functions_in, name_of, names_set_by, targets_of


def outline_of(tree: ast.Module) -> dict[str, Any]:
    assigned = [name for statement in tree.body for name in names_set_by(*targets_of(statement))]
    # A name that only the demonstration sets is a global variable too, if a function reads it.
    read = {name for _, function in functions_in(tree) for name in free_names(function)}
    anywhere = [name for statement in tree.body if isinstance(statement, ast.If) for name in names_set_by(statement)]
    declared = [name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names]
    return {
        "takesGrid": binds_find_path(tree.body),
        "routines": list(routines_in(tree)),
        "globals": [name for name in dict.fromkeys(assigned + anywhere + declared) if name in read],
    }


def free_names(function: ast.AST) -> set[str]:
    nodes = list(ast.walk(function))
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    own = {*names_set_by(function), *(node.arg for node in nodes if isinstance(node, ast.arg))} - declared
    return {node.id for node in nodes if isinstance(node, ast.Name)} - own


def parameters_of(function: ast.FunctionDef, skipped: int) -> list[tuple[str, bool]]:
    """Returns each parameter's name, and whether it has a default."""
    names = [argument.arg for argument in [*function.args.posonlyargs, *function.args.args]]
    required = len(names) - len(function.args.defaults)
    return [(name, index >= required) for index, name in enumerate(names)][skipped:]


def routines_in(tree: ast.Module) -> Iterator[dict[str, Any]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield {"name": node.name, "making": [], "parameters": parameters_of(node, 0), "static": True}
        elif isinstance(node, ast.ClassDef):
            methods = {method.name: method for method in node.body if isinstance(method, ast.FunctionDef)}
            making = parameters_of(methods["__init__"], 1) if "__init__" in methods else []
            for name, method in methods.items():
                decorators = {name_of(decorator) for decorator in method.decorator_list}
                is_static = bool(decorators & {"staticmethod", "classmethod"})
                yield {
                    "name": f"{node.name}.{name}",
                    "making": [] if is_static else making,
                    "parameters": parameters_of(method, 0 if "staticmethod" in decorators else 1),
                    "static": is_static,
                }


def binds_find_path(statements: Iterable[ast.AST]) -> bool:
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


def names_in(node: ast.AST) -> set[str]:
    return {name_of(part) for part in ast.walk(node)}


def demonstrations(tree: ast.Module, function: str) -> list[ast.stmt]:
    """Returns the statements outside any function that lead to a call of this function."""
    callers = {function.rpartition(".")[2]}
    uses = {definition.name: names_in(definition) for _, definition in functions_in(tree)}
    while more := {name for name, used in uses.items() if used & callers} - callers:
        callers |= more

    def calls_one(statement: ast.stmt) -> bool:
        return any(isinstance(node, ast.Call) and names_in(node.func) & callers for node in ast.walk(statement))

    definitions = (ast.FunctionDef, ast.ClassDef)
    return [statement for statement in tree.body if not isinstance(statement, definitions) and calls_one(statement)]
