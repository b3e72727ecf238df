// What `@tauri-apps/api` calls. Taking it directly spares the baseline a bundler.
const { invoke } = window.__TAURI_INTERNALS__;
const output = document.querySelector("output");

document.querySelector("button").addEventListener("click", async () => {
  const count = await invoke("add_one", { count: Number(output.value) });
  output.value = count;
  output.dataset.moves = count;
});
await invoke("reveal");
