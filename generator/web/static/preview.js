// The preview. Its pages are changed in place and it is never loaded again, which is what keeps the scroll position.

import { ask, byId, counted, element, isError, onShortcut, pause, root } from "./common.js";
import { Pages } from "./pages.js";

const pages = new Pages(byId("pages"));
const problems = byId("problems");

function showProblems(state) {
  const errors = state.problems.filter(isError).length;
  const warnings = state.problems.length - errors;
  const counts = [];
  if (errors) counts.push(counted(errors, "error"));
  if (warnings) counts.push(counted(warnings, "warning"));
  const remark = state.stale && state.files.length ? ". These are the last good pages." : "";
  problems.querySelector("summary").textContent = counts.join(" and ") + remark;
  const items = state.problems.map(({ severity, text }) => element("li", { className: severity }, text));
  problems.querySelector("ul").replaceChildren(...items);
  problems.hidden = !state.problems.length;
  // Warnings that were folded away stay so, but an error must be seen.
  problems.open ||= state.stale && !state.busy;
  byId("pages").classList.toggle("stale", state.stale);
}

function show(state) {
  showProblems(state);
  pages.show(state.files);
  const links = state.files.map(({ name, url }) => {
    const words = state.files.length > 1 ? name : "PDF";
    return element("a", { className: "button primary", href: root + url, target: "_blank" }, words);
  });
  byId("files").replaceChildren(...links);
  const pageCount = state.files.flatMap((file) => file.pages).length;
  byId("status").textContent = state.busy ? "Working…" : counted(pageCount, "page");
}

const hasOneFile = () => byId("files").children.length === 1;
onShortcut("p", () => byId("files").firstChild.click(), hasOneFile);

let shownState = "";
while (true) {
  try {
    const state = await ask("api/state");
    if (JSON.stringify(state) !== shownState) show(state);
    shownState = JSON.stringify(state);
  } catch {
    shownState = "";
    byId("status").textContent = "The preview has stopped.";
    await pause(1000);
  }
  await pause(150);
}
