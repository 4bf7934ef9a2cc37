// The controls, drawn from the recorder's state.

import { focusDesktop, resize } from "./desktop.js";
import { $, counted, fill, make } from "./elements.js";
import { actionItems, buildView, changesView, checksView } from "./views.js";

const ROUTES = { near_miss: "Near miss", alternative: "Right answer" };
const BUSY = {
  mark: "Waiting for the app's files to settle",
  restart: "Starting the app again",
  undo: "Replaying all but the last action",
  start_over: "Starting over",
};
const KEY_NAMES = { control: "Control", ctrl: "Control", alt: "Alt", shift: "Shift", meta: "Meta", space: " " };
let send;
let state;

const hasEnd = () => state.solution.some((leg) => leg.name === "end");

export function bind(sender) {
  send = sender;
  const command = (message) => {
    send(message);
    focusDesktop();
  };
  for (const button of document.querySelectorAll("[data-send]")) {
    button.onclick = () => command(JSON.parse(button.dataset.send));
  }
  $("mark-seed").onclick = () => {
    const question = "A new seed drops the solution and the other answers. A copy of the recipe is kept.";
    if (!hasEnd() || confirm(question)) command({ type: "mark", name: "seed" });
  };
  $("start-over").onclick = () => {
    if (confirm("Drop every action? A copy of the recipe is kept.")) command({ type: "start_over" });
  };
  $("send-text").onclick = () => {
    if ($("text").value) command({ type: "text", text: $("text").value });
    $("text").value = "";
  };
  $("send-chord").onclick = () => {
    const parts = $("chord").value.trim().split(/\s*\+\s*(?=.)/);
    const keys = parts.map((part) => KEY_NAMES[part.toLowerCase()] ?? part);
    if (keys.at(-1)) command({ type: "key", key: keys.at(-1), modifiers: keys.slice(0, -1) });
  };
  $("name").oninput = $("prompt").oninput = () => {
    send({ type: "task", name: $("name").value, prompt: $("prompt").value });
  };
}

export function renderOffline() {
  state = undefined;
  setMode("Not connected", "idle");
  veil("The recorder has stopped, and your work is saved. Run rea record again to go on.");
  for (const control of document.querySelectorAll("button, input, textarea")) control.disabled = true;
}

export function render(next) {
  const previous = state;
  state = next;
  resize(state.screen);
  $("recipe").textContent = state.recipe;
  document.title = `${state.app} · rea record`;
  for (const field of document.querySelectorAll("input, textarea")) field.disabled = false;
  for (const button of document.querySelectorAll("button")) button.disabled = Boolean(state.busy);
  veil(BUSY[state.busy?.type]);
  renderNotice();
  renderSeed();
  renderSolution();
  renderRoutes();
  renderTask(previous);
  const { preview, purpose } = state;
  fill($("changes"), [preview.changes], () => changesView(preview.changes));
  fill($("checks"), [preview, purpose], () => checksView(preview, purpose));
  $("checks-title").textContent = preview.own ? "The recipe's own checks" : "Suggested checks";
}

function veil(text) {
  $("veil").hidden = !text;
  $("veil").textContent = text ?? "";
}

function setMode(text, className) {
  Object.assign($("mode"), { textContent: text, className });
}

function setStep(id, { active, done }) {
  $(id).classList.toggle("active", Boolean(active));
  $(id).classList.toggle("done", Boolean(done));
}

function showActions(list, data, items) {
  if (fill(list, data, items)) list.scrollTop = list.scrollHeight;
}

function renderNotice() {
  const { level = "", text = "" } = state.notice ?? {};
  const fresh = text && text !== $("notice").textContent;
  Object.assign($("notice"), { hidden: !text, className: level, textContent: text });
  if (fresh) $("notice").scrollIntoView({ block: "nearest" });
}

