/** Which edge of the screen is being read from. Stylesheets turn by it: see `facing.css`. */
import type { Edge } from "../platform/generated";
import "./facing.css";

/** Clockwise, so that an edge's index is the number of quarter turns that face it. */
export const EDGES: readonly Edge[] = ["bottom", "left", "top", "right"];

let faced: Edge | null = null;

/** Null is for everyone on one side, as on any screen but a game's. */
export function face(edge: Edge | null): void {
  faced = edge;
  if (edge) document.documentElement.setAttribute("data-facing", edge);
  else document.documentElement.removeAttribute("data-facing");
}

/** Turns a distance on the screen into the same one to the reader's right and towards them. */
export function asSeen(right: number, down: number): [right: number, down: number] {
  if (faced === "left") return [down, -right];
  if (faced === "top") return [-right, -down];
  return faced === "right" ? [-down, right] : [right, down];
}
