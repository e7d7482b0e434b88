// For the builds of the command line and the web app, which both copy other people's code into their bundles.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function noticeFor(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licence of each installed package that one of these files belongs to, as Markdown. */
export function licenseNotices(bundledFiles: Iterable<string>): string {
  const folders = [...bundledFiles].flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll("\\", "/"))?.[1] ?? []);
  const notices = [...new Set(folders)].map(noticeFor).sort();
  return `${["# Licences of the bundled libraries", ...notices].join("\n\n")}\n`;
}
