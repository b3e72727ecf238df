/** Derives the boards' colours from a Bootstrap theme's, and corrects them for contrast. */
import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import mix from "colord/plugins/mix";

extend([a11y, mix]);

/** Slightly above WCAG's contrast ratios of 4.5 and 3, so that rounding never drops below them. */
const TEXT = 4.6;
const PIECE = 3.1;
/** Enough for a filled button to show against the paper. */
const SHAPE = 1.6;

const PLAYER_HUES = {
  blue: "#2264d1",
  red: "#d22550",
  green: "#1f9447",
  purple: "#8547d6",
  orange: "#f08a14",
  cyan: "#10b5c4",
};

/** The nearest shade of `colour` whose contrast with each of `grounds` is at least `ratio`. */
function withContrast(colour: Colord, ratio: number, ...grounds: Colord[]): Colord {
  const lighten = (grounds[0]?.luminance() ?? 1) < 0.18;
  let shade = colour;
  for (let step = 1; step <= 50 && grounds.some((g) => shade.contrast(g) < ratio); step++) {
    shade = lighten ? colour.lighten(step / 50) : colour.darken(step / 50);
  }
  return shade;
}

/**
 * `read` returns a CSS variable's value. A theme may set any `--hotseat-*` colour itself, and that
 * colour is then corrected for contrast like a derived one.
 */
export function derivePalette(read: (variable: string) => string): Record<string, string> {
  const palette: Record<string, string> = {};
  const themeColour = (variable: string, otherwise: Colord | string): Colord => {
    const colour = colord(read(variable).trim());
    return (colour.isValid() ? colour : colord(otherwise)).alpha(1);
  };
  const put = (name: string, derived: Colord | string, correct = (c: Colord) => c): Colord => {
    const colour = correct(themeColour(`--hotseat-${name}`, derived));
    palette[`--hotseat-${name}`] = colour.toHex();
    return colord(colour.toHex());
  };

  const page = themeColour("--bs-body-bg", "#fff");
  const dark = page.luminance() < 0.3;
  const [white, black] = [colord("#fff"), colord("#000")];
  const primary = themeColour("--bs-primary", "#0d6efd");
  const text = themeColour("--bs-body-color", dark ? white : black);

  const paper = put("paper", page.mix(white, dark ? 0.06 : 0.7), (colour) =>
    withContrast(colour, dark ? 11 : 17, dark ? white : black),
  );
  const shade = put("shade", paper.mix(dark ? white : page.darken(0.4), 0.08));
  const hues = Object.entries(PLAYER_HUES).map(([name, usual]) => {
    // Use the theme's colour only if it is near the usual hue. In some themes `--bs-blue` is black,
    // or `--bs-red` and `--bs-purple` are the same pink.
    const proposed = themeColour(`--bs-${name}`, usual);
    const turn = Math.abs(proposed.hue() - colord(usual).hue());
    return Math.min(turn, 360 - turn) < 22 && proposed.toHsl().s > 30 ? proposed : colord(usual);
  });
  const tints = hues.map((hue, index) => put(`tint-${index + 1}`, paper.mix(hue, 0.14)));
  const sheets = [paper, shade, ...tints];
  const readable = (colour: Colord): Colord => withContrast(colour, TEXT, ...sheets);
  const ink = put("ink", text, (colour) => withContrast(colour, 7, ...sheets));
  put("muted", ink.mix(paper, 0.3), readable);
  put("line", paper.mix(dark ? white : page.darken(0.45), dark ? 0.16 : 0.24));
  put("accent", primary, readable);
  put("on-page", text, (colour) => withContrast(colour, TEXT, page));
  const onButton = primary.luminance() > 0.36 ? black : white;
  put("on-button", onButton);
  const button = put("button", primary, (colour) =>
    withContrast(withContrast(colour, SHAPE, paper), TEXT, onButton),
  );
  put("button-pressed", button.mix(onButton.isDark() ? white : black, 0.15));
  put("danger", themeColour("--bs-danger", "#dc3545"), readable);
  for (const [index, hue] of hues.entries()) put(`player-${index + 1}`, hue, readable);

  const outline = put("outline", "#2b2030", (colour) => withContrast(colour, 14, white));
  const onFelt = put("on-felt", white.mix(page, dark ? 0.03 : 0.5), (c) =>
    withContrast(c, 17, black),
  );
  // The felt is dark and muted, so that the primary button and a player of that hue stand out.
  const cloth = withContrast(primary.desaturate(0.25), 9, white).mix(page, dark ? 0.4 : 0);
  const felt = put("felt", cloth, (colour) => withContrast(colour, 5.5, onFelt));
  put("felt-deep", felt.mix(black, 0.25));
  const frame = put("frame", colord(dark ? "#6b452c" : "#b0753f").mix(primary, 0.12));
  put("frame-deep", frame.mix(black, 0.35));
  put("gold", "#ffd25e", (colour) => withContrast(colour, TEXT, felt));

  const die = put("die", onFelt, (colour) => withContrast(colour, 17, black));
  put("die-side", die.mix(frame.mix(felt, 0.3), 0.35));
  put("pip", outline, (colour) => withContrast(colour, 7, die));
  put("pip-one", themeColour("--bs-danger", "#dc3545"), (colour) =>
    withContrast(colour, TEXT, die),
  );

  // The map stays light in dark themes too, so that the dark outline of every piece shows.
  const lit = (colour: Colord): Colord => withContrast(colour, 2 * PIECE, outline);
  const grass = colord(dark ? "#7fae7c" : "#b9dc8c").mix(
    themeColour("--bs-success", "#198754"),
    0.1,
  );
  const ground = put("ground", grass.mix(primary, 0.05), lit);
  const groundAlt = put("ground-alt", ground.lighten(0.04), lit);
  put("wall", colord("#756f80").mix(primary, 0.08), (c) =>
    withContrast(c, PIECE, ground, groundAlt),
  );
  // A theme that chooses the ground has it in every place.
  const places = { forest: dark ? "#6fa070" : "#93c97e", ice: dark ? "#93b4cc" : "#d3ebf7" };
  for (const [place, usual] of Object.entries(places)) {
    const own = put(
      place,
      read("--hotseat-ground") ? ground : colord(usual).mix(primary, 0.03),
      lit,
    );
    put(`${place}-alt`, read("--hotseat-ground") ? groundAlt : own.lighten(0.04), lit);
  }
  put("sky", colord(dark ? "#2c3160" : "#b5e2fa").mix(primary, 0.03));
  palette["--hotseat-radius"] =
    read("--hotseat-radius") || "calc(min(var(--bs-border-radius), 0.8rem) * 1.4)";
  return palette;
}
