// Shows the pages of made files. Only those in or near view have a picture, so a thousand cost no more than one.

import { element, root } from "./common.js";

// CSS pixels to a point: a little over actual size.
const SCALE = 1.6;

export class Pages {
  constructor(container) {
    Object.assign(this, { container, wanted: new WeakMap(), near: new Set(), frames: new Map() });
    const observe = (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) {
          this.near.add(target);
        } else {
          this.near.delete(target);
          target.replaceChildren();
        }
      }
      this.drawNear();
    };
    // On a narrow screen it is the window that scrolls, and elsewhere the container.
    this.observer = new IntersectionObserver(observe, { rootMargin: "100% 0px", scrollMargin: "100% 0px" });
    addEventListener("resize", () => this.drawNear());
  }

  show(files) {
    this.showFrames(files.filter(({ name }) => name.endsWith(".html")));
    const pages = files.flatMap(({ name, id, pages: sizes }) =>
      sizes.map(([width, height], index) => ({
        width,
        height,
        path: `${root}pages/${id}/${index + 1}.png`,
        caption: `${name}, page ${index + 1} of ${sizes.length}`,
      })),
    );
    const figures = [...this.container.querySelectorAll("figure")];
    for (const figure of figures.slice(pages.length)) {
      this.observer.unobserve(figure.firstChild);
      this.near.delete(figure.firstChild);
      figure.remove();
    }
    pages.forEach((page, index) => {
      const figure =
        figures[index] ??
        this.container.appendChild(
          element("figure", {}, element("div", { className: "paper" }), element("figcaption")),
        );
      const [paper, caption] = figure.children;
      if (this.wanted.get(paper)?.path === page.path) return;
      this.wanted.set(paper, page);
      figure.style.width = `${Math.round(page.width * SCALE)}px`;
      paper.style.aspectRatio = `${page.width} / ${page.height}`;
      caption.textContent = page.caption;
      this.observer.observe(paper);
    });
    this.drawNear();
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
    const isInView = (paper) => {
      const { top, bottom } = paper.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    };
    await Promise.all([...this.near].filter(isInView).map((paper) => this.draw(paper)));
    this.near.forEach((paper) => this.draw(paper));
  }

  async draw(paper) {
    const page = this.wanted.get(paper);
    const src = `${page.path}?width=${Math.max(100, Math.ceil(paper.clientWidth * devicePixelRatio))}`;
    if (page.loading === src || paper.firstChild?.getAttribute("src") === src) return;
    page.loading = src;
    const picture = element("img", { src, alt: page.caption });
    // The old picture stays until the new one is ready.
    const isReady = await picture.decode().then(
      () => true,
      () => false,
    );
    if (page.loading !== src) return;
    page.loading = null;
    if (isReady && this.wanted.get(paper) === page && this.near.has(paper)) paper.replaceChildren(picture);
  }
}
