// Notes which files have unsaved text in the editor, so that the Print page can warn of them.

import { draftStore } from "./common.js";

const store = draftStore("unsaved texts");

export const unsavedTexts = () => store.get() ?? [];

export function noteText(file, isSaved) {
  const others = unsavedTexts().filter((other) => other !== file);
  store.set(isSaved ? others : [...others, file]);
}
