// Follows the items of a form's lists when someone else has added, removed or reordered some.

import { isEqual, isMap, nameOf } from "./changes.js";

// Gives each old item's position among the new ones, or undefined if it is gone.
function positions(old, now) {
  const found = [];
  const pairBy = (isSame) =>
    old.forEach((item, index) => {
      const position = now.findIndex((other, at) => !found.includes(at) && isSame(item, other, index, at));
      if (found[index] === undefined && position >= 0) found[index] = position;
    });
  pairBy((item, other, index, at) => index === at && old.length === now.length && isEqual(item, other));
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
  for (const key of keys) {
    const newKey = Array.isArray(old) && key in old ? positions(old, now ?? [])[key] : key;
    if (newKey === undefined) return undefined;
    moved.push(newKey);
    [old, now] = [old?.[key], now?.[newKey]];
  }
  return moved.join(".") + ending;
}

// Returns the server's data, but as it was typed wherever only the spaces differ, so that typing is not disturbed.
export function asTyped(saved, typed) {
  const words = (value) => String(value).trim().split(/\s+/).join(" ");
  if (Array.isArray(saved)) {
    const typedItems = Array.isArray(typed) ? typed : [];
    const moved = positions(typedItems, saved);
    return saved.map((item, index) => asTyped(item, typedItems[moved.indexOf(index)]));
  }
  if (!isMap(saved)) return typeof typed === "string" && words(typed) === words(saved) ? typed : saved;
  const keys = Object.keys({ ...(isMap(typed) ? typed : {}), ...saved }).filter((key) => key in saved);
  return Object.fromEntries(keys.map((key) => [key, asTyped(saved[key], typed?.[key])]));
}
