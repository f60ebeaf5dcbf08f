// How many top-five lists of real bug reports hold a form's wording, markup or a hash.
import { join } from "node:path";
import { extract } from "phraserank";
import { readDocuments } from "phraserank/documents";
import { dataFolder } from "./support/arguments.js";
import { printTable } from "./support/table.js";

const path = join(dataFolder(""), "files/issues.csv.gz");

/** Model-labelled, from reading the five projects' forms. The reader uses no such list. */
const NOISE: Record<string, RegExp> = {
  "form wording": new RegExp(
    "steps? to reproduce|\\b(expected|current|actual) behaviou?r|system info|detailed description|issue (type|submission)|" +
      "os (platform|version)|(react|vs code|tensorflow|python|bazel|compiler|cudnn|extension) version|custom code|" +
      "standalone code|mobile device|gpu model|relevant log|log output|existing issues|^(no )?response$|checklist|" +
      "reproducer code|related data files|troubleshooting|click to expand|a/b experiments|additional context|" +
      "operating system / platform|machine specs|feature request|github policy|^(gpu status|process argv|screen reader)$",
    "i",
  ),
  markup: /[<>`*|]|&\w+;|\]\(|^(img|src|href|alt|png|nbsp|amp|br)$|img (width|src)|githubusercontent|grey_question/i,
  hash: /\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}\b|\b0x[\da-f]{6,}/i,
};

const hits = new Map([...Object.keys(NOISE), "any"].map((kind) => [kind, [] as string[]]));
let lists = 0;
for await (const { title, text } of readDocuments([path])) {
  lists++;
  // A title that speaks of a "feature request" or a "screen reader" is no form.
  const phrases = extract({ title, text }, { top: 5 })
    .map(({ phrase }) => phrase)
    .filter((phrase) => !title?.toLowerCase().includes(phrase.toLowerCase()) || NOISE.hash.test(phrase));
  const found = Object.entries(NOISE).map(([kind, noise]) => [kind, phrases.find((phrase) => noise.test(phrase))]);
  found.push(["any", found.find(([, phrase]) => phrase)?.[1]]);
  for (const [kind, phrase] of found) if (phrase) hits.get(kind as string)?.push(phrase);
}
printTable(
  `Top-five lists with noise, of ${lists}`,
  ["kind", "%", "examples"],
  [...hits].map(([kind, found]) => [
    kind,
    ((100 * found.length) / lists).toFixed(1),
    [...new Set(found)].slice(0, 6).join("; "),
  ]),
);
