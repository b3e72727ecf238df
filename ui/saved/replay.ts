/** The replay screen: steps through a saved game, and offers to export, review or continue it. */
import { html } from "lit-html";
import { Playback } from "../board/playback";
import type { Parts } from "../board/table-layout";
import type { GameId } from "../shared/game";
import { icon, iconButton } from "../shared/icons";
import { t } from "../shared/words";
import { exportGame } from "./entry";

export class Replay<G extends GameId> extends Playback<G> {
  readonly address = `replay/${this.id}`;

  protected parts(): Partial<Parts<G>> {
    const { frame, id } = this;
    const review = (): void => frame.review(id, this);
    const resume = html`<button type="button" class="btn btn-primary replay-continue" @click=${() => frame.resume(id)}>
      ${icon("play")}<span>${t("replay-continue")}</span></button>`;
    return {
      tools: [
        this.backButton(),
        iconButton("export", t("replay-export"), () => exportGame(id)),
        iconButton("review", t("review-title"), review),
        this.unfinished ? resume : null,
      ],
      menu: [
        { icon: "export", label: t("replay-export"), run: () => exportGame(id) },
        { icon: "review", label: t("review-title"), run: review },
      ],
    };
  }
}
