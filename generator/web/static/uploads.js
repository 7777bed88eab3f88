// Takes the files that are dropped on a page.

import { ask, byId, notice, report } from "./common.js";

// Sends each file that is chosen with the page's button, or dropped anywhere on it.
export function takeFiles(pathFor, done) {
  async function send(files) {
    const said = [];
    try {
      for (const file of files) {
        notice("failure", "", `Reading ${file.name}…`);
        const body = new FormData();
        body.append("file", file);
        said.push(...(await ask(await pathFor(file), body)).said);
      }
      notice("failure");
      done(said);
    } catch (error) {
      report(error);
    }
  }
  byId("upload").onchange = ({ target }) => send([...target.files]).then(() => { target.value = ""; });
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") send([...event.dataTransfer.files]);
    });
  }
}
