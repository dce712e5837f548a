/** The small controls that panels are built from. */
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Command, shortcutOf } from "./commands";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** `look` holds class names; with "icon" among them the label is only a tooltip. */
export function CommandButton({ command, look = "", label }: { command: Command; look?: string; label?: string }) {
  const { icon: Icon, enabled, pressed, act } = command;
  const text = label ?? command.label;
  return (
    <button
      type="button"
      class={look}
      aria-label={text}
      title={`${text} (${shortcutOf(command)})`}
      aria-pressed={pressed?.()}
      disabled={!(enabled?.() ?? true)}
      onClick={act}
    >
      {Icon && <Icon size={16} strokeWidth={1.75} />}
      {!look.includes("icon") && <span>{text}</span>}
    </button>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  disabled?: boolean;
  inputMode?: "decimal";
  onCommit: (text: string) => void;
}

/** Commits on Enter or on leaving, and gives up on Escape. What is being typed outlasts a change of `value`. */
export function TextField({ label, value, onCommit, ...rest }: TextFieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...rest}
      type="text"
      aria-label={label}
      spellcheck={false}
      autocomplete="off"
      value={typed ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={({ key, currentTarget: input }) => {
        if (key === "Escape") input.value = value;
        if (key === "Escape" || key === "Enter") input.blur();
      }}
      onBlur={({ currentTarget: input }) => {
        setTyped(undefined);
        if (input.value !== value) onCommit(input.value);
      }}
    />
  );
}

/** A labelled list of choices for a form, each a value and its text. */
export function Choice(props: { label: string; name: string; options: [string | number, string][]; usual?: string }) {
  const [chosen, setChosen] = useState(props.usual ?? String(props.options[0]?.[0]));
  return (
    <label class="form-row">
      <span>{props.label}</span>
      <select
        name={props.name}
        aria-label={props.label}
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  onSubmit?: (field: (name: string) => string) => void;
}

export function Dialog({ title, children, onClose, onSubmit }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose ?? (() => element.current?.showModal())}>
      <h2 tabIndex={onSubmit ? undefined : -1}>{title}</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const fields = new FormData(event.currentTarget);
          onSubmit?.((name) => String(fields.get(name) ?? ""));
        }}
      >
        {children}
      </form>
      {onClose && <CloseButton onClick={onClose} />}
    </dialog>
  );
}

export function CloseButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" class="icon close" aria-label="Close" onClick={onClick}>
      <X size={16} />
    </button>
  );
}
