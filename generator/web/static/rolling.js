// Rolls the parts of a new character that have not been chosen.

import { ask } from "./common.js";

let lastRolled = {};

// Puts what was typed into what was rolled. `untyped` has the values that the form started with, or was last given.
function withTyped(form, rolled, now, untyped, id = "form") {
  // A number that was typed may happen to be the one that was last rolled.
  if (now !== undefined && typeof now !== "object" && form.typedInto.has(id)) return now;
  const isUntyped = (value, others) => others.some((other) => JSON.stringify(other) === JSON.stringify(value));
  const isTable = typeof now === "object" && !Array.isArray(now) && (id === "form" || !now.name);
  if (now === undefined || !isTable && isUntyped(now, untyped)) return rolled ?? now;
  if (Array.isArray(now)) {
    const typed = now.filter((item) => !isUntyped(item, untyped.flat()));
    return [...typed, ...(rolled ?? []).filter((item) => !typed.some((own) => (own.name ?? own) === (item.name ?? item)))];
  }
  if (!isTable) return now;
  const pairs = Object.keys({ ...rolled, ...now }).map((key) => {
    const before = untyped.map((other) => other?.[key]);
    const isOnlyInEarlierRoll = rolled?.[key] === undefined && isUntyped(now[key], before);
    return [key, isOnlyInEarlierRoll ? undefined : withTyped(form, rolled?.[key], now[key], before, `${id}.${key}`.replaceAll(" ", "_"))];
  });
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

export async function rollTheRest(form, startingData, path) {
  const { data } = await ask(path, {});
  form.data = withTyped(form, structuredClone(data), form.data, [startingData, lastRolled]);
  lastRolled = data;
  form.draw();
  form.onChange();
}
