// Builds a form from the fields that forms.py describes. It changes only the values that it has fields for.

import { COUNTED } from "./changes.js";
import { outsideClick } from "./clicks.js";
import { button, element } from "./common.js";
import { drawProblems, fieldOf, problemList } from "./form_problems.js";
import { movedId } from "./moves.js";
import { picker } from "./picker.js";
import { Renaming, baseInName, entryNamed, folded, stockOf } from "./stock.js";

const MOST_SCORES_SHOWN = 30;
const MOST_BOXES = 1000;
const DOUBLE_TAP = 400;
const FOLDED_STEP = "For the GM";
const isEmpty = (value) =>
  value === undefined || value === "" || (typeof value === "object" && !Object.keys(value).length);
const isTable = (value) => typeof value === "object" && !Array.isArray(value);
// What a companion has comes as it was typed.
const isYes = (value) => Boolean(value) && !/^(false|no|n|off|0)$/i.test(value);

// Where a value is. Setting an empty one takes its key away. `id` names its element, so that the focus can be kept.
// `usual` is what the rules give where the value is left out.
function placeIn(parent, key) {
  return {
    id: `${parent.id}.${key}`.replaceAll(" ", "_"),
    form: parent.form,
    isInAnItem: parent.isInAnItem,
    usual: parent.usual?.[key],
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
const asTyped = (value) => (Array.isArray(value) ? `[${value.join(", ")}]` : (value ?? ""));

function stepper(place, label, least, most) {
  const usual = place.usual ?? 0;
  const input = element("input", {
    id: place.id,
    type: "text",
    inputMode: (least ?? -1) >= 0 ? "numeric" : "text",
    value: asTyped(place.get()),
    placeholder: usual,
  });
  input.oninput = () => place.set(/^[+-]?\d+$/.test(input.value.trim()) ? Number(input.value) : input.value);
  const step = (amount, sign, words) =>
    button(
      sign,
      () => {
        const now = Number(String(input.value || usual).replace("−", "-"));
        if (Number.isNaN(now)) return;
        // A decimal such as 1.1 would otherwise come out as 0.10000000000000009.
        input.value = Math.min(Math.max(Number((now + amount).toFixed(6)), least ?? -Infinity), most ?? Infinity);
        // While this is set, the change is saved as so much more or less, and not as a total.
        place.form.step = Number.isInteger(Number(usual)) ? { usual: Number(usual), least, most } : null;
        place.set(Number(input.value));
        place.form.step = null;
      },
      { id: `${place.id}${sign}`, "aria-label": `${label}: ${words}` },
    );
  return element("span", { className: "stepper" }, step(-1, "−", "one less"), input, step(1, "+", "one more"));
}

function removal(place, label, remove) {
  const onclick = ({ detail, pointerType, timeStamp }) => {
    // The next item's button slides under the pointer, and must not take the second half of a double click.
    const isDoubleTap = pointerType === "touch" && timeStamp - place.form.lastRemoval < DOUBLE_TAP;
    if (detail > 1 || isDoubleTap) return;
    place.form.lastRemoval = timeStamp;
    remove();
    place.form.draw(`${place.id}+add`);
  };
  return button("×", onclick, {
    id: `${place.id}+remove+${folded(label)}`,
    className: "remove",
    "aria-label": `Remove ${label}`,
  });
}

function fieldAt(place, field) {
  const own = placeIn(place, field.key);
  return build(field, { ...own, usual: own.usual ?? field.usual });
}

const fieldsIn = (place, fields) =>
  element(
    "div",
    { className: "fields" },
    fields.map((field) => fieldAt(place, field)),
  );
const aboutOf = (field, name) => field.choices?.find(([known]) => folded(known) === folded(name))?.[1] ?? "";

function adder(field, place, add, ownWords) {
  const words = field.noun ? `Add ${field.noun}` : `Add to ${field.label.toLowerCase()}`;
  return picker(
    place.form,
    `${place.id}+add`,
    words,
    field.choices ?? [],
    (name, isKnown, hasLeft) => {
      add(name, isKnown);
      if (hasLeft) place.form.drawSoon();
      else place.form.draw(`${place.id}+add`);
    },
    ownWords,
  );
}

// A part of the form that folds away. `contents` gives what it holds, and is not called until that is opened.
function folding(form, id, isOpen, summary, contents) {
  const details = element(
    "details",
    { open: form.opened.get(id) ?? isOpen },
    element("summary", { id: `${id}+open` }, summary),
  );
  const fill = () => details.children.length > 1 || details.append(contents());
  let wasOpen = details.open;
  if (wasOpen) fill();
  details.ontoggle = () => {
    if (details.open === wasOpen || !details.isConnected) return;
    form.opened.set(id, (wasOpen = details.open));
    fill();
    form.drawProblems();
  };
  return details;
}

// The box for an item's name. An item from the rules that is renamed gets what it was as its base.
function nameBox(field, place) {
  const own = placeIn(place, field.nameKey);
  const nameField = { key: field.nameKey, label: field.nameKey === "name" ? "Name" : "File", kind: "text" };
  if (!field.stock) return build(nameField, own);
  const { renamings } = place.form;
  const box = build(nameField, {
    ...own,
    set(name) {
      if (!renamings.get(place.id)?.follows(place.get())) renamings.set(place.id, new Renaming(field, place.get()));
      place.set(renamings.get(place.id).renamed(place.get(), name), true);
    },
  });
  // An item that is left with a name from the rules is that entry from then on.
  box.addEventListener("focusin", () => place.form.isDrawing || place.get().base || renamings.delete(place.id));
  return box;
}

// The boxes of one item. Those that are empty show what its entry in the rules has, and follow its name and its base.
function itemFields(field, itemPlace) {
  const place = { ...itemPlace, keepsEmpty: true, isInAnItem: true, usual: undefined };
  const base = field.fields.find(({ key }) => key === "base");
  const others = field.fields.filter((inner) => inner !== base);
  const rare = others.filter(({ isRare }) => isRare);
  const baseChoices = field.choices?.filter(([name]) => entryNamed(field, name));
  const head = [
    field.kind !== "table" && nameBox(field, place),
    base && fieldAt(place, { ...base, choices: baseChoices }),
  ].filter(Boolean);
  const holder = element("div", { className: "fields" }, head);

  function drawOthers() {
    place.usual = stockOf(field, place.get());
    while (holder.children.length > head.length) holder.lastChild.remove();
    holder.append(...others.filter(({ isRare }) => !isRare).map((inner) => fieldAt(place, inner)));
    const isUsed = rare.some(({ key }) => key in place.get());
    if (rare.length)
      holder.append(folding(place.form, `${place.id}+more`, isUsed, "More", () => fieldsIn(place, rare)));
  }

  drawOthers();
  for (const box of base ? head : []) {
    box.oninput = ({ target }) => {
      const baseInput = head.at(-1).querySelector("input");
      if (target !== baseInput) baseInput.value = place.get().base ?? "";
      if (stockOf(field, place.get()) !== place.usual) drawOthers();
    };
  }
  return holder;
}

// The words after an item's name: its text, or else what is written beside it and what its entry does.
function summaryOf(field, item, name) {
  if (field.kind === "table")
    return Object.values(item)
      .filter((value) => typeof value !== "object")
      .join(", ");
  if (item.text) return item.text;
  const changed = field.stock
    ? field.fields.filter(
        ({ key, kind }) =>
          key in item && ["number", "text"].includes(kind) && !["base", "count", "about"].includes(key),
      )
    : [];
  // The entry's own numbers may no longer be the item's.
  if (changed.length)
    return [item.base, ...changed.map(({ key, label }) => `${label} ${item[key]}`)].filter(Boolean).join(", ");
  return aboutOf(field, entryNamed(field, item.base ?? name) ?? name);
}

// One item of a list: its name, and under that whatever else can be said of it.
function itemRow(field, place, name, remove, listPlace) {
  const row = (contents) =>
    element(
      "div",
      { className: "item" },
      contents,
      removal(listPlace, name, remove),
      place !== listPlace && problemList(place),
    );
  if (typeof place.get() !== "object" && entryNamed(field, name)) {
    // A bare name is written out once something is said of it.
    const { get } = place;
    return itemRow(
      field,
      { ...place, get: () => (typeof get() === "object" ? get() : { name }) },
      name,
      remove,
      listPlace,
    );
  }
  if (typeof place.get() !== "object" || !field.fields.length) return row(element("span", {}, name));
  const [title, said] = [element("b"), element("span")];
  function summarise() {
    const item = place.get();
    if (!item) return;
    const now = field.kind === "table" ? name : nameOf(field, item);
    const words = summaryOf(field, item, now);
    title.textContent = item.count > 1 && !field.isOpen ? `${now} ×${item.count}` : now;
    said.textContent = words === now ? "" : words;
  }
  summarise();
  const followed = {
    ...place,
    set(value, keepsEmpty) {
      place.set(value, keepsEmpty);
      summarise();
    },
  };
  return row(folding(place.form, place.id, Boolean(field.isOpen), [title, said], () => itemFields(field, followed)));
}

function newItem(field, place, name, isKnown) {
  // A choice that is no entry, such as an archetype among the companions, has nothing to be changed.
  if (!field.fields.length || (isKnown && field.stock && !entryNamed(field, name))) return name;
  // A name alone is looked up in the rules, so an item of one's own is opened for more to be said of it.
  const isOwn = field.stock && !entryNamed(field, name);
  if (isOwn) place.form.opened.set(place.id, true);
  const base = isOwn && baseInName(field, name);
  return { [field.nameKey]: name, ...(base && { base }) };
}

const nameOf = (field, item) =>
  String(typeof item === "object" ? (item[field.nameKey] ?? item.name ?? item.base ?? "No name") : item);

// Each kind of field gives its controls.
const SINGLE = {
  text(field, place) {
    const input = element("input", {
      id: place.id,
      value: place.get() ?? "",
      placeholder: place.usual,
      oninput: () => place.set(input.value),
    });
    if (!field.choices?.length) return input;
    input.setAttribute("list", `${place.id}+choices`);
    return [
      input,
      element(
        "datalist",
        { id: `${place.id}+choices` },
        field.choices.map(([name]) => element("option", { value: name })),
      ),
    ];
  },
  prose: (field, place) =>
    element("textarea", { id: place.id, value: place.get() ?? "", oninput: ({ target }) => place.set(target.value) }),
  number: (field, place) => stepper(place, field.label, field.least, field.most),
  select(field, place) {
    const values = ["", ...field.options];
    const wordsFor = (value) => ({ true: "Yes", false: "No" })[value] ?? value;
    const usual = place.usual === undefined ? "As usual" : `As usual (${wordsFor(place.usual)})`;
    const options = values.map((value) =>
      element(
        "option",
        { value, selected: String(value) === String(place.get() ?? "") },
        value === "" ? usual : wordsFor(value),
      ),
    );
    return element(
      "select",
      { id: place.id, onchange: ({ target }) => place.set(values[target.selectedIndex]) },
      options,
    );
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
      const box = element("input", {
        id: `${place.id}+${number}`,
        type: "checkbox",
        checked: marked.has(number),
        onchange: () => mark(number, box.checked),
      });
      return element("label", { className: "tick" }, box, field.boxes[number - 1] ?? String(number));
    });
    return element("div", { className: "boxes" }, ticks);
  },

  scores(field, place) {
    // Those that have been added, and have no number yet.
    const { emptyScores } = place.form;
    const empty = emptyScores.get(place.id) ?? [];
    const given = [...new Set([...Object.keys(place.get() ?? {}), ...empty])];
    const plain = (field.choices ?? []).filter(([name]) => !name.endsWith(")"));
    // An item changes few scores, so it shows only those.
    const offersAll = !place.isInAnItem && !field.hasTitles && plain.length <= MOST_SCORES_SHOWN;
    const titleOf = (key) => (field.hasTitles && aboutOf(field, key)) || key;
    const offered = offersAll
      ? plain.map(([name]) => name)
      : Object.keys(place.usual ?? {}).filter((key) => place.usual[key] !== field.usual?.[key]);
    const usual = (field.names ?? offered.map((key) => [key, titleOf(key)])).map(([key, label]) => [
      given.find((own) => folded(own) === folded(key)) ?? key,
      label,
      place.usual?.[key],
    ]);
    const others = given
      .filter((key) => !usual.some(([known]) => known === key))
      .map((key) => [key, titleOf(key), undefined, true]);
    const rows = [...usual, ...others].map(([key, label, usualScore, isOther]) => {
      const score = { ...placeIn(place, key), usual: usualScore };
      // Where scores are optional, one that is stepped down to 0 need not be written.
      const own =
        field.names || isOther || usualScore
          ? score
          : { ...score, set: (value) => score.set(value === 0 ? "" : value) };
      const remove =
        isOther &&
        removal(place, label, () => {
          emptyScores.set(
            place.id,
            empty.filter((other) => other !== key),
          );
          score.set("");
        });
      const name = element("label", { for: score.id, title: aboutOf(field, key) }, label);
      return element(
        "div",
        { className: `row${score.get() ? " has" : ""}` },
        name,
        remove,
        stepper(own, label, field.least, field.most),
        problemList(score),
      );
    });
    const add = (typed) => {
      const name =
        (field.hasTitles && field.choices.find(([, title]) => folded(title) === folded(typed))?.[0]) || typed;
      // A skill that is added has a level. An override or a bonus waits for its number.
      if (field.choices?.length && !field.hasTitles) placeIn(place, name).set(place.get()?.[name] ?? 1);
      else emptyScores.set(place.id, [...empty, name]);
    };
    const hasShortNames = field.names?.every(([, label]) => label.length <= 2);
    const className = `scores${field.takesFormulas ? " formulas" : ""}${hasShortNames ? " short" : ""}`;
    const showsAll = field.names || (offersAll && plain.length && plain.length === field.choices.length);
    return [element("div", { className }, rows), !showsAll && adder(field, place, add, "Add it as typed")];
  },

  // An item's own list takes the place of its entry's, so it starts as a copy of that.
  items(field, ownPlace) {
    const usual = Array.isArray(ownPlace.usual) ? ownPlace.usual : [];
    const place = {
      ...ownPlace,
      usual: undefined,
      get: () => ownPlace.get() ?? structuredClone(usual),
      set: (list) => ownPlace.set(list, usual.length > 0),
    };
    const rows = place.get().map((item, index) =>
      itemRow(
        field,
        placeIn(place, index),
        nameOf(field, item),
        () => {
          for (const id of place.form.opened.keys()) if (id.startsWith(`${place.id}.`)) place.form.opened.delete(id);
          place.set(place.get().filter((_, other) => other !== index));
        },
        place,
      ),
    );
    const add = (name, isKnown) =>
      place.set([...place.get(), newItem(field, placeIn(place, place.get().length), name, isKnown)]);
    return [...rows, adder(field, place, add)];
  },

  item(field, place) {
    const item = place.get();
    if (item) return itemRow(field, place, nameOf(field, item), () => place.set(""), place);
    return adder({ ...field, noun: field.label.toLowerCase() }, place, (name, isKnown) => {
      place.form.typedInto.add(place.id);
      place.set(newItem(field, place, name, isKnown));
    });
  },

  table(field, place) {
    const rows = Object.keys(place.get() ?? {}).map((key) => {
      const own = placeIn(place, key);
      const get = () => (field.bare && own.get() && isEmpty(own.get()) ? { ...field.bare } : own.get());
      return itemRow(field, { ...own, get }, key, () => own.set(""), place);
    });
    return [...rows, adder(field, place, (name) => placeIn(place, name).set(place.get()?.[name] ?? {}, true))];
  },

  // Words like "6:giant-rat".
  counted(field, place) {
    const rows = (place.get() ?? []).map((word, index) => {
      const [, count, name] = COUNTED.exec(word) ?? [word, 1, word];
      const own = placeIn(place, index);
      const amount = {
        id: own.id,
        form: own.form,
        get: () => Number(count),
        set: (value) => own.set(value === 1 || value === "" ? name : `${value}:${name}`),
      };
      const [known = name, about] = field.choices.find(([one]) => folded(one) === folded(name)) ?? [];
      const label = /\.\w+$/.test(name) && about ? about : known;
      const remove = removal(place, label, () => place.set(place.get().filter((_, other) => other !== index)));
      return element(
        "div",
        { className: "row" },
        stepper(amount, label, 1),
        element("label", { for: own.id }, label),
        remove,
      );
    });
    const add = (name) => place.set([...(place.get() ?? []), name]);
    return [
      element("div", { className: "rows" }, rows),
      adder({ ...field, noun: "a creature or an archetype" }, place, add, "Add it as typed"),
    ];
  },

  picks(field, place) {
    const chosen = () => place.get() ?? [];
    const unlisted = chosen().filter((value) => !field.choices.some(([known]) => known === value));
    const boxes = [...field.choices, ...unlisted.map((value) => [value, nameOf(field, value)])].map(
      ([value, label], index) => {
        const onchange = ({ target }) =>
          place.set(target.checked ? [...chosen(), value] : chosen().filter((other) => other !== value));
        return element(
          "label",
          { className: "tick" },
          element("input", {
            id: `${place.id}+${index}`,
            type: "checkbox",
            checked: chosen().includes(value),
            onchange,
          }),
          label,
        );
      },
    );
    return boxes.length
      ? element("div", { className: "picks" }, boxes)
      : element("p", { className: "quiet" }, "The folder has none yet.");
  },

  pick(field, place) {
    const buttons = field.choices.map(([value, label], index) =>
      element(
        "label",
        { className: "tick" },
        element("input", {
          id: `${place.id}.${index}`,
          type: "radio",
          name: place.id,
          checked: place.get() === value,
          onchange: () => place.set(value),
        }),
        label,
      ),
    );
    return buttons.length
      ? element("div", { className: "picks" }, buttons)
      : element("p", { className: "quiet" }, "The folder has none yet.");
  },
};

