/** Why one move in the arena is better: the line after each on the map, or what each blow does. */
import { html } from "lit-html";
import { fact } from "../../kit/fact";
import { ofSeat, type State } from "../../kit/game";
import type { Illustration } from "../../kit/game-ui";
import { percentOf, t } from "../../kit/words";
import type {
  Appraisal,
  ArenaLine,
  ArenaPlan,
  ArenaReason,
  BlowFacts,
  Why,
} from "../../platform/generated";
import { weaponName } from "./events";
import { lineMaps } from "./line-map";

function battleAhead({ battle }: ArenaLine): unknown {
  if (!battle) return null;
  const [own, other] = battle.weapons.map((it) => `${weaponName(it)} ${it.damage}`);
  return [
    fact(t("arena-why-you"), own ?? ""),
    fact(t("arena-why-they"), other ?? ""),
    fact(t("arena-why-first-blow"), t(battle.strikes_first ? "arena-why-you" : "arena-why-they")),
  ];
}

function blowFacts(blow: BlowFacts, { plan }: Appraisal, { view, turn }: State<"arena">): unknown {
  const { life } = ofSeat(view.fighters, 3 - (turn ?? 1));
  const deals =
    (plan as ArenaPlan).kind === "defend"
      ? fact(t("arena-why-next-attack"), blow.damage)
      : [
          fact(t("arena-why-hits"), percentOf(blow.hit_chance, 0), blow.hit_chance),
          fact(t("arena-why-their-life"), `${life} → ${blow.leaves}`, blow.leaves / life),
        ];
  const isOver = blow.leaves === 0 && blow.hit_chance === 1;
  return html`${deals}${isOver ? null : fact(t("arena-why-reply"), blow.reply)}`;
}

export function illustrate(why: Why<ArenaReason>, state: State<"arena">): Illustration {
  const { reason } = why;
  if (reason.stage === "battle") {
    const [good, bad] = reason.blows;
    return { sides: [blowFacts(good, why.better, state), blowFacts(bad, why.worse, state)] };
  }
  const maps = lineMaps(reason.lines, state);
  return { sides: reason.lines.map((line, side) => [maps[side], battleAhead(line)]) };
}
