// Finds the entry of the rules that an item is named after, so that a renamed item keeps its numbers.

const BRITISH = { armor: "armour", defense: "defence", speciality: "specialty", lyze: "lyse", ization: "isation" };
const BONUS = /\s*[+−-]\s*\d+\s*$/;
const BRACKETS = /^(.*?)\s*\(.+\)\s*$/;

// The same as `fold` in core/names.py.
export function folded(name) {
  const letters = String(name)
    .replaceAll("&", "and")
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  return Object.entries(BRITISH).reduce((text, [other, ours]) => text.replaceAll(other, ours), letters);
}

// The proper name of the entry that `name` is a spelling of, if any. "Resistance (cold)" is Resistance.
export function entryNamed(field, name = "") {
  const find = (spelling) =>
    Object.hasOwn(field.spellings ?? {}, folded(spelling)) ? field.spellings[folded(spelling)] : undefined;
  const head = find(BRACKETS.exec(name)?.[1] ?? "");
  return find(name) ?? (field.takesBrackets?.includes(head) ? head : undefined);
}

// What the item has wherever it does not say otherwise.
export const stockOf = (field, item) => field.stock?.[entryNamed(field, item.base ?? item.name)];

// What to write as the base of an item that was called `name`. It is nothing unless that names an entry.
export function asBase(field, name = "") {
  const entry = entryNamed(field, name);
  return entry && BRACKETS.test(name) ? name.trim() : entry;
}

// "Mace +1" is based on Mace.
export const baseInName = (field, name) =>
  entryNamed(field, name) ? undefined : asBase(field, name.replace(BONUS, ""));

// Follows an item while it is renamed. The base comes from the name that it started with, and not from one that it
// passes through, such as "Net" on the way to "Netherbane".
export class Renaming {
  constructor(field, item) {
    Object.assign(this, {
      field,
      name: item.name,
      base: item.base,
      givenBase: item.base,
      firstBase: asBase(field, item.name),
    });
  }

  // Whether the item is still as this left it.
  follows(item) {
    return item.name === this.name && item.base === this.base;
  }

  renamed(item, name) {
    this.name = name || undefined;
    this.base = this.baseFor(name);
    const { name: _name, base: _base, ...rest } = item;
    return { ...(this.name && { name }), ...(this.base && { base: this.base }), ...rest };
  }

  baseFor(name) {
    // A base that someone gave stays, since a name from the rules may be the cover of a secret item.
    if (this.givenBase) return folded(name) === folded(this.givenBase) ? undefined : this.givenBase;
    if (entryNamed(this.field, name)) return undefined;
    return this.firstBase && (baseInName(this.field, name) ?? this.firstBase);
  }
}
