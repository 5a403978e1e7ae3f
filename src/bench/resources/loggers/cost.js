// Prints the nanoseconds of a logger's call and of a bare print, a pair for each round.
const fs = require("fs");
require("./sightline_log.js");

const CALLS = 50000;
const log = new SightlineLog("logged.jsonl");
const file = fs.openSync("printed.jsonl", "w");
const each = (from, to) => Math.round(((to - from) * 1e6) / CALLS);
for (let round = 0; round < 9; round++) {
  const began = performance.now();
  for (let i = 0; i < CALLS; i++) {
    log.agent(i, "enemy", i * 0.37, i * 0.11, { heading: i * 0.013, target: [i, 80], state: "chase", waypoint: i & 3 });
  }
  const between = performance.now();
  // Node has no buffered print that blocks, and a system call for each line would flatter the logger.
  let waiting = "";
  for (let i = 0; i < CALLS; i++) {
    waiting += `{"frame":${i},"agent":"enemy","at":[${i * 0.37},${i * 0.11}],"heading":${i * 0.013},`;
    waiting += `"target":[${i},80],"state":"chase","vars":{"waypoint":${i & 3}}}\n`;
    if (waiting.length > 16384) {
      fs.writeSync(file, waiting);
      waiting = "";
    }
  }
  console.log(`cost ${each(began, between)} ${each(between, performance.now())}`);
}
