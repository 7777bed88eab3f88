// What each of the GM's pages does: it sends no form twice, and tells of changes on other pages that were never saved.

import { button, byId, element, given, root } from "./common.js";
import { forget, storedChanges } from "./queue.js";

// A newer change is probably on its way from another tab.
const OVERDUE = 5000;
// If the page is still here by then, the form did not get through.
const WAIT_FOR_A_PAGE = 5000;

const sentForms = new Set();
addEventListener("submit", (event) => {
  if (sentForms.has(event.target)) event.preventDefault();
  if (event.defaultPrevented) return;
  sentForms.add(event.target);
  setTimeout(() => sentForms.delete(event.target), WAIT_FOR_A_PAGE);
});
// The Back button can bring a page back just as it was left.
addEventListener("pageshow", () => sentForms.clear());

const ownKey = byId("editor") && given().storageKey;
const overdue = storedChanges().filter(({ page, order }) => page.key !== ownKey && Date.now() - order > OVERDUE);
for (const { key, title, address } of new Map(overdue.map(({ page }) => [page.key, page])).values()) {
  const discard = () => {
    storedChanges()
      .filter(({ page }) => page.key === key)
      .forEach(forget);
    note.remove();
  };
  const link = element("a", { href: root + address }, title);
  const note = element(
    "div",
    { className: "notice warning" },
    element("p", {}, "Some changes to ", link, " are not saved. Open it to save them."),
    button("Discard them", discard),
  );
  byId("main").prepend(note);
}
