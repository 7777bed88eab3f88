// A night's form, with its encounters alongside as they are rolled.

import { ask, button, byId, counted, element, given, notice, oneAtATime, paragraphs, report } from "./common.js";
import { SavedForm } from "./saving.js";
import { takeFiles } from "./uploads.js";

const showEncounters = oneAtATime(async () => {
  const { answer, problems } = await ask(editor.path("encounters"), {});
  if (!problems) return;
  const look = problems.some(({ severity }) => severity === "error") ? "error" : "warning";
  notice("problems", look, ...paragraphs(problems.map(({ text }) => text)));
  byId("encounters").classList.toggle("stale", !answer);
  if (!answer) return;
  const none = element("p", { className: "quiet" }, "Add an encounter, and its NPCs and its danger are shown here.");
  byId("encounters").replaceChildren(...(answer.length ? answer.map(encounterOf) : [none]));
  byId("reroll").hidden = !answer.some(({ npcs }) => npcs.some(({ isRolled }) => isRolled));
});

const editor = new SavedForm("api/night/", given(), {
  onEdit() { document.querySelector("h1").textContent = editor.form.data.title || "A night"; },
  onSaved: showEncounters,
});

// The page is loaded again, since the folder then has new files to choose from.
async function change(name, body) {
  await editor.save();
  await ask(editor.path(name), body).then(() => location.reload(), report);
}

function encounterOf({ name, count, danger, npcs }, encounter) {
  const rows = npcs.map((npc) => element(
    "tr", { className: "npc" },
    element("th", { scope: "row" }, element("b", {}, npc.title), element("div", { className: "working" }, npc.role)),
    element("td", { className: "working" }, npc.numbers.map((pair) => pair.join("\u00a0")).join(", ")),
    element("td", {}, npc.canReroll && button("Reroll", () => change("keep", { encounter, reroll: npc.name }), { "aria-label": `Reroll ${npc.name}` })),
  ));
  const keep = button("Keep these NPCs", () => change("keep", { encounter }), { "aria-label": `Keep the NPCs of ${name}` });
  return element(
    "section", {}, element("h2", {}, name),
    element("p", { className: "danger" }, danger ? [element("b", {}, "Danger "), danger] : `${counted(count, "NPC")}.`),
    element("table", {}, rows),
    npcs.some(({ isRolled }) => isRolled) && element("p", { className: "actions" }, keep),
  );
}

byId("reroll").onclick = () => change("reroll", {});
takeFiles(() => editor.save().then(() => editor.path("handout")), () => location.reload());
showEncounters();
