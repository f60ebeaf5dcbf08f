import { equal } from "node:assert/strict";
import type { Project } from "./project.js";

const GERMAN = '"Die Wärmepumpe ist leise. Wärmepumpen sind nicht teuer."';

const TYPED = `import { extract, InputError, type Keyphrase, LimitError, rankedGraph, WordClass } from "phraserank";
const phrases: Keyphrase[] = extract(${GERMAN}, { top: 1 });
const noun: WordClass = WordClass.Noun;
const error: InputError = new LimitError(String(rankedGraph("wind turbines").order + noun));
// @ts-expect-error The types are real.
const wrong: string = phrases[0].count;
console.log(phrases[0].count, error instanceof InputError);
`;

const JEST_TEST = `const { extract, OptionError, summarize } = require("phraserank");
test("phraserank", () => {
  expect(extract(${GERMAN})[0].count).toBe(2);
  expect(extract("A wind turbine is simple. Wind turbines are common.", { tagger: "context" })[0].count).toBe(2);
  expect(summarize(${GERMAN}, { sentences: 1 })).toHaveLength(1);
  expect(() => extract("", { top: -1 })).toThrow(OptionError);
});
`;

export function checkCommonJs({ run, write }: Project): void {
  write({ "typed.ts": TYPED, "main.test.js": JEST_TEST });
  for (const [module, resolution] of [
    ["node16", "node16"],
    ["commonjs", "node"],
  ]) {
    run(`tsc typed.ts --strict --target es2020 --types node --module ${module} --moduleResolution ${resolution}`);
    // Jest and some hosts cannot require an ES module, though Node can.
    equal(run("node --no-experimental-require-module typed.js"), "2 true");
    console.log(`a CommonJS TypeScript project works with ${resolution} resolution`);
  }
  for (const environment of ["node", "jsdom"]) {
    run(`jest --silent --env ${environment} main.test.js 2>&1`);
    console.log(`Jest works in its ${environment} environment`);
  }
}
