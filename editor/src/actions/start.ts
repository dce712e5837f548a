import { api } from "../api";
import { storedWork } from "../state/storage";
import { info, work } from "../state/store";
import { run } from "../state/tasks";
import { startNew } from "./open";

/** Brings back the last work, or else shows a first shape. */
export function start(): void {
  run("Could not start", async () => {
    const stored = storedWork();
    if (stored) work.value = stored;
    info.value = await api.getInfo({});
    const { categories } = info.value;
    if (!stored) await startNew(categories.includes("chair") ? "chair" : (categories[0] ?? ""));
  });
}
