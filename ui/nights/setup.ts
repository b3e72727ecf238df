/** The set-up of a games night: who plays, and the list of games. Rust validates both. */
import { html, type TemplateResult } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { OptionsForm } from "../kit/options-form";
import { setups } from "../kit/settings";
import { t } from "../kit/words";
import { Seats } from "../people/seats";
import { SeatsForm } from "../people/seats-form";
import { diceChoice, setupForm, showRefusal } from "../people/setup-form";
import { commands } from "../platform/commands";
import { type Failure, type GameId, NIGHT_LIMITS, type NightView } from "../platform/generated";
import { tell } from "../widgets/dialog";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { cover } from "./art";
import { RoundsForm } from "./rounds-form";

export class NightSetup implements Screen {
  private readonly seats: Seats;
  private readonly seatsForm: SeatsForm;
  private readonly rounds: RoundsForm;
  private readonly dice: OptionsForm<{ real_dice: boolean }>;

  static async open(frame: Frame, { like, draft }: RouteTo<"set-up-night">): Promise<Screen> {
    // Set-up works even if the saved games cannot be read.
    const night = await (like ? commands.night(like) : commands.lastNight()).catch(() => null);
    return new NightSetup(frame, night ?? undefined, draft);
  }

  private constructor(
    private readonly frame: Frame,
    like: NightView | undefined,
    draft: RouteTo<"set-up-night">["draft"],
  ) {
    const table = like && {
      names: like.players.map(({ name }, guest) => (like.merged.includes(guest) ? "" : name)),
      levels: like.players.map(({ level }) => level ?? null),
    };
    this.seats = new Seats(
      NIGHT_LIMITS.fewest_players,
      NIGHT_LIMITS.most_players,
      table ?? Object.values(setups()).at(-1),
    );
    for (const { game, handicaps } of like?.setups ?? []) this.seats.setHandicaps(game, handicaps);
    if (draft) this.seats.all = draft.seats;
    this.seatsForm = new SeatsForm(this.seats, () => frame.draw());
    const rounds = draft?.rounds ?? like?.setups;
    this.rounds = new RoundsForm(frame.listings, rounds, () => void this.refreshLimits());
    const real_dice = draft?.realDice ?? like?.real_dice ?? false;
    this.dice = new OptionsForm({ real_dice }, () => frame.draw());
  }

  get route(): RouteTo<"set-up-night"> {
    const [seats, realDice] = [this.seats.typed, this.dice.values.real_dice];
    return { screen: "set-up-night", draft: { seats, rounds: this.rounds.value, realDice } };
  }

  async load(): Promise<void> {
    await Promise.all([this.seats.load(), this.refreshLimits()]);
  }

  render(): TemplateResult {
    const fields = html`<fieldset><legend>${t("setup-players")}</legend>${this.seatsForm.render()}</fieldset>
      ${this.seatsForm.more()}
      <fieldset><legend>${t("night-games")}</legend>${this.rounds.render(this.seats.all.length)}</fieldset>
      ${diceChoice(this.dice)}`;
    const body = setupForm(cover(), fields, t("night-start"), () =>
      this.frame.alone(() => this.start()),
    );
    return page(this.frame, t("night-title"), body);
  }

  /** One handicap serves all the rounds of a game, so its limit is the lowest of theirs. */
  private async refreshLimits(): Promise<void> {
    this.frame.draw();
    const rounds = this.rounds.value;
    const listings = await Promise.all(
      rounds.map(({ game, options }) => commands.describe(game, options)),
    );
    const limits = new Map<GameId, number>();
    for (const { game, most_handicap: most } of listings) {
      limits.set(game, Math.min(most, limits.get(game) ?? most));
    }
    if (rounds === this.rounds.value) this.seatsForm.handicapLimits = limits;
    this.frame.draw();
  }

  private async start(): Promise<void> {
    const { seats } = this;
    const rounds = this.rounds.value.map((it) => ({ ...it, handicaps: seats.handicaps(it.game) }));
    await seats.keepLooks();
    await commands.beginNight({ ...seats.table, ...this.dice.values, rounds }).then(
      ({ id }) => this.frame.navigate({ screen: "night", id }),
      (thrown) => this.refused(asFailure(thrown)),
    );
  }

  private refused(failure: Failure): void {
    const inGame = failure.kind === "night-game";
    const cause = inGame ? failure.cause : failure;
    const game = inGame ? this.rounds.value[failure.number - 1]?.game : undefined;
    const message = explain("seat" in cause ? cause : failure);
    if ("seat" in cause) this.seatsForm.problem = { seat: cause.seat, game, message };
    else void tell(t("error-title"), message);
    this.frame.draw();
    showRefusal(message);
  }
}
