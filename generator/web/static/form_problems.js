// Puts a form's problems beside the fields and items that they are about.

import { byId, element } from "./common.js";
import { idIn } from "./form_places.js";
import { folded } from "./names.js";

// Builds the empty list in which the problems of a place are shown.
export const problemList = (place) => element("ul", { id: `${place.id}+problems`, className: "problems" });

// Finds the form's field that a problem is about, if there is one.
export function fieldOf(form, problem) {
  const [firstKey] = (problem.key ?? "").split(".");
  return form.fields.find((field) => folded(field.key) === folded(firstKey));
}

// A problem's key is a path such as "weapons.1.damage". It goes to the list of the last part which can be seen.
function nearestList(field, problem) {
  const path = problem.key.split(".").slice(1);
  for (let length = path.length; length > 0; length -= 1) {
    const id = idIn("form", [field.key, ...path.slice(0, length)].join("."));
    const list = byId(`${id}+problems`);
    const isInView = list && !list.closest("details:not([open], .step)");
    if (isInView) return { list, unseen: path.slice(length) };
  }
  return { list: byId(`form.${field.key}+problems`), unseen: path };
}

// Shows these problems in place of the form's earlier ones, and ties each to its control for a screen reader.
export function drawProblems(form, problems, wordsOf) {
  for (const list of form.container.querySelectorAll(".problems:not(:empty)")) list.replaceChildren();
  for (const control of form.container.querySelectorAll("[aria-describedby]")) {
    control.removeAttribute("aria-describedby");
    control.removeAttribute("aria-invalid");
  }
  for (const problem of problems) {
    const field = fieldOf(form, problem);
    if (!field) continue;
    const { list, unseen } = nearestList(field, problem);
    const detail = field.fields?.find(({ key }) => unseen.includes(key))?.label;
    const words = detail ? `${detail}: ${wordsOf(problem)}` : wordsOf(problem);
    list.append(element("li", { className: problem.severity }, words));
    list.closest("details.step")?.setAttribute("open", "");
    const control = byId(list.id.replace(/\+problems$/, ""));
    control?.setAttribute("aria-describedby", list.id);
    control?.setAttribute("aria-invalid", Boolean(list.querySelector(".error")));
  }
}
