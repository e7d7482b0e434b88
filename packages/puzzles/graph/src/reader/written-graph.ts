import { InputError } from "@statespace/puzzle-kit";

export interface Edge {
  from: string;
  to: string;
  cost: number;
}

/** A graph as its file gives it. */
export interface WrittenGraph {
  nodes: string[];
  edges: Edge[];
  directed: boolean;
  /** Something that was left out, and may have been meant. */
  doubt?: string;
}

/** A piece of text, and the line of the file that it is on. */
export interface Located {
  text: string;
  line: number;
}

/** `source` is the name of the parameter that holds the file. */
export function faultAt(source: string, line: number, message: string): InputError {
  return new InputError(`${source}, line ${line}: ${message}`);
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** Names that look the same are the same, however their spaces, accents and full-width letters were typed. */
export function tidyName(name: string): string {
  if (/^[!-~]*$/.test(name)) return name;
  return name
    .replace(/[\u200b\ufeff\0]/g, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}
