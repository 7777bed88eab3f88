// What every page's script uses: building elements, asking the server, and notices.

export const root = document.body.dataset.root;
export const byId = (id) => document.getElementById(id);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
// A file's name keeps its small letter.
export const sentence = (text) => (/^\S+\.\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
export const given = () => JSON.parse(byId("editor").textContent);

// Children that are strings become text, so nothing that a user has typed is ever read as HTML.
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-") || ["role", "for", "list"].includes(name)) made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

export const button = (words, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, words);

export class Gone extends Error {}

function showGone(words) {
  const banner = byId("gone");
  if (!banner || banner.textContent === words) return;
  banner.textContent = words;
  banner.hidden = !words;
}

// Gets, or with a body posts. Throws Gone if the server is, and otherwise an Error in the server's words.
export async function ask(path, body, signal) {
  const isFile = body instanceof FormData;
  const options = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  let response;
  let answer;
  try {
    response = await fetch(root + path, { ...options, signal });
    answer = await (response.ok ? response.json() : response.json().catch(() => ({ error: "That is too large." })));
  } catch {
    showGone(
      "dicepress has stopped, or is out of reach. What you type is kept on this device, and is saved when it is back.",
    );
    throw new Gone();
  }
  if (response.status === 403) {
    showGone(
      "This address no longer works. Open the new one that dicepress printed, or ask your GM for a new link. What you typed is kept.",
    );
    throw new Gone();
  }
  showGone("");
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// Calls `look` every second while the page can be seen, which also tells when the server has gone.
export async function keepLooking(look) {
  for (;;) {
    await pause(1000);
    if (!document.hidden) await look().catch(() => {});
  }
}

// Returns a function that runs `work`, but never twice at once. Calls meanwhile lead to one more run.
export function oneAtATime(work) {
  let running = null;
  let isWanted = false;
  return () => {
    isWanted = true;
    running ??= (async () => {
      while (isWanted) {
        isWanted = false;
        await work().catch(report);
      }
      running = null;
    })();
    return running;
  };
}

// Shows a notice, in place of any earlier one with the same name. Without contents, it takes that away.
export function notice(name, look, ...contents) {
  const notices = byId("notices");
  [...notices.children].find((other) => other.dataset.name === name)?.remove();
  if (contents.length) notices.append(element("div", { className: `notice ${look}`, "data-name": name }, ...contents));
}

export const paragraphs = (lines) => lines.map((line) => element("p", {}, line));

export function report(error) {
  if (!(error instanceof Gone)) notice("failure", "error", error.message);
}

// Waits for a job in the print queue, and returns its result.
export async function finished(job, onProgress) {
  for (;;) {
    const state = await ask(`api/jobs/${job}`);
    if (!state.progress) return state;
    onProgress(state.progress);
    await pause(200);
  }
}

// Uses the browser's storage, which may refuse, as in a private window.
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// Keeps half-finished input in the browser.
export function draftStore(name) {
  const key = () =>
    `dicepress ${document.body.dataset.folder} ${name ?? location.pathname.slice(root.length) + location.search}`;
  return {
    get: () => attempt(() => JSON.parse(localStorage.getItem(key()))),
    set: (draft) => attempt(() => localStorage.setItem(key(), JSON.stringify(draft))),
    clear: () => attempt(() => localStorage.removeItem(key())),
  };
}
