// The editor for a file's text, with its problems by line and its pages alongside.

import {
  ask,
  button,
  byId,
  draftStore,
  element,
  finished,
  given,
  keepLooking,
  notice,
  oneAtATime,
  report,
} from "./common.js";
import { Pages } from "./pages.js";
import { noteText } from "./unsaved.js";
import "./uploads.js";

const [text, lines, status] = ["text", "lines", "status"].map(byId);
const file = new URLSearchParams(location.search).get("file");
const path = (name) => `api/text/${name}${location.search}`;
const pages = new Pages(byId("pages"));
const drafts = draftStore();
let { data: base, version } = given();
let faultyLines = [];
let mayLeave = false;

function edited() {
  const numbers = text.value.split("\n").map((_, index) => index + 1);
  lines.replaceChildren(
    ...numbers.flatMap((number) => [faultyLines.includes(number) ? element("b", {}, number) : `${number}`, "\n"]),
  );
  lines.scrollTop = text.scrollTop;
  status.textContent = text.value === base ? "Saved" : "Not saved yet";
  if (text.value === base) drafts.clear();
  else drafts.set({ base, text: text.value });
  noteText(file, text.value === base);
  byId("behind").hidden = text.value === base;
  if (text.value === base) notice("leaving");
}

function discard() {
  text.value = base;
  edited();
}

// Every other page would use the file as it was last saved.
function askBeforeFollowing(event) {
  const link = event.target.closest("a[href]");
  if (!link || link.hash || text.value === base) return;
  event.preventDefault();
  const goIfSaved = () => text.value === base && location.assign(link.href);
  const saveAndGo = button("Save and go on", () => save().then(goIfSaved), { className: "primary" });
  const discardAndGo = button("Discard and go on", () => {
    discard();
    goIfSaved();
  });
  notice(
    "leaving",
    "warning",
    element("p", {}, "Your changes are not saved yet."),
    saveAndGo,
    discardAndGo,
    button("Stay here", () => notice("leaving")),
  );
  saveAndGo.focus();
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

function showUsers({ words, isEveryone }) {
  byId("users").textContent = words;
  byId("everyone").hidden = isEveryone;
  byId("users").parentNode.className = isEveryone ? "quiet" : "notice warning";
}

const showPages = oneAtATime(async () => {
  let result = await ask(path("pages"), { view: byId("view").value });
  if (result.job)
    result = await finished(result.job, (words) => {
      byId("progress").textContent = words;
    });
  const isHere = (problem) => problem.line && problem.file === file;
  faultyLines = result.problems.filter(isHere).map(({ line }) => line);
  byId("problems").replaceChildren(
    ...result.problems.map((problem) =>
      element(
        "li",
        { className: problem.severity },
        isHere(problem) ? button(problem.text, () => goToLine(problem.line)) : problem.text,
      ),
    ),
  );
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
    const useMine = () => {
      base = state.data;
      save();
    };
    const useTheirs = () => {
      notice("conflict");
      take(state);
    };
    const theirs = element(
      "details",
      {},
      element("summary", {}, "The file as it is now"),
      element("pre", {}, state.data),
    );
    notice(
      "conflict",
      "warning",
      element("p", {}, words),
      theirs,
      button("Save mine over it", useMine),
      button("Discard mine", useTheirs),
    );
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
  notice(
    "draft",
    "",
    element("p", {}, "What you had typed and not saved is back."),
    button("Discard my changes", () => {
      discard();
      location.reload();
    }),
  );
}
text.oninput = edited;
text.onscroll = () => {
  lines.scrollTop = text.scrollTop;
};
byId("save").onclick = save;
byId("view").onchange = showPages;
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
addEventListener("click", askBeforeFollowing);
addEventListener("beforeunload", (event) => {
  if (text.value !== base && !mayLeave) event.preventDefault();
});
byId("delete").addEventListener("submit", () => {
  mayLeave = true;
});
byId("everyone")?.addEventListener("click", () => ask(path("everyone"), {}).then(showUsers, report));
keepLooking(async () => {
  const known = version;
  const state = await ask(path("state"));
  if (known === version && state.version !== version && text.value === base) take(state);
});
if (byId("users")) showUsers(given().users);
edited();
showPages();
