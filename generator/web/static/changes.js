// Finds the small changes between two versions of a form's data. changes/change.py says what each one means.

const NAME_KEYS = ["name", "file", "base"];
export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);
// A list of numbers is the marked boxes of one track.
const isList = (value) => Array.isArray(value) && !value.some((item) => typeof item === "number");
const isNumber = (value) => value === undefined || Number.isInteger(value);

// A word like "6:giant-rat".
export const COUNTED = /^(\d+)\s*(?::|[x×]?\s)\s*(.+)$/;
const countOf = (word) => Number(COUNTED.exec(word)?.[1] ?? 1);

export function nameOf(item) {
  if (!isMap(item)) return COUNTED.exec(item)?.[2] ?? String(item);
  return String(NAME_KEYS.map((key) => item[key]).find(Boolean) ?? "");
}

// crypto.randomUUID is missing on a page that came by plain HTTP, as a player's does.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

// Makes `old` like `now`, and returns the changes that this takes. `step` is given if a stepper made the difference.
export function catchUp(old, now, step) {
  const changes = [];

  // `keys` lead from the top to a value. In a list, the server is told of the item, and not of its position.
  function pathOf(keys) {
    let holder = old;
    return keys.map((key) => {
      const list = holder;
      holder = holder?.[key];
      if (!Array.isArray(list)) return key;
      return {
        item: structuredClone(holder),
        equals_before: list.slice(0, key).filter((other) => isEqual(other, holder)).length,
        names: list.map(nameOf),
      };
    });
  }

  const note = (keys, change) =>
    changes.push({ id: newId(), path: pathOf(keys), place: keys.join("."), ...structuredClone(change) });

  function compare(holder, key, value, keys) {
    const was = holder[key];
    if (isEqual(was, value)) return;
    // Scores and the like are compared one by one, even if there were none or are none left.
    const isTable = (version) =>
      version === undefined ? keys.length === 1 : isMap(version) && ((was && value) || !nameOf(version));
    if (isTable(was) && isTable(value)) compareMaps((holder[key] ??= {}), value ?? {}, keys);
    // An item's empty list is not the same as none, since it takes the place of the list in the rules.
    else if (was === undefined && keys.length > 1 && isEqual(value, [])) note(keys, { kind: "set", value });
    else if ([was, value].every((version) => version === undefined || isList(version)))
      compareLists((holder[key] ??= []), value ?? [], keys);
    else if (step && isNumber(was) && isNumber(value))
      note(keys, {
        kind: "add",
        was,
        value: (value ?? 0) - (was ?? step.usual),
        omits_zero: value === undefined,
        ...step,
      });
    else if (step && Array.isArray(holder))
      note(keys, { kind: "add", was, value: countOf(value) - countOf(was), ...step });
    else note(keys, { kind: "set", was, value });
    if (value === undefined) delete holder[key];
    else holder[key] = structuredClone(value);
  }

  function compareMaps(was, value, keys) {
    for (const key of Object.keys({ ...was, ...value })) compare(was, key, value[key], [...keys, key]);
  }

  function compareLists(was, value, keys) {
    if (was.length === value.length) {
      value.forEach((item, index) => compare(was, index, item, [...keys, index]));
      return;
    }
    for (let index = 0; index < was.length; ) {
      if (isEqual(was[index], value[index])) {
        index += 1;
      } else {
        note([...keys, index], { kind: "set", was: was[index] });
        was.splice(index, 1);
      }
    }
    for (const item of value.slice(was.length)) {
      note(keys, { kind: "append", was: was.filter((other) => isEqual(other, item)).length, value: item });
      was.push(structuredClone(item));
    }
  }

  compareMaps(old, now, []);
  return changes;
}
