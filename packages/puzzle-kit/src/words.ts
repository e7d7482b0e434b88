// Numbers and names as people read them. None of this uses Intl, which takes longer to load than a small search.

/** Such as 1,204. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1,204 states" or "1 state". */
export function countOf(count: number, name: string, plural = `${name}s`): string {
  return `${grouped(count)} ${count === 1 ? name : plural}`;
}

/** Without the noise of binary fractions: 0.3 for 0.1 + 0.2. */
export function figure(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** At most `length` characters, counting the ellipsis. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** `boatRule` and `boat_rule` both give `boat-rule`. */
export function kebabCase(name: string): string {
  return name
    .replace(/([a-z0-9])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();
}

/** What was thrown, in words. It need not be an error. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Those that there are, as one text. */
export function sentences(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join(" ") || undefined;
}

/** How a front end words what its user can do. */
export interface Wording {
  setting(parameter: string, value?: string): string;
  hasCommands: boolean;
}

let wording: Wording = {
  setting: (parameter, value) => `--${kebabCase(parameter)}${value === undefined ? "" : ` ${value}`}`,
  hasCommands: true,
};

/** For a front end that has no flags. It must be called before any puzzle is loaded. */
export function setWording(own: Wording): void {
  wording = own;
}

/** How a message names a parameter that would settle a doubt: `--goal last` on the command line. */
export function setting(parameter: string, value?: string): string {
  return wording.setting(parameter, value);
}

/** Advice that only a user of the commands can take, or else what to tell the others. */
export function commandAdvice(advice: string, otherwise: string): string {
  return wording.hasCommands ? advice : otherwise;
}
