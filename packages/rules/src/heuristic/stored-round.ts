// A round as the bytes that a cache keeps: the length of a header, the header in JSON, then each table's distances.
import type { Family, Sum, Table } from "./family.ts";
import type { Steps, Work } from "./work.ts";

export interface StoredRound {
  /** Nothing, if the round found no better tables than the one before it. */
  parts: { family: Family["name"]; sums: readonly Sum[] }[] | undefined;
  /** The mean number of moves from a sampled state. */
  branching: number;
  /** The work of an estimate by LM-cut, if that joins the tables. */
  landmarkWork?: number;
}

interface Header {
  branching: number;
  landmarkWork?: number;
  parts?: { family: Family["name"]; sums: number[][] }[];
  tables: { pattern: readonly number[]; width: number; length: number }[];
}

const LENGTH_BYTES = 4;

function even(bytes: number): number {
  return bytes + (bytes % 2);
}

export function tablesIn(parts: readonly { sums: readonly Sum[] }[]): Table[] {
  return [...new Set(parts.flatMap(({ sums }) => sums.flat()))];
}

export function* writeRound({ parts, branching, landmarkWork }: StoredRound, work: Work): Steps<Uint8Array> {
  const tables = tablesIn(parts ?? []);
  const numbers = new Map(tables.map((table, number) => [table, number]));
  const header: Header = {
    branching,
    landmarkWork,
    parts: parts?.map(({ family, sums }) => ({
      family,
      sums: sums.map((sum) => sum.map((table) => numbers.get(table) as number)),
    })),
    tables: tables.map(({ pattern, distances }) => ({
      pattern,
      width: distances.BYTES_PER_ELEMENT,
      length: distances.length,
    })),
  };
  const text = new TextEncoder().encode(JSON.stringify(header));
  let at = LENGTH_BYTES + even(text.length);
  const bytes = new Uint8Array(tables.reduce((sum, { distances }) => sum + even(distances.byteLength), at));
  new DataView(bytes.buffer).setUint32(0, text.length, true);
  bytes.set(text, LENGTH_BYTES);
  for (const { distances } of tables) {
    bytes.set(new Uint8Array(distances.buffer, distances.byteOffset, distances.byteLength), at);
    at += even(distances.byteLength);
    if (work.spend(distances.byteLength / 16)) yield;
  }
  return bytes;
}

/** The tables are views of the bytes, which other threads may share. */
export function readRound(given: Uint8Array): StoredRound {
  const bytes = given.byteOffset % 2 === 0 ? given : new Uint8Array(given);
  const { buffer, byteOffset } = bytes;
  const textLength = new DataView(buffer, byteOffset).getUint32(0, true);
  const text = new Uint8Array(bytes.subarray(LENGTH_BYTES, LENGTH_BYTES + textLength));
  const header: Header = JSON.parse(new TextDecoder().decode(text));
  let at = byteOffset + LENGTH_BYTES + even(textLength);
  const tables = header.tables.map(({ pattern, width, length }): Table => {
    const distances = width === 1 ? new Uint8Array(buffer, at, length) : new Uint16Array(buffer, at, length);
    at += even(distances.byteLength);
    return { pattern, distances };
  });
  return {
    branching: header.branching,
    landmarkWork: header.landmarkWork,
    parts: header.parts?.map(({ family, sums }) => ({
      family,
      sums: sums.map((sum) => sum.map((number) => tables[number])),
    })),
  };
}
