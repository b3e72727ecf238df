const KEPT = 12;

/** Has a screen reader say these lines, after any that it is still saying. */
export function announce(...lines: string[]): void {
  const region = document.querySelector("#announcer");
  if (!region) return;
  region.append(Object.assign(document.createElement("p"), { textContent: lines.join(" ") }));
  while (region.children.length > KEPT) region.firstElementChild?.remove();
}
