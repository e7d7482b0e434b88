import type { Field } from "@statespace/puzzle-runner/params";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { navigate, type Texts } from "../shell/route.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { labelText } from "../ui/text.ts";
import { Fields } from "./fields.tsx";
import { InstanceForm, type ToolProps } from "./instance-form.tsx";
import { Settings } from "./settings.tsx";
import { TypeIn } from "./sheet-tools.tsx";
import { Unfinished } from "./unfinished.tsx";
import type { ViewProps } from "./view-props.ts";

/** The ways to another instance that this puzzle offers. */
export function InstanceTools(props: ViewProps): VNode {
  const { presets, generatorFields, sheet, fields, isWritten } = props.info;
  const pasted = sheet ? sheet.cluesField && [sheet.cluesField] : isWritten && fields;
  return (
    <div class="row tools">
      {presets.length > 0 && <Presets {...props} />}
      {generatorFields && (
        <DialogButton icon="plus" label="New puzzle">
          {(close) => <Generate {...props} close={close} fields={generatorFields} />}
        </DialogButton>
      )}
      {sheet && (
        <DialogButton icon="pencil" label="Type one in">
          {(close) => <TypeIn {...props} close={close} />}
        </DialogButton>
      )}
      {pasted && (
        <DialogButton icon="paste" label="Paste one">
          {(close) => <Settings {...props} close={close} fields={pasted} params={{}} />}
        </DialogButton>
      )}
      {fields.length > 0 && (
        <DialogButton icon="settings" label="Settings">
          {(close) => <Settings {...props} close={close} fields={fields} />}
        </DialogButton>
      )}
      <Unfinished {...props} />
    </div>
  );
}

function Presets({ info, route, params }: ViewProps): VNode {
  const current = info.presets.findIndex((preset) => JSON.stringify(preset.params) === JSON.stringify(params));
  // After a choice by pointer the arrow keys are for the game. Left with the list, they would choose another puzzle.
  const isByPointer = useRef(false);
  const choose = (list: HTMLSelectElement): void => {
    if (isByPointer.current) list.blur();
    navigate({ ...route, params: info.presets[Number(list.value)].params });
  };
  return (
    <select
      aria-label="Ready-made puzzles"
      value={current}
      onPointerDown={() => (isByPointer.current = true)}
      onKeyDown={() => (isByPointer.current = false)}
      onChange={(event) => choose(event.currentTarget)}
    >
      <option value={-1} disabled>
        Ready-made…
      </option>
      {info.presets.map(({ name, description }, index) => (
        <option key={name} value={index}>
          {labelText(name)}
          {description && ` · ${description}`}
        </option>
      ))}
    </select>
  );
}

function Generate({ fields, ...props }: ToolProps & { fields: Field[] }): VNode {
  const [options, setOptions] = useState<Texts>({});
  const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
  return (
    <InstanceForm {...props} action="Make a puzzle" choose={(puzzle) => puzzle.generate(options, newSeed())}>
      <Fields fields={fields} texts={options} onChange={setOptions} />
    </InstanceForm>
  );
}
