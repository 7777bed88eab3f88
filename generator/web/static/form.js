// Builds a form from the fields that forms.py describes. It changes only the values that it has fields for.

import { button, element } from "./common.js";
import { picker } from "./picker.js";

const MOST_SCORES_SHOWN = 30;
const MOST_BOXES = 1000;
const COUNTED = /^(\d+)\s*(?::|[x×]?\s)\s*(.+)$/;
const FOLDED_STEP = "For the GM";
const isEmpty = (value) => value === undefined || value === "" || (typeof value === "object" && !Object.keys(value).length);
const folded = (name) => String(name).toLowerCase().replace(/[\s_-]+/g, "");

// Where a value is. Setting an empty one takes its key away. `id` names its element, so that the focus can be kept.
function placeIn(parent, key) {
  return {
    id: `${parent.id}.${key}`.replaceAll(" ", "_"),
    form: parent.form,
    get: () => parent.get()?.[key],
    set(value, keepsEmpty = false) {
      const holder = parent.get() ?? {};
      if (typeof value !== "object") parent.form.typedInto.add(`${parent.id}.${key}`.replaceAll(" ", "_"));
      if (isEmpty(value) && !keepsEmpty) delete holder[key];
      else holder[key] = value;
      parent.set(holder, Array.isArray(holder) || parent.keepsEmpty);
    },
  };
}

// A track's value may be a list of boxes, which is shown and typed as in a file.
const asTyped = (value) => (Array.isArray(value) ? `[${value.join(", ")}]` : value ?? "");

function stepper(place, label, least, most, usual = 0) {
  const input = element("input", { id: place.id, type: "text", inputMode: least >= 0 ? "numeric" : "text", value: asTyped(place.get()), placeholder: usual });
  input.oninput = () => place.set(/^[+-]?\d+$/.test(input.value.trim()) ? Number(input.value) : input.value);
  const step = (amount, sign, words) => button(sign, () => {
    const now = input.value === "" ? usual : Number(input.value.replace("−", "-"));
    if (Number.isNaN(now)) return;
    input.value = Math.min(Math.max(now + amount, least ?? -Infinity), most ?? Infinity);
    // While this is set, the change is saved as so much more or less, and not as a total.
    place.form.step = { usual, least, most };
    place.set(Number(input.value));
    place.form.step = null;
  }, { id: `${place.id}${sign}`, "aria-label": `${label}: ${words}` });
  return element("span", { className: "stepper" }, step(-1, "−", "one less"), input, step(1, "+", "one more"));
}

const removal = (place, label, remove) => button("×", () => { remove(); place.form.draw(`${place.id}+add`); }, { className: "remove", "aria-label": `Remove ${label}` });
const fieldsIn = (place, fields) => element("div", { className: "fields" }, fields.map((field) => build(field, placeIn(place, field.key))));
const aboutOf = (field, name) => field.choices?.find(([known]) => folded(known) === folded(name))?.[1] ?? "";

function adder(field, place, add, ownWords) {
  const words = field.noun ? `Add ${field.noun}` : `Add to ${field.label.toLowerCase()}`;
  return picker(`${place.id}+add`, words, field.choices ?? [], (name, isKnown) => {
    add(name, isKnown);
    place.form.draw(`${place.id}+add`);
  }, ownWords);
}

// One item of a list: its name, and under that whatever else can be said of it.
function itemRow(field, place, name, remove, listPlace) {
  if (typeof place.get() !== "object" || !field.fields.length) {
    return element("div", { className: "item" }, element("span", {}, name), removal(listPlace, name, remove));
  }
  const { form } = place;
  const item = place.get();
  const said = field.kind === "table" ? Object.values(item).join(", ") : item.text || aboutOf(field, item.base ?? name);
  const title = item.count > 1 && !field.isOpen ? `${name} ×${item.count}` : name;
  const details = element("details", {}, element("summary", { id: `${place.id}+open` }, element("b", {}, title), element("span", {}, said === name ? "" : said)));
  const nameField = field.kind === "table" ? [] : [{ key: field.nameKey, label: field.nameKey === "name" ? "Name" : "File", kind: "text" }];
  const fields = [...nameField, ...field.fields.map((inner) => (inner.key === "base" ? { ...inner, choices: field.choices } : inner))];
  const fill = () => details.children.length > 1 || details.append(fieldsIn({ ...place, keepsEmpty: true }, fields));
  details.open = form.opened.get(place.id) ?? Boolean(field.isOpen);
  if (details.open) fill();
  details.ontoggle = () => { form.opened.set(place.id, details.open); fill(); };
  return element("div", { className: "item" }, details, removal(listPlace, name, remove));
}