// Whether a value has the shape that its field's controls can change. A companion's may be written in a shorter way.
function fits({ kind }, value) {
  if (value === undefined) return true;
  if (kind === "items") return Array.isArray(value);
  if (["scores", "table", "group"].includes(kind)) return isTable(value);
  return !["text", "prose"].includes(kind) || typeof value !== "object";
}

function build(field, place) {
  const problems = problemList(place);
  if (!fits(field, place.get())) {
    const words = `${field.label}: ${JSON.stringify(place.get()).replaceAll('"', "")}. To change this, open the file as text.`;
    return element("div", { className: "field whole quiet" }, words, problems);
  }
  if (field.kind === "boxes" && field.boxes.length === 1 && [0, 1].includes(place.get() ?? 0)) {
    const box = element("input", {
      id: `${place.id}+1`,
      type: "checkbox",
      checked: place.get() === 1,
      onchange: () => place.set(box.checked ? 1 : ""),
    });
    return element(
      "div",
      { className: "field number" },
      element("label", { className: "tick" }, box, field.label),
      problems,
    );
  }
  if (field.kind === "flag") {
    const usual = Boolean(place.usual ?? field.default);
    const box = element("input", {
      id: place.id,
      type: "checkbox",
      checked: isYes(place.get() ?? usual),
      onchange: () => place.set(box.checked === usual ? "" : box.checked),
    });
    return element(
      "div",
      { className: "field flag", "data-key": field.key },
      element("label", { className: "tick" }, box, field.label),
      problems,
    );
  }
  if (SINGLE[field.kind]) {
    const className = `field ${field.kind === "prose" || ["text", "about"].includes(field.key) ? "whole" : field.kind}`;
    return element(
      "div",
      { className, "data-key": field.key },
      element("label", { for: place.id }, field.label),
      SINGLE[field.kind](field, place),
      problems,
    );
  }
  const budget = element("p", { id: `${place.id}+budget`, className: "budget", role: "status", hidden: true });
  const properties = { id: place.id, className: `field whole ${field.kind === "group" ? "group" : ""}` };
  const controls = [SEVERAL[field.kind](field, place)].flat();
  const contents = field.kind === "item" ? [...controls, problems] : [problems, ...controls];
  return element("fieldset", properties, element("legend", {}, field.label), budget, contents);
}

