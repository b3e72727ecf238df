/** The replay screen: steps through a saved game, and offers to export, review or continue it. */
import { html } from "lit-html";
import { hasPicture, savePicture } from "../board/picture";
import { Playback } from "../board/playback";
import type { Parts } from "../board/table-layout";
import { commands } from "../shared/commands";
import type { GameId } from "../shared/game";
import { icon, iconButton, type Tool } from "../shared/icons";
import { t } from "../shared/words";
import { tellFailure } from "../widgets/dialog";
import { askForDate } from "./date";
import { exportGame } from "./entry";

export class Replay<G extends GameId> extends Playback<G> {
  readonly address = `replay/${this.id}`;

  protected parts(): Partial<Parts<G>> {
    const { frame, id, latest, unfinished } = this;
    const tools: Tool[] = [
      { icon: "export", label: t("replay-export"), run: () => exportGame(id) },
      { icon: "review", label: t("review-title"), run: () => frame.review(id, this) },
    ];
    if (latest && !unfinished && hasPicture(latest))
      tools.push({ icon: "picture", label: t("picture-save"), run: () => savePicture(latest) });
    if (latest?.has_pad && !unfinished)
      tools.push({ icon: "eraser", label: t("pad-correct"), run: () => frame.resume(id) });
    const resume = html`<button type="button" class="btn btn-primary replay-continue" @click=${() => frame.resume(id)}>
      ${icon("play")}<span>${t("replay-continue")}</span></button>`;
    const buttons = tools.map((tool) => iconButton(tool.icon, tool.label, tool.run));
    return { tools: [this.backButton(), buttons, unfinished ? resume : null], menu: tools };
  }

  protected override besideSlider(): unknown {
    const change = (): void => void this.changeDate();
    return this.latest?.takes_a_date ? iconButton("calendar", t("date-title"), change) : null;
  }

  private async changeDate(): Promise<void> {
    const playedAt = await commands.look(this.id, 0).then((it) => it.played_at, tellFailure);
    if (typeof playedAt === "number") await askForDate(this.id, playedAt);
  }
}
