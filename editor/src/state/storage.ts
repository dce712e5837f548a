/** Keeps the work in the browser, so that it survives a reload. */
import { formatProject, parseProject } from "../model/project";
import type { Work } from "../model/work";
import { work } from "./store";
import { report } from "./tasks";

const ITEM = "boxsplitgen.work";

export function storedWork(): Work | undefined {
  const text = localStorage.getItem(ITEM);
  if (text === null) return undefined;
  try {
    return parseProject(JSON.parse(text));
  } catch (error) {
    // Set aside, since the editor that wrote it may still read it.
    localStorage.removeItem(ITEM);
    localStorage.setItem(`${ITEM}.unreadable`, text);
    report("Could not restore your last work", error);
    return undefined;
  }
}

/** Each change is written at once: a write that waits can be lost to a reload. */
export function keepWorkStored(): void {
  work.subscribe((current) => {
    try {
      if (current.tree.length) localStorage.setItem(ITEM, formatProject(current));
    } catch {
      report("This work will not survive a reload", "the browser's storage is full, so save it to a file");
    }
  });
}
