// What `statespace web FILE...` tells the web app of a user's files. The command writes it, and the page reads it.
import type { Tuning } from "@statespace/search/internal";

/** The id of the page's script element that holds a `SiteFiles` as JSON. */
export const FILES_ELEMENT = "site-files";
/** The site's folder for bundles. */
export const FILES_FOLDER = "own";
/** Where a page that is being served finds the latest `SiteFiles`. */
export const LATEST_FILES = `${FILES_FOLDER}/files.json`;
/** The global from which a bundle takes the libraries, by name. */
export const LIBRARIES_GLOBAL = "statespaceLibraries";
/** Stands in a link for what is in the editor, so no file's puzzle can have it as an id. */
export const EDITOR_ID = "own";

/** An ES module with all that a file imports, but for Statespace and zod. Its source map is at `url` + `.map`. */
export interface Bundle {
  /** Relative to the page. */
  url: string;
  libraries: string[];
}

/** What a page needs to know of an algorithm without running its code. */
export interface AlgorithmTraits {
  usesHeuristic: boolean;
  options: readonly Tuning[];
}

export interface SiteFile {
  /** Its own id, made distinct from those of the other files. */
  id: string;
  /** Changes with each edit. */
  edition: string;
  /** Without it, the file is a puzzle. */
  algorithm?: AlgorithmTraits;
  /** It has either a bundle or a fault, which begins with the file and the line. */
  bundle?: Bundle;
  fault?: string;
}

export interface SiteFiles {
  files: SiteFile[];
  /** The files are being watched, so the page should ask for `LATEST_FILES`. */
  isLive?: boolean;
}
