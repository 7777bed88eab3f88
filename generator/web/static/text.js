// The editor for a file's text, with its problems by line and its pages alongside.

import { ask, button, byId, draftStore, element, finished, given, keepLooking, notice, oneAtATime } from "./common.js";
import { Pages } from "./pages.js";

const [text, lines, status] = ["text", "lines", "status"].map(byId);
const file = new URLSearchParams(location.search).get("file");
const path = (name) => `api/text/${name}${location.search}`;
const pages = new Pages(byId("pages"));
const drafts = draftStore();
let { data: base, version } = given();
let faultyLines = [];

function edited() {
  const numbers = text.value.split("\n").map((_, index) => index + 1);
  lines.replaceChildren(...numbers.flatMap((number) => [faultyLines.includes(number) ? element("b", {}, number) : `${number}`, "\n"]));
  lines.scrollTop = text.scrollTop;
  status.textContent = text.value === base ? "Saved" : "Not saved yet";
  if (text.value === base) drafts.clear();
  else drafts.set({ base, text: text.value });
}

function take(state) {
  ({ data: base, version } = state);
  if (text.value !== base) {
    const { selectionStart, scrollTop } = text;
    Object.assign(text, { value: base, selectionStart, selectionEnd: selectionStart, scrollTop });
  }
  edited();
  showPages();
}

function goToLine(number) {
  const rows = text.value.split("\n");
  const start = rows.slice(0, number - 1).reduce((length, row) => length + row.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (rows[number - 1]?.length ?? 0));
  text.scrollTop = (number - 4) * parseFloat(getComputedStyle(text).lineHeight);
}

const showPages = oneAtATime(async () => {
  let result = await ask(path("pages"), { view: byId("view").value });
  if (result.job) result = await finished(result.job, (words) => { byId("progress").textContent = words; });
  const isHere = (problem) => problem.line && problem.file === file;
  faultyLines = result.problems.filter(isHere).map(({ line }) => line);
  byId("problems").replaceChildren(...result.problems.map((problem) => element(
    "li", { className: problem.severity }, isHere(problem) ? button(problem.text, () => goToLine(problem.line)) : problem.text,
  )));
  byId("progress").textContent = result.files.length ? "" : "Mend the mistake to see new pages.";
  byId("pages").classList.toggle("stale", !result.files.length);
  if (result.files.length) pages.show(result.files);
  edited();
});

const save = oneAtATime(async () => {
  const sent = text.value;
  const state = await ask(path("save"), { base, data: sent });
  for (const name of ["conflict", "draft", "failure"]) notice(name);
  if (state.isConflict) {
    const words = "The same lines have been changed somewhere else, so nothing was saved.";
    const useMine = () => { base = state.data; save(); };
    const useTheirs = () => { notice("conflict"); take(state); };
    const theirs = element("details", {}, element("summary", {}, "The file as it is now"), element("pre", {}, state.data));
    notice("conflict", "warning", element("p", {}, words), theirs, button("Save mine over it", useMine), button("Discard mine", useTheirs));
  } else if (text.value === sent) {
    take(state);
  } else {
    base = sent;
    edited();
  }
});

text.value = base;
const draft = drafts.get();
if (draft) {
  ({ base, text: text.value } = draft);
  notice("draft", "", element("p", {}, "What you had typed and not saved is back."), button("Discard my changes", () => { drafts.clear(); location.reload(); }));
}
text.oninput = edited;
text.onscroll = () => { lines.scrollTop = text.scrollTop; };
byId("save").onclick = save;
byId("view").onchange = showPages;
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
keepLooking(async () => {
  const known = version;
  const state = await ask(path("state"));
  if (known === version && state.version !== version && text.value === base) take(state);
});
edited();
showPages();
