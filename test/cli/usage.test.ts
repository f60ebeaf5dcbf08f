import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLI, folderWith, phraserank } from "./run.js";

const TEXT = "Wind turbines feed the power grid. The power grid needs wind turbines.";

test.each([
  ["", "give a command"],
  ["extrakt a", 'unknown command "extrakt"'],
  ["extract --top abc", '--top must be a number, not "abc"'],
  ["extract --top 0x10", "--top must be a number"],
  ["extract --top 0", "--top must be a whole number of at least 1, not 0"],
  ["extract --top 3 --top 4", "--top was given 2 times"],
  ["extract --top", "--top needs a value"],
  ["extract --top=", "--top needs a value"],
  ["extract --top --keep", "--top needs a value"],
  ["extract --keep=no", "--keep takes no value"],
  ["extract --no-top", "no flag --no-top"],
  ["extract --format.x 1", "no flag --format.x"],
  ["extract --constructor", "no flag --constructor"],
  ["extract -n 3", "no flag -n"],
  ["extract --minWords 2", "did you mean --min-words?"],
  ["extract --min-words 4 --max-words 2", "--min-words must be at most 2"],
  ["extract --format xml", "--format must be one of table, json, jsonl, csv"],
  ["extract --input xls", "--input must be one of text"],
  ["extract --language xx", /--language must be one of .*\bde\b/],
  ["extract --workers 0", "--workers must be"],
  ["extract --stop-words @lost.txt", "--stop-words lost.txt: no such file"],
  ["extract --out lost/a.csv", "--out lost/a.csv: its folder does not exist"],
  ["extract --out .", "--out . is a folder"],
  ["graph a b", 'unexpected "b"'],
  ["graph - -- b", 'unexpected "b"'],
  ["-- extract", "give a command"],
  ["complete a", "--from is required"],
  ["evaluate", "evaluate needs GOLD"],
  ["evaluate --exakt gold.jsonl", "evaluate has no flag --exakt"],
  ["evaluate tags --index a --macro", "tags has no flag --macro"],
  ["evaluate a --baseline tfidf,rake", /--baseline must be one of .*pagerank.*tfidf.*, not "rake"/],
  ["evaluate a --at 5,x", '--at must be a whole number of at least 1, not "x"'],
  ["evaluate a --predictions b --min-words 2", "--min-words cannot be used with --predictions"],
])("phraserank %s is wrong usage", (line, message) => {
  const { status, stdout, stderr } = phraserank(line.split(" ").filter(Boolean), { input: TEXT });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
});

test("operands stay as they were typed, wherever they stand", () => {
  const names = ["007", "true", "-", "1e3", "help", "--top"];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, TEXT])));
  const line = "extract --stop-words a 007 --keep true - --format jsonl 1e3 help -- --top".split(" ");
  expect(phraserank(line, { cwd, input: TEXT }).records.map(({ id }) => id)).toEqual(names);
});

test.each(["help", "completion", "extract"])("a last operand %s is an operand", (name) => {
  const { records } = phraserank(["extract", "--format", "jsonl", name], { cwd: folderWith({ [name]: TEXT }) });
  expect(records).toMatchObject([{ id: name }]);
});

describe("completion", () => {
  /** What bash offers at the end of the line, with the printed script loaded. */
  function offered(line) {
    const script = `
      phraserank() { "${process.execPath}" "${CLI}" "$@"; }
      eval "$(phraserank completion)"
      COMP_WORDS=(phraserank "$@") COMP_CWORD=$#
      _phraserank_yargs_completions
      echo "\${COMPREPLY[@]}"`;
    const env = { ...process.env, SHELL: "/bin/bash" };
    return execFileSync("bash", ["-c", script, "bash", ...line.split(" ")], { env, encoding: "utf8" }).trim();
  }

  test.each([
    ["ext", "extract"],
    ["evaluate ra", "ratings"],
    ["extract a.txt --min", "--min-words"],
    ["extract --format js", "json jsonl"],
    ["evaluate tags --ne", "--neighbours"],
    ["evaluate tags --mac", ""],
    // With nothing offered, the shell offers files.
    ["extract ", ""],
    ["extract --out ", ""],
  ])('of "%s" is "%s"', (line, words) => {
    expect(offered(line)).toBe(words);
  });
});

test("--version is the package's", () => {
  expect(phraserank(["--version"]).stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});

describe("--help", () => {
  const commandsIn = (path: string[]) =>
    Array.from(
      phraserank([...path, "--help"]).stdout.matchAll(/^ {2}phraserank ([a-z ]+?) {2}/gm),
      (found) => found[1],
    );
  const commands = [...commandsIn([]), ...commandsIn(["evaluate"])].filter((name) => name !== "completion");

  test("lists the commands", () => {
    expect(commands).toEqual(expect.arrayContaining(["extract", "graph", "evaluate"]));
  });

  test("is also a word, and wins over a wrong line", () => {
    const { stdout } = phraserank(["complete", "--help"]);
    expect(stdout).toContain("phraserank complete PREFIX [options]");
    expect(phraserank(["help", "complete"])).toMatchObject({ status: 0, stdout });
    expect(phraserank(["complete", "--top", "abc", "--nope", "-h"])).toMatchObject({ status: 0, stdout });
  });

  test.each(commands)("of %s has examples, and they use only its own flags", (command) => {
    const { status, stdout } = phraserank([...command.split(" "), "-h"]);
    const [reference, examples] = stdout.split("Examples:");
    expect(status).toBe(0);
    const own = examples.split(/[\n|]/).filter((line) => line.includes(`phraserank ${command} `));
    expect(own).not.toEqual([]);
    for (const flag of own.join(" ").match(/--[a-z-]+/g) ?? [])
      expect(reference).toMatch(new RegExp(`^ +${flag} `, "m"));
  });
});
