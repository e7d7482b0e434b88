// Graphviz's language, with users' text kept as text.
import { printable } from "@statespace/puzzle-kit/reading";

export const PATH_COLOR = "#d1495b";
export const ON_PATH = `color="${PATH_COLOR}", penwidth=3`;

/** What is left of the characters that XML forbids, once the text is printable. */
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;

/** Graphviz acts on backslashes and entities in either kind of label. */
function inert(text: string): string {
  return printable(text).replace(NOT_XML, "\ufffd").replaceAll("\\", "\\\\").replaceAll("&", "&amp;");
}

export function quoted(text: string): string {
  return `"${inert(text).replaceAll('"', '\\"').replaceAll("\n", "\\n")}"`;
}

/** For an HTML-like label, where no line may be empty. */
export function markup(text: string): string {
  const escaped = inert(text).replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return escaped
    .split("\n")
    .map((line) => line || " ")
    .join("<br/>");
}

export function attributes(...all: (string | false | undefined)[]): string {
  return `[${all.filter(Boolean).join(", ")}];`;
}

/** Graphviz itself, as WebAssembly. It is loaded only for a picture. */
export async function loadSvgRenderer(): Promise<(dot: string) => string> {
  const graphviz = await (await import("@viz-js/viz")).instance();
  return (dot) => graphviz.renderString(dot, { format: "svg" });
}
