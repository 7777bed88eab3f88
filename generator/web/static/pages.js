// Shows the pages of made files. Only those in or near view have a picture, so a thousand cost no more than one.

import { element, root } from "./common.js";

// CSS pixels to a point: a little over actual size.
const SCALE = 1.6;

// Lists a file's pages, each with its size in points, the path of its picture, and its caption.
function pagesOf({ name, id, pages: sizes }) {
  return sizes.map(([width, height], index) => ({
    width,
    height,
    path: `${root}pages/${id}/${index + 1}.png`,
    caption: `${name}, page ${index + 1} of ${sizes.length}`,
  }));
}

function isInView(paper) {
  const { top, bottom } = paper.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

async function hasLoaded(picture) {
  try {
    await picture.decode();
    return true;
  } catch {
    return false;
  }
}

// Fills `container` with a figure for each page. A figure's `paper` is the element that holds its picture.
export class Pages {
  // The page that each paper is to show.
  wanted = new WeakMap();
  // The papers that are in view, or nearly.
  near = new Set();
  // The frame of each HTML file, by the file's id.
  frames = new Map();

  constructor(container) {
    this.container = container;
    // On a narrow screen it is the window that scrolls, and elsewhere the container.
    const margins = { rootMargin: "100% 0px", scrollMargin: "100% 0px" };
    this.observer = new IntersectionObserver((entries) => this.followScrolling(entries), margins);
    addEventListener("resize", () => this.drawNear());
  }

  followScrolling(entries) {
    for (const { target: paper, isIntersecting } of entries) {
      if (isIntersecting) {
        this.near.add(paper);
      } else {
        this.near.delete(paper);
        paper.replaceChildren();
      }
    }
    this.drawNear();
  }

  // Shows these files in place of the last. The figures are used again, so that the page does not scroll.
  show(files) {
    this.showFrames(files.filter(({ name }) => name.endsWith(".html")));
    const pages = files.flatMap(pagesOf);
    const figures = [...this.container.querySelectorAll("figure")];
    for (const figure of figures.slice(pages.length)) {
      this.observer.unobserve(figure.firstChild);
      this.near.delete(figure.firstChild);
      figure.remove();
    }
    for (const [index, page] of pages.entries()) this.setPage(figures[index] ?? this.addFigure(), page);
    this.drawNear();
  }

  addFigure() {
    const figure = element("figure", {}, element("div", { className: "paper" }), element("figcaption"));
    this.container.append(figure);
    return figure;
  }

  setPage(figure, page) {
    const [paper, caption] = figure.children;
    if (this.wanted.get(paper)?.path === page.path) return;
    this.wanted.set(paper, page);
    figure.style.width = `${Math.round(page.width * SCALE)}px`;
    paper.style.aspectRatio = `${page.width} / ${page.height}`;
    caption.textContent = page.caption;
    this.observer.observe(paper);
  }

  // Without Pango there are no PDFs, and the browser lays the pages out itself.
  showFrames(files) {
    for (const frame of this.frames.values()) frame.remove();
    this.frames = new Map(files.map(({ id, name, url }) => [id, element("iframe", { src: root + url, title: name })]));
    this.container.append(...this.frames.values());
  }

  frameOf(file) {
    return this.frames.get(file.id);
  }

  async drawNear() {
    // Those in view come first.
    await Promise.all([...this.near].filter(isInView).map((paper) => this.draw(paper)));
    for (const paper of this.near) this.draw(paper);
  }

  async draw(paper) {
    const page = this.wanted.get(paper);
    const src = `${page.path}?width=${Math.max(100, Math.ceil(paper.clientWidth * devicePixelRatio))}`;
    if (page.loading === src || paper.firstChild?.getAttribute("src") === src) return;
    page.loading = src;
    const picture = element("img", { src, alt: page.caption });
    // The old picture stays until the new one is ready.
    const isReady = await hasLoaded(picture);
    if (page.loading !== src) return;
    page.loading = null;
    if (isReady && this.wanted.get(paper) === page && this.near.has(paper)) paper.replaceChildren(picture);
  }
}
