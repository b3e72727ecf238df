// Apart from the tests, since this rewrites the docs' pictures: see `cargo xtask pictures`.
export default { test: { include: ["tests/pictures/*.test.ts"], testTimeout: 120_000 } };
