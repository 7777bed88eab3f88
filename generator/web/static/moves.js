// Follows the items of a form's lists when someone else has added, removed or reordered some.

import { isEqual, isMap } from "./common.js";
import { nameOf } from "./names.js";

// Gives each old item's position among the new ones, or undefined if it is gone.
function positions(old, now) {
  const found = [];

  // Pairs each old item that is still unpaired with the first free new one that passes the test.
  function pairBy(isSame) {
    for (const [index, item] of old.entries()) {
      if (found[index] !== undefined) continue;
      const position = now.findIndex((other, at) => !found.includes(at) && isSame(item, other));
      if (position >= 0) found[index] = position;
    }
  }

  if (old.length === now.length) {
    for (const [index, item] of old.entries()) {
      if (isEqual(item, now[index])) found[index] = index;
    }
  }
  pairBy(isEqual);
  pairBy((item, other) => nameOf(item) === nameOf(other));
  pairBy((item, other) => nameOf(other).toLowerCase().includes(nameOf(item).toLowerCase()));
  return found;
}

// Turns the id of a control, like "form.gear.1.text", into the one that it has in the new data. It may have none.
export function movedId(id, old, now) {
  const [, path, ending] = /^([^+]*)(.*)$/.exec(id);
  const [form, ...keys] = path.split(".");
  const moved = [form];
  let oldHolder = old;
  let newHolder = now;
  for (const key of keys) {
    const isPosition = Array.isArray(oldHolder) && key in oldHolder;
    const newKey = isPosition ? positions(oldHolder, newHolder ?? [])[key] : key;
    if (newKey === undefined) return undefined;
    moved.push(newKey);
    oldHolder = oldHolder?.[key];
    newHolder = newHolder?.[newKey];
  }
  return moved.join(".") + ending;
}

const singleSpaced = (value) => String(value).trim().split(/\s+/).join(" ");

// Returns the server's data, but as it was typed wherever only the spaces differ, so that typing is not disturbed.
export function asTyped(saved, typed) {
  if (Array.isArray(saved)) {
    const typedItems = Array.isArray(typed) ? typed : [];
    const moved = positions(typedItems, saved);
    return saved.map((item, index) => asTyped(item, typedItems[moved.indexOf(index)]));
  }
  if (!isMap(saved)) {
    const differsOnlyInSpaces = typeof typed === "string" && singleSpaced(typed) === singleSpaced(saved);
    return differsOnlyInSpaces ? typed : saved;
  }
  // The keys keep the order in which they were typed.
  const typedKeys = isMap(typed) ? Object.keys(typed) : [];
  const keys = [...new Set([...typedKeys, ...Object.keys(saved)])].filter((key) => key in saved);
  return Object.fromEntries(keys.map((key) => [key, asTyped(saved[key], typed?.[key])]));
}
