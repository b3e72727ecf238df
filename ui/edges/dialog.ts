/** The dialog in which each player chooses an edge of the screen. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { colourOf } from "../kit/badge";
import { EDGES } from "../kit/facing";
import { nameTag } from "../kit/name";
import { portrait } from "../kit/portrait";
import { nameOf, t } from "../kit/words";
import type { Edge, Player } from "../platform/generated";
import { type Dialog, showDialog } from "../widgets/dialog";
import "./dialog.css";

/** Clockwise in the order of play. Two face each other, and five or six double up on two sides. */
function allRound(count: number): Edge[] {
  const places = [[0], [0, 2], [0, 1, 2], [0, 1, 2, 3], [0, 0, 1, 2, 3], [0, 0, 1, 2, 2, 3]];
  return (places[count - 1] ?? []).map((place) => EDGES[place] ?? "bottom");
}

/** A screen, and someone at one of its edges. It points to the real edge, however the dialog is turned. */
function edgePicture(edge: Edge): TemplateResult {
  return html`<svg class="edge-picture" data-edge=${edge} viewBox="-20 -20 40 40" aria-hidden="true">
    <rect x="-9" y="-9" width="18" height="18" rx="3" /><circle cy="15" r="4.6" /></svg>`;
}

/** Resolves with each person's edge. Where nobody has chosen yet, it suggests one for each. */
export function askForEdges(people: Player[], now: Edge[]): Promise<Edge[] | undefined> {
  const isOneSide = now.every((edge) => edge === "bottom");
  const edges = isOneSide ? allRound(people.length) : [...now];
  const body = ({ close, draw }: Dialog<Edge[]>): TemplateResult => {
    const choice = (index: number, edge: Edge): TemplateResult => {
      const choose = (): void => {
        edges[index] = edge;
        draw();
      };
      return html`<label><input type="radio" name="edge-${index + 1}" value=${edge} aria-label=${t(`edges-${edge}`)}
        .checked=${live(edges[index] === edge)} @change=${choose} /><span>${edgePicture(edge)}</span></label>`;
    };
    const rows = people.map(
      (
        player,
        index,
      ) => html`<div class="edge-row ${colourOf(player)}">${portrait(player)}<b>${nameTag(player)}</b>
        <div class="segments" role="radiogroup" aria-label=${nameOf(player)}>${EDGES.map((edge) => choice(index, edge))}</div></div>`,
    );
    return html`<p>${t("edges-text")}</p><div class="edge-rows">${rows}</div>
      <div class="dialog-actions">
        <button type="button" class="btn btn-paper" data-button="one-side"
          @click=${() => close(people.map(() => "bottom"))}>${t("edges-one-side")}</button>
        <button type="button" class="btn btn-primary" data-confirm @click=${() => close(edges)}>${t("edges-yes")}</button>
      </div>`;
  };
  return showDialog({ title: () => t("edges-title"), body });
}
