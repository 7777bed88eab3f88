// A box for searching the rules and adding what is found, or something of one's own.

import { element } from "./common.js";

const MOST_SHOWN = 60;

// `choices` are pairs of a name and some words about it. `onPick` takes a name, and whether it is one of them.
export function picker(id, label, choices, onPick, ownWords = "Add as my own") {
  const list = element("ul", { id: `${id} list`.replaceAll(" ", "_"), role: "listbox", "aria-label": label, hidden: true });
  const input = element("input", {
    id, placeholder: label, "aria-label": label, role: "combobox", "aria-expanded": "false", "aria-controls": list.id,
    "aria-autocomplete": "list", autocomplete: "off",
  });
  let options = [];
  let current = -1;

  function show() {
    const typed = input.value.trim();
    const wanted = typed.toLowerCase();
    const rank = ([name, about]) => [name.toLowerCase().startsWith(wanted), name.toLowerCase().includes(wanted), about.toLowerCase().includes(wanted)].indexOf(true);
    options = choices.filter((choice) => rank(choice) >= 0).sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
    const matchesName = options.length > 0 && rank(options[0]) < 2;
    if (typed && !options.some(([name]) => name.toLowerCase() === wanted)) {
      options.splice(matchesName ? options.length : 0, 0, [typed, choices.length ? ownWords : "Add this", true]);
    }
    list.replaceChildren(...options.map(([name, about], index) => element(
      "li",
      // Before the box loses the focus, and so the list.
      { id: `${list.id}_${index}`, role: "option", onmousedown: (event) => { event.preventDefault(); pick(index); } },
      name, about && element("span", {}, about),
    )));
    setOpen(options.length > 0);
    select(typed ? 0 : -1);
  }

  function setOpen(isOpen) {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
  }

  function select(index) {
    current = index;
    [...list.children].forEach((option, place) => option.setAttribute("aria-selected", place === index));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  function pick(index) {
    if (!options[index]) return;
    const [name, , isOwn] = options[index];
    input.value = "";
    setOpen(false);
    onPick(name, !isOwn);
  }

  input.oninput = input.onclick = show;
  input.onblur = () => setOpen(false);
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") setOpen(false);
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (list.hidden) show();
    else if (step) select((current + step + options.length) % options.length);
    else pick(current);
  };
  return element("div", { className: "picker" }, input, list);
}
