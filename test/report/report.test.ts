import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DirectedGraph } from "graphology";
import { describe, expect, it } from "vitest";
import { reportPage as builtReportPage } from "../../dist/report/index.js";
import { extract } from "../../src/phrases/extract.js";
import { reportPage } from "../../src/report/index.js";
import { shownGraph } from "../../src/report/shown-graph.js";
import { folderWith, jsonLines, phraserank } from "../cli/run.js";
import { describeInBrowser } from "../support/browser.js";
import { HOSTILE, labelsOverlap } from "./support.js";

const text = readFileSync(new URL("../../examples/wind-power.txt", import.meta.url), "utf8");
const documentsOf = (page) => JSON.parse(page.match(/id="data">(.*?)<\/script>/s)[1]).documents;

describe("reportPage", () => {
  it("is the same for any number of workers", async () => {
    const documents = text.split("\n\n").map((part, id) => ({ id, text: part }));
    const alone = await builtReportPage(documents, { workers: 1 });
    expect(await builtReportPage(documents, { workers: 2, smallJobSize: 0, chunkSize: 1 })).toBe(alone);
  });

  it("gives a rated document a digest that outlasts its name and line ends", async () => {
    const documents = ["hello\nworld", "hello\r\nworld\r\n", "hello there"].map((own, id) => ({ id, text: own }));
    const [first, copy, other] = documentsOf(await reportPage(documents, { rate: true })).map(({ digest }) => digest);
    // The start of the SHA-256 of "hello world". Saved ratings depend on it.
    expect([first, copy]).toEqual(["b94d27b9934d3e08", "b94d27b9934d3e08"]);
    expect(other).not.toBe(first);
  });

  it.each([
    ["", /at most 50,000 documents/],
    ["a".repeat(1 << 20), /at most 50 MB of text/],
  ])("refuses an endless input (%#)", async (own, message) => {
    function* endless() {
      for (let id = 0; ; id++) yield { id, text: own };
    }
    await expect(reportPage(endless())).rejects.toThrow(message);
  });

  it("refuses more highlights than a browser can hold", async () => {
    const documents = [{ id: 1, text: "Wind. ".repeat(1_000_001) }];
    await expect(reportPage(documents)).rejects.toThrow(/at most a million occurrences/);
  });

  it("names a wrong option", async () => {
    await expect(reportPage([{ id: 1, text }], { rated: true })).rejects.toThrow(/unknown option "rated".* rate/);
  });
});

it("thins a dense graph, but keeps a key phrase's words and the edge between them", () => {
  const graph = new DirectedGraph();
  for (let at = 0; at < 100; at++)
    graph.addNode(`n${at}`, { label: `w${at}`, stem: `s${at}`, count: 1, rank: 100 - at });
  for (let from = 0; from < 100; from++) {
    for (let to = 0; to < from; to++) graph.addEdge(`n${from}`, `n${to}`, { weight: 200 - from - to });
  }
  const { graph: shown, phraseWords } = shownGraph(graph, [["s99", "of", "s98"]]);
  expect([shown.words.length, shown.order, phraseWords]).toEqual([42, 100, [[41, 40]]]);
  expect(shown.edges).toContainEqual([41, 40, 3]);
  expect(new Set(shown.edges.flatMap((edge) => edge.slice(0, 2))).size).toBe(42);
  expect(shown.edges.length).toBeLessThan(100);
});

describe("report", () => {
  it("reports a bad line, shows the rest and keeps other fields out of the page", () => {
    const cwd = folderWith({ "in.jsonl": `${jsonLines([{ id: "a", text, email: "private-field" }])}{oops\n` });
    const { status, stdout, stderr } = phraserank(["report", "in.jsonl", "--top", "3", "--out", "out.html"], { cwd });
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("in.jsonl:2")]);
    const page = readFileSync(join(cwd, "out.html"), "utf8");
    expect(documentsOf(page).map(({ id, phrases }) => [id, phrases.length])).toEqual([["a", 3]]);
    expect(page).not.toContain("private-field");
  });

  it("leaves an earlier page alone when nothing could be read", () => {
    const cwd = folderWith({ "out.html": "earlier" });
    expect(phraserank(["report", "gone.txt", "--out", "out.html"], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, "out.html"), "utf8")).toBe("earlier");
  });

  it.each([[[]], [["--out", "in.html"]], [["--out", "out.html", "--top", "0"]]])("refuses the flags %j", (flags) => {
    const cwd = folderWith({ "in.html": "<p>Wind power</p>" });
    expect(phraserank(["report", "in.html", ...flags], { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, "in.html"), "utf8")).toBe("<p>Wind power</p>");
    expect(existsSync(join(cwd, "out.html"))).toBe(false);
  });
});

