import { useSignal } from "@preact/signals";
import { openFile, startNew } from "../actions/open";
import { meshOf } from "../model/work";
import { shapeFailure } from "../state/shape";
import { info, work } from "../state/store";
import { pending, run } from "../state/tasks";
import { viewport } from "../view/viewport";
import { BoxTree } from "./BoxTree";
import { commands } from "./commands";
import { capitalised, CommandButton, TextField } from "./controls";
import { Dialogs } from "./Dialogs";
import { Inspector } from "./Inspector";
import { Stage } from "./Stage";
import { Variations } from "./Variations";

function TopBar() {
  const rename = (name: string) => run("Could not rename", () => (work.value = { ...work.value, name }));
  return (
    <header class="top-bar">
      <div class="row">
        <h1>
          <img src="icon.svg" alt="" /> BoxSplitGen
        </h1>
        <button popovertarget="categories">New…</button>
        <nav id="categories" popover="auto" aria-label="Start a new shape">
          {info.value?.categories.map((category) => (
            <button
              key={category}
              popovertarget="categories"
              onClick={() => run(`Could not start a ${category}`, () => startNew(category))}
            >
              {capitalised(category)}
            </button>
          ))}
        </nav>
      </div>
      <TextField label="Project name" value={work.value.name} onCommit={rename} />
      <div class="row tight end">
        <CommandButton command={commands.undo} look="icon" />
        <CommandButton command={commands.redo} look="icon" />
        <hr />
        <CommandButton command={commands.help} look="icon" />
        <CommandButton command={commands.open} />
        <CommandButton command={commands.save} />
        <CommandButton command={commands.download} look="dark" />
      </div>
    </header>
  );
}

export function App() {
  const isFileOver = useSignal(false);
  const awaitsShape = work.value.tree.length > 0 && !meshOf(work.value) && !shapeFailure.value;
  const isBusy = pending.value > 0 || awaitsShape || viewport.value?.isCurrent.value === false;
  return (
    <div
      class="app"
      aria-busy={isBusy}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        isFileOver.value = true;
      }}
      onDragLeave={(event) => (isFileOver.value &&= event.relatedTarget !== null)}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        isFileOver.value = false;
        if (!file) return;
        event.preventDefault();
        openFile(file);
      }}
    >
      <TopBar />
      <BoxTree />
      <main>
        <Stage isBusy={isBusy} />
        <Variations />
      </main>
      <Inspector />
      <Dialogs />
      {isFileOver.value && <div class="drop-zone">Drop a layout, a design or a mesh</div>}
    </div>
  );
}
