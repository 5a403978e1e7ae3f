# Makes the calls of every-call.jsonl, and then logs the values that only GDScript has.
extends SceneTree

var recording


func _init():
	var arguments = Array(OS.get_cmdline_args())
	recording = preload("res://sightline_log.gd").new(arguments[arguments.find("calls.gd") + 1])
	recording.map(["..#", "#.."], 32)
	var options = {"walls": [1, 2], "origin": Vector2(-8, 4), "y_up": true, "radians": true, "title": "Yard"}
	recording.map([[0, 1], PoolIntArray([2, 0])], 0.5, options)
	recording.map(null, 0, {"shapes": [Rect2(0, 0, 4, 2)], "map_file": "yard.tmx", "picture": "yard.png"})
	recording.agent(0, "enemy", 1.5, -2)
	recording.agent(1, "enemy", 1234.25, 16, {
		"heading": 90.5, "waypoint": 2, "target": Vector2(3, 4), "state": "chase", "say": "hello", "radius": 8,
		"seen": true, "mode": "x"
	})
	recording.agent(2, 7, 0, 0, {"target": null, "state": null, "teleport": true, "mode": null})
	recording.agent(3, "enemy", NAN, INF, {"heading": -INF})
	recording.say(3, 'a "b"', "back\\slash\nline\ttab" + char(1) + " é 敵 " + char(0x1F600) + " 100%")
	recording.line(4, "enemy", [0, 1], Vector2(2.5, 3), "probe")
	recording.path(4, "enemy", PoolVector2Array([Vector2(0, 1), Vector2(2, 3), Vector2(4, 5)]))
	recording.circle(4, "enemy", [1, 2], 3.5, "range")
	recording.box(4, "enemy", Rect2(1, 2, 3, 4))
	recording.point(4, "enemy", [1, 2])
	recording.cell(4, "enemy", [1, 0])
	recording.label(4, "enemy", 12, [1, 2], "notes")
	recording.search_start(5, "enemy", [0, 0], [1, 1])
	recording.search_open(5, "enemy", [0, 0], 0, 1.5)
	recording.search_expand(5, "enemy", [0, 0], 0, 1.5)
	recording.search_open(5, "enemy", [1, 1], 1.5, 0, [0, 0])
	recording.search_path(5, "enemy", [[0, 0], [1, 1]])
	recording.search_path(5, "enemy", null)
	recording.tile(6, [2, 0], ".")
	recording.gone(7, "enemy")

	var loop = []
	loop.append(loop)
	recording.agent(8, "odd", 0, 0, {"state": 3, "say": "it's \"\\", "loop": loop, 5: NodePath("a/b")})
	loop.clear()
	print("logged")
	if not arguments.has("wait"):
		quit()
