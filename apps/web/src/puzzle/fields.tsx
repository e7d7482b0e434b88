import { decodeText } from "@statespace/puzzle-kit/reading";
import { capital } from "@statespace/puzzle-kit/words";
import { type Field, fromText, notesOn, takesNull, toText } from "@statespace/puzzle-runner/params";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Texts } from "../shell/route.ts";
import { Notice } from "../ui/notice.tsx";
import { labelText } from "../ui/text.ts";

const LARGEST_FILE = 500_000;
/** Among more choices than this, one is typed. */
const LONGEST_MENU = 2000;

export type Choices = Partial<Record<string, readonly string[]>>;

/** A box for each field. One that is left empty is left out, so that it takes its default. */
export function Fields({
  fields,
  texts,
  choices = {},
  onChange,
}: {
  fields: Field[];
  texts: Texts;
  /** What some of them may be, as things stand. */
  choices?: Choices;
  onChange(texts: Texts): void;
}): VNode {
  const change = (name: string, text: string): void =>
    onChange(Object.fromEntries(Object.entries({ ...texts, [name]: text }).filter(([, value]) => value !== "")));
  return (
    <div class="fields">
      {fields.map((field) => (
        <FieldBox
          key={field.name}
          field={field}
          text={texts[field.name] ?? ""}
          offered={Object.hasOwn(choices, field.name) ? choices[field.name] : undefined}
          onChange={(text) => change(field.name, text)}
        />
      ))}
    </div>
  );
}

interface BoxProps {
  field: Field;
  text: string;
  offered?: readonly string[];
  onChange(text: string): void;
}

function FieldBox(props: BoxProps): VNode {
  const { field } = props;
  const id = useId();
  const isLong = field.kind === "json" || (field.kind === "text" && !field.literal);
  return (
    <div class={`field ${isLong ? "long" : menuOf(field) ? "choice" : field.kind}`}>
      <label for={id}>{labelText(field.flag)}</label>
      <Control {...props} id={id} isLong={isLong} />
      <small id={`${id}-help`}>{capital(helpFor(field))}</small>
      {isLong && <FileOpener name={field.flag} onText={props.onChange} />}
    </div>
  );
}

/** The names in the field's menu, if it has one. A tick box has no third state, so a nullable boolean does. */
function menuOf(field: Field): string[] | undefined {
  const names = field.choices.map(({ name }) => name);
  if (field.kind === "boolean" && takesNull(field)) return ["true", "false", ...names];
  return field.kind === "choice" ? names : undefined;
}

/** A box shows its default by itself, and a menu its choices too. */
function helpFor(field: Field): string {
  const notes = menuOf(field) ? "" : notesOn({ ...field, required: false, default: undefined }).join("; ");
  return field.description && notes ? `${field.description} (${notes})` : (field.description ?? notes);
}

function Control({ field, text, offered, onChange, id, isLong }: BoxProps & { id: string; isLong: boolean }): VNode {
  const usual = toText(field.default, field);
  const named = { id, "aria-describedby": `${id}-help` };
  const typed = {
    ...named,
    value: text,
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
  };
  if (offered && offered.length <= LONGEST_MENU)
    return (
      <select {...typed}>
        <option value="">{usual || (field.required ? "Choose…" : "Not set")}</option>
        {text !== "" && !offered.includes(text) && <option value={text}>{text} (not there)</option>}
        {offered
          .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }))
          .map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
      </select>
    );
  const menu = menuOf(field);
  if (menu) {
    // A link may spell the choice in another way, such as by an enum's number.
    const chosen = text === "" ? usual : toText(fromText(field, text), field);
    return (
      <select {...typed} value={chosen}>
        {usual === "" && <option value="">Not set</option>}
        {menu.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    );
  }
  if (field.kind === "boolean")
    return (
      <input
        {...named}
        type="checkbox"
        checked={fromText(field, text || usual) === true}
        onChange={(event) => onChange(String(event.currentTarget.checked))}
      />
    );
  if (isLong) {
    const rows = Math.min(10, Math.max(field.required ? 5 : 2, (text || usual).split("\n").length));
    return <textarea {...typed} rows={rows} placeholder={usual} spellcheck={false} wrap="off" />;
  }
  const isCount = field.kind === "integer" && (field.min ?? -1) >= 0 && field.choices.length === 0;
  return <input {...typed} type="text" inputMode={isCount ? "numeric" : undefined} placeholder={usual} />;
}

function FileOpener({ name, onText }: { name: string; onText(text: string): void }): VNode {
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error("The page takes up to 500 kB. Use the command line for more.");
      onText(decodeText(new Uint8Array(await file.arrayBuffer())));
      setRefusal(undefined);
    } catch (error) {
      setRefusal(`${file.name} can't be read. ${(error as Error).message}`);
    }
  };
  return (
    <>
      <input
        type="file"
        aria-label={`Read ${name} from a file`}
        onChange={(event) => open(event.currentTarget.files?.[0])}
      />
      {refusal && <Notice tone="bad">{refusal}</Notice>}
    </>
  );
}
