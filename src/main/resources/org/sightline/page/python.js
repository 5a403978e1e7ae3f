// Python in a worker, which the page can end at any time. The build puts the Python files in.
window.sightlinePage = { starter: STARTER_PY, tankStarter: TANK_STARTER };

// Fetches Pyodide's files: the site's own copy if it has one, and otherwise the release that Sightline is tested with.
async function pyodideFiles(address) {
  const published = "https://cdn.jsdelivr.net/pyodide/v0.29.4/full/";
  const digests = {
    "pyodide.js": "sha256-e+nmPt32vYeGpatxyGicNXMdGH40Ff5Y18uVQjtQQho=",
    "pyodide.asm.js": "sha256-/nXpfvLHoQxB8juWNExVPHwcYoIbsgYIDbsklBwG1fM=",
    "pyodide.asm.wasm": "sha256-EAkP5B4BmuZp1RLh90cCGo2yqqsPbdb4X6k2jFXWgeM=",
    "python_stdlib.zip": "sha256-kssk+qVGgY8+9AUP1b0rZIe9IELv7SETrxQdA18w77Q=",
  };
  if (address && !window.sightlinePython) {
    await new Promise((onload, failed) => document.head.append(Object.assign(document.createElement("script"),
      { src: address, onload, onerror: () => failed(new Error(`the site lacks its file ${address}`)) })));
  }
  return Object.fromEntries(await Promise.all(Object.entries(address ? window.sightlinePython : { ...digests, "pyodide-lock.json": "" })
    .map(async ([name, value]) => {
      const answer = await (address ? fetch("data:;base64," + value) : fetch(published + name, { integrity: value }))
        .catch(() => { throw new Error("it is fetched from cdn.jsdelivr.net, which cannot be reached; check your connection"); });
      return [name, await answer.blob()];
    })));
}

function startPython(address, hear, wasm, data) {
  const script = `${teavmRuntime}\n(${pythonWorker})()`;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  let stopped = false;
  const tell = (kind, text) => stopped || hear(kind, text);
  worker.onmessage = ({ data: [kind, text] }) => tell(kind, text);
  worker.onerror = fault => tell("failed", String(fault.message));
  (startPython.files ??= pyodideFiles(address))
    .then(async files => worker.postMessage(["start", { files, data, wasm: await wasm, modules: PYTHON_MODULES }]))
    .catch(cause => {
      startPython.files = undefined;
      tell("failed", cause.message);
    });
  return {
    send: (kind, text) => worker.postMessage([kind, text]),
    stop: () => {
      stopped = true;
      worker.terminate();
    },
  };
}

// This function's text is the worker's script.
function pythonWorker() {
  const MEGABYTES = 256;
  // This time limit only ends what the count of work cannot end. No score rests on it.
  const MOST_SECONDS = 80;
  let start, python, runner, engine;
  let deadline = Infinity, mostBytes = Infinity, lastSign = 0;
  const bytes = () => python._module.HEAP8.length;

  async function loadPython({ files }) {
    self.fetch = async address => new Response(files[String(address).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
    (0, eval)(await files["pyodide.asm.js"].text());
    (0, eval)(await files["pyodide.js"].text());
    python = await loadPyodide({ indexURL: "file:///pyodide/", env: { PYTHONHASHSEED: "0" } });
    Object.entries(start.modules).forEach(([name, text]) => python.FS.writeFile("/tmp/" + name, text));
    self.isOverMemory = () => bytes() > mostBytes;
    runner = python.runPython(`
import js, signal, sys
sys.path.append("/tmp")
import sightline_runner, sightline_tank, sightline_work
runner = sightline_runner.Runner(${MEGABYTES})
sightline_work.skip_waiting()
def interrupt(*_):
    raise MemoryError if js.isOverMemory() else KeyboardInterrupt
signal.signal(signal.SIGINT, interrupt)
thinker = sightline_tank.Thinker(runner)
def answer(kind, line, most_work=0, senses=None):
    if kind == "think":
        return thinker.think(line, most_work, senses)
    return runner.load(line) if kind == "load" else runner.search(line)
answer`);
    // Python reads this buffer for a signal every so often. Sharing memory with the page would need headers that a static host lacks.
    python.setInterruptBuffer({
      get 0() {
        if (deadline === Infinity || (performance.now() < deadline && bytes() <= mostBytes)) return 0;
        deadline = Infinity;
        return 2;
      },
      set 0(cleared) {},
    });
  }

  self.askPython = (kind, line, mostWork, senses) => {
    if (performance.now() - lastSign > 200) {
      lastSign = performance.now();
      postMessage(["alive", ""]);
    }
    mostBytes = Math.max(bytes(), (MEGABYTES + 64) << 20);
    deadline = performance.now() + 1000 * MOST_SECONDS;
    try {
      return runner(kind, line, mostWork, senses);
    } catch (fatal) {
      return "";
    } finally {
      deadline = Infinity;
    }
  };
  self.tellProgress = share => postMessage(["progress", String(share)]);

  onmessage = async ({ data: [kind, given] }) => {
    try {
      if (kind === "start") {
        await loadPython(start = given);
        postMessage(["answer", ""]);
      } else if (["check", "drive", "probe"].includes(kind)) {
        engine ??= (await teavmRuntime().wasmGC.load(new Int8Array(start.wasm))).exports;
        postMessage(["answer", kind === "check" ? engine.check(start.data, given) : engine[kind](given)]);
      } else {
        postMessage(["answer", askPython(kind, given)]);
      }
    } catch (cause) {
      postMessage(["failed", String(cause.message)]);
    }
  };
}
