/** The dialog for playing alone: pick one of the computer's characters, and then a game. */
import { html, type TemplateResult } from "lit-html";
import { GAMES, prepareDeal, usualOptions } from "../games";
import { levelFace } from "../kit/portrait";
import { LEVELS, savedName } from "../kit/seated";
import { select } from "../kit/select";
import { localName, t } from "../kit/words";
import { commands } from "../platform/commands";
import type { AgainstComputer, GameId, Level, Medal, Person } from "../platform/generated";
import { type Dialog, showDialog, tellFailure } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import { ladder } from "./ladder";
import { pictureRadio } from "./look-dialog";

/** How many of the latest people can be picked. Anyone else can start from a game's set-up. */
const OFFERED = 12;
/** The opponent that is offered first is the last one in this many games. */
const RECENT = 20;

export async function playTheComputer(frame: Frame): Promise<void> {
  let level: Level = "easy";
  let name = savedName(1, null);
  let people: Person[] = [];
  let records: AgainstComputer[] = [];
  let medals: Medal[] = [];
  let open: Dialog<GameId> | undefined;

  const opponent = (each: Level, redraw: () => void): TemplateResult => {
    const record = records.find((it) => it.name === name && it.level === each);
    const choose = (): void => {
      level = each;
      redraw();
    };
    return pictureRadio(
      "level",
      each,
      each === level,
      choose,
      html`${levelFace(each)}<b>${t(`robot-${each}`)}</b> <span>${t(`level-${each}`)}</span>
      <small>${record ? t("versus-record", { wins: record.wins, losses: record.losses }) : t(`versus-${each}`)}</small>`,
    );
  };
  const body = (dialog: Dialog<GameId>): TemplateResult => {
    open = dialog;
    const names = [...people.slice(0, OFFERED), { name: savedName(1, null) }];
    const options = names.map((each) => ({ value: each.name, label: localName(each) }));
    const become = (value: string): void => {
      name = value;
      dialog.draw();
    };
    return html`${people.length > 0 ? html`<label class="versus-who">${t("versus-who")}${select(t("versus-who"), name, options, become)}</label>` : null}
      <div class="opponents" role="radiogroup" aria-label=${t("versus-opponent")}>${LEVELS.map((each) => opponent(each, dialog.draw))}</div>
      <div class="versus-games">${frame.listings.map(
        ({
          game,
        }) => html`<button type="button" class="btn btn-paper" data-play=${game} @click=${() => dialog.close(game)}>
          <span class="cover">${GAMES[game].cover()}</span>${t("night-play", { game: t(`${game}-title`) })}
          ${ladder(medals.filter((it) => it.name === name && it.game === game))}</button>`,
      )}</div>`;
  };
  // The dialog is of use without the people and their records, so it does not wait for them.
  const load = async (): Promise<void> => {
    const [known, { entries }] = await Promise.all([
      commands.people(),
      commands.history({ limit: RECENT }),
    ]);
    people = known;
    name = people[0]?.name ?? name;
    level = entries.flatMap(({ players }) => players.flatMap((it) => it.level ?? []))[0] ?? level;
    open?.draw();
    ({ against_computer: records, medals } = await commands.statistics());
    open?.draw();
  };
  load().catch(() => {});
  for (const { game } of frame.listings) prepareDeal({ game, options: usualOptions(game) });

  const game = await showDialog({ title: () => t("versus-title"), body });
  if (!game) return;
  const options = usualOptions(game);
  const names = [name, savedName(2, level)];
  // This leaves the game's remembered set-up to the family.
  const setup = { game, options, names, levels: [null, level], real_dice: false };
  await commands.start(setup).then((state) => frame.openNew(state), tellFailure);
}
