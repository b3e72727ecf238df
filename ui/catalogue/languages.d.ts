/** The languages by their tags. `bundle.ts` makes this module. */
declare module "virtual:languages" {
  const languages: Record<
    string,
    { name: string; load(): Promise<{ default: import("../kit/catalogue").Catalogue }> }
  >;
  export default languages;
}