export class Form {
  // `onChange` is called after every change to `data`.
  constructor(container, fields, data, onChange) {
    Object.assign(this, { container, fields, data, onChange, problems: [], onDrawn() {} });
    // Each of these is by the id of a control.
    Object.assign(this, {
      opened: new Map(),
      halfTyped: new Map(),
      renamings: new Map(),
      emptyScores: new Map(),
      typedInto: new Set(),
    });
    this.steps = [...new Set(fields.map((field) => field.step))];
    container.onsubmit = (event) => event.preventDefault();
    this.draw();
  }

  // Builds it afresh, and keeps the focus and the caret where they were unless `focusId` says where.
  // `newIdOf` gives the id that a control will have, if its item has moved.
  draw(focusId, newIdOf = (id) => id) {
    const { id, selectionStart, selectionEnd, ariaExpanded } = this.container.contains(document.activeElement)
      ? document.activeElement
      : {};
    const top = { id: "form", form: this, keepsEmpty: true, get: () => this.data, set: () => this.onChange() };
    // A summary that was just clicked has not yet sent its toggle event.
    for (const summary of this.container.querySelectorAll("summary"))
      summary.parentElement.ontoggle({ target: summary.parentElement });
    for (const name of ["opened", "halfTyped", "renamings", "emptyScores"]) {
      const entries = [...this[name]].map(([key, value]) => [newIdOf(key), value]);
      this[name].clear();
      for (const [key, value] of entries) if (key) this[name].set(key, value);
    }
    this.isDrawing = true;
    try {
      this.container.replaceChildren(
        ...this.steps.map((step) =>
          this.section(
            step,
            fieldsIn(
              top,
              this.fields.filter((field) => field.step === step),
            ),
          ),
        ),
      );
      this.onDrawn();
      const focused = document.getElementById(focusId ?? (id && newIdOf(id)));
      focused?.focus({ preventScroll: true });
      if (focused && !focusId && typeof selectionStart === "number")
        focused.setSelectionRange(selectionStart, selectionEnd);
      if (focused && !focusId && ariaExpanded === "true") focused.onclick();
    } finally {
      this.isDrawing = false;
    }
  }

