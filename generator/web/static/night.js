// A night's form, with its encounters alongside as they are rolled.

import { ask, button, byId, counted, element, given, notice, oneAtATime, paragraphs, report } from "./common.js";
import { SavedForm } from "./saving.js";
import { takeFiles } from "./uploads.js";

let isChanging = false;

const showEncounters = oneAtATime(async () => {
  const { answer, problems } = await ask(editor.path("encounters"), {});
  // Another window has asked about the same night, and has taken this request's turn.
  if (!problems) return void showEncounters();
  const look = problems.some(({ severity }) => severity === "error") ? "error" : "warning";
  notice("problems", look, ...paragraphs(problems.map(({ text }) => text)));
  byId("encounters").classList.toggle("stale", !answer);
  if (!answer) return;
  const none = element("p", { className: "quiet" }, "Add an encounter, and its NPCs and its danger are shown here.");
  byId("encounters").replaceChildren(...(answer.length ? answer.map(encounterOf) : [none]));
  byId("reroll").hidden = !answer.some(({ npcs }) => npcs.some(({ isRolled }) => isRolled));
  byId("reroll").onclick = change("reroll", { seed: answer[0]?.seed });
});

const editor = new SavedForm("api/night/", given(), {
  onEdit() {
    document.querySelector("h1").textContent = editor.form.data.title || "A night";
  },
  onSaved: showEncounters,
});

// Returns what a button does. The page is loaded again, since the folder then has new files to choose from.
const change =
  (name, body) =>
  async ({ detail: clicks }) => {
    if (isChanging || clicks > 1) return;
    isChanging = true;
    try {
      if (!(await editor.save())) throw new Error("Mend the night first, since your changes to it are not saved.");
      const { isOutOfDate } = await ask(editor.path(name), body);
      if (!isOutOfDate) return location.reload();
      await showEncounters();
      notice("failure", "warning", "That encounter had changed, so nothing was done. These are its NPCs now.");
    } catch (error) {
      report(error);
    }
    isChanging = false;
  };

function encounterOf({ name, count, danger, npcs, version }, encounter) {
  const rows = npcs.map((npc) =>
    element(
      "tr",
      { className: "npc" },
      element("th", { scope: "row" }, element("b", {}, npc.title), element("div", { className: "working" }, npc.role)),
      element("td", { className: "working" }, npc.numbers.map((pair) => pair.join("\u00a0")).join(", ")),
      element(
        "td",
        {},
        npc.canReroll &&
          button("Reroll", change("keep", { encounter, version, reroll: npc.name }), {
            "aria-label": `Reroll ${npc.name}`,
          }),
      ),
    ),
  );
  const keep = button("Keep these NPCs", change("keep", { encounter, version }), {
    "aria-label": `Keep the NPCs of ${name}`,
  });
  return element(
    "section",
    {},
    element("h2", {}, name),
    element("p", { className: "danger" }, danger ? [element("b", {}, "Danger "), danger] : `${counted(count, "NPC")}.`),
    element("table", {}, rows),
    npcs.some(({ isRolled }) => isRolled) && element("p", { className: "actions" }, keep),
  );
}

takeFiles(
  () => editor.save().then(() => editor.path("handout")),
  () => location.reload(),
);
showEncounters();
