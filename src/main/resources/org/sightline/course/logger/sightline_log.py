"""Sightline logger for Python 3.9 and later. It records a game, and `sightline run.jsonl` plays it back.

    from sightline_log import Log

    log = Log("run.jsonl")
    log.map(tiles, tile_size=32)
    log.agent(frame, "enemy", x, y, heading=90, target=(tx, ty), state="chase", waypoint=2)  # in every frame

A point or a cell is a pair, or anything with x and y, such as pygame's Vector2. Headings are in degrees.
"""

import atexit
import enum
import json.encoder
import sys
import threading
import time
from typing import Any, Callable

_UNSAID: Any = object()  # The default of arguments for which None means "there is none any more".
_FLUSH_SECONDS = 0.05
_DEEPEST = 4  # Deeper values are written as text, so that a list which holds itself has an end.
_quote: Callable[[str], str] = getattr(json.encoder, "encode_basestring_ascii")  # json.dumps is much slower.
_MAP_KEYS = {"tile_size": "tileSize", "y_up": "yUp", "map_file": "map"}


class Log:
    """One recording. No value makes a call raise, and a file that cannot be written only prints a warning."""

    def __init__(self, path: Any = "run.jsonl") -> None:
        self._closed = False
        try:
            self._file = open(path, "wb")  # Binary, because two threads may share a binary file.
        except OSError as failure:
            self._give_up(failure)
            return
        atexit.register(self.close)
        self._write('{"recording":1')
        threading.Thread(target=self._keep_flushing, daemon=True).start()

    def map(self, tiles: Any = None, tile_size: Any = 32, **options: Any) -> None:
        """Gives the map before the first frame. Rows are text, where # is a wall, or numbers, where 0 is ground.

        The options are walls, origin, shapes, map_file, picture, y_up, radians and title.
        """
        grid = {} if tiles is None else {"tiles": _rows(tiles), "tile_size": tile_size}
        if "walls" in options:
            options["walls"] = _row(options["walls"])
        members = [f",{_quote(_MAP_KEYS.get(key, key))}:{_json(value)}" for key, value in {**grid, **options}.items()]
        self._write('{"recording":1' + "".join(members))

    def agent(
        self,
        frame: Any,
        agent: Any,
        x: Any,
        y: Any,
        heading: Any = _UNSAID,
        target: Any = _UNSAID,
        state: Any = _UNSAID,
        say: Any = None,
        radius: Any = _UNSAID,
        teleport: bool = False,
        **variables: Any,
    ) -> None:
        """Says where an agent is. Its target, state, radius and variables hold until given again; None ends one."""
        line = f'{{"frame":{_json(frame)},"agent":{_text(agent)},"at":[{_json(x)},{_json(y)}]'
        if heading is not _UNSAID:
            line += f',"heading":{_json(heading)}'
        if target is not _UNSAID:
            line += f',"target":{_point(target)}'
        if state is not _UNSAID:
            line += f',"state":{_text(state)}'
        if say is not None:
            line += f',"say":{_text(say)}'
        if radius is not _UNSAID:
            line += f',"radius":{_json(radius)}'
        if teleport:
            line += ',"teleport":true'
        lead = ',"vars":{'
        for name, value in variables.items():
            line += f"{lead}{_quote(name)}:{_json(value)}"
            lead = ","
        self._write(line + "}" if variables else line)

    def say(self, frame: Any, agent: Any, text: Any) -> None:
        self._about(frame, agent, f'"say":{_text(text)}')

    def gone(self, frame: Any, agent: Any) -> None:
        """Says that an agent has left the game."""
        self._about(frame, agent, '"at":null')

    def tile(self, frame: Any, cell: Any, tile: Any) -> None:
        """Says that a cell has changed: "#" is a wall, and "." is ground."""
        self._write(f'{{"frame":{_json(frame)},"cell":{_point(cell)},"tile":{_json(tile)}')

    # A drawing is shown for one frame. The legend can hide each layer.

    def line(self, frame: Any, agent: Any, start: Any, end: Any, layer: Any = None) -> None:
        self._draw(frame, agent, f'"line":{_points((start, end))}', layer)

    def path(self, frame: Any, agent: Any, points: Any, layer: Any = None) -> None:
        self._draw(frame, agent, f'"path":{_points(points)}', layer)

    def circle(self, frame: Any, agent: Any, centre: Any, radius: Any, layer: Any = None) -> None:
        self._draw(frame, agent, f'"circle":{_point(centre)},"radius":{_json(radius)}', layer)

    def box(self, frame: Any, agent: Any, box: Any, layer: Any = None) -> None:
        """Draws (x, y, width, height), or pygame's Rect."""
        self._draw(frame, agent, f'"box":{_json(box)}', layer)

    def point(self, frame: Any, agent: Any, point: Any, layer: Any = None) -> None:
        self._draw(frame, agent, f'"point":{_point(point)}', layer)

    def cell(self, frame: Any, agent: Any, cell: Any, layer: Any = None) -> None:
        self._draw(frame, agent, f'"cell":{_point(cell)}', layer)

    def label(self, frame: Any, agent: Any, text: Any, at: Any, layer: Any = None) -> None:
        self._draw(frame, agent, f'"label":{_text(text)},"at":{_point(at)}', layer)

    # The steps of a search. A cell is (column, row).

    def search_start(self, frame: Any, agent: Any, start: Any, goal: Any) -> None:
        self._about(frame, agent, f'"search":"start","from":{_point(start)},"to":{_point(goal)}')

    def search_open(self, frame: Any, agent: Any, cell: Any, g: Any, h: Any, parent: Any = None) -> None:
        came_from = "" if parent is None else f',"parent":{_point(parent)}'
        self._about(frame, agent, f'"search":"open","cell":{_point(cell)},"g":{_json(g)},"h":{_json(h)}{came_from}')

    def search_expand(self, frame: Any, agent: Any, cell: Any, g: Any, h: Any) -> None:
        self._about(frame, agent, f'"search":"expand","cell":{_point(cell)},"g":{_json(g)},"h":{_json(h)}')

    def search_path(self, frame: Any, agent: Any, cells: Any) -> None:
        """Ends a search. No cells, or None, means that there is no path."""
        self._about(frame, agent, f'"search":"path","cells":{_points(cells)}')

    def close(self) -> None:
        """Ends the recording. It also ends by itself when the game exits."""
        if not self._closed:
            self._closed = True
            try:
                self._file.close()
            except OSError as failure:
                self._give_up(failure)

    def _draw(self, frame: Any, agent: Any, shape: str, layer: Any) -> None:
        in_layer = "" if layer is None else f',"layer":{_text(layer)}'
        self._about(frame, agent, f'"draw":[{{{shape}{in_layer}}}]')

    def _about(self, frame: Any, agent: Any, members: str) -> None:
        self._write(f'{{"frame":{_json(frame)},"agent":{_text(agent)},{members}')

    def _write(self, unclosed: str) -> None:
        try:
            if not self._closed:
                self._file.write(f"{unclosed}}}\n".encode())
        except (OSError, ValueError) as failure:
            self._give_up(failure)

    def _keep_flushing(self) -> None:
        """Runs in a thread, so that the last lines reach the file even while the game is paused or hangs."""
        try:
            while not self._closed:
                time.sleep(_FLUSH_SECONDS)
                self._file.flush()
        except OSError as failure:
            self._give_up(failure)
        except ValueError:
            pass  # The game closed the file just now.

    def _give_up(self, failure: Exception) -> None:
        self._closed = True
        print(f"Sightline cannot record: {failure}", file=sys.stderr)


