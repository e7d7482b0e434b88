// Code that reads the states of one layout, as `Decoder.read` does. Its literals are made without a call, at their size.
import { generate } from "../generate.ts";
import { type Decoder, HOLE } from "./decoder.ts";
import { type Bits, counted, shapeBits, Tag } from "./format.ts";
import type { Layout, PackedLayout, RecordLayout } from "./layout.ts";
import { keyInLiteral } from "./shapes.ts";

/** Reads on from the decoder's place. It gives up with `undefined`, perhaps halfway, at a state of another layout. */
export type QuickReader = () => unknown;

export function compileReader(layout: Layout, decoder: Decoder): QuickReader | undefined {
  return generate<(given: Decoder, hole: symbol) => QuickReader>(`(decoder, hole) => () => {
    const { words, vocabulary: { atoms, letters } } = decoder;
    let place = decoder.next, word = 0, width = 0, state;
    ${new ReaderSource().of(layout, "state")}
    return state;
  }`)?.(decoder, HOLE);
}

const giveUpUnless = (condition: string): string => `if (!(${condition})) return undefined;\n`;
const skip = (width: string | number): string => `place = (place + (${width})) | 0;\n`;

/** As `BitReader.peek`. */
const PEEK = "word = (words[place >> 5] >>> place) | ((words[(place >> 5) + 1] << 1) << ~place);\n";

function isNext({ code, width }: Bits): string {
  return `(word & ${2 ** width - 1}) === ${code}`;
}

function expect(bits: Bits): string {
  return PEEK + giveUpUnless(isNext(bits)) + skip(bits.width);
}

function anyValue(value: string): string {
  return `decoder.next = place; ${value} = decoder.read(); place = decoder.next;\n`;
}

/** After a peek: whether the count after the tag is below 64. */
const IS_SHORT_COUNT = "(word & 0x880) !== 0x880";

/** After a peek, reads a tag and such a count. */
function takeCounted(count: string): string {
  return `const ${count} = ((word >> 4) & 7) | (word & 0x80 ? (word >> 5) & 56 : 0); ${skip("word & 0x80 ? 12 : 8")}`;
}

class ReaderSource {
  private variables = 0;

  /** Statements that read a value into a variable. */
  of(layout: Layout, value: string): string {
    switch (layout.kind) {
      case "small":
        return `${PEEK}${giveUpUnless(`(word & 15) <= ${Tag.Dozen}`)}
          width = ((word & 15) + 1) << 2; ${value} = (word >> 4) & ~(-1 << width); ${skip("width + 4")}`;
      case "nibbles":
        return layout.length === undefined ? this.nibbles(value) : this.fixedNibbles(value, layout.length);
      case "items":
        return this.items(value, layout.item);
      case "record":
        return this.record(value, layout);
      case "any":
        return anyValue(value);
      case "atom":
        return `${PEEK}if ((word & 15) === ${Tag.Atom} && ${IS_SHORT_COUNT}) { ${takeCounted("atom")}${value} = atoms[atom]; }
          else { ${anyValue(value)} }\n`;
      case "naturals":
      case "text":
        return this.packed(value, layout);
    }
  }

  private variable(): string {
    return `v${this.variables++}`;
  }

  /** Statements that read some codes, and an expression for each. */
  private codes(count: number, width: number): { source: string; codes: string[] } {
    const perWord = Math.floor(32 / width);
    const codes: string[] = [];
    let source = "";
    for (let left = count; left > 0; left -= perWord) {
      const [word, taken] = [this.variable(), Math.min(left, perWord)];
      source += `${PEEK}const ${word} = word; ${skip(taken * width)}`;
      for (let at = 0; at < taken; at++) codes.push(`(${word} >> ${at * width}) & ${2 ** width - 1}`);
    }
    return { source, codes };
  }

  private fixedNibbles(list: string, length: number): string {
    const { source, codes } = this.codes(length, 4);
    return `${expect(counted(Tag.Nibbles, length))}${source}${list} = [${codes}];\n`;
  }

  private packed(value: string, { kind, length, width }: PackedLayout): string {
    const head = counted(kind === "text" ? Tag.Text : Tag.Naturals, length, width);
    const { source, codes } = this.codes(length, width);
    const made = kind === "text" ? `String.fromCharCode(${codes.map((code) => `letters[${code}]`)})` : `[${codes}]`;
    return `${PEEK}if (${isNext(head)}) { ${skip(head.width)}${source}${value} = ${made}; } else { ${anyValue(value)} }\n`;
  }

  private nibbles(list: string): string {
    const literal = (count: number): string =>
      `[${Array.from({ length: count }, (_, at) => `(word >> ${8 + 4 * at}) & 15`)}]`;
    const short = [0, 1, 2, 3, 4, 5, 6].map((count) => `case ${count}: ${list} = ${literal(count)}; break;\n`);
    return `{ ${PEEK}${giveUpUnless(`(word & 15) === ${Tag.Nibbles}`)}${takeCounted("count")}
      switch (count) {
        ${short.join("")}
        default:
          ${list} = [];
          for (let i = 0; i < count; i++, word >>= 4) {
            if ((i & 7) === 0) { const start = place; ${skip("i << 2")}${PEEK}place = start; }
            ${list}.push(word & 15);
          }
      }
      ${skip("count << 2")} }\n`;
  }

  private items(list: string, layout: Layout): string {
    const [left, item] = [this.variable(), this.variable()];
    return `${PEEK}${list} = [];
      if ((word & 0xff) === ${Tag.Nibbles}) ${skip(8)}
      else {
        ${giveUpUnless(`(word & 15) === ${Tag.Items}`)}
        decoder.next = (place + 4) | 0;
        let ${left} = decoder.takeCount(), ${item};
        for (place = decoder.next; ${left} > 0; ${left}--) {
          ${this.of(layout, item)}${giveUpUnless(`${item} !== hole`)}${list}.push(${item});
        }
      }\n`;
  }

  private record(record: string, { shape, fields }: RecordLayout): string {
    const values = fields.map(() => this.variable());
    return `${expect(shapeBits(shape.id))}
      ${fields.map((field, at) => `let ${values[at]};\n${this.of(field, values[at])}`).join("")}
      ${record} = { ${shape.names.map((name, at) => `${keyInLiteral(name)}: ${values[at]}`)} };\n`;
  }
}
