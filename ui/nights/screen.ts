/** A night's screen: the standings between its games, and the ceremony after them. */
import { html, type TemplateResult } from "lit-html";
import { prepareDeal } from "../games";
import { icon, iconButton } from "../kit/icons";
import { withNames } from "../kit/name";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Award, NightView } from "../platform/generated";
import { confirm, tellFailure } from "../widgets/dialog";
import { page } from "../widgets/page";
import { HOME, type RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { awardInWords, celebrate, ceremony } from "./ceremony";
import { programme } from "./programme";
import { standings, standingsInWords } from "./standings";
import { aboutNext, nightHeadline, nightOf } from "./words";
import "./night.css";

/** Ends a night after asking, and shows its ceremony. A night with no games is just gone. */
export async function endNight(frame: Frame, { id, progress }: NightView): Promise<void> {
  if (!(await confirm(t("night-end-title"), t("night-end-text"), t("night-end")))) return;
  const hasGames = progress.rounds.some(
    ({ game, bracket }) => game || bracket.flat().some((pairing) => pairing.game || pairing.draws),
  );
  const goOn = (): Promise<void> => frame.navigate(hasGames ? { screen: "night", id } : HOME);
  await commands.endNight(id).then(goOn, tellFailure);
}

export class NightScreen implements Screen {
  private night: NightView | null = null;
  private awards: Award[] | null = null;
  private visible = false;

  constructor(
    private readonly frame: Frame,
    readonly route: RouteTo<"night">,
  ) {}

  async load(): Promise<void> {
    this.night = nightOf(await commands.night(this.route.id));
    this.awards = null;
  }

  shown(visible: boolean): void {
    this.visible = visible;
    const { night } = this;
    if (!visible || !night) return;
    const { players } = night;
    announce(...standingsInWords(night), nightHeadline(night, players), aboutNext(night, players));
    const { next } = night.progress;
    const setup = next && !next.game && night.setups[next.round];
    if (setup) prepareDeal(setup);
    if (next) return;
    requestAnimationFrame(celebrate);
    commands.awards(this.route.id).then((awards) => this.hand(awards, night), tellFailure);
  }

  render(): TemplateResult {
    const { frame, night } = this;
    if (!night) return html``;
    const isOver = !night.progress.next;
    const body = html`<div class="night" tabindex="0" role="group" aria-label=${t("night-title")}>
        ${isOver ? ceremony(night, this.awards) : null}
        ${standings(night)}
        ${programme(night, frame.listings, (id) => frame.navigate({ screen: "review", id }))}
      </div>
      <div class="night-next sheet raised">${this.next(night)}</div>`;
    const end = isOver
      ? null
      : iconButton("flag", t("night-end"), () => void endNight(frame, night));
    return page(frame, t("night-title"), body, end);
  }

  private next(night: NightView): TemplateResult {
    const { next } = night.progress;
    const setup = next && night.setups[next.round];
    if (!next || !setup) {
      return html`<p>${t("night-kept")}</p>
        <button type="button" class="btn btn-primary" data-button="another-night"
        @click=${() => this.frame.navigate({ screen: "set-up-night", like: night.id })}>${t("night-another")}</button>`;
    }
    const game = t(`${setup.game}-title`);
    // A game that is played again after a draw has rules under which there is none.
    const play = async (): Promise<void> =>
      this.frame.openNew(await commands.playNight(night.id), next.after_draw);
    return html`<p id="night-next">${withNames(night.players, (players) => aboutNext(night, players))}</p>
      <button type="button" class="btn btn-primary" data-button="play-night" data-focus aria-describedby="night-next"
        @click=${() => this.frame.alone(play)}>
        ${icon("play")} ${t(next.game ? "night-continue" : "night-play", { game })}</button>`;
  }

  private hand(awards: Award[], night: NightView): void {
    if (night !== this.night || !this.visible) return;
    this.awards = awards;
    announce(...awards.map((award) => awardInWords(award, night)));
    this.frame.draw();
  }
}
