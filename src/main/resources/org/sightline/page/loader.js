// Unpacks the compiled engine and starts it. The build puts the engine in.
{
  const waiting = document.getElementById("waiting");
  const packed = Uint8Array.from(atob("PACKED_ENGINE"), letter => letter.charCodeAt(0));
  const wasm = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
