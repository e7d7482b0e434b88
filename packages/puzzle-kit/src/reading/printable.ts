/** One line of plain text, with nothing that Markdown, a table or inline HTML would act on. */
export function markdownText(text: string): string {
  return printable(text)
    .replace(/\s*\n\s*/g, " ")
    .replace(/[\\`*_[\]|~$#]|(?<=www)\.|:(?=\/\/)/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

/** Text from a user with its control characters made visible, so that it can't drive a terminal. Newlines stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === "\t" ? " " : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
