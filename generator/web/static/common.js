// What every page's script uses: building elements, asking the server, and notices.

// The address that every path of this app starts with.
export const root = document.body.dataset.root;

// Finds an element of the page, or returns null.
export const byId = (id) => document.getElementById(id);

// Returns the data that the server put in the page for its script.
export const pageData = () => JSON.parse(byId("editor").textContent);

// Says whether a value has keys, as opposed to being a list or a single value.
export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// Compares two values, with all that is inside them.
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// Says whether a problem is an error, and not only a warning.
export const isError = (problem) => problem.severity === "error";

// Returns a promise that is kept after this long.
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Writes a count with its noun, like "1 page" or "2,000 pages".
export function counted(count, noun) {
  const ending = count === 1 ? "" : "s";
  return `${count.toLocaleString("en")} ${noun}${ending}`;
}

// Gives a message a capital letter, unless it starts with a file's name.
export function sentence(text) {
  const startsWithFile = /^\S+\.\w/.test(text);
  return startsWithFile ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

// Builds an element, without those children that are false or empty.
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

// Builds a button that does not send its form.
export function button(words, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, words);
}

// Builds a paragraph for each line.
export const paragraphs = (lines) => lines.map((line) => element("p", {}, line));

// Builds an item of a list for each line.
export const listItems = (lines) => lines.map((line) => element("li", {}, line));

// The server has stopped, or no longer knows this page's address. A banner says so already.
export class Gone extends Error {}

function showGone(words) {
  const banner = byId("gone");
  if (!banner || banner.textContent === words) return;
  banner.textContent = words;
  banner.hidden = !words;
}

async function answerIn(response) {
  if (response.ok) return response.json();
  // The server refuses a huge request before the app sees it, and not in JSON.
  return response.json().catch(() => ({ error: "That is too large." }));
}

// Gets, or with a body posts. Throws Gone if the server is, and otherwise an Error in the server's words.
export async function ask(path, body, signal) {
  const options = { signal };
  if (body) {
    options.method = "POST";
    options.body = body instanceof FormData ? body : JSON.stringify(body);
  }
  let response;
  let answer;
  try {
    response = await fetch(root + path, options);
    answer = await answerIn(response);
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

  async function runWhileWanted() {
    while (isWanted) {
      isWanted = false;
      await work().catch(report);
    }
    running = null;
  }

  return () => {
    isWanted = true;
    running ??= runWhileWanted();
    return running;
  };
}

// Shows a notice, in place of any earlier one with the same name. Without contents, it takes that away.
export function notice(name, look, ...contents) {
  const notices = byId("notices");
  const earlier = [...notices.children].find((other) => other.dataset.name === name);
  earlier?.remove();
  if (contents.length) notices.append(element("div", { className: `notice ${look}`, "data-name": name }, ...contents));
}

// Shows a notice that lists these problems. Without any, it takes that notice away.
export function problemNotice(name, problems, wordsOf) {
  notice(name, problems.some(isError) ? "error" : "warning", ...paragraphs(problems.map(wordsOf)));
}

// Scrolls the page so that the notices can be seen.
export function scrollToNotices() {
  byId("notices").scrollIntoView({ block: "nearest" });
}

// Calls `action` in place of what the browser does for Ctrl or Cmd with this key, unless `applies` says not to.
export function onShortcut(key, action, applies = () => true) {
  addEventListener("keydown", (event) => {
    if (event.key !== key || !(event.ctrlKey || event.metaKey) || !applies()) return;
    event.preventDefault();
    action();
  });
}

// Shows an error's message as a notice.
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

// Returns this page's address without the root, which changes each time that dicepress starts.
export const ownAddress = () => location.pathname.slice(root.length) + location.search;

// Keeps half-finished input in the browser.
export function draftStore(name = ownAddress()) {
  const key = `dicepress ${document.body.dataset.folder} ${name}`;
  return {
    get: () => attempt(() => JSON.parse(localStorage.getItem(key))),
    set: (draft) => attempt(() => localStorage.setItem(key, JSON.stringify(draft))),
    clear: () => attempt(() => localStorage.removeItem(key)),
  };
}
