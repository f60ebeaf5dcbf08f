import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readText } from "../documents/index.js";
import { InputError } from "../support/errors.js";
import type { GoldDocument } from "./compare.js";
import { type ProblemListener, reportAt } from "./phrase-lists.js";

/** A gold document whose language may still have to be found. */
export type GoldEntry = Omit<GoldDocument, "language"> & { language?: string };

/** A way to publish a set as a folder: each document is a text file and a file of phrases with the same base name. */
interface FolderLayout {
  texts: [folder: string, extension: string];
  phrases: [folder: string, extension: string];
  parse(text: string, phrases: string): Pick<GoldDocument, "title" | "text" | "keyphrases">;
}

const LAYOUTS: FolderLayout[] = [
  {
    texts: ["docsutf8", ".txt"],
    phrases: ["keys", ".key"],
    parse: (text, phrases) => ({ text, keyphrases: phrases.split(/[\r\n]/) }),
  },
  {
    texts: [".", ".abstr"],
    phrases: [".", ".uncontr"],
    parse(text, phrases) {
      // A line that starts with a tab continues the one before; the first whole line is the title.
      const [title, ...rest] = text
        .trim()
        .replace(/(\r\n?|\n)\t/g, " ")
        .split(/\r\n?|\n/);
      return { title, text: rest.join("\n"), keyphrases: phrases.split(";") };
    },
  },
];

export async function layoutOf(folder: string): Promise<FolderLayout | undefined> {
  for (const layout of LAYOUTS) if ((await idsIn(folder, layout.texts)).length > 0) return layout;
  return undefined;
}

export async function readGoldFolder(
  folder: string,
  layout: FolderLayout,
  onProblem: ProblemListener | undefined,
): Promise<GoldEntry[]> {
  const ids = new Set([...(await idsIn(folder, layout.texts)), ...(await idsIn(folder, layout.phrases))]);
  const entries: GoldEntry[] = [];
  for (const id of ids) {
    const [place, phrasesPath] = [layout.texts, layout.phrases].map(([inner, ending]) =>
      join(folder, inner, id + ending),
    );
    try {
      const { keyphrases, ...content } = layout.parse(await readText(place), await readText(phrasesPath));
      const tidy = keyphrases.map((phrase) => phrase.replace(/\s+/g, " ").trim()).filter(Boolean);
      entries.push({ id, place, ...content, keyphrases: tidy });
    } catch (error) {
      reportAt(`document ${id}`, error, onProblem);
    }
  }
  return entries;
}

async function idsIn(folder: string, [inner, extension]: FolderLayout["texts"]): Promise<string[]> {
  const names = await readdir(join(folder, inner)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return [];
    throw new InputError(`${join(folder, inner)}: cannot be listed (${error.code})`, { cause: error });
  });
  return names
    .filter((name) => name.endsWith(extension) && !name.startsWith("."))
    .map((name) => name.slice(0, -extension.length))
    .sort();
}
