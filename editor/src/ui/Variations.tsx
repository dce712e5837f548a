/** The strip under the view. */
import { Shuffle } from "lucide-preact";
import { settings } from "../state/settings";
import { selection } from "../state/store";
import { choose, isShown, isStripCurrent, kind, round, strip, STRIP_LENGTH } from "../state/variations";
import { commands } from "./commands";
import { capitalised, CommandButton } from "./controls";

function caption(): string {
  const [first, second] = selection.value;
  if (kind.value === "splits") return `Ways to split ${first?.box.id ?? "the suggested box"}`;
  return first ? `Only ${second ? "the selected boxes" : first.box.id} redrawn` : "Other shapes for the same boxes";
}

function Cards() {
  const { items, note } = strip.value;
  if (note && isStripCurrent.value && !items.length) return <p class="cards empty">{note}</p>;
  return (
    <div class="cards">
      {Array.from({ length: STRIP_LENGTH }, (_, index) => {
        const item = items[index];
        if (!item) return <div key={index} class="card" />;
        return (
          <button
            key={index}
            class="card"
            aria-label={`Variation ${index + 1}`}
            aria-pressed={isStripCurrent.value && isShown(item.work)}
            disabled={!isStripCurrent.value}
            onClick={() => choose(item)}
          >
            <img src={item.picture} alt="" draggable={false} />
          </button>
        );
      })}
    </div>
  );
}

export function Variations() {
  const isOpen = settings.variations.value;
  return (
    <section class="variations" aria-label="Variations">
      <header class="row">
        <h2>Variations</h2>
        {isOpen && (
          <div class="row tight">
            {(["shapes", "splits"] as const).map((name) => (
              <button key={name} class="quiet" aria-pressed={kind.value === name} onClick={() => (kind.value = name)}>
                {capitalised(name)}
              </button>
            ))}
          </div>
        )}
        <span class="muted caption">{isOpen && caption()}</span>
        {isOpen && (
          <button onClick={() => round.value++}>
            <Shuffle size={15} strokeWidth={1.75} /> More
          </button>
        )}
        <CommandButton command={commands.variations} look="icon quiet" />
      </header>
      {isOpen && <Cards />}
    </section>
  );
}
