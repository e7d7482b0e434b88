// Code that writes the states of one layout, to the very bits that `Encoder.write` gives. It keeps the unfinished word in
// a variable, and calls the encoder only for a part of no one form.
import { generate } from "../generate.ts";
import { MOST_LEVELS } from "../space/value-equality.ts";
import type { Dialect } from "./dialect.ts";
import type { Encoder } from "./encoder.ts";
import { type Bits, counted, letterWidth, Nibbles, shapeBits, Tag } from "./format.ts";
import type { Layout, PackedLayout, RecordLayout } from "./layout.ts";
import type { SharedParts } from "./shared-parts.ts";

/**
 * Writes from a place in a word that is yet to be cleared. It gives up, perhaps halfway, at a state of another
 * layout. It looks for no fields on the arrays that the layout names.
 */
export type QuickWriter = (state: unknown, place: number) => boolean;

export interface WriterTools extends Dialect {
  encoder: Encoder;
  parts: SharedParts | undefined;
}

export function compileWriter(layout: Layout, tools: WriterTools): QuickWriter | undefined {
  const source = new WriterSource(tools.parts !== undefined);
  const body = source.of(layout, "state", 0);
  return generate<(given: WriterTools) => QuickWriter>(`({ encoder, vocabulary, parts }) => {
    const { letterCodes } = vocabulary;
    ${source.constants}
    return (state, place) => {
      let words = encoder.words, at = place >> 5, filled = place & 31, word = 0, code = 0;
      ${body}
      ${HAND_OVER}
      return true;
    };
  }`)?.(tools);
}

const giveUpUnless = (condition: string): string => `if (!(${condition})) return false;\n`;

/** A typed array ignores a write past its end, so the room need only be checked afterwards. */
const HAND_OVER = `${giveUpUnless("at + 1 < words.length")}words[at] = word; encoder.bits = (at << 5) | filled;\n`;
const TAKE_BACK = "words = encoder.words; at = encoder.bits >> 5; filled = encoder.bits & 31; word = words[at];\n";

/** As `BitWriter.put`, with no branch to guess wrong. */
function put(value: string | number, width: string | number): string {
  return `code = ${value}; words[at] = word |= code << filled; code = (code >>> 1) >>> ~filled;
    filled = (filled + (${width})) | 0; at = (at + (filled >> 5)) | 0; word = (word & ((filled >> 5) - 1)) | code; filled &= 31;\n`;
}

/** For a count below 64, as `Encoder.putCounted`. */
function putCounted(tag: string | number, count: string): string {
  const long = `((${count} & 7) | 8 | ((${count} >> 3) << 4))`;
  return put(`(${tag}) | ((${count} < 8 ? ${count} : ${long}) << 4)`, `${count} < 8 ? 8 : 12`);
}

/** Writes codes of known widths, as many at once as fit a word. */
function putTogether(codes: { code: string | number; width: number }[]): string {
  const words = [{ terms: [] as string[], filled: 0 }];
  for (const { code, width } of codes) {
    if (words[words.length - 1].filled + width > 32) words.push({ terms: [], filled: 0 });
    const word = words[words.length - 1];
    word.terms.push(`(${code} << ${word.filled})`);
    word.filled += width;
  }
  return words.map(({ terms, filled }) => put(terms.join(" | "), filled)).join("");
}

function putBits({ code, width }: Bits): string {
  return put(code, width);
}

function isWhole(value: string): string {
  return `typeof ${value} === "number" && Object.is(${value} | 0, ${value})`;
}

function isPlainArray(value: string): string {
  return `${value}?.constructor === Array && Array.isArray(${value})`;
}

function plainArray(value: string): string {
  return giveUpUnless(isPlainArray(value));
}

function anyValue(value: string, depth: number): string {
  return `${HAND_OVER}encoder.write(${value}, ${MOST_LEVELS - depth});\n${TAKE_BACK}`;
}

function atom(value: string, depth: number): string {
  return `{ const atom = typeof ${value} === "number" ? -1 : vocabulary.atom(${value});
    if (atom >>> 6 === 0) { ${putCounted(Tag.Atom, "atom")} }
    else { ${giveUpUnless(`typeof ${value} === "string" || atom >= 0`)}${anyValue(value, depth)} } }\n`;
}

/** As `smallCode` and `smallWidth`. Any two fit a word. */
function smallNumbers(values: string[]): string {
  const tagOf = (value: string): string => `(((15 - ${value}) >>> 31) + ((255 - ${value}) >>> 31))`;
  const codes = values.map((value) => `(${tagOf(value)} | (${value} << 4))`);
  const widths = values.map((value) => `(8 + (${tagOf(value)} << 2))`);
  return (
    giveUpUnless(`${values.map(isWhole).join(" && ")} && (${values.join(" | ")}) >>> 12 === 0`) +
    put(codes.length === 1 ? codes[0] : `${codes[0]} | (${codes[1]} << ${widths[0]})`, widths.join(" + "))
  );
}

class WriterSource {
  constants = "";
  private variables = 0;

  /** `maySkip` is false inside a part that is itself skipped when it is shared. */
  constructor(private maySkip: boolean) {}

  /** Statements that write what a variable holds. */
  of(layout: Layout, value: string, depth: number): string {
    switch (layout.kind) {
      case "small":
        return smallNumbers([value]);
      case "nibbles":
        return (
          plainArray(value) +
          (layout.length === undefined ? this.nibbles(value) : this.fixedNibbles(value, layout.length))
        );
      case "items":
        return plainArray(value) + this.items(value, layout.item, depth);
      case "record":
        return this.record(value, layout, depth);
      case "any":
        return anyValue(value, depth);
      case "atom":
        return atom(value, depth);
      case "naturals":
      case "text":
        return this.packed(value, layout, depth);
    }
  }

