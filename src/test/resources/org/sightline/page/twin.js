// Runs before a page does. It gives the page the screen and the clock that StandInBrowser gives it on the JVM,
// and lists what the page shows in the same words.
{
  const frames = [];
  let now = 0;
  window.requestAnimationFrame = callback => frames.push(callback);
  window.setTimeout = () => 0;
  performance.now = () => 0;
  window.matchMedia = () => ({ matches: false, addEventListener() {} });
  window.ResizeObserver = class { observe() {} };
  Element.prototype.setPointerCapture = () => {};
  // A field holds just what the page gave it, where a real slider would keep it within bounds.
  for (const field of [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    Object.defineProperty(field.prototype, "value", { value: "", writable: true });
  }
  Element.prototype.getBoundingClientRect = function () {
    return this.localName === "canvas" ? new DOMRect(0, 0, 900, 600) : new DOMRect();
  };

  // As Java's Arrays.hashCode of the pixels, in ARGB.
  const hash = image => new Int32Array(image.getContext("2d").pixels.data.buffer).reduce(
    (sum, abgr) => Math.imul(sum, 31) + (abgr & 0xFF00FF00 | abgr >> 16 & 255 | (abgr & 255) << 16) | 0, 1);
  OffscreenCanvasRenderingContext2D.prototype.putImageData = function (pixels) { this.pixels = pixels; };
  HTMLCanvasElement.prototype.getContext = function () {
    const marks = this.marks = [];
    const mark = (kind, ...parts) => marks.push(
      kind + " " + parts.map(part => typeof part === "number" ? Math.floor(100 * part + 0.4637) : part).join(" "));
    const pen = {
      measureText: () => ({ width: 0 }),
      setLineDash: dashes => pen.dash = dashes[0] ?? 0,
      fill: () => mark("fill", pen.fillStyle),
      stroke: () => mark("stroke", pen.strokeStyle, pen.lineWidth, pen.dash),
      fillText: (text, x, y) => mark("text", text, x, y, pen.font, pen.fillStyle),
      drawImage: (image, ...box) => mark("cells", "" + hash(image), ...box),
    };
    for (const kind of ["lineTo", "arc", "rect", "closePath"]) pen[kind] = (...parts) => mark(kind, ...parts);
    for (const kind of ["setTransform", "clearRect", "save", "restore", "clip", "beginPath", "roundRect"]) pen[kind] = () => {};
    return pen;
  };

  const faults = [];
  addEventListener("error", event => faults.push(event.message));
  const settle = () => {
    try {
      while (frames.length) frames.shift()(now += 100);
    } catch (thrown) {
      faults.push(thrown.message);
    }
  };
  const shown = node => {
    if (node instanceof Text) return node.data ? [node.data] : [];
    if (node.marks) {
      const before = node.listed;
      node.listed = node.marks.join("\n");
      return node.listed === before ? [] : node.marks;
    }
    const hasValue = node.matches("input, textarea, select") && node.value;
    return [...hasValue ? [`[${node.value}]`] : [], ...[...node.childNodes].flatMap(shown)];
  };
  window.walk = steps => {
    // The JVM has no Prism, so code is one plain token on both sides.
    Prism.tokenize = code => [code];
    settle();
    return steps.map(({ id, type, properties }) => {
      const element = document.getElementById(id);
      if (!element) return `There is no #${id}`;
      if ("value" in properties) element.value = properties.value;
      element.dispatchEvent(new PointerEvent(type, properties));
      settle();
      return [...faults, ...shown(document.getElementById("page"))].join("\n");
    });
  };
}