describeInBrowser("report, from the command to the screen", (open) => {
  const report = (input, ...flags) =>
    phraserank(["report", "--input", "jsonl", "--out", "-", ...flags], { input: jsonLines([input]) }).stdout;

  it("lights every occurrence that extract finds, and each phrase's words", async () => {
    // The command decodes a record's entities, and `extract` does not.
    const input = { title: `Wind turbines ${HOSTILE.replace("&amp;", "&")}`, text };
    const page = await open(report(input));
    const keyphrases = extract(input);
    const bare = (words) => words.join("").replace(/\s/g, "");
    expect(await page.locator(".name").allTextContents()).toEqual(keyphrases.map(({ phrase }) => phrase));
    for (const [at, { occurrences }] of keyphrases.entries()) {
      await page.locator(".row").nth(at).click();
      const expected = occurrences.map(({ field = "text", start, end }) => input[field].slice(start, end));
      expect(bare(await page.locator("mark.lit").allTextContents())).toBe(bare(expected));
      expect(await page.locator(".word.lit").count()).toBeGreaterThan(0);
    }
    expect(await labelsOverlap(page, ".label")).toBe(false);
  });

  async function found(documents, queries, ...flags) {
    const input = jsonLines(documents.map((own, at) => ({ id: "abcdefg"[at], text: own })));
    const page = await open(phraserank(["report", "--input", "jsonl", "--out", "-", ...flags], { input }).stdout);
    const lists = [];
    for (const query of queries) {
      await page.getByLabel("Filter by phrase").fill(query);
      lists.push((await page.locator(".rows a").allTextContents()).join(""));
    }
    return lists;
  }

  it("filters by any form of a word, also one that the page lacks", async () => {
    const english = ["The tomatoes.", "A tomato sauce. The tomato sauce.", "The leaves.", "A leaf.", "The databases."];
    expect(
      await found(english, ["tomatoes", "tomatoes sau", '"tomato"', "leaves", "sauces", '"database"', "saucepan"]),
    ).toEqual(["ab", "b", "a", "cd", "b", "e", ""]);
    const russian = ["Это Россия.", "Мы в России.", "Он за Россию.", "Мы в Москве."];
    expect(await found(russian, ["россия", '"россию"', "москва"], "--language", "ru")).toEqual(["abc", "abc", "d"]);
  });

  it("filters by the forms that were merged into a phrase", async () => {
    const synonyms = join(folderWith({ "s.json": '{"ML": "machine learning"}' }), "s.json");
    const documents = ["Machine learning is here. We like machine learning, or ML.", "A kettle."];
    expect(await found(documents, ['"ml"', '"machine learning"'], "--synonyms", synonyms)).toEqual(["a", "a"]);
  });

  it("carries only as much of a path as tells its file from the others", async () => {
    const files = {
      "private/a/index.txt": text,
      "private/b/index.txt": text,
      "private/rows.jsonl": jsonLines([{ text }, { id: "/own/id.html", text }]),
    };
    const cwd = folderWith(files);
    const { stdout } = phraserank(["report", ...Object.keys(files).map((name) => join(cwd, name)), "--out", "-"]);
    expect([stdout.includes(cwd), stdout.includes("private/")]).toEqual([false, false]);
    const page = await open(stdout);
    expect(await page.locator(".rows a").allTextContents()).toEqual([
      "a/index.txt",
      "b/index.txt",
      "rows.jsonl:1",
      "/own/id.html",
    ]);
  });

  it("saves ratings that evaluate reads", async () => {
    const cwd = folderWith();
    for (const [rater, keys] of [
      ["a", "551"],
      ["b", "541"],
    ]) {
      const page = await open(report({ text }, "--rate", "--top", "3"));
      await page.keyboard.type(keys);
      await page.getByLabel("Your name").fill(rater);
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save ratings").click()]);
      await download.saveAs(join(cwd, download.suggestedFilename()));
    }
    const [summary] = phraserank(["evaluate", "ratings", ".", "--format", "jsonl"], { cwd }).records;
    expect(summary).toMatchObject({ raters: 2, sharedPhrases: 3, sameStep: 2 / 3 });
    expect(summary.steps.map(({ count }) => count)).toEqual([3, 1, 0, 0, 2]);
  });
});
