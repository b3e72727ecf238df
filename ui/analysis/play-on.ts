/** The dialog that seats people or the computer at a set position, and starts the game. */
import { html, type TemplateResult } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { seatName } from "../kit/fields";
import type { GameId, State } from "../kit/game";
import { portrait } from "../kit/portrait";
import { LEVELS, savedName } from "../kit/seated";
import { select } from "../kit/select";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Diagram, Snapshot } from "../platform/generated";
import { type Dialog, showDialog } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";

/** How many of the latest people can be picked. */
const OFFERED = 12;

export async function playOn(
  frame: Frame,
  diagram: Diagram,
  { players, turn }: State<GameId>,
): Promise<void> {
  const people = (await commands.people().catch(() => [])).slice(0, OFFERED);
  // A holder is a level, or "person:" and a name. The name is empty for the seat's own.
  const holders = players.map((_, index): string =>
    index + 1 === turn ? `person:${people[0]?.name ?? ""}` : "expert",
  );
  const levelOf = (holder: string | undefined): (typeof LEVELS)[number] | null =>
    LEVELS.find((level) => level === holder) ?? null;
  let problem = "";

  const body = ({ close, draw }: Dialog<Snapshot>): TemplateResult => {
    const rows = players.map((player, index) => {
      const [seat, level] = [index + 1, levelOf(holders[index])];
      const options = [
        ...people.map(({ name }) => ({ value: `person:${name}`, label: name })),
        { value: "person:", label: t("level-person") },
        ...LEVELS.map((value) => ({ value, label: t(`level-${value}`) })),
      ];
      const choose = (holder: string): void => {
        holders[index] = holder;
        problem = "";
        draw();
      };
      const label = t("hand-over-seat", { name: seatName(seat) });
      return html`<div class="seat-row" data-seat=${seat}>${portrait(level ? { ...player, level } : player)}
        <b>${seatName(seat)}</b>${select(label, holders[index] ?? "", options, choose)}</div>`;
    });
    const start = (event: Event): void => {
      event.preventDefault();
      const levels = holders.map(levelOf);
      const names = holders.map(
        (holder, index) => holder.split(/^person:/)[1] || savedName(index + 1, levelOf(holder)),
      );
      const refused = (thrown: unknown): void => {
        problem = explain(asFailure(thrown));
        draw();
      };
      frame.alone(() => commands.startFrom(diagram, names, levels).then(close, refused));
    };
    return html`<p>${t("analysis-play-on-text")}</p>
      <form @submit=${start}><div class="hand-over play-on">${rows}</div>
        <p class="refusal" role="alert">${problem}</p>
        <div class="dialog-actions"><button class="btn btn-primary" data-confirm>${t("setup-start")}</button></div>
      </form>`;
  };
  const state = await showDialog({ title: () => t("analysis-play-on"), body });
  if (state) await frame.navigate({ screen: "game", id: state.ticket.id });
}