function newItem(field, place, name, isKnown) {
  if (!field.fields.length) return name;
  // A name alone is looked up in the rules, so an item of one's own is opened for more to be said of it.
  const isOwn = !isKnown && field.fields.some((inner) => inner.key === "base");
  if (isOwn) place.form.opened.set(place.id, true);
  return { [field.nameKey]: name };
}

const nameOf = (field, item) => String(typeof item === "object" ? item[field.nameKey] ?? item.name ?? item.base ?? "No name" : item);

// Each kind of field gives its controls.
const SINGLE = {
  text(field, place) {
    const input = element("input", { id: place.id, value: place.get() ?? "", oninput: () => place.set(input.value) });
    if (!field.choices?.length) return input;
    input.setAttribute("list", `${place.id}+choices`);
    return [input, element("datalist", { id: `${place.id}+choices` }, field.choices.map(([name]) => element("option", { value: name })))];
  },
  prose: (field, place) => element("textarea", { id: place.id, value: place.get() ?? "", oninput: ({ target }) => place.set(target.value) }),
  number: (field, place) => stepper(place, field.label, field.least, field.most, field.usual),
  select(field, place) {
    const options = ["", ...field.options].map((value) => element("option", { value, selected: value === (place.get() ?? "") }, value || "As usual"));
    return element("select", { id: place.id, onchange: ({ target }) => place.set(target.value) }, options);
  },
};