def _json(value: Any, depth: int = 0) -> str:
    kind = type(value)
    try:
        if kind is int or kind is float and value - value == 0.0:  # The difference is not 0 for NaN or an infinity.
            return f"{value!r}"
        if isinstance(value, enum.Enum):
            return _quote(value.name or str(value))
        if value is None or isinstance(value, (str, int, float)):
            return json.dumps(value)
        if depth < _DEEPEST:
            if hasattr(value, "tolist"):  # numpy's arrays and scalars
                return _json(value.tolist(), depth + 1)
            if isinstance(value, dict):
                return "{" + ",".join(f"{_quote(str(k))}:{_json(v, depth + 1)}" for k, v in value.items()) + "}"
            if hasattr(value, "__len__"):  # Not any iterable: reading a generator would use it up.
                return "[" + ",".join([_json(item, depth + 1) for item in value]) + "]"
            if hasattr(value, "__float__"):
                return _json(float(value))
        return _quote(str(value))
    except Exception:
        return _quote(f"<{kind.__name__}>")


def _text(value: Any) -> str:
    if type(value) is str:
        return _quote(value)
    written = _json(value)
    return written if value is None or written[0] == '"' else _quote(written)


def _point(point: Any) -> str:
    try:
        if type(point) is not tuple and hasattr(point, "x"):
            return f"[{_json(point.x)},{_json(point.y)}]"
        return f"[{_json(point[0])},{_json(point[1])}]"
    except Exception:
        return _json(point)


def _points(points: Any) -> str:
    try:
        return "[" + ",".join([_point(point) for point in points]) + "]"
    except Exception:
        return "[]"


def _rows(tiles: Any) -> Any:
    try:
        return [_row(row) for row in (tiles.strip("\r\n").splitlines() if isinstance(tiles, str) else tiles)]
    except Exception:
        return tiles


def _row(row: Any) -> Any:
    """Returns a row of characters as text, and any other row as a list. An enum stands for its value."""
    try:
        tiles = [tile.value if isinstance(tile, enum.Enum) else tile for tile in row]
        return "".join(tiles) if all(isinstance(tile, str) for tile in tiles) else tiles
    except Exception:
        return row
