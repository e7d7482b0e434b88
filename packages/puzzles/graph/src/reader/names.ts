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

/** A heading in lower-case words: "FromNode_1" gives "from node 1". */
export function wordsOf(heading: string): string {
  return (heading.match(/\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).join(" ").toLowerCase();
}

/** Whether these count up from 0 or 1, as the names that programs give to rows and columns do. */
export function areSerial(names: readonly string[]): boolean {
  const first = names[0] === "0" ? 0 : 1;
  return names.every((name, index) => name === `${first + index}`);
}
