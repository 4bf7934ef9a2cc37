// The parts of the page that show what has happened.

import { counted, make } from "./elements.js";

const CLICKS = ["click", "double click", "triple click"];
const SIGNS = { "+": "added", "-": "removed", "~": "altered" };

function inWords(action) {
  const times = (count) => (count > 1 ? ` × ${count}` : "");
  const held = (action.modifiers ?? []).map((key) => `${key} + `).join("");
  const button = action.button ? `${action.button} ` : "";
  const place = action.x === undefined ? "" : `${action.x}, ${action.y}`;
  switch (action.action) {
    case "type":
      return ["type", action.text.replaceAll("\n", "↵").replaceAll("\t", "⇥")];
    case "key":
      return ["press", action.keys.map((key) => (key === " " ? "Space" : key)).join(" + ") + times(action.repeat)];
    case "click":
      return [held + button + CLICKS[(action.count ?? 1) - 1], place];
    case "drag":
      return [`${held}${button}drag`, `${action.path[0].join(", ")} → ${action.path.at(-1).join(", ")}`];
    case "scroll":
      return [`${held}scroll`, action.direction + times(action.amount ?? 3)];
    case "move":
      return ["point at", place];
    default:
      return ["wait", `${(action.ms ?? 1000) / 1000} s`];
  }
}

export function actionItems(actions, className) {
  return actions.map(inWords).map(([verb, what]) => make("li", className, make("b", "", verb), make("span", "", what)));
}

export function changesView(files = []) {
  if (!files.length) return [make("p", "empty", "No file has changed yet. A change shows here once the app saves it.")];
  return files.map((file) => {
    const rest = [file.more && `${file.more} more`, file.noise && `${file.noise} set aside as the app's own doing`];
    const details = make(
      "details",
      "file",
      make("summary", "", file.path, make("small", "", file.status)),
      ...file.lines.map((line) => make("div", `line ${SIGNS[line[0]] ?? ""}`, line)),
      make("small", "", rest.filter(Boolean).join(", ")),
    );
    details.open = !file.path.startsWith(".") || file === files[0];
    return details;
  });
}

export function checksView({ checks, notes, passes }, purpose) {
  const verdict = typeof passes === "boolean" && verdictView(passes, purpose === "alternative");
  const list = checks?.length && make("ul", "checks", ...checks.map((words) => make("li", "", words)));
  const empty = !list && !notes?.length && make("p", "empty", "Checks follow from the saved change.");
  return [verdict, list, empty, ...(notes ?? []).map((note) => make("p", "warning", note))];
}

function verdictView(passes, shouldPass) {
  const said = `These checks ${passes ? "accept" : "reject"} what is saved now`;
  if (passes === shouldPass) return make("p", "good", `${said}, as they should.`);
  return make("p", "warning", `${said}. If you keep it, rea tries to fit them to it.`);
}

export function buildView(build) {
  if (!build) return [];
  const log = make("pre", "", build.lines.slice(-4).join("\n") || "Starting");
  if (build.running) return [make("p", "working", "Building and witnessing"), log];
  if (build.error) return [make("p", "error", `${build.error.message}\n${build.error.hint}`)];
  const verdict = build.passed ? "The witness passed." : "The witness failed, so there is no bundle.";
  return [
    make("p", build.passed ? "good" : "error", verdict),
    build.stale && make("p", "warning", "The recipe has changed since this build."),
    make("ul", "stages", ...build.stages.map(stageView)),
    ...build.warnings.map((warning) => make("p", "warning", warning)),
    build.passed ? make("pre", "", build.run) : make("p", "", `What the build saw is in ${build.kept}`),
  ];
}

function stageView(stage) {
  const name = make(stage.screenshot ? "a" : "span", "", stage.name.replaceAll("_", " "));
  if (stage.screenshot) {
    Object.assign(name, { href: `witness/${stage.name}`, target: "_blank", title: "The screen at this stage" });
  }
  const reasons = [`It must ${stage.must}.`, ...stage.results.map((result) => result.description)];
  return make(
    "li",
    { true: "held", false: "failed", null: "skipped" }[stage.held],
    name,
    make("span", "", stage.outcome),
    stage.held === false && make("small", "", reasons.join("\n")),
  );
}
