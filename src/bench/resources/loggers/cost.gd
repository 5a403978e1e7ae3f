# Prints the nanoseconds of a logger's call and of a bare print, a pair for each round.
extends SceneTree

const CALLS = 10000
const LINE = '{"frame":%s,"agent":"enemy","at":[%s,%s],"heading":%s,"target":[%s,80],"state":"chase","vars":{"waypoint":%s}}'


func _init():
	var recording = preload("res://sightline_log.gd").new("logged.jsonl")
	var file = File.new()
	file.open("printed.jsonl", File.WRITE)
	for _round in 9:
		var began = OS.get_ticks_usec()
		for i in CALLS:
			recording.agent(i, "enemy", i * 0.37, i * 0.11, {
				"heading": i * 0.013, "target": Vector2(i, 80), "state": "chase", "waypoint": i & 3
			})
		var between = OS.get_ticks_usec()
		for i in CALLS:
			file.store_line(LINE % [i, i * 0.37, i * 0.11, i * 0.013, i, i & 3])
		print("cost ", (between - began) * 1000 / CALLS, " ", (OS.get_ticks_usec() - between) * 1000 / CALLS)
	quit()
