// The page that prints: the options, the progress, the pages, and then each file with how to print it.

import { ask, button, byId, draftStore, element, finished, given, notice, oneAtATime, paragraphs, root } from "./common.js";
import { Form } from "./form.js";
import "./listing.js";
import { Pages } from "./pages.js";

const start = given();
const drafts = draftStore();
const form = new Form(byId("form"), start.form, { ...drafts.get(), ...start.data }, () => drafts.set(form.data));
const pages = new Pages(byId("pages"));
const USUAL_ADVICE = "Print at actual size (100%), and not “fit to page”.";
const BROWSER_ADVICE = "In the browser’s dialogue, choose a scale of 100%, the usual margins, and no headers or footers.";

// A pack's table names each file only on its first row.
function adviceByFile(contents) {
  const advice = new Map();
  let lines;
  for (const [file, pageNumbers, what, , how] of contents.slice(1)) {
    if (file) advice.set(file, lines = []);
    lines.push(`${what}${pageNumbers ? `, ${pageNumbers}` : ""}: ${how}`);
  }
  return advice;
}

function fileOf(file, advice) {
  const isPdf = file.name.endsWith(".pdf");
  const action = isPdf
    ? element("a", { className: "button primary", href: root + file.url, target: "_blank" }, `Open ${file.name}`)
    : button(`Print ${file.name.replace(/\.html$/, "")}`, () => pages.frameOf(file).contentWindow.print(), { className: "primary" });
  const lines = advice ?? [isPdf ? USUAL_ADVICE : BROWSER_ADVICE];
  return element("div", { className: "made" }, action, element("ul", {}, lines.map((line) => element("li", {}, line))));
}

const make = oneAtATime(async () => {
  const say = (words) => { byId("progress").textContent = words; };
  notice("failure");
  byId("make").disabled = true;
  byId("files").replaceChildren();
  byId("pages").classList.add("stale");
  byId("results").scrollIntoView({ block: "nearest" });
  try {
    const { job } = await ask(`api/print${location.search}`, { data: form.data });
    const { files, problems, remarks, contents } = await finished(job, say);
    const advice = adviceByFile(contents);
    notice("problems", files.length ? "warning" : "error", ...paragraphs(problems.map(({ text }) => text)));
    say(files.length ? ["Ready.", ...remarks.filter((line) => !line.startsWith("Read "))].join(" ").replace(" Print at actual size.", "") : "Nothing could be made.");
    byId("files").replaceChildren(...files.map((file) => fileOf(file, advice.get(file.name))));
    byId("pages").hidden = !files.length;
    byId("pages").classList.remove("stale");
    pages.show(files);
  } finally {
    byId("make").disabled = false;
  }
});

byId("make").onclick = make;
if (start.startsAtOnce) make();