  private variable(): string {
    return `v${this.variables++}`;
  }

  private fixedNibbles(list: string, length: number): string {
    const items = Array.from({ length }, () => this.variable());
    return (
      giveUpUnless(`${list}.length === ${length}`) +
      items.map((item, at) => `const ${item} = ${list}[${at}];\n${giveUpUnless(isWhole(item))}`).join("") +
      giveUpUnless(`(${[0, ...items].join(" | ")}) >>> 4 === 0`) +
      putTogether([counted(Tag.Nibbles, length), ...items.map((code) => ({ code, width: 4 }))])
    );
  }

  /** One of another width, or a text that is an atom, is left to the encoder. */
  private packed(value: string, { kind, length, width }: PackedLayout, depth: number): string {
    const codes = Array.from({ length }, () => this.variable());
    const union = `(${codes.join(" | ")})`;
    const isText = kind === "text";
    const code = (name: string, at: number): string =>
      isText
        ? `const ${name} = letterCodes[${value}.charCodeAt(${at})] ?? -1;\n`
        : `const ${name} = ${value}[${at}];\n${giveUpUnless(isWhole(name))}`;
    const isUsual = isText
      ? `(${union} | ${2 ** letterWidth(length, 0) - 1}) >>> ${width - 1} === 1 && vocabulary.atom(${value}) < 0`
      : `${union} >>> ${width - 1} === 1`;
    return `${giveUpUnless(`${isText ? `typeof ${value} === "string"` : isPlainArray(value)} && ${value}.length === ${length}`)}
      ${codes.map(code).join("")}
      if (${isUsual}) {
        ${putTogether([counted(isText ? Tag.Text : Tag.Naturals, length, width), ...codes.map((code) => ({ code, width }))])}
      } else { ${anyValue(value, depth)} }\n`;
  }

  private nibbles(list: string): string {
    const pack = (from: string, to: string): string => `for (let i = ${to} - 1; i >= ${from}; i--) {
      const item = ${list}[i]; ${giveUpUnless(`${isWhole("item")} && item >>> 4 === 0`)} packed = (packed << 4) | item; }`;
    return `{ const count = ${list}.length; let packed = 0;
      if (count <= 6) { ${pack("0", "count")} ${put(`${Tag.Nibbles} | (count << 4) | (packed << 8)`, "8 + (count << 2)")} }
      else {
        ${giveUpUnless(`count <= ${Nibbles.Most}`)} ${putCounted(Tag.Nibbles, "count")}
        for (let first = 0; first < count; first += 8) {
          const end = Math.min(first + 8, count);
          packed = 0; ${pack("first", "end")} ${put("packed", "(end - first) << 2")}
        }
      } }\n`;
  }

  private items(list: string, layout: Layout, depth: number): string {
    const [count, index, item] = [this.variable(), this.variable(), this.variable()];
    // A list that begins with anything else may be packed, and one with a hole is not its own identity.
    const isNested = `${index} > 0 ? ${item} !== undefined : typeof ${item} === "object" && ${item} !== null`;
    return `const ${count} = ${list}.length;
      if (${count} < 64) { ${putCounted(`${count} === 0 ? ${Tag.Nibbles} : ${Tag.Items}`, count)} }
      else { ${HAND_OVER} encoder.putCounted(${Tag.Items}, ${count}); ${TAKE_BACK} }
      for (let ${index} = 0; ${index} < ${count}; ${index}++) {
        const ${item} = ${list}[${index}];
        ${layout.kind === "any" ? giveUpUnless(isNested) : ""}
        ${this.part(layout, item, depth + 1)}
      }\n`;
  }

  private record(record: string, { shape, fields }: RecordLayout, depth: number): string {
    const [count, expected] = [this.variable(), this.variable()];
    const names = shape.names.map((name) => JSON.stringify(name));
    const values = fields.map(() => this.variable());
    this.constants += `const ${expected} = [${names}];\n`;
    let source = `${giveUpUnless(`${record}?.constructor === Object`)}
      let ${count} = 0;
      for (const name in ${record}) ${giveUpUnless(`name === ${expected}[${count}++]`)}
      ${giveUpUnless(`${count} === ${names.length}`)}
      ${values.map((value, at) => `const ${value} = ${record}[${names[at]}];\n`).join("")}
      ${putBits(shapeBits(shape.id))}`;
    for (let at = 0; at < fields.length; at++) {
      const isPair = fields[at].kind === "small" && fields[at + 1]?.kind === "small";
      source += isPair ? smallNumbers([values[at], values[++at]]) : this.part(fields[at], values[at], depth + 1);
    }
    return source;
  }

  private part(layout: Layout, value: string, depth: number): string {
    if (!this.maySkip || !isSlow(layout)) return this.of(layout, value, depth);
    this.maySkip = false;
    const source = this.of(layout, value, depth);
    this.maySkip = true;
    return `${HAND_OVER}if (parts.repeat(${value})) { ${TAKE_BACK} } else { ${source}${HAND_OVER}parts.keep(${value}); }\n`;
  }
}

/** Whether it is slower to write than to copy. The items of a list are judged one by one. */
function isSlow(layout: Layout): boolean {
  if (layout.kind === "record") return layout.fields.some(({ kind }) => kind === "any" || kind === "atom");
  return layout.kind === "text" || layout.kind === "naturals" || (layout.kind === "any" && layout.isLarge);
}
