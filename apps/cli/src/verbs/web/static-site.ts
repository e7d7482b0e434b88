import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FILES_ELEMENT, FILES_FOLDER, type SiteFiles } from "@statespace/catalog/site-files";
import { InputError } from "@statespace/puzzle-kit";
import { entriesOf, type ServedFile } from "./served-file.ts";

export const PAGE = "index.html";
const LISTING = new RegExp(`(?<=id="${FILES_ELEMENT}">).*?(?=</script>)`, "s");
const BUNDLE_NAME = /^[0-9a-f]{16}\.js(\.map)?$/;

/** The app's page, with these files in it. */
export function pageWith(app: string, files: SiteFiles): string {
  return readFileSync(join(app, PAGE), "utf8").replace(LISTING, () => JSON.stringify(files).replaceAll("<", "\\u003c"));
}

/** Replaces an earlier site in the folder, and leaves anything else that is there. */
export function writeSite(app: string, files: readonly ServedFile[], folder: string): void {
  try {
    refuseToOverwrite(app, folder);
    const bundles = join(folder, FILES_FOLDER);
    mkdirSync(bundles, { recursive: true });
    for (const name of readdirSync(bundles)) if (BUNDLE_NAME.test(name)) rmSync(join(bundles, name));
    cpSync(app, folder, { recursive: true });
    for (const [address, text] of files.flatMap(({ outputs }) => [...outputs]))
      writeFileSync(join(folder, address), text);
    writeFileSync(join(folder, PAGE), pageWith(app, { files: entriesOf(files) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`The site can't be written to ${folder} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function refuseToOverwrite(app: string, folder: string): void {
  const page = join(folder, PAGE);
  if (existsSync(page) && LISTING.test(readFileSync(page, "utf8"))) return;
  const inTheWay = readdirSync(app, { withFileTypes: true }).find(
    (item) => item.isFile() && existsSync(join(folder, item.name)),
  );
  if (inTheWay)
    throw new InputError(
      `${join(folder, inTheWay.name)} is not a Statespace site's, and would be replaced. Choose another folder.`,
    );
}
