/** The bundled themes by id, in the gallery's order. `bundle.ts` makes this module. */
declare module "virtual:themes" {
  const themes: Record<string, import("./variables").ThemeColours>;
  export default themes;
}
