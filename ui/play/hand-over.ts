/** The dialog that hands seats to the computer, or to a person, during a game. */
import { html, type TemplateResult } from "lit-html";
import { nameTag } from "../kit/name";
import { portrait } from "../kit/portrait";
import { LEVELS, ownLevel } from "../kit/seated";
import { select } from "../kit/select";
import { nameOf, t } from "../kit/words";
import type { HandOver, Holder, Player } from "../platform/generated";
import { type Dialog, showDialog } from "../widgets/dialog";

function row(player: Player, change: HandOver, redraw: () => void): TemplateResult {
  const holders: Holder[] = ["person", ...LEVELS];
  const options = holders.map((value) => ({ value, label: t(`level-${value}`) }));
  const choose = (value: string): void => {
    change.to = holders.find((holder) => holder === value) ?? "person";
    redraw();
  };
  const type = ({ target }: Event): void => {
    change.newcomer = (target as HTMLInputElement).value;
  };
  const { level: _, ...person } = player;
  return html`<div class="seat-row">
      ${portrait(change.to === "person" ? person : { ...player, level: change.to })}<b>${nameTag(player)}</b>
      ${select(t("hand-over-seat", { name: nameOf(player) }), change.to, options, choose)}</div>
    ${
      ownLevel(player) && change.to === "person"
        ? html`<label class="newcomer">${t("hand-over-newcomer")}
            <input class="form-control" dir="auto" autocomplete="off" required @input=${type} /></label>`
        : null
    }`;
}

/** Asks who plays each seat. Resolves with the seats that changed, or none if cancelled. */
export async function askWhoPlays(players: Player[]): Promise<HandOver[]> {
  const seats = players.map((player, index) => {
    const change: HandOver = { seat: index + 1, to: player.level ?? "person" };
    return { player, change };
  });
  const body = ({ close, draw }: Dialog<boolean>): TemplateResult => {
    const submit = (event: Event): void => {
      event.preventDefault();
      close(true);
    };
    return html`<p>${t("hand-over-text")}</p>
      <form @submit=${submit}>
        <div class="hand-over">${seats.map(({ player, change }) => row(player, change, draw))}</div>
        <div class="dialog-actions"><button class="btn btn-primary" data-confirm>${t("hand-over-yes")}</button></div>
      </form>`;
  };
  if (!(await showDialog({ title: () => t("hand-over-title"), body }))) return [];
  return seats.flatMap(({ player, change }) =>
    change.to === (player.level ?? "person") ? [] : change,
  );
}
