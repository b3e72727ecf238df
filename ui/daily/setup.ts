/** Who has played today's game, and who is to play it now. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { asFailure, explain } from "../kit/failure";
import { withNames } from "../kit/name";
import { onNewDay, today } from "../kit/today";
import { listOf, nameOf, t } from "../kit/words";
import { Seats } from "../people/seats";
import { SeatsForm } from "../people/seats-form";
import { setupForm, showRefusal } from "../people/setup-form";
import { commands } from "../platform/commands";
import type { DailyEntry, Listing } from "../platform/generated";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { DAILY_GAME, dailyEntries } from "./entries";

export class DailySetup implements Screen {
  private readonly seats: Seats;
  private readonly seatsForm: SeatsForm;
  private entries: DailyEntry[] = [];
  /** Whether the first seat has still to be given to someone. */
  private isFresh: boolean;
  private stopWatchingTheDate: (() => void) | undefined;

  constructor(
    private readonly frame: Frame,
    { seats }: RouteTo<"set-up-daily">,
  ) {
    const listing = frame.listings.find(({ game }) => game === DAILY_GAME) as Listing;
    this.seats = new Seats(listing.fewest_players, listing.most_players, {
      names: [""],
      levels: [],
    });
    if (seats) this.seats.all = seats;
    this.isFresh = !seats;
    this.seatsForm = new SeatsForm(this.seats, () => frame.draw());
    this.seatsForm.offersComputer = false;
  }

  get route(): RouteTo<"set-up-daily"> {
    return { screen: "set-up-daily", seats: this.seats.typed };
  }

  async load(): Promise<void> {
    [this.entries] = await Promise.all([
      commands.dailyEntries(today()).catch(() => []),
      this.seats.load(),
    ]);
    const next = this.seats.known.find(({ name }) => !this.hasPlayed(name));
    if (this.isFresh && next) this.seats.take(next, null);
    this.isFresh = false;
  }

  shown(visible: boolean): void {
    this.stopWatchingTheDate?.();
    if (visible) this.stopWatchingTheDate = onNewDay(() => void this.frame.refresh());
  }

  render(): TemplateResult {
    const { frame, entries } = this;
    const open = (id: string): void =>
      void frame.navigate({
        screen: "game",
        id,
        sideIsOpen: entries.some((it) => it.id === id && it.is_over),
      });
    const again = this.seats.all.flatMap(({ person }) =>
      person && this.hasPlayed(person.name) ? [person] : [],
    );
    const warning = withNames(again, (all) => t("daily-again", { names: listOf(all.map(nameOf)) }));
    const fields = html`<p class="mb-0">${t("daily-about")}</p>
      ${entries.length > 0 ? html`<section><h2>${t("daily-so-far")}</h2>${dailyEntries(entries, open)}</section>` : null}
      <fieldset><legend>${t("setup-players")}</legend>${this.seatsForm.render()}</fieldset>
      ${again.length > 0 ? html`<p class="form-text mb-0">${warning}</p>` : null}`;
    const start = (): void => frame.alone(() => this.start());
    return page(
      frame,
      t("daily-title"),
      setupForm(GAMES[DAILY_GAME].cover(), fields, t("setup-start"), start),
    );
  }

  private hasPlayed(name: string): boolean {
    return this.entries.some((entry) => entry.name === name);
  }

  private async start(): Promise<void> {
    await this.seats.keepLooks();
    try {
      await this.frame.openNew(
        await commands.startDaily(DAILY_GAME, this.seats.table.names, today()),
      );
    } catch (thrown) {
      const failure = asFailure(thrown);
      if (!("seat" in failure)) throw failure;
      this.seatsForm.problem = { seat: failure.seat, message: explain(failure) };
      this.frame.draw();
      showRefusal(explain(failure));
    }
  }
}
