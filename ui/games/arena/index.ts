import type { GameUi } from "../../kit/game-ui";
import { t } from "../../kit/words";
import type { ArenaOptions, ArenaRuleSet } from "../../platform/generated";
import { ArenaBoard } from "./board";
import { editor } from "./editor";
import { aboutRoll, describe, outcome } from "./events";
import { guide } from "./guide";
import { lessons } from "./lessons";
import { sketch } from "./line-map";
import { options } from "./options";
import { position } from "./position";
import { illustrate } from "./reason";
import { cover } from "./scenery";

function rulesOf({ rules = "classic", skills }: ArenaOptions): ArenaRuleSet | "skills" {
  return rules === "tournament" && skills ? "skills" : rules;
}

export const arena: GameUi<"arena"> = {
  cover,
  describe,
  editor,
  illustrate,
  position,
  sketch,
  lessons,
  options,
  outcome,
  aboutRoll,
  glance(chosen) {
    const rules = rulesOf(chosen);
    return t(`arena-glance-${rules}`);
  },
  format: (chosen) => t(`arena-rules-${rulesOf(chosen)}`),
  formats: () => [{}, { rules: "tournament", skills: true }, { rules: "tournament" }],
  guide,
  isDealt: true,
  tall: true,
  concedes: true,
  shortcuts: {
    "← ↑ ↓ →": "arena-keys-cursor",
    Enter: "arena-keys-move",
    O: "arena-other-reach",
    A: "arena-attack",
    S: "arena-keys-swing",
    D: "arena-defend",
    P: "arena-keys-play-out",
    R: "arena-keys-return-match",
  },
  // On a map of the players' own, the rematch is a return match already.
  hasReturnMatch: ({ map }) => map === null,
  namePlan: (plan) => t(`arena-plan-${plan.kind}`, plan),
  board: (table) => new ArenaBoard(table),
};
