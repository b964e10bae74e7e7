// Runs before the page's own scripts, and watches what they ask of the browser and of the game.
const probes = {
  frames: 0, screenRequests: 0, painted: [], pads: [], padReads: 0, keptKeys: [], heard: {}, warnings: [], calls: [],
};

function watch(owner, method, listener) {
  const original = owner[method];
  owner[method] = function (...values) {
    listener.apply(this, values);
    return original.apply(this, values);
  };
}

watch(window, "requestAnimationFrame", () => probes.frames++);
watch(Element.prototype, "requestFullscreen", () => probes.screenRequests++);
watch(CanvasRenderingContext2D.prototype, "putImageData", ({ width, height }) => probes.painted.push(width * height));
watch(KeyboardEvent.prototype, "preventDefault", function () {
  if (this.type === "keydown") probes.keptKeys.push(this.code);
});
watch(console, "warn", (...parts) => probes.warnings.push(parts.join(" ")));

// The last event of each of these types, and how many have come.
for (const type of ["keyup", "pointermove", "pointerup", "touchstart", "wheel"]) {
  const heard = (probes.heard[type] = { count: 0 });
  addEventListener(type, (event) => Object.assign(heard, { event, count: heard.count + 1 }));
}

// The server keeps these, since they would go with the page.
function report(fault) {
  const request = new XMLHttpRequest();
  request.open("POST", "/", false);
  request.send(`${fault}`);
}

addEventListener("error", ({ message }) => report(message));
addEventListener("unhandledrejection", ({ reason }) => report(reason));

// ---- Frames: one of another origin can only be reached by a message

probes.runInFrame = (index, script) => new Promise((resolve, reject) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => ("fault" in data ? reject(new Error(data.fault)) : resolve(data.value));
  frames[index].postMessage({ script }, "*", [port2]);
});

addEventListener("message", async ({ data, ports: [port] }) => {
  if (!data?.script) return;
  try {
    port.postMessage({ value: await window.eval(data.script) });
  } catch (fault) {
    port.postMessage({ fault: `${fault}` });
  }
});

// ---- The game: see examples/web/probe.rs

const NOTED_CALLS = /^(tetraframe_app_(key|pointer_.*)|resize|draw)$/;
const IS_IN_PLAY = 4;
const instantiate = WebAssembly.instantiate;
let lastPassed;
watch(TextEncoder.prototype, "encode", (text) => (lastPassed = text));

WebAssembly.instantiate = async (bytes, { page }) => {
  let question, answers, host, unfinished;
  probes.lastByteOfGame = new Uint8Array(bytes).at(-1);
  const memoryAt = (start, length) => new Uint8Array(wasm.memory.buffer, start, length);
  const deliver = (start) => (answers ? memoryAt(start, question.length).set(question) : page.deliver(start));
  const warn = (...text) => (answers ? answers.push(new TextDecoder().decode(memoryAt(...text))) : page.warn(...text));
  const wasm = (await instantiate(bytes, { page: { ...page, deliver, warn } })).instance.exports;

  function ask(probe, text = "") {
    [question, answers] = [new TextEncoder().encode(text), []];
    probe(host, question.length);
    const all = answers;
    answers = null;
    return all;
  }

  probes.isInPlay = () => (wasm.tetraframe_app_flags(host) & IS_IN_PLAY) !== 0;
  probes.game = () => ask(wasm.probe_game);
  probes.setting = (name) => ask(wasm.probe_setting, name)[0];
  // Each text on the canvas, with its middle in CSS pixels.
  probes.texts = () => ask(wasm.probe_texts).map((line) => {
    const [left, top, right, bottom] = line.split(" ", 4).map((edge) => edge / devicePixelRatio);
    return { text: line.split(" ").slice(4).join(" "), x: (left + right) / 2, y: (top + bottom) / 2 };
  });

  const noted = (name) => (...values) => {
    if (unfinished) report(`${name} was called, and ${unfinished} had not returned`);
    unfinished = name;
    const answer = wasm[name](...values);
    unfinished = null;
    if (name === "start") host = answer;
    if (name === "draw") probes.firstTexts ??= probes.texts();
    if (name === "tetraframe_app_key") values[2] = lastPassed.slice(0, -1);
    if (NOTED_CALLS.test(name)) {
      probes.calls.push([name.replace("tetraframe_app_", ""), ...values.slice(name === "resize" ? 0 : 1)]);
    }
    return answer;
  };
  const exports = Object.fromEntries(Object.keys(wasm).map((name) => [name, noted(name)]));
  return { instance: { exports: { ...exports, memory: wasm.memory } } };
};

