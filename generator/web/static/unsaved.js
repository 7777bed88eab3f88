// Notes which files have unsaved text in the editor, so that the Print page can warn of them.

import { draftStore } from "./common.js";

const store = draftStore("unsaved texts");

// Lists the files whose text has been edited and not saved.
export const unsavedTexts = () => store.get() ?? [];

// Notes whether what the editor has of a file is saved.
export function noteText(file, isSaved) {
  const others = unsavedTexts().filter((other) => other !== file);
  store.set(isSaved ? others : [...others, file]);
}
