// Makes links and buttons that lead away from a form wait until it is saved, so that nothing prints an old number.

import { button, notice, paragraphs, scrollToNotices } from "./common.js";

// Makes the page's links wait for a SavedForm, and the browser ask before it closes one that is not saved.
export function waitBeforeLeaving(editor) {
  let mayLeave = false;

  function go(link) {
    notice("leaving");
    mayLeave = true;
    link.click();
    // After a download or a new tab, this page is still here.
    setTimeout(() => {
      mayLeave = false;
    }, 1000);
  }

  async function goOnceSaved(link) {
    if (await editor.save()) return go(link);
    const words = `Your last change is not saved, so “${link.textContent.trim()}” would be without it.`;
    notice(
      "leaving",
      "warning",
      paragraphs([words]),
      button("Go on without it", () => go(link)),
      button("Stay", () => notice("leaving")),
    );
    scrollToNotices();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || editor.isSaved || mayLeave) return;
    event.preventDefault();
    goOnceSaved(link);
  });

  addEventListener("beforeunload", (event) => {
    // To leave an "Add" box adds what is in it.
    if (editor.form.halfTyped.size) document.activeElement.blur();
    if (!mayLeave && editor.queue.unsettled.length) event.preventDefault();
  });
}
