// The preview. Its pages are changed in place and it is never loaded again, which is what keeps the scroll position.

import { ask, byId, counted, element, pause, root } from "./common.js";
import { Pages } from "./pages.js";

const pages = new Pages(byId("pages"));
const problems = byId("problems");

function showProblems(state) {
  const errors = state.problems.filter(({ severity }) => severity === "error").length;
  const warnings = state.problems.length - errors;
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  const remark = state.stale && state.files.length ? ". These are the last good pages." : "";
  problems.querySelector("summary").textContent = counts.join(" and ") + remark;
  problems
    .querySelector("ul")
    .replaceChildren(...state.problems.map(({ severity, text }) => element("li", { className: severity }, text)));
  problems.hidden = !state.problems.length;
  // Warnings that were folded away stay so, but an error must be seen.
  problems.open ||= state.stale && !state.busy;
  byId("pages").classList.toggle("stale", state.stale);
}

function show(state) {
  showProblems(state);
  pages.show(state.files);
  const words = (name) => (state.files.length > 1 ? name : "PDF");
  byId("files").replaceChildren(
    ...state.files.map(({ name, url }) =>
      element("a", { className: "button primary", href: root + url, target: "_blank" }, words(name)),
    ),
  );
  byId("status").textContent = state.busy
    ? "Working…"
    : counted(state.files.flatMap((file) => file.pages).length, "page");
}

addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || byId("files").children.length !== 1) return;
  event.preventDefault();
  byId("files").firstChild.click();
});

for (let known = ""; ; await pause(150)) {
  try {
    const state = await ask("api/state");
    if (JSON.stringify(state) !== known) show(state);
    known = JSON.stringify(state);
  } catch {
    known = "";
    byId("status").textContent = "The preview has stopped.";
    await pause(1000);
  }
}
