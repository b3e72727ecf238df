/** Why one move in the arena is better: the line after each on the map, or what each blow does. */
import { html } from "lit-html";
import { fact } from "../shared/fact";
import { ofSeat, type State } from "../shared/game";
import type { Explanation, MoveNames } from "../shared/game-ui";
import type {
  Appraisal,
  ArenaLine,
  ArenaPlan,
  ArenaReason,
  BlowFacts,
  Why,
} from "../shared/generated";
import { percentOf, t } from "../shared/words";
import { weaponName, weaponWord } from "./events";
import { lineMaps } from "./line-map";

type OnTheMap = Extract<ArenaReason, { stage: "map" }>;
type InTheBattle = Extract<ArenaReason, { stage: "battle" }>;

function lineInWords(move: string, { battle }: ArenaLine, moral = "none", wanted = ""): string {
  if (!battle) return t("arena-why-no-battle", { move });
  const [own = "", other = ""] = battle.weapons.map(weaponWord);
  return t("arena-why-line", {
    move,
    own,
    other,
    moral,
    wanted,
    first: battle.strikes_first ? "you" : "they",
  });
}

function mapSentences(
  { cause, lines: [good, bad] }: OnTheMap,
  { better, worse }: MoveNames,
): string[] {
  if (cause === "punished") return [lineInWords(worse, bad, cause), lineInWords(better, good)];
  if (cause === "wins") return [lineInWords(better, good, cause), lineInWords(worse, bad)];
  if (cause === "alike") return [lineInWords(better, good), t("arena-why-alike", { worse })];
  const wanted = good.battle?.weapons[cause === "own-weapon" ? 0 : 1];
  return [lineInWords(better, good), lineInWords(worse, bad, cause, wanted && weaponWord(wanted))];
}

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

function battleSentence({ cause, blows: [good, bad], attacks: [own, other] }: InTheBattle): string {
  return t(`arena-why-${cause}`, { ...good, unshielded: bad.reply, own, other });
}

export function explain(
  why: Why<ArenaReason>,
  names: MoveNames,
  state: State<"arena">,
): Explanation {
  const { reason } = why;
  if (reason.stage === "battle") {
    const [good, bad] = reason.blows;
    return {
      sentences: [battleSentence(reason)],
      sides: [blowFacts(good, why.better, state), blowFacts(bad, why.worse, state)],
    };
  }
  const maps = lineMaps(reason.lines, state);
  return {
    sentences: mapSentences(reason, names),
    sides: reason.lines.map((line, side) => [maps[side], battleAhead(line)]),
  };
}
