/** Resigning and agreeing a draw: the bar's button, and the dialog that it opens. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { badge } from "../kit/badge";
import { ofSeat } from "../kit/game";
import { icon } from "../kit/icons";
import { withNames } from "../kit/name";
import { listOf, nameOf, t } from "../kit/words";
import type { Concession, Snapshot } from "../platform/generated";
import { showDialog } from "../widgets/dialog";

export function concedeLabel({ concessions }: Snapshot): string {
  const draws = concessions.some(({ seats }) => seats.length > 1);
  return t(draws ? "concede-or-draw" : "concede-ask");
}

export function concedeButton(state: Snapshot, click: () => void): TemplateResult | null {
  if (state.turn === null || !GAMES[state.game].concedes) return null;
  const label = concedeLabel(state);
  return html`<button type="button" class="btn btn-quiet btn-icon" data-button="flag"
    aria-disabled=${state.concessions.length === 0} aria-label=${label} title=${label}
    @click=${click}>${icon("flag")}</button>`;
}

/** Resolves with the move that ends the game, or with nothing if the players go on. */
export function askToConcede({ concessions, players }: Snapshot): Promise<string | undefined> {
  const button = (
    { choice, seats }: Concession<string>,
    close: (choice: string) => void,
  ): TemplateResult => {
    const who = seats.map((seat) => ofSeat(players, seat));
    const alone = who.length === 1 ? who[0] : undefined;
    const words = withNames(who, (all) =>
      t(alone ? "concede-resign" : "concede-draw", { names: listOf(all.map(nameOf)) }),
    );
    return html`<button type="button" class="btn btn-paper" data-concede=${choice}
      @click=${() => close(choice)}>${alone ? badge(alone) : icon("people")}<span>${words}</span></button>`;
  };
  return showDialog<string>({
    title: () => t("concede-title"),
    body: ({ close }) => html`<p>${t("concede-text")}</p>
      <div class="tool-menu concessions">${concessions.map((each) => button(each, close))}</div>
      <div class="dialog-actions"><button type="button" class="btn btn-primary" autofocus
        @click=${() => close()}>${t("concede-play-on")}</button></div>`,
  });
}
