// Has the server roll the parts of a new character that have not been chosen.

import { ask, isEqual, isMap, notice } from "./common.js";
import { idIn } from "./form_places.js";

// The part of the form's data that the last roll gave.
let lastRolled;

// An item with a name is chosen whole. In scores and the like, each value is chosen by itself.
const isTable = (value) => isMap(value) && !value.name && !value.base;

// Returns the part of `data` that `other` lacks or has otherwise, and any value whose id is in `typedInto`.
function without(data, other, typedInto = new Set(), id = "form") {
  const rest = {};
  for (const [key, value] of Object.entries(data)) {
    const ownId = idIn(id, key);
    if (Array.isArray(value)) {
      const items = value.filter((item) => !other?.[key]?.some((known) => isEqual(known, item)));
      if (items.length) rest[key] = items;
    } else if (isTable(value) && other?.[key] !== undefined) {
      const inner = without(value, other[key], typedInto, ownId);
      if (Object.keys(inner).length) rest[key] = inner;
    } else if (typedInto.has(ownId) || !isEqual(value, other?.[key])) {
      rest[key] = value;
    }
  }
  return rest;
}

// Fills a form with a rolled character that has all that the user chose. What the last roll gave is rolled again.
export async function rollTheRest(form, startingData, path) {
  const before = structuredClone(form.data);
  // A number that was typed may happen to be the one that was there.
  const chosen = without(before, lastRolled ?? startingData, form.typedInto);
  const answer = await ask(path, { chosen });
  // What was typed meanwhile is chosen too.
  if (!isEqual(before, form.data)) return rollTheRest(form, startingData, path);
  notice("failure");
  lastRolled = structuredClone(without(answer.data, answer.chosen));
  form.data = answer.data;
  form.draw();
  form.onChange();
}