const SEVERAL = {
  group: (field, place) => fieldsIn(place, field.fields),

  // A track's value is how many of the first boxes are marked, or else a list of their numbers.
  boxes(field, place) {
    const firstBoxes = (count) => Array.from({ length: count }, (_, index) => index + 1);
    const value = place.get() ?? 0;
    const marked = new Set(Array.isArray(value) ? value : firstBoxes(Math.min(value, MOST_BOXES)));
    const mark = (number, isMarked) => {
      if (isMarked) marked.add(number);
      else marked.delete(number);
      const numbers = [...marked].sort((one, other) => one - other);
      const hasGaps = numbers.at(-1) > numbers.length;
      place.set(hasGaps ? numbers : numbers.length || "");
    };
    const ticks = firstBoxes(Math.max(field.boxes.length, ...marked)).map((number) => {
      const box = element("input", { id: `${place.id}+${number}`, type: "checkbox", checked: marked.has(number), onchange: () => mark(number, box.checked) });
      return element("label", { className: "tick" }, box, field.boxes[number - 1] ?? String(number));
    });
    return element("div", { className: "boxes" }, ticks);
  },

  scores(field, place) {
    const given = Object.keys(place.get() ?? {});
    const plain = (field.choices ?? []).filter(([name]) => !name.endsWith(")"));
    const offered = plain.length <= MOST_SCORES_SHOWN ? plain.map(([name]) => [name, name]) : [];
    const usual = (field.names ?? offered).map(([key, label]) => [given.find((own) => folded(own) === folded(key)) ?? key, label]);
    const others = given.filter((key) => !usual.some(([known]) => known === key)).map((key) => [key, key, true]);
    const rows = [...usual, ...others].map(([key, label, isOther]) => {
      const score = placeIn(place, key);
      // Where scores are optional, one that is stepped down to 0 need not be written.
      const own = field.names || isOther ? score : { ...score, set: (value) => score.set(value === 0 ? "" : value) };
      const remove = isOther && removal(place, label, () => score.set(""));
      const name = element("label", { for: score.id, title: aboutOf(field, key) }, label);
      return element("div", { className: `row${score.get() ? " has" : ""}` }, name, remove, stepper(own, label, field.least, field.most, field.usual));
    });
    const add = (name) => placeIn(place, name).set(place.get()?.[name] ?? 1);
    return [element("div", { className: "scores" }, rows), !field.names && adder(field, place, add, "Add it as typed")];
  },

  items(field, place) {
    const items = place.get() ?? [];
    const rows = items.map((item, index) => itemRow(field, placeIn(place, index), nameOf(field, item), () => {
      for (const id of place.form.opened.keys()) if (id.startsWith(`${place.id}.`)) place.form.opened.delete(id);
      place.set(place.get().filter((_, other) => other !== index));
    }, place));
    const add = (name, isKnown) => place.set([...(place.get() ?? []), newItem(field, placeIn(place, items.length), name, isKnown)]);
    return [...rows, adder(field, place, add)];
  },

  item(field, place) {
    const item = place.get();
    if (item) return itemRow(field, place, nameOf(field, item), () => place.set(""), place);
    return adder({ ...field, noun: field.label.toLowerCase() }, place, (name, isKnown) => place.set(newItem(field, place, name, isKnown)));
  },

  table(field, place) {
    const rows = Object.keys(place.get() ?? {}).map((key) => itemRow(field, placeIn(place, key), key, () => placeIn(place, key).set(""), place));
    return [...rows, adder(field, place, (name) => placeIn(place, name).set({}, true))];
  },

  // Words like "6:giant-rat".
  counted(field, place) {
    const rows = (place.get() ?? []).map((word, index) => {
      const [, count, name] = COUNTED.exec(word) ?? [word, 1, word];
      const own = placeIn(place, index);
      const amount = { id: own.id, form: own.form, get: () => Number(count), set: (value) => own.set(value === 1 || value === "" ? name : `${value}:${name}`) };
      const [known = name, about] = field.choices.find(([one]) => folded(one) === folded(name)) ?? [];
      const label = /\.\w+$/.test(name) && about ? about : known;
      const remove = removal(place, label, () => place.set(place.get().filter((_, other) => other !== index)));
      return element("div", { className: "row" }, stepper(amount, label, 1), element("label", { for: own.id }, label), remove);
    });
    const add = (name) => place.set([...(place.get() ?? []), name]);
    return [element("div", { className: "rows" }, rows), adder({ ...field, noun: "a creature or an archetype" }, place, add, "Add it as typed")];
  },

  picks(field, place) {
    const chosen = () => place.get() ?? [];
    const unlisted = chosen().filter((value) => !field.choices.some(([known]) => known === value));
    const boxes = [...field.choices, ...unlisted.map((value) => [value, nameOf(field, value)])].map(([value, label], index) => {
      const onchange = ({ target }) => place.set(target.checked ? [...chosen(), value] : chosen().filter((other) => other !== value));
      return element("label", { className: "tick" }, element("input", { id: `${place.id}.${index}`, type: "checkbox", checked: chosen().includes(value), onchange }), label);
    });
    return boxes.length ? element("div", { className: "picks" }, boxes) : element("p", { className: "quiet" }, "The folder has none yet.");
  },

  pick(field, place) {
    const buttons = field.choices.map(([value, label]) => element(
      "label", { className: "tick" }, element("input", { type: "radio", name: place.id, checked: place.get() === value, onchange: () => place.set(value) }), label,
    ));
    return buttons.length ? element("div", { className: "picks" }, buttons) : element("p", { className: "quiet" }, "The folder has none yet.");
  },
};

