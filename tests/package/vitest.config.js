// Apart from the other tests, since these change the system: see `cargo xtask package --test`.
export default {
  test: { include: ["tests/package/*.test.ts"], testTimeout: 300_000, fileParallelism: false },
};
