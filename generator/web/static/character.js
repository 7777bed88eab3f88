// A character's form, for the GM or for its player: its problems, numbers and sheet follow each change.

import { ask, button, byId, element, given, notice, oneAtATime, paragraphs, report, sentence } from "./common.js";
import { Pages } from "./pages.js";
import { rollTheRest } from "./rolling.js";
import { SavedForm } from "./saving.js";
import { takeFiles } from "./uploads.js";

const start = given();
const startingData = structuredClone(start.data);
const { api, player: isPlayer } = byId("head").dataset;
const pages = new Pages(byId("pages"));
const wordsOf = ({ message, suggestion }) => [sentence(message), suggestion].filter(Boolean).join(" ");
let latest = { problems: [] };
let isSheetInView = false;
let isSheetOutOfDate = true;
let step = 0;

const hasErrors = () => latest.problems.some(({ severity }) => severity === "error");
// A character that has no name yet can still be worked out.
const dataToCheck = () => (start.isNew ? { name: "New character", ...editor.form.data } : editor.form.data);

const check = oneAtATime(async () => {
  latest = { budgets: latest.budgets, ...await ask(editor.path("check"), { data: dataToCheck() }) };
  showReport();
  showValues();
  if (!isPlayer && !hasErrors()) redrawSheet();
});

const drawSheet = oneAtATime(async () => {
  if (!isSheetInView || !isSheetOutOfDate) return;
  isSheetOutOfDate = false;
  const { files, problems = [] } = await ask(editor.path("sheet"), { data: dataToCheck() });
  if (files?.length) pages.show(files);
  const errors = problems.filter(({ severity }) => severity === "error").map(wordsOf);
  notice("sheet", "error", ...(hasErrors() ? [] : paragraphs(errors)));
});

function redrawSheet() {
  isSheetOutOfDate = true;
  drawSheet();
}

function showReport() {
  const others = editor.form.showProblems(latest.problems, wordsOf);
  editor.form.showBudgets(latest.budgets ?? []);
  notice("problems", others.some(({ severity }) => severity === "error") ? "error" : "warning", ...paragraphs(others.map(wordsOf)));
  for (const id of ["pages", "values"]) byId(id).classList.toggle("stale", hasErrors());
}

function showValues() {
  if (!latest.sections) return;
  const row = ([label, total, working, remark]) => element(
    "tr", {}, element("th", { scope: "row" }, label), element("td", { className: "total" }, total),
    element("td", { className: "working" }, [working, remark].filter(Boolean).join("; ")),
  );
  byId("values").replaceChildren(...latest.sections.flatMap(({ title, figures }) => [element("h2", {}, title), element("table", {}, figures.map(row))]));
}

const editor = new SavedForm(api, start, {
  onEdit() {
    document.querySelector("h1").textContent = editor.form.data.name || "New character";
    check();
  },
  onSaved() {
    if (isPlayer) redrawSheet();
    if (byId("delete")) byId("delete").action = byId("delete").action.split("?")[0] + location.search;
  },
  canSave: () => check().then(() => !hasErrors()),
});

const steps = editor.form.steps.filter((name) => !["In play", "For the GM"].includes(name));

function showStep() {
  for (const section of document.querySelectorAll("[data-step]")) section.hidden = section.dataset.step !== steps[step];
  byId("steps").replaceChildren(...steps.map((name, index) => element(
    "li", {}, button(`${index + 1}. ${name}`, () => goTo(index), { "aria-current": index === step ? "step" : null }),
  )));
  byId("back").hidden = step === 0;
  byId("next").hidden = step === steps.length - 1;
  byId("create").classList.toggle("primary", byId("next").hidden);
}

function goTo(index) {
  step = index;
  showStep();
  const heading = document.querySelector("[data-step]:not([hidden]) h2");
  heading.tabIndex = -1;
  heading.focus();
}

async function create() {
  if (!editor.form.data.name) {
    goTo(0);
    editor.say("Give the character a name", true);
    return byId("form.name").focus();
  }
  await editor.save();
  const mistake = document.querySelector("#form .problems .error")?.closest("[data-step]");
  if (mistake && steps.includes(mistake.dataset.step)) goTo(steps.indexOf(mistake.dataset.step));
}

editor.form.onDrawn = () => {
  showReport();
  if (start.isNew) showStep();
};
if (start.isNew) {
  showStep();
  byId("back").onclick = () => goTo(step - 1);
  byId("next").onclick = () => goTo(step + 1);
  byId("create").onclick = create;
  byId("roll").onclick = () => rollTheRest(editor.form, startingData, editor.path("roll")).catch(report);
} else if (!isPlayer) {
  const pathFor = (file) => editor.save().then(() => (/\.pdf$/i.test(file.name) ? "api/upload" : editor.path("portrait")));
  takeFiles(pathFor, (said) => notice("said", "", paragraphs(said)));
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
