// A character's form, for the GM or for its player: its problems, numbers and sheet follow each change.

import { ask, byId, element, given, notice, oneAtATime, paragraphs, report, sentence } from "./common.js";
import { NewForm } from "./making.js";
import { Pages } from "./pages.js";
import { SavedForm } from "./saving.js";
import { takeFiles } from "./uploads.js";

const start = given();
const { api, player: isPlayer } = byId("head").dataset;
const pages = new Pages(byId("pages"));
const wordsOf = ({ message, suggestion }) => [sentence(message), suggestion].filter(Boolean).join(" ");
let latest = { problems: [] };
let isSheetInView = false;
let isSheetOutOfDate = true;

const hasErrors = () => latest.problems.some(({ severity }) => severity === "error");
// A character that has no name yet can still be worked out.
const dataToCheck = () => (start.isNew ? { name: "New character", ...editor.form.data } : editor.form.data);

// Returns nothing after a failure. A saved form tells of the cause itself, and takes that back once it is mended.
const askAbout = (name) =>
  ask(editor.path(name), { data: dataToCheck() }).catch((error) => start.isNew && report(error));

const check = oneAtATime(async () => {
  const answer = await askAbout("check");
  if (!answer) return;
  latest = { budgets: latest.budgets, ...answer };
  showReport();
  showValues();
  if (!start.isNew) editor.show();
  if (!isPlayer && !hasErrors()) redrawSheet();
});

const drawSheet = oneAtATime(async () => {
  if (!isSheetInView || !isSheetOutOfDate) return;
  isSheetOutOfDate = false;
  const { files, problems = [] } = (await askAbout("sheet")) || {};
  if (files?.length) pages.show(files);
  const errors = problems.filter(({ severity }) => severity === "error").map(wordsOf);
  notice("sheet", "error", ...(hasErrors() ? [] : paragraphs(errors)));
});

function redrawSheet() {
  isSheetOutOfDate = true;
  if (!isSheetInView) notice("sheet");
  drawSheet();
}

function showReport() {
  const others = editor.form.showProblems(latest.problems, wordsOf);
  editor.form.showBudgets(latest.budgets ?? []);
  notice(
    "problems",
    others.some(({ severity }) => severity === "error") ? "error" : "warning",
    ...paragraphs(others.map(wordsOf)),
  );
  for (const id of ["pages", "values"]) byId(id).classList.toggle("stale", hasErrors());
}

function showValues() {
  if (!latest.sections) return;
  const row = ([label, total, working, remark]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", { className: "total" }, total),
      element("td", { className: "working" }, [working, remark].filter(Boolean).join("; ")),
    );
  byId("values").replaceChildren(
    ...latest.sections.flatMap(({ title, figures }) => [
      element("h2", {}, title),
      element("table", {}, figures.map(row)),
    ]),
  );
}

function onEdit() {
  document.querySelector("h1").textContent = editor.form.data.name || "New character";
  check();
}

function onSaved({ file }) {
  if (isPlayer) redrawSheet();
  // The character may have been moved to another file.
  for (const link of document.querySelectorAll("#head a[href*='file=']")) {
    const address = new URL(link.href);
    address.searchParams.set("file", file);
    link.href = address;
  }
}

const editor = start.isNew
  ? new NewForm(api, start, { onEdit, check: () => check().then(() => !hasErrors()) })
  : new SavedForm(api, start, { onEdit, onSaved });

editor.form.onDrawn = () => {
  showReport();
  if (start.isNew) editor.showStep();
};
if (!start.isNew && !isPlayer) {
  const pathFor = (file) =>
    editor.save().then(() => (/\.pdf$/i.test(file.name) ? "api/upload" : editor.path("portrait")));
  takeFiles(pathFor);
  byId("delete").addEventListener("submit", () => editor.drop(editor.queue.changes));
}

const tabs = [...document.querySelectorAll("[data-shows]")];
function showTab(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-pressed", tab === chosen);
    byId(tab.dataset.shows).hidden = tab !== chosen;
  }
}
for (const tab of tabs) tab.onclick = () => showTab(tab);
// A sheet is small on a phone, and costs the GM's computer far more than the numbers do.
if (isPlayer) showTab(tabs[1]);
if (isPlayer && start.isNew) tabs[0].hidden = true;
new IntersectionObserver((entries) => {
  isSheetInView = entries.at(-1).isIntersecting;
  drawSheet();
}).observe(byId("pages"));
check();