// ---- The one mock: these browsers have no pads

navigator.getGamepads = () => {
  probes.padReads++;
  return probes.pads;
};

probes.plugIn = (index) => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  probes.pads[index] = { index, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  dispatchEvent(new Event("gamepadconnected"));
};

// ---- The picture

function pixelsOf(image) {
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
}

probes.pixels = () => pixelsOf(document.querySelector("canvas"));
probes.pictureHash = () => probes.pixels().reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0);

// How many of a screenshot's pixels are not the canvas's, with the sizes of both.
probes.compare = async (base64) => {
  const screen = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  const { width, height } = document.querySelector("canvas");
  const drawn = probes.pixels();
  const wrong = pixelsOf(screen).filter((pixel, at) => pixel !== drawn[at]).length;
  return [[screen.width, screen.height], [width, height], wrong];
};

// ---- The sound: what is queued, and what reaches the speaker

// `flawlessSeconds` is the longest stretch that came out sample for sample as it was queued, with no gap.
Object.assign(probes, { flawlessSeconds: 0, loudest: 0 });

const recording = { pieces: [], heard: new Map(), stretch: 0, end: 0 };

// Each piece is judged once, as it ends: going over them all would starve the page's sound queue.
function hear(start, samples) {
  samples.forEach((sample, at) => recording.heard.set(start + at, sample));
  probes.loudest = Math.max(probes.loudest, ...samples);
  while (recording.pieces[0]?.end <= start + samples.length) judge(recording.pieces.shift());
}

function judge({ start, end, samples }) {
  const TOLERANCE = 1e-4;
  const isExact = samples.every((sample, at) => Math.abs(recording.heard.get(start + at) - sample) < TOLERANCE);
  recording.stretch = isExact && start === recording.end ? recording.stretch + samples.length : 0;
  recording.end = end;
  recording.heard.forEach((_, at) => at < end && recording.heard.delete(at));
  probes.flawlessSeconds = Math.max(probes.flawlessSeconds, recording.stretch / probes.speaker.sampleRate);
}

// Chromium's `currentFrame` now and then stands still for a few blocks, so the recorder counts too.
const RECORDER = `registerProcessor("recorder", class extends AudioWorkletProcessor {
  start = 0;
  process([[samples = new Float32Array(128)]]) {
    this.start = Math.max(this.start, currentFrame);
    this.port.postMessage([this.start, samples]);
    this.start += samples.length;
    return true;
  }
});`;

window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    probes.speaker = this;
    this.tap = new GainNode(this);
    this.tap.connect(super.destination);
    this.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(RECORDER)}`).then(() => {
      const recorder = new AudioWorkletNode(this, "recorder", { numberOfOutputs: 0 });
      recorder.port.onmessage = ({ data }) => hear(...data);
      this.tap.connect(recorder);
    });
  }

  get destination() {
    return this.tap;
  }
};

watch(AudioBufferSourceNode.prototype, "start", function (seconds) {
  const start = Math.round(seconds * this.context.sampleRate);
  const samples = this.buffer.getChannelData(0);
  recording.pieces.push({ source: this, start, end: start + samples.length, samples });
});
watch(AudioScheduledSourceNode.prototype, "stop", function () {
  recording.pieces = recording.pieces.filter(({ source }) => source !== this);
});
