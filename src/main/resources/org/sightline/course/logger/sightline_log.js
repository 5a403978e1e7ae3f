// Sightline logger for JavaScript. It records a game, and `sightline run.jsonl` plays it back.
//
//   require("./sightline_log.js"); // or import "./sightline_log.js", or <script src="sightline_log.js">
//
//   const log = new SightlineLog("run.jsonl");
//   log.map(tiles, { tileSize: 32 });
//   log.agent(frame, "enemy", x, y, { heading: 90, target, state: "chase", waypoint: 2 }); // in every frame
//
// A point or a cell is [x, y], or anything with x and y. Headings are in degrees.
// Under Node the file grows as the game runs. A browser keeps the lines, and shows a button that downloads them.
(() => {
  "use strict";
  const FLUSH_MILLIS = 50;
  const MOST_WAITING = 16384; // characters
  const DEEPEST = 4; // Deeper values are cut short, so that a list which holds itself has an end.
  const NEEDS_ESCAPE = /["\\\u0000-\u001f\ud800-\udfff]/;
  // There is no plain require("fs"), which a bundler would try to put in the page.
  const fs = globalThis.process?.getBuiltinModule?.("fs") ?? (typeof module === "object" && module.require?.("fs"));

  /** One recording. No value makes a call throw, and a file that cannot be written only warns. */
  class SightlineLog {
    #name;
    #file = null;
    #kept = [];
    #waiting = "";
    #timer = null;
    #flushedAt = 0;
    #closed = false;

    constructor(name = "run.jsonl") {
      this.#name = name;
      if (fs) {
        this.#orGiveUp(() => (this.#file = fs.openSync(name, "w")));
        process.on("exit", () => this.close());
      } else if (globalThis.document) {
        this.#offerDownload();
      } else {
        console.error("Sightline cannot record: an ES module needs Node 20.16 or later");
        this.#closed = true;
      }
      this.#write('{"recording":1');
    }

    /**
     * Gives the map before the first frame. Rows are text, where # is a wall, or numbers, where 0 is ground; the tiles
     * may be null. The options are tileSize, walls, origin, shapes, mapFile, picture, yUp, radians and title.
     */
    map(tiles, options) {
      const { mapFile, ...others } = typeof options === "number" ? { tileSize: options } : (options ?? {});
      const rows = typeof tiles === "string" ? tiles.split(/\r?\n/).filter((row) => row) : tiles;
      const joined = (row) => (Array.isArray(row) && row.every((tile) => typeof tile === "string") ? row.join("") : row);
      const all = { tiles: Array.isArray(rows) ? rows.map(joined) : (rows ?? undefined), map: mapFile, ...others };
      this.#write('{"recording":1' + members(all));
    }

    /**
     * Says where an agent is. The details are heading, target, state, say, radius and teleport; any other is a
     * variable. The target, the state, the radius and the variables hold until given again; null or undefined ends one.
     */
    agent(frame, agent, x, y, details) {
      let line = `${about(frame, agent)},"at":[${json(x ?? NaN)},${json(y ?? NaN)}]`;
      let vars = "";
      for (const name in details) {
        const value = details[name];
        if (name === "state" || name === "say") line += `,"${name}":${text(value)}`;
        else if (name === "heading" || name === "target" || name === "radius") line += `,"${name}":${json(value)}`;
        else if (name === "teleport") line += value ? ',"teleport":true' : "";
        else vars += `${vars && ","}${quote(name)}:${json(value)}`;
      }
      this.#write(vars ? `${line},"vars":{${vars}}` : line);
    }

    say(frame, agent, words) { this.#write(`${about(frame, agent)},"say":${text(words)}`); }
    /** Says that an agent has left the game. */
    gone(frame, agent) { this.#about(frame, agent, { at: null }); }
    /** Says that a cell has changed: "#" is a wall, and "." is ground. */
    tile(frame, cell, tile) { this.#write(`{"frame":${json(frame)}${members({ cell, tile })}`); }

    // A drawing is shown for one frame. The legend can hide each layer. A box is [x, y, width, height].
    line(frame, agent, from, to, layer) { this.#draw(frame, agent, { line: [from, to], layer }); }
    path(frame, agent, path, layer) { this.#draw(frame, agent, { path, layer }); }
    circle(frame, agent, circle, radius, layer) { this.#draw(frame, agent, { circle, radius, layer }); }
    box(frame, agent, box, layer) { this.#draw(frame, agent, { box, layer }); }
    point(frame, agent, point, layer) { this.#draw(frame, agent, { point, layer }); }
    cell(frame, agent, cell, layer) { this.#draw(frame, agent, { cell, layer }); }
    label(frame, agent, words, at, layer) { this.#draw(frame, agent, { label: JSON.parse(text(words)), at, layer }); }

    // The steps of a search. A cell is [column, row]. A path of no cells, or null, means that there is no path.
    searchStart(frame, agent, from, to) { this.#about(frame, agent, { search: "start", from, to }); }
    searchOpen(frame, agent, cell, g, h, parent) {
      this.#about(frame, agent, { search: "open", cell, g, h, parent: parent ?? undefined });
    }
    searchExpand(frame, agent, cell, g, h) { this.#about(frame, agent, { search: "expand", cell, g, h }); }
    searchPath(frame, agent, cells) { this.#about(frame, agent, { search: "path", cells: cells ?? [] }); }

    /** In a browser, downloads the lines so far. */
    download() {
      this.#flush();
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob(this.#kept, { type: "application/jsonl" }));
      link.download = this.#name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }

    /** Ends the recording. Under Node it also ends by itself when the game exits. */
    close() {
      this.#flush();
      if (fs && !this.#closed) this.#orGiveUp(() => fs.closeSync(this.#file));
      this.#closed = true;
    }

    #offerDownload() {
      const button = document.createElement("button");
      button.textContent = `Download ${this.#name}`;
      button.style.cssText = "position: fixed; right: 8px; bottom: 8px; z-index: 9999";
      button.onclick = () => {
        this.download();
        button.blur(); // Or the game's space bar would press the button again.
      };
      (document.body ?? document.documentElement).append(button);
    }

    #draw(frame, agent, shape) { this.#write(`${about(frame, agent)},"draw":[{${members(shape).slice(1)}}]`); }
    #about(frame, agent, values) { this.#write(about(frame, agent) + members(values)); }

    // The timer serves a game that pauses, and the clock serves a loop that never lets timers run.
    #write(unclosed) {
      if (this.#closed) return;
      this.#waiting += unclosed + "}\n";
      if (this.#waiting.length > MOST_WAITING || Date.now() - this.#flushedAt > FLUSH_MILLIS) this.#flush();
      this.#timer ??= setTimeout(() => {
        this.#timer = null;
        this.#flush();
      }, FLUSH_MILLIS);
    }

    #flush() {
      if (this.#closed || !this.#waiting) return;
      if (fs) this.#orGiveUp(() => fs.appendFileSync(this.#file, this.#waiting));
      else this.#kept.push(new Blob([this.#waiting]));
      this.#waiting = "";
      this.#flushedAt = Date.now();
    }

    #orGiveUp(work) {
      try {
        work();
      } catch (failure) {
        this.#closed = true;
        console.error(`Sightline cannot record: ${failure.message}`);
      }
    }
  }

  const about = (frame, agent) => `{"frame":${json(frame)},"agent":${text(agent)}`;
  const quote = (words) => (NEEDS_ESCAPE.test(words) ? JSON.stringify(words) : `"${words}"`);

  function members(values) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return given.map(([name, value]) => `,${quote(name)}:${json(value)}`).join("");
  }

  function text(value) {
    const written = json(value);
    return typeof value === "string" || written === "null" || written[0] === '"' ? written : quote(written);
  }

  // JSON.stringify would write NaN as null, and throw at a BigInt or a cycle.
  function json(value, depth = 0) {
    if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") return `${value}`;
    if (typeof value === "string") return quote(value);
    if (value === null || value === undefined) return "null";
    try {
      if (typeof value.x === "number" && typeof value.y === "number") return `[${value.x},${value.y}]`;
      if (!Array.isArray(value) && !ArrayBuffer.isView(value) && !(value instanceof Set)) {
        return quote(typeof value === "symbol" ? (value.description ?? "") : String(value));
      }
      let items = "";
      if (depth < DEEPEST) for (const item of value) items += (items && ",") + json(item, depth + 1);
      return `[${items}]`;
    } catch {
      return '"<object>"';
    }
  }

  globalThis.SightlineLog = SightlineLog;
})();
