/**
 * The meter, which shows each player's chances during play. It asks Rust for them after the
 * position has arrived, so a move never waits for it.
 */
import { html, type TemplateResult } from "lit-html";
import { badge, colourOf } from "../kit/badge";
import type { GameId, State } from "../kit/game";
import { nameTag } from "../kit/name";
import { choice, remember } from "../kit/settings";
import { toggle } from "../kit/toggle";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Outlook, Player, Ticket } from "../platform/generated";
import { tellFailure } from "../widgets/dialog";
import { valueIn } from "./figures";
import "./coach.css";

/** The title of a meter or a chart. */
export function outlookTitle({
  measure,
  exact,
  chances,
}: Pick<Outlook, "measure" | "exact"> & { chances: unknown }): string {
  const estimated = chances || (measure === "chance" && !exact);
  return estimated ? t("review-chart-estimate") : t(`review-chart-${measure}`);
}

export class Meter {
  private asked: Ticket | null = null;
  private reading: { outlook: Outlook; players: Player[] } | null = null;

  constructor(private readonly redraw: () => void) {}

  switch(): TemplateResult {
    const on = choice("meter") === "on";
    return toggle("meter", t("setting-meter"), on, () => {
      remember("meter", on ? "off" : "on");
      this.redraw();
    });
  }

  render({ ticket, players }: State<GameId>): TemplateResult | null {
    if (choice("meter") === "off") return null;
    if (this.asked !== ticket) this.ask(ticket, players);
    if (!this.reading)
      return html`<div class="meter" aria-busy="true"><h2>${t("meter-waiting")}</h2></div>`;
    const { outlook } = this.reading;
    const { chances, values } = outlook;
    const measure = chances ? "chance" : outlook.measure;
    const seats = this.reading.players.map((player, index) => {
      const value = (chances ?? values)[index] ?? 0;
      return { player, value, share: measure === "outcome" ? (value + 1) / 2 : value };
    });
    const bar = html`<div class="meter-bar" aria-hidden="true">${seats.map(
      ({ player, share }) =>
        html`<span class=${colourOf(player)} .style=${`flex-grow: ${share}`}></span>`,
    )}</div>`;
    return html`<div class="meter">
      <h2>${outlookTitle(outlook)}</h2>
      ${measure === "points" ? null : bar}
      <ul>${seats.map(
        ({ player, value }) => html`<li>${badge(player)}${nameTag(player)}
          <b>${valueIn(measure, value)}</b></li>`,
      )}</ul>
    </div>`;
  }

  private ask(ticket: Ticket, players: Player[]): void {
    this.asked = ticket;
    commands.outlook(ticket).then((outlook) => {
      if (this.asked !== ticket) return;
      this.reading = { outlook, players };
      this.redraw();
    }, tellFailure);
  }
}
