// Saves a form as it is edited, and brings in what others have changed.
//
// `base` is the data as it was when the edits began. The server merges the changes since then into its file.

import { Gone, ask, button, byId, draftStore, element, keepLooking, notice, oneAtATime } from "./common.js";
import { Form } from "./form.js";

const TYPING_PAUSE = 400;
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function inWords(value) {
  if (value === undefined || value === "") return "nothing";
  if (typeof value !== "object") return `“${value}”`;
  if (Array.isArray(value)) return value.map(itemInWords).join(", ");
  return Object.entries(value).map(([key, inner]) => `${key} ${typeof inner === "object" ? inWords(inner) : inner}`).join(", ");
}

function itemInWords(item) {
  if (typeof item !== "object") return item;
  const { name = "", ...details } = item;
  return Object.keys(details).length ? `${name} (${inWords(details)})` : name;
}

export class SavedForm {
  // `onEdit` follows every change to the data, whoever made it. `onSaved` follows every change to the file.
  constructor(api, start, { onEdit = () => {}, onSaved = () => {}, canSave = async () => true }) {
    Object.assign(this, { api, onEdit, onSaved, canSave, isNew: start.isNew, drafts: draftStore(start.draftKey) });
    Object.assign(this, { base: structuredClone(start.data), signature: start.signature, version: start.version });
    this.save = oneAtATime(() => this.saveNow());
    this.form = new Form(byId("form"), start.form, start.data, () => this.edited());
    this.restore();
    keepLooking(() => this.look());
  }

  get hasEdits() {
    return !isSame(this.form.data, this.base);
  }

  path(name) {
    return `${this.api}${name}${location.search}`;
  }

  say(words, isError = false) {
    Object.assign(byId("status"), { textContent: words, className: `status ${isError ? "error" : ""}` });
  }

  restore() {
    const draft = this.drafts.get();
    if (!draft || isSame(draft.data, draft.base)) return;
    Object.assign(this, { base: draft.base, signature: draft.signature });
    this.form.data = draft.data;
    this.form.draw();
    notice("draft", "", element("p", {}, "What you had typed and not saved is back."), this.discardButton());
    // Once the page's own script has finished setting up.
    setTimeout(() => this.edited());
  }

  discardButton() {
    return button("Discard my changes", () => { this.drafts.clear(); location.reload(); });
  }

  edited() {
    this.keepDraft();
    this.onEdit();
    if (this.isNew) return;
    this.say("Saving…");
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, TYPING_PAUSE);
  }

  keepDraft() {
    if (this.hasEdits) this.drafts.set({ base: this.base, signature: this.signature, data: this.form.data });
    else this.drafts.clear();
  }

  async saveNow() {
    if (!this.hasEdits && !this.isNew) return this.say("Saved");
    this.isSaving = true;
    try {
      if (!(await this.canSave())) return this.say(`Not saved until you mend the mistake${this.form.whereMistakesAre()}`, true);
      const sent = structuredClone(this.form.data);
      this.saved(sent, await ask(this.path("save"), { base: this.base, signature: this.signature, data: sent }));
    } catch (error) {
      this.isWaitingForServer = error instanceof Gone;
      this.say("Not saved", true);
      if (!this.isWaitingForServer) notice("unsaved", "error", element("p", {}, error.message), !this.isNew && this.discardButton());
    } finally {
      this.isSaving = false;
    }
  }

  saved(sent, answer) {
    this.drafts.clear();
    if (answer.goTo) return location.assign(answer.goTo);
    notice("unsaved");
    notice("draft");
    for (const key of answer.conflicts) {
      if (answer.refused?.includes(key)) this.showRefusal(key);
      else this.showConflict(key, sent[key], answer.data[key]);
    }
    if (answer.isMerged && isSame(sent, this.form.data)) {
      this.take(answer);
    } else {
      // The form is left as it was typed. If it lacks someone else's changes, the next look brings them.
      Object.assign(this, { base: sent, signature: answer.sent, version: answer.isMerged ? null : answer.version });
      if (answer.address) history.replaceState(null, "", answer.address);
    }
    this.keepDraft();
    this.say(this.hasEdits ? "Saving…" : "Saved");
    this.onSaved();
  }

  showRefusal(key) {
    const words = `Your change under ${this.form.labelOf(key)} was not saved. Ask your GM to make it.`;
    notice(`conflict ${key}`, "warning", element("p", {}, words), button("OK", () => notice(`conflict ${key}`)));
    byId("notices").scrollIntoView({ block: "nearest" });
  }

  showConflict(key, mine, theirs) {
    const words = `${this.form.labelOf(key)} was changed somewhere else too. It is now ${inWords(theirs)}. Yours was ${inWords(mine)}.`;
    const useMine = () => {
      notice(`conflict ${key}`);
      this.form.data[key] = mine;
      this.form.draw();
      this.edited();
    };
    notice(`conflict ${key}`, "warning", element("p", {}, words), button("Use mine", useMine), button("Leave it", () => notice(`conflict ${key}`)));
    byId("notices").scrollIntoView({ block: "nearest" });
  }

  take(state) {
    Object.assign(this, { base: structuredClone(state.data), signature: state.signature, version: state.version });
    if (state.address) history.replaceState(null, "", state.address);
    this.form.data = state.data;
    this.form.draw();
    this.onEdit();
  }

  async look() {
    const known = this.version;
    let state;
    try {
      state = await ask(this.path("state"));
    } catch (error) {
      if (!(error instanceof Gone) && !this.isSaving && known === this.version) notice("unreadable", "error", error.message);
      return;
    }
    notice("unreadable");
    if (this.isWaitingForServer && !this.isNew) {
      this.isWaitingForServer = false;
      this.save();
    }
    // An answer from before a save would undo that save on the screen.
    if (this.isNew || this.hasEdits || this.isSaving || known !== this.version || state.version === this.version) return;
    this.take(state);
    this.onSaved();
  }
}
