// Puts a change that could not be made into words.

import { nameOf } from "./changes.js";

function inWords(value) {
  if (value === undefined || value === null || value === "") return "nothing";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return `“${value}”`;
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  const { name, ...details } = value;
  const words = Object.entries(details)
    .map(([key, inner]) => `${key} ${inWords(inner)}`)
    .join(", ");
  return name ? [name, words && `(${words})`].filter(Boolean).join(" ") : words;
}

// Names a change's value as the form does, like "Skills, Melee" or "Weapons, Mace, Damage".
export function labelOf(fields, { path }) {
  let field = { fields };
  return path
    .map((step) => {
      if (typeof step !== "string") return nameOf(step.item);
      const named = field?.names?.find(([key]) => key === step)?.[1];
      const inner = field?.fields?.find(({ key }) => key === step);
      field = inner ?? field;
      return named ?? inner?.label ?? (step === "name" ? "Name" : step);
    })
    .join(", ");
}

export function conflictInWords(fields, change) {
  const { theirs, overruling, isGone } = change.conflict;
  const label = labelOf(fields, change);
  if (isGone) return `${label}: this was removed or replaced somewhere else. Yours was ${inWords(overruling.value)}.`;
  return `${label} was changed somewhere else too. It is now ${inWords(theirs)}. Yours was ${inWords(overruling.value)}.`;
}

// For a conflict in notes, returns their text followed by the lines that only mine has.
export function bothTexts(fields, { path, conflict: { theirs, overruling } }) {
  const isProse = path.length === 1 && fields.find(({ key }) => key === path[0])?.kind === "prose";
  if (!isProse || !theirs || !overruling.value) return undefined;
  const lines = theirs.trimEnd().split("\n");
  return [...lines, ...overruling.value.split("\n").filter((line) => !lines.includes(line))].join("\n");
}
