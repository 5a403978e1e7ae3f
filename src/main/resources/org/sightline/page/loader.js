// Unpacks the compiled engine and starts it. The build puts the engine in.
{
  const waiting = document.getElementById("waiting");
  const engine = (async () => {
    const packed = Uint8Array.from(atob("PACKED_ENGINE"), letter => letter.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const { exports } = await TeaVM.wasmGC.load(new Int8Array(await new Response(unpacked).arrayBuffer()));
    exports.main([document.getElementById("data").textContent]);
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
