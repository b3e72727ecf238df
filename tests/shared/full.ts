/** True under `cargo xtask test --full`, which adds more sizes, themes and languages of the same checks. */
export const FULL = process.env.HOTSEAT_FULL === "1";
