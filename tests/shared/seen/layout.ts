/** Finds what a player cannot read or reach on the screen as it is laid out now. */
import type { Page } from "../page";
import { LONG } from "./hard-data";

export function layoutFaults(app: Page): Promise<string[]> {
  return app.run(inspect, LONG);
}

/** Runs in the page. Only the names in `longNames` may be shortened. */
function inspect(longNames: string[]): string[] {
  /** What must be in view without any scrolling. */
  // The board of the position editor is a part of its form, and scrolls with that.
  const ALWAYS_IN_VIEW = `:is(.btn-primary, .dialog-actions .btn, .board, .pig-score, .life b, .plate b, .qr-code,
    [data-row="total"] b, .score-card thead .name):not(.edit-board, .edit-board *)`;
  const CONTROLS = "button, input, select, summary, .cell";
  /** Text for screen readers alone, and notes that are meant to drop out whole for lack of room. */
  const [UNSEEN, OPTIONAL] = [".visually-hidden, option", ".if-room > *"];
  const SLACK = 1.5;

  const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  const faults = new Set<string>();
  const all = (css: string) => [...top.querySelectorAll<HTMLElement>(css)].filter(isShown);
  const label = (element: Element) =>
    `“${(element.ariaLabel || element.textContent?.trim() || `${element.classList}`).replace(/\s+/g, " ").slice(0, 40)}”`;

  function isShown(element: Element): boolean {
    const hiddenByClip = lineage(element).some((e) => getComputedStyle(e).clipPath !== "none");
    return element.checkVisibility() && !element.closest(UNSEEN) && !hiddenByClip;
  }

  function lineage(element: Element): Element[] {
    return element.parentElement ? [element, ...lineage(element.parentElement)] : [element];
  }

  /** The edge of the screen from which an element is read. */
  function edgeOf(element: Element): string {
    const facing = element.closest(".turntable, dialog") && document.documentElement.dataset.facing;
    return element.closest<HTMLElement>(".edge")?.dataset.edge ?? facing ?? "bottom";
  }

  /** How far down the middle of a box is, to the reader of `element`. */
  function depthOf({ x, y, width, height }: DOMRect, element: Element): number {
    const [across, down] = [x + width / 2, y + height / 2];
    return { left: -across, top: -down, right: across }[edgeOf(element)] ?? down;
  }

  /** The part of `box` that is not clipped by the window, or by `inside` and its ancestors. */
  function seenPart(box: DOMRect, inside: Element): DOMRect {
    let [left, upper] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    let [right, lower] = [Math.min(box.right, innerWidth), Math.min(box.bottom, innerHeight)];
    for (const each of lineage(inside)) {
      if (getComputedStyle(each).overflow === "visible") continue;
      const edge = each.getBoundingClientRect();
      [left, upper] = [Math.max(left, edge.left), Math.max(upper, edge.top)];
      [right, lower] = [Math.min(right, edge.right), Math.min(lower, edge.bottom)];
    }
    return new DOMRect(left, upper, Math.max(right - left, 0), Math.max(lower - upper, 0));
  }

  /** Whatever is painted over `element` at a point. */
  function coverAt(x: number, y: number, element: Element): Element | undefined {
    const stack = document.elementsFromPoint(x, y);
    const own = stack.findIndex((hit) => hit.contains(element));
    const paints = (hit: Element) =>
      getComputedStyle(hit).backgroundColor !== "rgba(0, 0, 0, 0)" && !hit.closest(".cell");
    return stack.slice(0, own).find((hit) => !element.contains(hit) && paints(hit));
  }

  /** Scrolls as a player can: up and down, and only what has a scroll bar. */
  function reveal(element: Element, box: () => DOMRect): void {
    for (const each of lineage(element)) {
      if (!/auto|scroll/.test(getComputedStyle(each).overflowY)) continue;
      each.scrollTop += depthOf(box(), each) - depthOf(each.getBoundingClientRect(), each);
    }
  }

  function hasArea({ width, height }: DOMRect): boolean {
    return width * height > 0;
  }

  function isLess(part: DOMRect, whole: DOMRect): boolean {
    return part.width < whole.width - SLACK || part.height < whole.height - SLACK;
  }

  function checkInView(element: Element): void {
    const box = element.getBoundingClientRect();
    const seen = seenPart(box, element.parentElement ?? element);
    if (isLess(seen, box)) faults.add(`out of view: ${label(element)}`);
  }

  function checkUncovered(element: Element): void {
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ] as const) {
      const cover = coverAt(x + across * width, y + down * height, element);
      if (cover) faults.add(`covered: ${label(element)} by ${label(cover)}`);
    }
  }

  function checkText(node: Text, parent: Element): void {
    const text = node.data.trim();
    const range = (from: number, to: number) => {
      const part = new Range();
      part.setStart(node, from);
      part.setEnd(node, to);
      return part;
    };
    const whole = range(node.data.indexOf(text), node.data.indexOf(text) + text.length);
    // A line's box is taller than its letters.
    const isSideways = ["left", "right"].includes(edgeOf(parent));
    const letters = ({ x, y, width, height }: DOMRect) =>
      isSideways
        ? new DOMRect(x + width / 4, y, width / 2, height)
        : new DOMRect(x, y + height / 4, width, height / 2);
    const lines = () => [...whole.getClientRects()].filter(hasArea).map(letters);
    const block = lineage(parent).find((each) => each.clientWidth > 0) ?? parent;
    const { textOverflow, fontSize } = getComputedStyle(block);
    const dotted = textOverflow === "ellipsis" && block.scrollWidth > block.clientWidth;
    if (dotted && !longNames.includes(text)) faults.add(`cut: ${label(parent)}`);
    if (dotted && block.clientWidth < 2 * Number.parseFloat(fontSize)) {
      faults.add(`shrunk to nothing: ${label(parent)}`);
    }

    for (const index of lines().keys()) {
      const line = () => lines()[index] ?? new DOMRect();
      reveal(parent, line);
      const seen = seenPart(line(), parent);
      if (parent.closest(OPTIONAL) && seen.width * seen.height < 1) continue;
      if (!dotted && isLess(seen, line())) faults.add(`cut: ${label(parent)}`);
      if (seen.width * seen.height < 1) continue;
      checkHeld(seen, parent);
      for (const x of [seen.left + 2, seen.left + seen.width / 2, seen.right - 2]) {
        const cover = coverAt(x, seen.top + seen.height / 2, parent);
        if (cover) faults.add(`covered: ${label(parent)} by ${label(cover)}`);
      }
    }
    // "259" and "19 of 37" are each one figure, and no word of a name may be split either.
    const unbroken = parent.matches(".name") ? /\p{L}+/gu : /\d+(?:[.,]\d+| (?:of|из) \d+$)?/g;
    for (const { 0: figure, index } of node.data.matchAll(unbroken)) {
      const tops = [...range(index, index + figure.length).getClientRects()]
        .filter(hasArea)
        .map((box) => depthOf(box, parent));
      if (Math.max(...tops) - Math.min(...tops) > 4) faults.add(`broken over lines: “${figure}”`);
    }
  }

  /** Reports a box that overflows its table cell, button, panel, heading or board. */
  function checkHeld(box: DOMRect, inside: Element): void {
    for (const holder of [
      inside.closest("td, th, .btn, .sheet:not(.fighter), h1"),
      inside.closest(".board"),
    ]) {
      const edge = holder?.getBoundingClientRect() ?? box;
      const over = [
        edge.left - box.left,
        box.right - edge.right,
        edge.top - box.top,
        box.bottom - edge.bottom,
      ];
      if (Math.max(...over) > SLACK) faults.add(`spills: ${label(inside)}`);
    }
  }

  // Decorations have `pointer-events: none`, which would hide them from `elementsFromPoint`.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const scrolled = [...document.querySelectorAll("*")].map((e) => [e, e.scrollTop] as const);

  for (const element of all(ALWAYS_IN_VIEW)) {
    checkInView(element);
    checkUncovered(element);
  }
  for (const control of all(CONTROLS)) {
    reveal(control, () => control.getBoundingClientRect());
    checkInView(control);
    checkHeld(control.getBoundingClientRect(), control);
    // Pieces stand on cells, and the cards on Home and in History have smaller buttons set into them.
    if (!control.matches(".cell, .game-start, .entry-open:has(.entry-result)"))
      checkUncovered(control);
    const typed = control instanceof HTMLInputElement && !longNames.includes(control.value);
    if (typed && control.scrollWidth > control.clientWidth) faults.add(`cut: ${label(control)}`);
  }
  for (const page of all("#app, .turntable")) {
    if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  }
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    const parent = node.parentElement;
    // The licences are longer than any window, and drawings have their own lettering.
    if (parent && node.data.trim() && isShown(parent) && !parent.closest(".licences, svg")) {
      checkText(node, parent);
    }
  }

  for (const [element, scrollTop] of scrolled) element.scrollTop = scrollTop;
  document.adoptedStyleSheets.pop();
  return [...faults];
}
