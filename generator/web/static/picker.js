// A box for searching the rules and adding what is found, or something of one's own.

import { beforeClick } from "./clicks.js";
import { element } from "./common.js";
import { folded } from "./stock.js";

const MOST_SHOWN = 60;

// On an iPhone, a tap on a button or a link leaves the focus in the box.
addEventListener(
  "mousedown",
  ({ target }) => {
    if (document.activeElement.role === "combobox" && target.closest("button, a")) document.activeElement.blur();
  },
  true,
);

// `choices` are pairs of a name and some words about it. `onPick` takes a name, whether it is one of them, and whether
// the focus has left the box. What is half typed is kept in `form.halfTyped`, so that it outlasts a redraw.
export function picker(form, id, label, choices, onPick, ownWords = "Add as my own") {
  // A press on the list, or on its scroll bar, must not take the focus from the box.
  const onmousedown = (event) => event.preventDefault();
  const list = element("ul", {
    id: `${id} list`.replaceAll(" ", "_"),
    role: "listbox",
    "aria-label": label,
    hidden: true,
    tabIndex: -1,
    onmousedown,
  });
  const input = element("input", {
    id,
    placeholder: label,
    "aria-label": label,
    role: "combobox",
    "aria-expanded": "false",
    "aria-controls": list.id,
    "aria-autocomplete": "list",
    autocomplete: "off",
    value: form.halfTyped.get(id) ?? "",
  });
  let options = [];
  let current = -1;

  function show() {
    const typed = input.value.trim();
    const wanted = typed.toLowerCase();
    const rank = ([name, about]) =>
      [
        name.toLowerCase().startsWith(wanted),
        name.toLowerCase().includes(wanted),
        about.toLowerCase().includes(wanted),
      ].indexOf(true);
    options = choices
      .filter((choice) => rank(choice) >= 0)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MOST_SHOWN);
    const matchesName = options.length > 0 && rank(options[0]) < 2;
    if (typed && !options.some(([name]) => name.toLowerCase() === wanted)) {
      options.splice(matchesName ? options.length : 0, 0, [typed, choices.length ? ownWords : "Add this", true]);
    }
    list.replaceChildren(
      ...options.map(([name, about], index) =>
        element(
          "li",
          { id: `${list.id}_${index}`, role: "option", onclick: () => pick(index) },
          name,
          about && element("span", {}, about),
        ),
      ),
    );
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
    clear();
    onPick(name, !isOwn, false);
  }

  function clear() {
    form.halfTyped.delete(id);
    // The form may have been drawn again since this box was.
    for (const box of [input, document.getElementById(id)]) if (box) box.value = "";
    setOpen(false);
  }

  function addWhatIsTyped() {
    const typed = form.halfTyped.get(id)?.trim();
    clear();
    if (!typed) return;
    const known = choices.find(([name]) => folded(name) === folded(typed));
    onPick(known?.[0] ?? typed, Boolean(known), true);
  }

  input.onclick = show;
  input.oninput = () => {
    form.halfTyped.set(id, input.value);
    show();
  };
  input.onblur = () => {
    setOpen(false);
    // When another window takes the focus, the box is still the page's active element.
    if (!form.isDrawing && document.activeElement !== input) beforeClick(addWhatIsTyped);
  };
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") clear();
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    const wasHidden = list.hidden;
    if (wasHidden) show();
    if (!step) pick(current);
    else if (!wasHidden) select((current + step + options.length) % options.length);
  };
  return element("div", { className: "picker" }, input, list);
}