function build(field, place) {
  const problems = element("ul", { id: `${place.id}+problems`, className: "problems" });
  if (field.kind === "flag") {
    const usual = Boolean(field.default);
    const box = element("input", { id: place.id, type: "checkbox", checked: place.get() ?? usual, onchange: () => place.set(box.checked === usual ? "" : box.checked) });
    return element("div", { className: "field text" }, element("label", { className: "tick" }, box, field.label), problems);
  }
  if (SINGLE[field.kind]) {
    const className = `field ${field.kind === "prose" ? "whole" : field.kind}`;
    return element("div", { className }, element("label", { for: place.id }, field.label), SINGLE[field.kind](field, place), problems);
  }
  const budget = element("p", { id: `${place.id}+budget`, className: "budget", role: "status", hidden: true });
  const properties = { id: place.id, className: `field whole ${field.kind === "group" ? "group" : ""}` };
  return element("fieldset", properties, element("legend", {}, field.label), budget, problems, SEVERAL[field.kind](field, place));
}

export class Form {
  // `onChange` is called after every change to `data`.
  constructor(container, fields, data, onChange) {
    Object.assign(this, { container, fields, data, onChange, opened: new Map(), typedInto: new Set(), onDrawn() {} });
    this.steps = [...new Set(fields.map((field) => field.step))];
    container.onsubmit = (event) => event.preventDefault();
    this.draw();
  }

  // Builds it afresh, and keeps the focus and the caret where they were unless `focusId` says where.
  draw(focusId) {
    const { id, selectionStart, selectionEnd, value, role } = this.container.contains(document.activeElement) ? document.activeElement : {};
    const top = { id: "form", form: this, keepsEmpty: true, get: () => this.data, set: () => this.onChange() };
    this.container.replaceChildren(...this.steps.map((step) => {
      const fields = fieldsIn(top, this.fields.filter((field) => field.step === step));
      if (step !== FOLDED_STEP) return element("section", { className: "step", "data-step": step }, step && element("h2", {}, step), fields);
      const ontoggle = ({ target }) => this.opened.set(step, target.open);
      return element("details", { className: "step", "data-step": step, open: this.opened.get(step), ontoggle }, element("summary", {}, step), fields);
    }));
    this.onDrawn();
    const focused = document.getElementById(focusId ?? id);
    focused?.focus({ preventScroll: true });
    if (focused && !focusId && role === "combobox") focused.value = value;
    if (focused && !focusId && typeof selectionStart === "number") focused.setSelectionRange(selectionStart, selectionEnd);
  }

  labelOf(key) {
    return this.fields.find((field) => field.key === key)?.label ?? key;
  }

  whereMistakesAre() {
    const faulty = this.fields.filter(({ key }) => document.getElementById(`form.${key}+problems`).querySelector(".error"));
    return faulty.length ? ` under ${faulty.map(({ label }) => label).join(" and ")}` : "";
  }

  // Puts each problem beside its field, and returns those that have none.
  showProblems(problems, wordsOf) {
    const fieldOf = ({ key }) => this.fields.find((field) => folded(field.key) === folded((key ?? "").split(".")[0]));
    for (const field of this.fields) {
      const own = problems.filter((problem) => fieldOf(problem) === field);
      const [list, control] = [`form.${field.key}+problems`, `form.${field.key}`].map((id) => document.getElementById(id));
      const detailOf = ({ key }) => field.fields?.find((inner) => inner.key === key.split(".").at(-1))?.label;
      list.replaceChildren(...own.map((problem) => element("li", { className: problem.severity }, [detailOf(problem), wordsOf(problem)].filter(Boolean).join(": "))));
      control.setAttribute("aria-describedby", list.id);
      control.setAttribute("aria-invalid", own.some(({ severity }) => severity === "error"));
      if (own.length) list.closest("details.step")?.setAttribute("open", "");
    }
    return problems.filter((problem) => !fieldOf(problem));
  }

  showBudgets(budgets) {
    for (const field of this.fields) {
      const holder = document.getElementById(`form.${field.key}+budget`);
      const budget = budgets.find(({ key }) => key === field.key);
      if (!holder) continue;
      holder.hidden = !budget;
      if (!budget) continue;
      holder.classList.toggle("over", budget.left < 0);
      holder.textContent = budget.left < 0 ? `${budget.title}: ${-budget.left} too many` : `${budget.title}: ${budget.left} left`;
    }
  }
}
