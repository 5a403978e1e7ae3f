// Unpacks the compiled engine and starts it. The build puts the engine in.
{
  const waiting = document.getElementById("waiting");
  // Every two characters hold thirteen bits, the lowest first.
  const text = "PACKED_ENGINE";
  const values = new Uint8Array(128);
  [..."PACKED_DIGITS"].forEach((digit, value) => values[digit.charCodeAt(0)] = value);
  const packed = new Uint8Array(PACKED_LENGTH);
  for (let read = 0, written = 0, bits = 0, held = 0; read < text.length; read += 2) {
    bits |= values[text.charCodeAt(read)] + 91 * values[text.charCodeAt(read + 1)] << held;
    for (held += 13; held >= 8; held -= 8, bits >>= 8) packed[written++] = bits;
  }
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
