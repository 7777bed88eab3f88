// Saves a form as it is edited, and brings in what others have changed.
//
// Each edit becomes small changes in a queue. All of the queue is sent until the server has answered for each change.

import { catchUp, newId } from "./changes.js";
import { isClicking } from "./clicks.js";
import {
  Gone,
  ask,
  button,
  byId,
  element,
  keepLooking,
  notice,
  oneAtATime,
  paragraphs,
  root,
  sentence,
} from "./common.js";
import { bothTexts, conflictInWords, labelOf } from "./conflicts.js";
import { Form } from "./form.js";
import { waitBeforeLeaving } from "./leaving.js";
import { asTyped } from "./moves.js";
import { Queue } from "./queue.js";

const TYPING_PAUSE = 400;
const RETYPING_PAUSE = 3000;
// On a weak network a request can hang. To send it again does no harm.
const PATIENCE = 10_000;
// The server takes no more in one request.
const MOST_AT_ONCE = 500;
const MOST_BYTES = 190_000;

// Returns as many of the first changes as fit into one request.
function oneRequestOf(changes) {
  let bytes = 0;
  return changes.slice(0, MOST_AT_ONCE).filter((change, index) => {
    bytes += new Blob([JSON.stringify(change)]).size;
    return index === 0 || bytes < MOST_BYTES;
  });
}

export function showStatus(words, isError = false) {
  const status = byId("status");
  if (status.textContent !== words) status.textContent = words;
  status.className = `status ${isError ? "error" : ""}`;
}

export class SavedForm {
  // `onEdit` follows every change to the data, whoever made it. `onSaved` follows every change to the file.
  constructor(api, start, { onEdit = () => {}, onSaved = () => {} }) {
    Object.assign(this, { api, onEdit, onSaved, version: start.version, edits: 0, failure: null, cause: "" });
    const address = location.pathname.slice(root.length) + location.search;
    this.queue = new Queue({ key: start.storageKey, title: document.querySelector("h1").textContent, address });
    this.queued = structuredClone(start.data);
    this.form = new Form(byId("form"), start.form, start.data, () => this.edited());
    this.sync = oneAtATime(() => this.syncNow());

    this.form.container.addEventListener("focusout", () => this.isRetyping && !this.form.isDrawing && this.save());
    for (const type of ["input", "keyup"]) this.form.container.addEventListener(type, () => this.show());
    // A phone stops a page that is out of sight.
    document.addEventListener("visibilitychange", () => this.save());
    waitBeforeLeaving(this);
    keepLooking(this.sync);
    // Once the page's own script has finished setting up.
    if (this.queue.changes.length) setTimeout(this.sync);
  }

  path(name) {
    return `${this.api}${name}${location.search}`;
  }

  get isSaved() {
    return !this.queue.changes.length;
  }

  // Sends what is unsaved now, and returns whether all is saved.
  async save() {
    this.isRetyping = false;
    await this.sync();
    return this.isSaved;
  }

  edited() {
    const changes = catchUp(this.queued, this.form.data, this.form.step);
    for (const change of changes) this.queue.add(change);
    // A box that has been emptied is about to be typed into. Were that saved, its line would leave the file.
    const box = document.activeElement;
    this.isRetyping = box.value === "" && box.id === `form.${changes.at(-1)?.place}`.replaceAll(" ", "_");
    this.changedHere();
    this.onEdit();
  }

