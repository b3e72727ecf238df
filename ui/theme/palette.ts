/** Derives the boards' colours from a Bootstrap theme's, and corrects them for contrast. */
import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import mix from "colord/plugins/mix";

extend([a11y, mix]);

/** A little over WCAG's 4.5 and 3, so that rounding never takes a colour under. */
const TEXT = 4.6;
const PIECE = 3.1;

const PLAYER_HUES = {
  blue: "#2264d1",
  red: "#d22550",
  green: "#1f9447",
  purple: "#8547d6",
  orange: "#f08a14",
  cyan: "#10b5c4",
};

/** The nearest shade of `colour` that stands out by `ratio` from all of `grounds`. */
function against(colour: Colord, ratio: number, ...grounds: Colord[]): Colord {
  const lighten = (grounds[0]?.luminance() ?? 1) < 0.18;
  let shade = colour;
  for (let step = 1; step <= 50 && grounds.some((g) => shade.contrast(g) < ratio); step++) {
    shade = lighten ? colour.lighten(step / 50) : colour.darken(step / 50);
  }
  return shade;
}

/** `read` gives the value of a CSS variable. A theme may propose any `--hotseat-*` colour itself. */
export function derivePalette(read: (variable: string) => string): Record<string, string> {
  const palette: Record<string, string> = {};
  const themes = (variable: string, otherwise: Colord | string): Colord => {
    const colour = colord(read(variable).trim());
    return (colour.isValid() ? colour : colord(otherwise)).alpha(1);
  };
  const put = (name: string, derived: Colord | string, correct = (c: Colord) => c): Colord => {
    const colour = correct(themes(`--hotseat-${name}`, derived));
    palette[`--hotseat-${name}`] = colour.toHex();
    return colord(colour.toHex());
  };

  const page = themes("--bs-body-bg", "#fff");
  const dark = page.luminance() < 0.3;
  const [white, black] = [colord("#fff"), colord("#000")];
  const primary = themes("--bs-primary", "#0d6efd");
  const text = themes("--bs-body-color", dark ? white : black);

  const paper = put("paper", page.mix(white, dark ? 0.06 : 0.7), (colour) =>
    against(colour, dark ? 11 : 17, dark ? white : black),
  );
  const shade = put("shade", paper.mix(dark ? white : page.darken(0.4), 0.08));
  const hues = Object.entries(PLAYER_HUES).map(([name, usual]) => {
    // Some themes call black their blue, or one pink both their red and their purple.
    const proposed = themes(`--bs-${name}`, usual);
    const turn = Math.abs(proposed.hue() - colord(usual).hue());
    return Math.min(turn, 360 - turn) < 22 && proposed.toHsl().s > 30 ? proposed : colord(usual);
  });
  const tints = hues.map((hue, index) => put(`tint-${index + 1}`, paper.mix(hue, 0.14)));
  const sheets = [paper, shade, ...tints];
  const readable = (colour: Colord): Colord => against(colour, TEXT, ...sheets);
  const ink = put("ink", text, (colour) => against(colour, 7, ...sheets));
  put("muted", ink.mix(paper, 0.3), readable);
  put("line", paper.mix(dark ? white : page.darken(0.45), dark ? 0.16 : 0.24));
  put("accent", primary, readable);
  put("on-page", text, (colour) => against(colour, TEXT, page));
  const onButton = primary.luminance() > 0.36 ? black : white;
  put("on-button", onButton);
  const button = put("button", primary, (colour) => against(colour, TEXT, onButton));
  put("button-pressed", button.mix(onButton.isDark() ? white : black, 0.15));
  put("danger", themes("--bs-danger", "#dc3545"), readable);
  for (const [index, hue] of hues.entries()) put(`player-${index + 1}`, hue, readable);

  const outline = put("outline", "#2b2030", (colour) => against(colour, 14, white));
  const onFelt = put("on-felt", white.mix(page, dark ? 0.03 : 0.5), (c) => against(c, 17, black));
  // Deep and muted, so that the primary button and a player of the same hue both stand out on it.
  const cloth = against(primary.desaturate(0.25), 9, white).mix(page, dark ? 0.4 : 0);
  const felt = put("felt", cloth, (colour) => against(colour, 5.5, onFelt));
  put("felt-deep", felt.mix(black, 0.25));
  const frame = put("frame", colord(dark ? "#6b452c" : "#b0753f").mix(primary, 0.12));
  put("frame-deep", frame.mix(black, 0.35));
  put("gold", "#ffd25e", (colour) => against(colour, TEXT, felt));

  const die = put("die", onFelt, (colour) => against(colour, 17, black));
  put("die-side", die.mix(frame.mix(felt, 0.3), 0.35));
  put("pip", outline, (colour) => against(colour, 7, die));
  put("pip-one", themes("--bs-danger", "#dc3545"), (colour) => against(colour, TEXT, die));

  // The map stays a lit field in dark themes too, so that one dark line sets off every piece.
  const lit = (colour: Colord): Colord => against(colour, 2 * PIECE, outline);
  const grass = colord(dark ? "#7fae7c" : "#b9dc8c").mix(themes("--bs-success", "#198754"), 0.1);
  const ground = put("ground", grass.mix(primary, 0.05), lit);
  const groundAlt = put("ground-alt", ground.lighten(0.04), lit);
  put("wall", colord("#756f80").mix(primary, 0.08), (c) => against(c, PIECE, ground, groundAlt));
  put("sky", colord(dark ? "#2c3160" : "#b5e2fa").mix(primary, 0.03));
  palette["--hotseat-radius"] =
    read("--hotseat-radius") || "calc(min(var(--bs-border-radius), 0.8rem) * 1.4)";
  return palette;
}
