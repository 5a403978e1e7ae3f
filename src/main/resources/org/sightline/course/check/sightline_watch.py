"""Notes the lines that a student's rewritten functions run, and the variables that those lines set."""

from __future__ import annotations

import builtins
import gc
import queue
from typing import Any

from sightline_lines import ENTER, Site
from sightline_log import MOST_WORDS, Log, is_data


class EnoughSteps(BaseException):
    """Stops the student's code. It is no Exception, so that "except Exception" misses it."""


class Unwatched:
    """The frame of a call whose lines are not noted, such as a call that the file makes as it loads."""

    def __init__(self, function: str) -> None:
        pass

    def step(self, site: int, *values: Any) -> None:
        pass

    def test(self, site: int, value: Any) -> Any:
        return value

    give = test

    def touch(self, value: Any) -> Any:
        return value

    touch_queue = adding = touch

    def leave(self) -> None:
        pass


class Watch:
    """The lines of one search. While it is entered with "with", every call of the student's reports to it."""

    def __init__(self, sites: list[Site], module_variables: dict[str, Any], most_steps: int) -> None:
        self.log = Log(MOST_WORDS)
        self.sites = sites
        self.module_variables = module_variables
        self.steps = 0
        self.most_steps = most_steps
        self.running = 0

    def __enter__(self) -> None:
        for name, value in list(self.module_variables.items()):
            if is_data(name, value):
                self.log.variable(0, name, value)
        setattr(builtins, ENTER, self.enter)
        # The log holds on to every object, so collecting garbage would only scan it again and again.
        gc.disable()

    def __exit__(self, *_: object) -> None:
        setattr(builtins, ENTER, Unwatched)
        gc.enable()

    def enter(self, function: str) -> Frame | Unwatched:
        return Frame(self, function)


class Frame:
    """One call of a student's function."""

    __slots__ = ("watch", "number", "caller", "touched")

    def __init__(self, watch: Watch, function: str) -> None:
        self.watch = watch
        self.number = next(watch.log.numbers)
        self.caller = watch.running
        self.touched: list[Any] = []
        watch.log.words += ("F", self.number, self.caller, function)

    def step(self, site: int, *values: Any, outcome: str = "") -> None:
        watch = self.watch
        log = watch.log
        if watch.steps >= watch.most_steps or len(log.words) > MOST_WORDS:
            raise EnoughSteps
        words, names, global_names = watch.sites[site]
        for name, value in zip(names, values):
            log.words.append(f"V {0 if name in global_names else self.number} {name} {log.word(value)}")
        if log.unwritten:
            log.describe_new_objects()
        while self.touched:
            log.describe_changes(self.touched.pop())
            log.describe_new_objects()
        log.last_added = None
        log.words.append(f"{words}{outcome} {self.number}")
        watch.steps += 1
        watch.running = self.number

    def test(self, site: int, value: Any) -> bool:
        holds = bool(value)
        self.step(site, outcome="TRUE" if holds else "FALSE")
        return holds

    def give(self, site: int, value: Any) -> Any:
        self.step(site, value)
        return value

    def touch(self, value: Any) -> Any:
        self.touched.append(value)
        return value

    def adding(self, value: Any) -> Any:
        self.watch.log.last_added = value
        return value

    def touch_queue(self, value: Any) -> Any:
        """A queue's get changes the queue, and a dict's get changes nothing."""
        return self.touch(value) if isinstance(value, queue.Queue) else value

    def leave(self) -> None:
        self.watch.running = self.caller


class OwnCall(Watch):
    """Runs a script as far as its own call of a function, and notes only what that call and its object are given."""

    def __init__(self, sites: list[Site], module_variables: dict[str, Any], function: str) -> None:
        super().__init__(sites, module_variables, 0)
        self.function = function
        self.constructor = function.rpartition(".")[0] + ".__init__"
        self.given: dict[str, Any] = {}

    def enter(self, function: str) -> Frame | Unwatched:
        return Arguments(self, function) if function in (self.function, self.constructor) else Unwatched(function)


class Arguments(Unwatched):
    def __init__(self, call: OwnCall, function: str) -> None:
        self.call: OwnCall | None = call
        self.function = function

    def step(self, site: int, *values: Any) -> None:
        call, self.call = self.call, None
        if call:
            call.given.update(zip(call.sites[site].names, values))
            if self.function == call.function:
                raise EnoughSteps


setattr(builtins, ENTER, Unwatched)