  changedHere() {
    this.edits += 1;
    this.cause = "";
    this.show();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), this.isRetyping ? RETYPING_PAUSE : TYPING_PAUSE);
  }

  async syncNow() {
    // Until the server answers again nothing is sent, so that a run of typing can stay one change.
    if (this.failure && !(await this.askServer("state"))) return;
    const { unsettled } = this.queue;
    const sent = oneRequestOf(this.isRetyping ? unsettled.slice(0, -1) : unsettled);
    const { edits } = this;
    for (const change of sent) change.wasSent = true;
    const answer = await (sent.length ? this.askServer("changes", { changes: sent }) : this.askServer("state"));
    if (!answer) return;
    this.failure = null;
    for (const change of sent) this.settle(change, answer);
    this.cause = answer.cause ?? "";
    // An answer that lacks the latest edits would undo them on the screen, and a redrawn button would miss its click.
    if (edits === this.edits && sent.length === unsettled.length && !isClicking()) this.take(answer);
    this.show();
  }

  // Returns nothing after a failure, which it shows.
  async askServer(name, body) {
    try {
      return await ask(this.path(name), body, AbortSignal.timeout(PATIENCE));
    } catch (failure) {
      // The numbers and the sheet may have missed an edit too, so the next answer counts as news.
      Object.assign(this, { failure, version: null });
      return this.show();
    }
  }

  settle(change, { saved, conflicts, refused }) {
    if (saved.includes(change.id)) {
      this.queue.remove(change);
    } else if (conflicts[change.id] || refused[change.id]) {
      // Only the last thing that was typed there is asked about.
      const label = labelOf(this.form.fields, change);
      for (const other of this.queue.changes) {
        if ((other.conflict || other.refusal) && labelOf(this.form.fields, other) === label) this.queue.remove(other);
      }
      this.queue.store(Object.assign(change, { conflict: conflicts[change.id], refusal: refused[change.id] }));
    }
  }

  take(state) {
    const data = asTyped(state.data, this.form.data);
    const differs = JSON.stringify(data) !== JSON.stringify(this.form.data);
    const isNewVersion = state.version !== this.version;
    this.version = state.version;
    if (differs) {
      this.queued = structuredClone(data);
      this.form.replaceData(data);
    }
    if (differs || isNewVersion) this.onEdit();
    if (isNewVersion) this.onSaved(state);
  }

  // Says how things stand. It says "Saved" only when the file has all that was typed.
  show() {
    const { changes, unsettled } = this.queue;
    const mistakes = this.form.whereMistakesAre();
    if (this.failure) showStatus(changes.length ? "Not saved" : "", true);
    else if (unsettled.length && this.cause) showStatus(`Not saved until you mend the mistake${mistakes}`, true);
    else if (unsettled.length) showStatus("Saving…");
    else if (changes.length) showStatus("Not all saved", true);
    else if ([...this.form.halfTyped.values()].some((text) => text.trim())) showStatus("Not added yet");
    else if (this.edits || byId("status").textContent) showStatus("Saved");

    const failure = this.failure instanceof Gone ? "" : this.failure?.message;
    const trouble = failure || (this.failure || mistakes ? "" : this.cause);
    const undecided = changes.filter((change) => !unsettled.includes(change));
    const shown = JSON.stringify([trouble, unsettled.length > 0, undecided.map(({ id }) => id)]);
    if (shown === this.shown) return;
    this.shown = shown;
    const discard = unsettled.length > 0 && button("Discard my unsaved changes", () => this.drop(this.queue.unsettled));
    notice("unsaved", "error", ...(trouble ? [...paragraphs([sentence(trouble)]), discard] : []));
    notice("conflicts", "warning", ...undecided.map((change) => this.question(change)));
    if (undecided.length) byId("notices").scrollIntoView({ block: "nearest" });
  }

  question(change) {
    const leave = (words) => button(words, () => this.drop([change]));
    if (change.refusal) {
      return element(
        "div",
        {},
        paragraphs([`${labelOf(this.form.fields, change)}: not saved. ${change.refusal}`]),
        leave("OK"),
      );
    }
    const { overruling } = change.conflict;
    const use = (words, value) =>
      button(words, () => {
        if (this.queue.changes.includes(change)) this.queue.add({ ...overruling, value, id: newId() });
        this.drop([change]);
      });
    const both = bothTexts(this.form.fields, change);
    const question = paragraphs([conflictInWords(this.form.fields, change)]);
    return element(
      "div",
      {},
      question,
      use("Use mine", overruling.value),
      both && use("Keep both", both),
      leave("Keep theirs"),
    );
  }

  drop(changes) {
    for (const change of changes) this.queue.remove(change);
    this.isRetyping = false;
    this.changedHere();
    this.sync();
  }
}
