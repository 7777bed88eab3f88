// The page of characters. It opens before anyone is worked out, and then asks for the problems a few files at a time.

import { ask, byId, element, report } from "./common.js";
import "./listing.js";
import { takeFiles } from "./uploads.js";

const FILES_AT_ONCE = 10;

function show(holder, problems) {
  const items = problems.map((text) => element("li", { className: text.includes(" error: ") ? "error" : "" }, text));
  holder.querySelector(".problems").replaceChildren(...items);
  if (holder.matches(".notice")) {
    holder.hidden = !items.length;
    holder.className = `notice ${items.some((item) => item.className) ? "error" : "warning"}`;
  }
}

async function findProblems() {
  const holders = [...document.querySelectorAll("[data-file]")];
  const files = [...new Set(holders.map((holder) => holder.dataset.file))];
  while (files.length) {
    const found = await ask("api/problems", { files: files.splice(0, FILES_AT_ONCE) });
    for (const holder of holders.filter((one) => Object.hasOwn(found, one.dataset.file))) {
      const { documents, file } = found[holder.dataset.file];
      const isOneCharacter = holder.dataset.document !== undefined;
      const inOthers =
        holder.matches(".notice") &&
        holders.some((other) => other !== holder && other.dataset.file === holder.dataset.file);
      show(
        holder,
        isOneCharacter
          ? (documents[holder.dataset.document] ?? [])
          : [...new Set([...file, ...(inOthers ? [] : documents.flat())])],
      );
    }
  }
  document.body.dataset.checked = "yes";
}

byId("upload").multiple = true;
takeFiles(
  () => "api/upload",
  () => location.reload(),
);
findProblems().catch(report);
