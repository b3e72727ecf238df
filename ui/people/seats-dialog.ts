/** The dialog that gives the seats of a game that is already laid out to people or the computer. */
import { html, type TemplateResult } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { seatName } from "../kit/fields";
import { portrait } from "../kit/portrait";
import { LEVELS, savedName, wearing } from "../kit/seated";
import { select } from "../kit/select";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Level, Player, Seat, Snapshot } from "../platform/generated";
import { type Dialog, showDialog } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";

/** How many of the latest people can be picked. */
const OFFERED = 12;

export interface LaidOut {
  title: string;
  text: string;
  /** Those who have the seats so far. */
  players: Player[];
  /** The seat that is suggested for whoever has played here last. The others go to the computer. */
  own: Seat;
  label(seat: Seat): unknown;
  start(names: string[], levels: (Level | null)[]): Promise<Snapshot>;
}

/** Goes to the game once it is begun. */
export async function fillSeats(frame: Frame, game: LaidOut): Promise<void> {
  const { players } = game;
  const people = (await commands.people().catch(() => [])).slice(0, OFFERED);
  // A holder is a level, or "person:" and a name. The name is empty for the seat's own.
  const holders = players.map(({ level }, index): string =>
    index + 1 === game.own ? `person:${people[0]?.name ?? ""}` : (level ?? "expert"),
  );
  const levelOf = (holder: string | undefined): Level | null =>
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
      const look = people.find(({ name }) => holders[index] === `person:${name}`)?.look;
      const face = portrait(
        level ? { ...player, level } : look ? wearing(look) : { badge: player.badge },
      );
      const label = t("hand-over-seat", { name: seatName(seat) });
      return html`<div class="seat-row" data-seat=${seat}>${face}
        <b>${game.label(seat)}</b>${select(label, holders[index] ?? "", options, choose)}</div>`;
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
      frame.alone(() => game.start(names, levels).then(close, refused));
    };
    return html`<p>${game.text}</p>
      <form @submit=${start}><div class="hand-over play-on">${rows}</div>
        <p class="refusal" role="alert">${problem}</p>
        <div class="dialog-actions"><button class="btn btn-primary" data-confirm>${t("setup-start")}</button></div>
      </form>`;
  };
  const state = await showDialog({ title: () => game.title, body });
  if (state) await frame.navigate({ screen: "game", id: state.ticket.id });
}
