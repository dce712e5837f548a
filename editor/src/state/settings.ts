/** Preferences that outlast the page. */
import { signal, type Signal } from "@preact/signals";

function remembered<Value extends string | boolean>(name: string, usual: Value): Signal<Value> {
  const item = `boxsplitgen.${name}`;
  const setting = signal(usual);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(item) ?? "null");
    if (typeof stored === typeof usual) setting.value = stored as Value;
  } catch {
    // An unreadable preference keeps its usual value.
  }
  setting.subscribe((value) => {
    try {
      localStorage.setItem(item, JSON.stringify(value));
    } catch {
      // Storing the work fails too, and says so.
    }
  });
  return setting;
}

export type Tool = "move" | "resize" | "rotate";

export const settings = {
  tool: remembered<Tool>("tool", "resize"),
  snap: remembered<boolean>("snap", true),
  mirror: remembered<boolean>("mirror", true),
  boxes: remembered<boolean>("boxes", true),
  variations: remembered<boolean>("variations", true),
  /** Only how lengths are shown and typed: the layout keeps its own unit. */
  unit: remembered<string>("unit", "cm"),
};
