// Reads names as the server does. The page brings the server's own spellings, keys and pattern.

import { byId, isMap } from "./common.js";

const naming = JSON.parse(byId("naming").textContent);
const COUNTED = new RegExp(`^(?:${naming.counted})$`);

// Reduces a name to a form that is the same whatever its case, spacing and spelling, like `fold` in core/names.py.
export function folded(name) {
  const lowerCase = String(name).replaceAll("&", "and").normalize("NFKC").toLowerCase().replaceAll("ß", "ss");
  let letters = lowerCase.replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  for (const [other, ours] of naming.spellings) letters = letters.replaceAll(other, ours);
  return letters;
}

// Splits a word like "6:giant-rat". Any other has a count of 1.
export function countAndName(word) {
  const found = COUNTED.exec(word);
  return found ? { count: Number(found[1]), name: found[2] } : { count: 1, name: String(word) };
}

// Returns the name by which an item of a list is recognised after it has been changed or moved.
export function nameOf(item) {
  if (!isMap(item)) return countAndName(item).name;
  const key = naming.keys.find((one) => item[one]);
  return key ? String(item[key]) : "";
}
