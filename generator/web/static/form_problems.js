// Puts a form's problems beside the fields and items that they are about.

import { element } from "./common.js";
import { folded } from "./stock.js";

export const problemList = (place) => element("ul", { id: `${place.id}+problems`, className: "problems" });
export const fieldOf = (form, { key }) =>
  form.fields.find((field) => folded(field.key) === folded((key ?? "").split(".")[0]));

// A problem's key is a path such as "weapons.1.damage". It goes to the last part of that which can be seen.
function nearestList(field, path) {
  for (let length = path.length; length > 0; length -= 1) {
    const list = document.getElementById(
      `${["form", field.key, ...path.slice(0, length)].join(".").replaceAll(" ", "_")}+problems`,
    );
    if (list && !list.closest("details:not([open], .step)")) return [list, path.slice(length)];
  }
  return [document.getElementById(`form.${field.key}+problems`), path];
}

export function drawProblems(form, problems, wordsOf) {
  for (const list of form.container.querySelectorAll(".problems:not(:empty)")) list.replaceChildren();
  for (const control of form.container.querySelectorAll("[aria-describedby]")) {
    control.removeAttribute("aria-describedby");
    control.removeAttribute("aria-invalid");
  }
  for (const problem of problems) {
    const field = fieldOf(form, problem);
    if (!field) continue;
    const [list, unseen] = nearestList(field, problem.key.split(".").slice(1));
    const detail = field.fields?.find(({ key }) => unseen.includes(key))?.label;
    list.append(element("li", { className: problem.severity }, [detail, wordsOf(problem)].filter(Boolean).join(": ")));
    list.closest("details.step")?.setAttribute("open", "");
    const control = document.getElementById(list.id.replace(/\+problems$/, ""));
    control?.setAttribute("aria-describedby", list.id);
    control?.setAttribute("aria-invalid", Boolean(list.querySelector(".error")));
  }
}