function renderSeed() {
  const begun = state.setup || state.solution.length;
  setStep("step-seed", { done: begun });
  $("seed-text").textContent = state.setup
    ? `The agent starts from the files as ${counted(state.setup, "action")} of set-up left them.`
    : `The agent starts where the app opens.${begun ? "" : " To change that, edit, save and mark it."}`;
  $("mark-seed").hidden = state.purpose in ROUTES || (hasEnd() && !state.pending.length);
  $("start-over").hidden = !begun && !state.pending.length;
}

function renderSolution() {
  const { purpose, pending } = state;
  const onRoute = purpose in ROUTES;
  const ended = hasEnd() && purpose !== "redo";
  const legs = purpose === "redo" ? [] : state.solution;
  const loose = onRoute ? [] : pending;
  setStep("step-solution", { active: !ended, done: ended });
  if (!onRoute) setMode(ended ? "Saved" : "Recording the solution", ended ? "idle" : "live");
  let text = ended ? "" : "Do the task in the app, save, and mark the end.";
  if (purpose === "redo") text += " The earlier solution stands until then.";
  if (ended && loose.length) text = "What you did after the end is not part of the recipe.";
  $("solution-text").textContent = text;
  showActions($("solution"), [legs, loose, ended], () => [
    ...legs.flatMap((leg) => [...actionItems(leg.actions), make("li", "mark", leg.name)]),
    ...actionItems(loose, ended ? "loose" : ""),
  ]);
  $("solution-buttons").hidden = onRoute;
  $("mark-end").textContent = ended ? "Move the end here" : "Mark the end";
  $("mark-end").hidden = ended && !loose.length;
  $("mark-end").disabled ||= !loose.length && !legs.length;
  $("mark-resave").hidden = !loose.length || !(legs.length === 0 || legs.at(-1).name === "end");
  $("undo").hidden = !loose.length;
  $("keep").hidden = purpose !== "redo" && !(ended && loose.length);
  $("redo").hidden = !loose.length && !legs.length;
}

function renderRoutes() {
  const { purpose, routes } = state;
  const kept = Object.keys(ROUTES).flatMap((kind) => routes[kind].map((size, n) => [kind, n + 1, size]));
  const pending = purpose in ROUTES ? state.pending : [];
  const recording = purpose in ROUTES;
  setStep("step-routes", { active: recording, done: kept.length && !recording });
  if (purpose === "near_miss") setMode("Recording a near miss", "live");
  if (purpose === "alternative") setMode("Recording another right answer", "live");
  const texts = {
    near_miss: "From the seed, do the task almost right, and save.",
    alternative: "From the seed, reach a right answer another way, and save.",
  };
  const about = kept.length ? "" : "Optional. The witness shows that near misses fail and right answers pass.";
  $("routes-text").textContent = texts[purpose] ?? about;
  fill($("routes"), kept, () => kept.map(routeItem));
  showActions($("route"), pending, () => actionItems(pending));
  $("route-starts").hidden = recording;
  $("route-buttons").hidden = !recording;
  for (const button of $("route-starts").children) button.disabled ||= !hasEnd() || purpose === "redo";
  for (const id of ["finish-route", "undo-route"]) $(id).disabled ||= !pending.length;
}

function routeItem([kind, number, size]) {
  const remove = make("button", "quiet", "Remove");
  remove.onclick = () => send({ type: "discard", kind, number });
  return make("li", "", `${ROUTES[kind]} ${number}`, make("small", "", counted(size, "action")), remove);
}

function renderTask(previous) {
  // An echo of earlier typing must not replace what is being typed.
  const typing = previous && [$("name"), $("prompt")].includes(document.activeElement);
  for (const id of ["name", "prompt"]) {
    if (!typing && state[id] !== previous?.[id]) $(id).value = state[id];
  }
  const { build } = state;
  const ready = hasEnd() && state.purpose === "solution";
  const done = build?.passed && !build.stale;
  setStep("step-task", { active: ready && !done, done });
  $("build").disabled ||= !ready || !state.prompt.trim() || Boolean(build?.running);
  $("build").title = ready ? "" : "Mark the end of what you are recording first";
  if (fill($("result"), build, () => buildView(build)) && build) $("result").scrollIntoView({ block: "nearest" });
}
