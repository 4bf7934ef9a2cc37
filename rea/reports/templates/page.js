"use strict";
// Text reaches the page only as text nodes, never as markup.
const PAGE_SIZE = 50;
const byId = (id) => document.getElementById(id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const quiet = (text) => make("p", { className: "quiet" }, text);
const section = (title, content) => content && [make("h3", {}, title), content];
const verbatim = (text) => text && make("pre", { className: "text" }, text);

function moment([words, seconds, picture], data) {
  const shot = picture !== null &&
    make("button", { className: "shot" }, make("img", { src: data.pictures[picture], alt: words, loading: "lazy" }));
  const time = seconds !== null && make("small", {}, `${seconds.toFixed(1)} s `);
  return make("figure", {}, shot, make("figcaption", {}, time, words));
}

function changedFile(file) {
  const lines = file.lines.map((line) => {
    const element = make("pre", {}, line);
    element.dataset.sign = line[0];
    return element;
  });
  return make("div", { className: "file" },
    make("h4", {}, `${file.path} `, make("small", {}, file.status)), lines,
    file.more && quiet(`${file.more} more changes`),
    file.noise && quiet(`${file.noise} set aside as the app's own`));
}

function changes({ files, more }, data) {
  if (!files.length) return quiet("No file changed.");
  return [files.map((place) => changedFile(data.changes[place])), more && quiet(`${more} more files`)];
}

function details(attempt, data) {
  const failed = attempt.failed.map(([id, why]) => make("li", {}, make("b", {}, id), ` ${why}`));
  const timeline = attempt.timeline.map((one) => moment(one, data));
  const usage = Object.entries(attempt.usage ?? {}).map(([name, n]) => `${name.replaceAll("_", " ")} ${n}`);
  return make("div", { className: "inside" },
    section("Prompt", verbatim(data.prompts[attempt.task])),
    section("Error", verbatim(attempt.error)),
    section("Failed checks", failed.length && make("ul", {}, failed)),
    section("Timeline", timeline.length && make("div", { className: "timeline" }, timeline)),
    section("What changed", attempt.changes && changes(attempt.changes, data)),
    section("The agent's reply", verbatim(attempt.response)),
    section("Not kept", verbatim(attempt.not_kept)),
    quiet([attempt.folder, attempt.started, attempt.node, ...usage].filter(Boolean).join(" · ")));
}

function row(attempt, data) {
  const why = attempt.broken ?? (attempt.ending !== "finished" && attempt.ending);
  const remarks = [why && why.replace("_", " "), ...attempt.failed.map(([id]) => id)].filter(Boolean);
  const element = make("details", {}, make("summary", {},
    make("span", { className: `badge ${attempt.verdict}` }, attempt.verdict.replace("_", " ")),
    ` ${attempt.task} #${attempt.number}${attempt.rerun ? `, rerun ${attempt.rerun}` : ""} `,
    make("small", {}, [`${attempt.seconds.toFixed(1)} s`, ...remarks].join(" · "))));
  element.addEventListener("toggle", () => element.append(details(attempt, data)), { once: true });
  return element;
}

function listAttempts(data) {
  let matching = [];
  const list = byId("list");
  function showMore() {
    const shown = list.childElementCount;
    list.append(...matching.slice(shown, shown + PAGE_SIZE).map((attempt) => row(attempt, data)));
    byId("count").textContent = `${list.childElementCount} of ${matching.length}`;
    byId("more").hidden = list.childElementCount === matching.length;
  }
  function filter() {
    const [task, verdict] = [byId("task").value.trim(), byId("verdict").value];
    const fits = Object.hasOwn(data.prompts, task) ? (name) => name === task : (name) => name.includes(task);
    matching = data.attempts.filter((one) => fits(one.task) && (!verdict || one.verdict === verdict));
    list.replaceChildren();
    showMore();
  }
  byId("more").addEventListener("click", showMore);
  for (const id of ["task", "verdict"]) byId(id).addEventListener("input", filter);
  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.task) return;
    byId("task").value = target.dataset.task;
    filter();
  });
  filter();
}

document.addEventListener("click", ({ target }) => {
  const zoom = byId("zoom");
  const shot = target.closest(".shot")?.firstElementChild;
  if (shot) {
    Object.assign(zoom.firstElementChild, { src: shot.src, alt: shot.alt });
    zoom.showModal();
  } else if (zoom.contains(target)) {
    zoom.close();
  }
});
if (byId("data")) listAttempts(JSON.parse(byId("data").textContent));