  // Shows data that someone else has changed. The focus, and whatever is open, stay with their items.
  replaceData(data) {
    const old = this.data;
    this.data = data;
    this.draw(undefined, (id) => movedId(id, old, data));
  }

  section(step, fields) {
    const id = `form+${folded(step ?? "")}`;
    if (step !== FOLDED_STEP)
      return element(
        "section",
        { className: "step", "data-step": step },
        step && element("h2", { id, tabIndex: -1 }, step),
        fields,
      );
    const ontoggle = ({ target }) => this.opened.set(step, target.open);
    return element(
      "details",
      { className: "step", "data-step": step, open: this.opened.get(step), ontoggle },
      element("summary", { id }, step),
      fields,
    );
  }

  // Draws it once the focus has arrived where it was going, and any click there has been handled.
  drawSoon() {
    setTimeout(() =>
      outsideClick(() => {
        const focused = document.activeElement;
        if (!focused.matches("select") || !this.container.contains(focused)) return this.draw();
        // Its menu may be open, and would close.
        const waiting = new AbortController();
        const goOn = () => {
          waiting.abort();
          setTimeout(() => outsideClick(() => this.draw()));
        };
        for (const type of ["change", "blur"]) focused.addEventListener(type, goOn, { signal: waiting.signal });
      }),
    );
  }

  whereMistakesAre() {
    const faulty = this.fields.filter((field) =>
      this.problems.some((problem) => problem.severity === "error" && fieldOf(this, problem) === field),
    );
    return faulty.length ? ` under ${faulty.map(({ label }) => label).join(" and ")}` : "";
  }

  // Puts each problem beside its item or its field, and returns those that have neither.
  showProblems(problems, wordsOf) {
    Object.assign(this, { problems, wordsOf });
    this.drawProblems();
    return problems.filter((problem) => !fieldOf(this, problem));
  }

  drawProblems() {
    outsideClick(() => drawProblems(this, this.problems, this.wordsOf));
  }

  showBudgets(budgets) {
    for (const field of this.fields) {
      const holder = document.getElementById(`form.${field.key}+budget`);
      const budget = budgets.find(({ key }) => key === field.key);
      if (!holder) continue;
      holder.hidden = !budget;
      if (!budget) continue;
      holder.classList.toggle("over", budget.left < 0);
      holder.textContent =
        budget.left < 0 ? `${budget.title}: ${-budget.left} too many` : `${budget.title}: ${budget.left} left`;
    }
  }
}
