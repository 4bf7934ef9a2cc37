// The live desktop: pictures in, mouse and keyboard out.

const canvas = document.getElementById("screen");
const context = canvas.getContext("2d", { alpha: false });
// A canvas gets no text from an input method, so an unseen text area has the focus.
const keyboard = document.getElementById("keyboard");

const BUTTONS = ["left", "middle", "right"];
const NOT_KEYS = ["Control", "Alt", "AltGraph", "Meta", "Shift", "CapsLock", "NumLock"];
const COMPOSING = ["Dead", "Process", "Unidentified", "Compose"];
const NOTCH_PX = 50;
const SCROLL_PAUSE_MS = 200;
const MAC = navigator.platform.startsWith("Mac");

export async function draw(buffer) {
  const view = new DataView(buffer);
  const strips = [];
  for (let at = 0; at < buffer.byteLength; at += 8 + view.getUint32(at + 4)) {
    const png = new Blob([new Uint8Array(buffer, at + 8, view.getUint32(at + 4))]);
    strips.push(Promise.all([view.getUint32(at), createImageBitmap(png)]));
  }
  for (const [top, picture] of await Promise.all(strips)) {
    context.drawImage(picture, 0, top);
    picture.close();
  }
  canvas.dispatchEvent(new Event("drawn"));
}

export function resize([width, height]) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function focusDesktop() {
  keyboard.focus({ preventScroll: true });
}

export function listen(send) {
  listenToMouse(send);
  listenToWheel(send);
  listenToKeys(send);
  listenToText(send);
}

function pointOf(event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: Math.floor(((event.clientX - box.left) * canvas.width) / box.width),
    y: Math.floor(((event.clientY - box.top) * canvas.height) / box.height),
  };
}

// On a Mac, Command does what Control does on Linux.
function modifiersOf(event) {
  const held = {
    Control: event.ctrlKey || (MAC && event.metaKey),
    Alt: event.altKey,
    Meta: event.metaKey && !MAC,
    Shift: event.shiftKey,
  };
  return Object.keys(held).filter((name) => held[name]);
}

function listenToMouse(send) {
  let button;
  for (const type of ["contextmenu", "mousedown"]) canvas.addEventListener(type, (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    focusDesktop();
    button = BUTTONS[event.button];
    if (!button) return;
    canvas.setPointerCapture(event.pointerId); // A drag goes on outside the canvas.
    send({ type: "down", ...pointOf(event), button, modifiers: modifiersOf(event) });
  });
  canvas.addEventListener("pointermove", (event) => send({ type: "move", ...pointOf(event) }));
  canvas.addEventListener("pointerup", (event) => {
    if (button) send({ type: "up", ...pointOf(event), button });
    button = undefined;
  });
  canvas.addEventListener("lostpointercapture", () => {
    if (button) send({ type: "release" });
    button = undefined;
  });
}

// A wheel sends one event a notch. A touchpad sends many small ones, which add up to notches.
function listenToWheel(send) {
  let gathered = 0;
  let lastAt = -Infinity;
  const onWheel = (event) => {
    event.preventDefault();
    const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY) && !event.shiftKey;
    const delta = sideways ? event.deltaX : event.deltaY || event.deltaX;
    const fresh = event.timeStamp - lastAt > SCROLL_PAUSE_MS;
    lastAt = event.timeStamp;
    gathered += Math.abs(delta);
    if (!delta || (!fresh && gathered < NOTCH_PX)) return;
    gathered = 0;
    const direction = (sideways ? ["left", "right"] : ["up", "down"])[Number(delta > 0)];
    send({ type: "wheel", ...pointOf(event), direction, modifiers: modifiersOf(event) });
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

function listenToKeys(send) {
  let loneAlt = false;
  keyboard.addEventListener("keydown", (event) => {
    loneAlt = event.key === "Alt" && !MAC && modifiersOf(event).length === 1;
    const byInputMethod = event.isComposing || event.keyCode === 229 || COMPOSING.includes(event.key);
    if (byInputMethod || NOT_KEYS.includes(event.key)) return;
    event.preventDefault();
    send({ type: "key", ...strokeOf(event) });
  });
  keyboard.addEventListener("keyup", (event) => {
    if (loneAlt && event.key === "Alt") {
      event.preventDefault();
      send({ type: "key", key: "Alt" });
    }
    loneAlt = false;
  });
  for (const other of ["pointerdown", "wheel", "blur"]) window.addEventListener(other, () => (loneAlt = false));
}

function strokeOf(event) {
  const character = [...event.key].length === 1;
  const option = MAC && event.altKey && !event.ctrlKey && !event.metaKey;
  if (character && (option || event.getModifierState("AltGraph"))) return { key: event.key };
  const modifiers = modifiersOf(event);
  // Shortcuts are Latin letters even on a Greek or Cyrillic layout.
  const shortcut = modifiers.some((name) => name !== "Shift") && /^Key[A-Z]$/.test(event.code);
  const key = shortcut && character && event.key.codePointAt(0) > 0x7f ? event.code[3] : event.key;
  return { key, modifiers };
}

function listenToText(send) {
  const flush = () => {
    if (keyboard.value) send({ type: "text", text: keyboard.value });
    keyboard.value = "";
  };
  keyboard.addEventListener("input", (event) => event.isComposing || flush());
  keyboard.addEventListener("compositionend", flush);
}
