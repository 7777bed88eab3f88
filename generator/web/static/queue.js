// The changes that are not saved yet. They are kept in the browser, so that a reload or a closed tab loses none.

import { attempt } from "./common.js";

const PREFIX = `dicepress ${document.body.dataset.folder} change `;

// Lists the unsaved changes of every page, the oldest first.
export function storedChanges() {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const changes = keys.map((key) => attempt(() => JSON.parse(localStorage.getItem(key))));
  return changes.filter(Boolean).sort((one, other) => one.order - other.order);
}

export const forget = (change) => attempt(() => localStorage.removeItem(PREFIX + change.id));

// Each change is stored by itself, so that two tabs cannot overwrite each other's. If both send one, it is made once.
export class Queue {
  // `page` is the `key`, `title` and `address` of the character or night.
  constructor(page) {
    this.page = page;
    this.changes = storedChanges().filter((change) => change.page.key === page.key);
    for (const change of this.changes) change.wasSent = true;
  }

  // Those that are to be sent. The others wait for the user to settle a conflict or to read a refusal.
  get unsettled() {
    return this.changes.filter((change) => !change.conflict && !change.refusal);
  }

  add(change) {
    const last = this.changes.at(-1);
    const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
    const isTyping = (one) => one?.kind === "set" && typeof one.path.at(-1) === "string" && !one.wasSent;
    const goesOnTyping = isTyping(last) && isTyping(change) && last.place === change.place;
    const added = goesOnTyping
      ? { ...last, id: change.id, value: change.value }
      : { ...change, page: this.page, order };
    this.changes.push(added);
    this.store(added);
    if (goesOnTyping) this.remove(last);
  }

  store(change) {
    attempt(() => localStorage.setItem(PREFIX + change.id, JSON.stringify(change)));
  }

  remove(change) {
    this.changes = this.changes.filter((other) => other !== change);
    forget(change);
  }
}
