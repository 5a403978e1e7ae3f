# Sightline logger for GDScript. It records a game, and `sightline run.jsonl` plays it back.
#
#   var recording = preload("res://sightline_log.gd").new("run.jsonl")  # "log" is a function of Godot's.
#   recording.map(tiles, 32)
#   recording.agent(frame, "enemy", x, y, {"heading": 90, "target": target, "waypoint": 2})  # in every frame
#
# A point or a cell is a Vector2, a Vector2i or [x, y]. Headings are in degrees.
# The logger is tested in Godot 3.2. It is written to work in Godot 4 too, but has not been run there.

const DEEPEST = 4  # Deeper arrays are cut short, so that an array which holds itself has an end.
const MOST_REMEMBERED = 1000
const VECTOR2I_IN_GODOT_4 = 6

var _is_godot_3 = Engine.get_version_info()["major"] == 3
var _file = null
var _flush_is_due = false
var _quoted = {}  # Quoting is slow, and the same names come in every frame.


func _init(file_name = "run.jsonl"):
	# Each Godot refuses a script that names the other's class for files, so those names are compiled only now.
	var adapter = GDScript.new()
	if _is_godot_3:
		adapter.source_code = "func create(name):\n\tvar file = File.new()\n"
		adapter.source_code += "\treturn file if file.open(name, File.WRITE) == OK else null\n"
	else:
		adapter.source_code = "func create(name):\n\treturn FileAccess.open(name, FileAccess.WRITE)\n"
	adapter.reload()
	_file = adapter.new().create(file_name)
	if _file == null:
		printerr("Sightline cannot record: ", file_name)
	_write('{"recording":1')


# Gives the map before the first frame. Rows are text, where # is a wall, or numbers, where 0 is ground; the tiles may
# be null. The options are "walls", "origin", "shapes", "map_file", "picture", "y_up", "radians" and "title".
func map(tiles, tile_size = 32, options = {}):
	var all = {} if tiles == null else {"tiles": tiles, "tileSize": tile_size}
	for key in options:
		all[{"map_file": "map", "y_up": "yUp"}.get(key, key)] = options[key]
	_write('{"recording":1' + _members(all))


# Says where an agent is. The details are "heading", "target", "state", "say", "radius" and "teleport"; any other is a
# variable. The target, the state, the radius and the variables hold until they are given again, and null ends one.
func agent(frame, who, x, y, details = {}):
	var written = str('{"frame":', _json(frame), ',"agent":', _text(who), ',"at":[', _json(x), ",", _json(y), "]")
	var vars = ""
	for key in details:
		match str(key):
			"heading", "target", "radius", "teleport":
				written = str(written, ',"', key, '":', _json(details[key]))
			"state", "say":
				written = str(written, ',"', key, '":', _text(details[key]))
			_:
				vars = str(vars, ",", _text(str(key)), ":", _json(details[key]))
	_write(written if vars == "" else str(written, ',"vars":{', vars.substr(1), "}"))


func say(frame, who, text):
	_write(_about(frame, who) + ',"say":' + _text(text))


# Says that an agent has left the game.
func gone(frame, who):
	_write(_about(frame, who) + ',"at":null')


# Says that a cell has changed: "#" is a wall, and "." is ground.
func tile(frame, at, symbol):
	_write('{"frame":' + _json(frame) + _members({"cell": at, "tile": symbol}))


# A drawing is shown for one frame. The legend can hide each layer. A box is a Rect2 or [x, y, width, height].
func line(frame, who, from, to, layer = null):
	_draw(frame, who, {"line": [from, to]}, layer)


func path(frame, who, points, layer = null):
	_draw(frame, who, {"path": points}, layer)


func circle(frame, who, centre, radius, layer = null):
	_draw(frame, who, {"circle": centre, "radius": radius}, layer)


func box(frame, who, bounds, layer = null):
	_draw(frame, who, {"box": bounds}, layer)


func point(frame, who, at, layer = null):
	_draw(frame, who, {"point": at}, layer)


func cell(frame, who, at, layer = null):
	_draw(frame, who, {"cell": at}, layer)


func label(frame, who, text, at, layer = null):
	_draw(frame, who, {"label": str(text), "at": at}, layer)


# The steps of a search. A cell is a column and a row. A path of no cells, or null, means that there is no path.
func search_start(frame, who, from, to):
	_write(_about(frame, who) + _members({"search": "start", "from": from, "to": to}))


func search_open(frame, who, at, g, h, parent = null):
	var came_from = "" if parent == null else ',"parent":' + _json(parent)
	_write(_about(frame, who) + _members({"search": "open", "cell": at, "g": g, "h": h}) + came_from)


func search_expand(frame, who, at, g, h):
	_write(_about(frame, who) + _members({"search": "expand", "cell": at, "g": g, "h": h}))


func search_path(frame, who, cells):
	_write(_about(frame, who) + _members({"search": "path", "cells": [] if cells == null else cells}))


# Ends the recording. It also ends by itself when the game exits.
func close():
	if _file != null:
		_file.close()
		_file = null


func _draw(frame, who, shape, layer):
	var drawn = _members(shape) + ("" if layer == null else ',"layer":' + _text(layer))
	_write(_about(frame, who) + ',"draw":[{' + drawn.substr(1) + "}]")


func _write(unclosed):
	if _file == null:
		return
	_file.store_string(unclosed + "}\n")
	if not _flush_is_due:
		_flush_is_due = true
		call_deferred("_flush")  # Godot makes the call when its frame ends.


func _flush():
	_flush_is_due = false
	if _file == null:
		return
	if _file.has_method("flush"):
		_file.flush()
	else:
		_file.seek_end()  # Godot 3.2 has no flush, but seeking has the same effect.


func _about(frame, who):
	return '{"frame":' + _json(frame) + ',"agent":' + _text(who)


func _members(values):
	var written = ""
	for key in values:
		written += "," + _text(str(key)) + ":" + _json(values[key])
	return written


func _json(value, depth = 0):
	if value is int or (value is float and value - value == 0.0):
		return str(value)
	if value is float:
		return "NaN" if is_nan(value) else ("Infinity" if value > 0 else "-Infinity")
	if value is Vector2 or (typeof(value) == VECTOR2I_IN_GODOT_4 and not _is_godot_3):
		return str("[", _json(value.x), ",", _json(value.y), "]")
	if value is bool:
		return "true" if value else "false"
	if value is Rect2:
		return _json([value.position.x, value.position.y, value.size.x, value.size.y])
	if typeof(value) >= TYPE_ARRAY:  # The packed arrays come after Array.
		var items = ""
		if depth < DEEPEST:
			for item in value:
				items += ("" if items == "" else ",") + _json(item, depth + 1)
		return "[" + items + "]"
	return _text(value)


func _text(value):
	if typeof(value) == TYPE_NIL:
		return "null"
	var text = str(value)
	if not text in _quoted:
		if _quoted.size() == MOST_REMEMBERED:
			_quoted.clear()
		_quoted[text] = _quote(text)
	return _quoted[text]


# Godot's own json_escape lets most control characters through.
func _quote(text):
	text = text.replace("\\", "\\\\").replace('"', '\\"')
	if text.strip_escapes() != text:
		for code in range(1, 32):
			text = text.replace(char(code), "\\u%04x" % code)
	return '"' + text + '"'
