// Labelled controls, each bound to one field of a form.

import type { ComponentChildren, TextareaHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import type { Field } from "../state/draft";
import { controlOf } from "./controls";

interface Props<Value> {
  label: string;
  field: Field<Value>;
}

type TextProps = Props<string> & { placeholder?: string };

/** The place for a failure that comes from the field. */
const Fault = ({ name }: { name: string }) => <div class="fault" data-for={name} />;

function Labelled(props: Props<string> & { children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <>
      <div class="field">
        <label for={id}>{props.label}</label>
        {props.children(id)}
      </div>
      <Fault name={props.field.name} />
    </>
  );
}

function bound({ name, value, set }: Field<string>) {
  const onInput = (event: { currentTarget: { value: string } }) => set(event.currentTarget.value);
  return { ...controlOf({ name, set }), value, onInput, autocomplete: "off" };
}

export function TextField({ label, field, placeholder }: TextProps) {
  return (
    <Labelled label={label} field={field}>
      {(id) => <input id={id} type="text" dir="auto" placeholder={placeholder} {...bound(field)} />}
    </Labelled>
  );
}

/** Plain text, so that a typo stays in sight while the engine says what is wrong with it. */
export function NumberField({ label, field, placeholder }: TextProps) {
  return (
    <Labelled label={label} field={field}>
      {(id) => (
        <input
          id={id}
          type="text"
          inputMode="numeric"
          placeholder={placeholder}
          {...bound(field)}
        />
      )}
    </Labelled>
  );
}

export function TextBox({ label, field, ...rest }: Props<string> & TextareaHTMLAttributes) {
  // Preact sets the property, which takes any text for true.
  const verbatim: object = { spellcheck: false, autocapitalize: "off", autocorrect: false };
  return (
    <Labelled label={label} field={field}>
      {(id) => <textarea id={id} {...verbatim} {...bound(field)} {...rest} />}
    </Labelled>
  );
}

/** `choices` has the text for each value. */
export function Choice({ label, field, choices }: Props<string> & { choices: Choices }) {
  // A link may bring a value that is not on offer, which must not act unseen.
  const all = field.value in choices ? choices : { ...choices, [field.value]: field.value };
  return (
    <Labelled label={label} field={field}>
      {(id) => (
        <select id={id} {...bound(field)}>
          {Object.entries(all).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

type Choices = Record<string, string>;

/** `whole` is the field that it is only a part of, if any. */
export function Tick({ label, field, whole }: Props<boolean> & { whole?: Field<string> }) {
  const toggle = () => field.set(!field.value);
  return (
    <>
      <label class="tick">
        <input
          type="checkbox"
          {...controlOf(whole ?? field)}
          checked={field.value}
          onChange={toggle}
        />
        {label}
      </label>
      {!whole && <Fault name={field.name} />}
    </>
  );
}

/** Any number of the choices, as a list with commas. */
export function Several({ label, field, choices }: Props<string> & { choices: Choices }) {
  const chosen = field.value.split(",");
  const toggled = (value: string) =>
    Object.keys(choices).filter((other) => chosen.includes(other) !== (other === value));
  return (
    <fieldset class="several">
      <legend>{label}</legend>
      {Object.entries(choices).map(([value, text]) => (
        <Tick
          key={value}
          label={text}
          whole={field}
          field={{
            name: field.name,
            value: chosen.includes(value),
            set: () => field.set(toggled(value).join(",")),
          }}
        />
      ))}
      <Fault name={field.name} />
    </fieldset>
  );
}

interface MoreProps {
  label: string;
  inUse?: unknown[];
  children: ComponentChildren;
}

/** Fields that are folded away. It says how many are in use, so that none acts unseen. */
export function More(props: MoreProps) {
  const count = props.inUse?.filter(Boolean).length ?? 0;
  return (
    <details>
      <summary>
        {props.label}
        {count > 0 && <span class="badge">{count} set</span>}
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
