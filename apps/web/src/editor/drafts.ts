// The editor's files. An edited example is kept under the example's name, and any other under the id in its code.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasUnsavedWork, isText, load, save, savedNames } from "../shell/storage.ts";
import { useStorageReading, useStored } from "../shell/use-stored.ts";
import { examples, FIRST_EXAMPLE } from "./examples.ts";

const DRAFT = "draft.";
/** A draft as it last was with its own id. If other code is pasted over it and run, it goes back to this. */
const REPLACED = "replaced-draft.";
const LAST_OPENED = "example";
const UNTITLED = "untitled";

export interface Draft {
  name: string;
  code: string;
  /** Every name that has a draft. */
  names: string[];
  /** Goes up when another file is opened, and not when this one changes its name. */
  opening: number;
  edit(code: string): void;
  open(name: string): void;
  openBlank(): void;
  /** An example goes back to its original, and any other file is gone. */
  discard(): void;
  /** Moves the code to the name of its id, unless that is taken. Returns the name that it then has. */
  fileUnderId(): string;
}

/** It is read from the text, so that a file that doesn't run yet has its name too. */
export function idIn(code: string): string | undefined {
  const definition = /\bdefine(?:Puzzle|Algorithm)\s*[(<]/.exec(code) ?? /\bexport default\b/.exec(code);
  return definition ? /\bid:\s*["'`]([^"'`\n]+)["'`]/.exec(code.slice(definition.index))?.[1] : undefined;
}

/** Whether the code has the id that belongs to this name. */
export function isAtHome(name: string, code: string): boolean {
  return idIn(code) === (idIn(examples.get(name) ?? "") ?? name);
}

function draftNames(): string[] {
  return savedNames(DRAFT)
    .map((entry) => entry.slice(DRAFT.length))
    .filter((name) => load(DRAFT + name, isText) !== undefined)
    .sort();
}

function exists(name: string): boolean {
  return examples.has(name) || load(DRAFT + name, isText) !== undefined;
}

function lastOpened(): string {
  const name = load(LAST_OPENED, isText);
  return name !== undefined && exists(name) ? name : FIRST_EXAMPLE;
}

function blankName(): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? UNTITLED : `${UNTITLED}-${number}`;
    if (!load(DRAFT + name, isText)) return name;
  }
}

export function useDraft(): Draft {
  const [{ name, opening }, setOpen] = useState(() => ({ name: lastOpened(), opening: 0 }));
  const [stored, store] = useStored(DRAFT + name, isText);
  const code = stored ?? examples.get(name) ?? "";
  const names: string[] = JSON.parse(useStorageReading(() => JSON.stringify(draftNames())));

  // Another tab may have filed the code on show under its id.
  const shown = useRef({ name, code });
  useLayoutEffect(() => {
    const [before, last] = [shown.current, lastOpened()];
    const hasMoved = before.name === name && last !== name && load(DRAFT + last, isText) === before.code;
    if (hasMoved && !isAtHome(name, before.code) && before.code !== code) setOpen({ name: last, opening });
    shown.current = { name, code };
  }, [name, code]);

  const open = (other: string): void => {
    save(LAST_OPENED, other);
    setOpen({ name: other, opening: opening + 1 });
  };
  return {
    name,
    code,
    names,
    opening,
    open,
    edit(text) {
      if (isAtHome(name, code) !== isAtHome(name, text))
        save(REPLACED + name, isAtHome(name, code) ? stored : undefined);
      if (lastOpened() !== name) save(LAST_OPENED, name);
      store(text === examples.get(name) ? undefined : text);
    },
    openBlank() {
      const blank = blankName();
      save(DRAFT + blank, "");
      open(blank);
    },
    discard() {
      store(undefined);
      save(REPLACED + name, undefined);
      if (!examples.has(name)) open(FIRST_EXAMPLE);
    },
    fileUnderId() {
      const id = idIn(code);
      if (id === undefined || isAtHome(name, code) || exists(id)) return name;
      save(DRAFT + id, code);
      // If the browser is full, the only saved copy stays where it is.
      if (hasUnsavedWork()) {
        save(DRAFT + id, undefined);
        return name;
      }
      save(LAST_OPENED, id);
      store(load(REPLACED + name, isText));
      save(REPLACED + name, undefined);
      setOpen({ name: id, opening });
      return id;
    },
  };
}
