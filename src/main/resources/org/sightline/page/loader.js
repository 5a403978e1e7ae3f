// Unpacks the compiled engine and starts it. The build puts the engine in.
{
  const waiting = document.getElementById("waiting");
  const decoded = atob("PACKED_ENGINE");
  // A loop, because Uint8Array.from is many times slower on a text this long.
  const packed = new Uint8Array(decoded.length);
  for (let i = 0; i < decoded.length; i++) packed[i] = decoded.charCodeAt(i);
  // In a promise, so that a browser with no DecompressionStream gets the message below too.
  const wasm = (async () => new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())();
  const data = document.getElementById("data").textContent;
  window.sightlinePage.startPython = (address, hear) => startPython(address, hear, wasm, data);
  const engine = (async () => {
    const { exports } = await teavmRuntime().wasmGC.load(new Int8Array(await wasm));
    exports.main([data]);
    waiting.remove();
    return exports;
  })();
  engine.catch(cause => {
    waiting.textContent = "Sightline cannot start in this browser. It needs Chrome or Edge 119, Firefox 120, Safari 18.2, "
      + `or a later one. (${cause.message})`;
  });
  const offered = name => async (text, frames, steps) => {
    const answer = JSON.parse((await engine)[name](String(text), String(frames ?? ""), String(steps ?? "")));
    if (answer.error) throw new Error(answer.error);
    return answer;
  };
  window.sightline = { run: offered("run"), narration: offered("narration") };
}
