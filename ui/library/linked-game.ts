/** What can be done with a game that has come in a link. Only these choices store anything. */
import { html, type TemplateResult } from "lit-html";
import { type GameId, ofSeat, type State } from "../kit/game";
import { icon } from "../kit/icons";
import { nameTag, withName } from "../kit/name";
import { peopleOf } from "../kit/seated";
import { today } from "../kit/today";
import { nameOf, t } from "../kit/words";
import { fillSeats } from "../people/seats-dialog";
import { commands } from "../platform/commands";
import type { Seat } from "../platform/generated";
import { showDialog, tell } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import "./linked-game.css";

/** Resolves with the seats of those who are not their namesakes here. */
function askAboutNamesakes({ players }: State<GameId>, seats: Seat[]): Promise<Seat[] | undefined> {
  const strangers = new Set<Seat>();
  const row = (seat: Seat): TemplateResult => {
    const choice = (isStranger: boolean): TemplateResult =>
      html`<label><input type="radio" name="namesake-${seat}" value=${isStranger} ?checked=${!isStranger}
        @change=${() => (isStranger ? strangers.add(seat) : strangers.delete(seat))} />
        <span>${t(isStranger ? "link-stranger" : "link-same")}</span></label>`;
    return html`<fieldset class="namesake"><legend>${nameTag(ofSeat(players, seat))}</legend>
      <div class="segments">${choice(false)}${choice(true)}</div></fieldset>`;
  };
  return showDialog<Seat[]>({
    title: () => t("link-namesakes-title"),
    body: ({
      close,
    }) => html`<p>${t("link-namesakes", { count: seats.length })}</p>${seats.map(row)}
      <div class="dialog-actions"><button type="button" class="btn btn-primary" data-confirm
        @click=${() => close([...strangers])}>${t("date-yes")}</button></div>`,
  });
}

async function keepGame(frame: Frame, state: State<GameId>): Promise<void> {
  const code = state.ticket.id;
  const namesakes = await commands.namesakesIn(code);
  const strangers = namesakes.length > 0 ? await askAboutNamesakes(state, namesakes) : [];
  if (!strangers) return;
  const { id, has_parted, is_further_on } = await commands.keepLink(code, strangers);
  await frame.navigate(state.turn === null ? { screen: "history" } : { screen: "game", id });
  if (has_parted) void tell(t("link-here-already"), t("link-parted"));
  else if (is_further_on) void tell(t("link-here-already"), t("link-further-on"));
}

/** `state` is the game after its last move. */
export function linkedGameActions(frame: Frame, state: State<GameId>): TemplateResult {
  const [{ game, players }, code, isOver] = [state, state.ticket.id, state.turn === null];
  const keep = (): void => frame.alone(() => keepGame(frame, state));
  const tryIt = (): Promise<void> =>
    fillSeats(frame, {
      title: t("link-try", { game }),
      text: t("link-try-text"),
      players,
      own: peopleOf(state)[0] ?? 1,
      label: (seat) =>
        html`<span>${withName(ofSeat(players, seat), (who) => t("link-try-seat", { name: nameOf(who) }))}</span>`,
      start: (names, levels) => commands.startWithDiceOf(code, names, levels, today()),
    });
  return html`<div class="linked-actions sheet raised" role="group" aria-label=${t("link-actions")}>
    <button type="button" class="btn btn-paper" data-button="review-link"
      @click=${() => frame.navigate({ screen: "review", id: code })}>${t("review-title")}</button>
    ${
      state.takes_real_dice
        ? null
        : html`<button type="button" class="btn btn-paper" data-button="try" @click=${tryIt}>${t("link-try", { game })}</button>`
    }
    <button type="button" class="btn btn-primary" data-button="keep" @click=${keep}>
      ${icon(isOver ? "check" : "play")} ${t(isOver ? "link-keep" : "replay-continue")}</button>
  </div>`;
}
