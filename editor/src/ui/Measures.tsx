/** Rows of three typed numbers. */
import { type Axis, AXES } from "../model/pose";
import { decimalsOf, metres } from "../model/units";
import { settings } from "../state/settings";
import { info, work } from "../state/store";
import { run } from "../state/tasks";
import { TextField } from "./controls";

const LARGEST = 1e9;

/** How many of the unit on screen one of the layout's makes. */
const shownScale = () => metres(work.value.unit) / metres(settings.unit.value);
const rounded = (value: number, decimals: number) => String(Number(value.toFixed(decimals)) + 0);

/** A length of the layout's, in the unit on screen. */
export const formatLength = (length: number) => rounded(length * shownScale(), decimalsOf(settings.unit.value) - 1);

function parseNumber(text: string, mustBePositive: boolean): number {
  const value = text.trim() ? Number(text.replace(",", ".")) : NaN;
  if (!(Math.abs(value) < LARGEST)) throw new Error("type a number, such as 42.5");
  if (mustBePositive && value < 1 / LARGEST) throw new Error("a size must be above zero");
  return value;
}

function UnitChoice() {
  return (
    <select
      class="unit"
      aria-label="Unit shown"
      value={settings.unit.value}
      onChange={(event) => (settings.unit.value = event.currentTarget.value)}
    >
      {info.value?.units.map((unit) => (
        <option key={unit} value={unit}>
          {unit}
        </option>
      ))}
    </select>
  );
}

interface MeasuresProps {
  title: string;
  kind: "size" | "position" | "angle";
  /** In the layout's unit, or in degrees. */
  values: number[];
  disabled?: boolean;
  onChange: (axis: Axis, value: number) => unknown;
}

export function Measures({ title, kind, values, disabled, onChange }: MeasuresProps) {
  const isAngle = kind === "angle";
  const change = (axis: Axis, text: string) =>
    run(`Could not set the ${title.toLowerCase()}`, () =>
      onChange(axis, parseNumber(text, kind === "size") / (isAngle ? 1 : shownScale())),
    );
  return (
    <div class="measures">
      <div class="row spread">
        <h3>{title}</h3>
        {kind === "size" ? (
          <UnitChoice />
        ) : (
          <span class="muted small">{isAngle ? "degrees" : settings.unit.value}</span>
        )}
      </div>
      <div class="triple">
        {AXES.map((axis) => (
          <label key={axis} class={`axis-${axis}`}>
            <span>{"XYZ"[axis]}</span>
            <TextField
              label={`${title} ${"XYZ"[axis]}`}
              inputMode="decimal"
              value={isAngle ? rounded(values[axis] ?? 0, 1) : formatLength(values[axis] ?? 0)}
              disabled={disabled}
              onCommit={(text) => change(axis, text)}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
