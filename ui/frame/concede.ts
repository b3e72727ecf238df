/** Asks who resigns, or whether both players agree a draw. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../shared/badge";
import { ofSeat } from "../shared/game";
import type { Concession, Snapshot } from "../shared/generated";
import { icon } from "../shared/icons";
import { withNames } from "../shared/name";
import { listOf, nameOf, t } from "../shared/words";
import { showDialog } from "../widgets/dialog";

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
