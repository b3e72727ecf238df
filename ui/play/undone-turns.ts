/** Asks before a move erases other people's turns that have been undone. */
import { html } from "lit-html";
import { type GameId, ofSeat, type State } from "../kit/game";
import { briefName } from "../kit/name";
import { listOf, t } from "../kit/words";
import { showDialog } from "../widgets/dialog";

type Answer = "erase" | "bring-back";

/** Resolves with nothing if the players cancel. */
export function askAboutUndoneTurns(state: State<GameId>): Promise<Answer | undefined> {
  const names = listOf(state.others_undone.map((seat) => briefName(ofSeat(state.players, seat))));
  return showDialog<Answer>({
    title: () => t("erase-title"),
    body: ({
      close,
    }) => html`<p>${t("erase-text", { names })} ${state.has_pad ? t("erase-correct") : null}</p>
      <div class="dialog-actions">
        <button type="button" class="btn btn-paper" data-confirm @click=${() => close("erase")}>
          ${t("erase-yes")}</button>
        <button type="button" class="btn btn-primary" data-button="bring-back" autofocus
          @click=${() => close("bring-back")}>${t("erase-no")}</button>
      </div>`,
  });
}
