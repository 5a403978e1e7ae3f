// Makes the calls of every-call.jsonl, and then logs the values that only JavaScript has.
const inNode = typeof process === "object";
if (inNode) require("./sightline_log.js");

const log = new SightlineLog(inNode ? process.argv[2] : "run.jsonl");
log.map([[".", ".", "#"], "#.."], { tileSize: 32 });
const options = { tileSize: 0.5, walls: [1, 2], origin: { x: -8, y: 4 }, yUp: true, radians: true, title: "Yard" };
log.map([[0, 1], new Uint8Array([2, 0])], options);
log.map(null, { shapes: [[0, 0, 4, 2]], mapFile: "yard.tmx", picture: "yard.png" });
log.agent(0, "enemy", 1.5, -2);
const details = { heading: 90.5, target: { x: 3, y: 4 }, state: "chase", say: "hello", radius: 8 };
log.agent(1, "enemy", 1234.25, 16, { waypoint: 2, ...details, seen: true, mode: "x" });
log.agent(2, 7, 0, 0, { target: undefined, state: null, teleport: true, mode: null });
log.agent(3, "enemy", NaN, Infinity, { heading: -Infinity });
log.say(3, 'a "b"', "back\\slash\nline\ttab\x01 é 敵 😀 100%");
log.line(4, "enemy", [0, 1], [2.5, 3], "probe");
log.path(4, "enemy", [[0, 1], [2, 3], { x: 4, y: 5 }]);
log.circle(4, "enemy", [1, 2], 3.5, "range");
log.box(4, "enemy", [1, 2, 3, 4]);
log.point(4, "enemy", [1, 2]);
log.cell(4, "enemy", [1, 0]);
log.label(4, "enemy", 12, [1, 2], "notes");
log.searchStart(5, "enemy", [0, 0], [1, 1]);
log.searchOpen(5, "enemy", [0, 0], 0, 1.5, null);
log.searchExpand(5, "enemy", [0, 0], 0, 1.5);
log.searchOpen(5, "enemy", [1, 1], 1.5, 0, [0, 0]);
log.searchPath(5, "enemy", [[0, 0], [1, 1]]);
log.searchPath(5, "enemy", null);
log.tile(6, [2, 0], ".");
log.gone(7, "enemy");

const loop = [];
loop.push(loop);
log.agent(8, "odd", undefined, 1e-7, { state: Symbol("flee"), big: 5n, broken: Object.create(null) });
log.agent(9, "odd", 0, 0, { state: 3, say: "\ud800", loop });
console.log("logged");
if (inNode && process.argv[3]) setTimeout(() => {}, 60000);
else if (inNode) process.exit();
