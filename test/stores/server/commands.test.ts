import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, jsonLines, phraserank } from "../../cli/run.js";
import { indexWith, newIndexUrl, rest, SERVER } from "../real-server.js";

const POSTS = [
  { id: 1, title: "Rusty cast iron", text: "My cast iron skillet has rust after a soak.", tags: ["cast-iron"] },
  {
    id: 2,
    title: "Seasoning a skillet",
    text: "Which oil seasons a cast iron skillet best?",
    tags: ["cast-iron", "oil"],
  },
  { id: 3, title: "Sourdough starter", text: "The sourdough starter smells of vinegar.", tags: ["bread"] },
  { id: "four", title: "Flat loaf", text: "My sourdough loaf spreads in the oven.", tags: ["bread", "oven"] },
  {
    id: 5,
    title: "Olive oil",
    text: "Does olive oil smoke in a hot oven? I use olive oil for everything.",
    tags: ["oil"],
  },
];
const NEW_POST = { id: "new", title: "Skillet care", text: "How do I keep rust off a cast iron skillet?" };

const run = (args, records = undefined) =>
  phraserank([...args, "--format", "jsonl", ...(records ? ["--input", "jsonl"] : [])], {
    input: records && jsonLines(records),
  });
// A server measures the lengths of its two fields apart.
const roughly = (records) =>
  JSON.parse(JSON.stringify(records), (key, value) => (key === "score" ? expect.closeTo(value, 1) : value));

test.each(["index", "search", "similar", "tag", "extract"])(
  "%s never prints a password given in the URL",
  (command) => {
    const { status, stdout, stderr } = phraserank([command, "-", "--index", "https://ann:hunter2@127.0.0.1/posts"]);
    expect(status).toBe(2);
    expect(stdout + stderr).not.toContain("hunter2");
  },
);

describe.skipIf(!SERVER)("the commands on a real server", () => {
  test("give the records of the embedded index", () => {
    const [embedded, server] = [join(folderWith(), "posts.idx"), newIndexUrl()].map((place) =>
      [
        run(["index", "--index", place, "--dimensions", "0"], POSTS),
        run(["search", 'title:(iron OR "sourdough* -oven', "--index", place]),
        run(["search", "zeppelin", "--index", place]),
        run(["similar", "--index", place], [NEW_POST, POSTS[2]]),
        run(["tag", "--index", place], [NEW_POST, POSTS[2]]),
        run(["index", "--index", place, "--remove", "four"]),
      ].map(({ status, records }) => ({ status, records })),
    );
    expect(server).toEqual(roughly(embedded));
    expect(server.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(server[1].records[0].hits).toHaveLength(5);
    expect(server[4].records[0].tags[0].tag).toBe("cast-iron");
  });

  test("refuse what a server cannot give", () => {
    const url = newIndexUrl();
    expect(run(["search", "oil", "--index", url])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no index at/),
    });
    run(["index", "--index", url], POSTS);
    for (const args of [
      ["search", "oil", "--mode", "lsa"],
      ["index", "--refit"],
    ]) {
      expect(run([...args, "--index", url])).toMatchObject({ status: 2, stderr: expect.stringMatching(/index file/) });
    }
  });

  test("name a refused document, store the rest and exit with 1", () => {
    const huge = { id: "huge", text: "Salt.", tags: ["x".repeat(40_000)] };
    expect(run(["index", "--index", newIndexUrl()], [huge, ...POSTS])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/document "huge" was refused/),
      records: [{ written: 5, documents: 5 }],
    });
  });

  test("suggestions load into a completion field and answer prefixes", async () => {
    const url = newIndexUrl();
    await rest("PUT", url, { mappings: { properties: { suggest: { type: "completion", analyzer: "standard" } } } });
    const { stdout } = phraserank(["suggest", "--input", "jsonl", "--export", "opensearch"], {
      input: jsonLines(POSTS),
    });
    await rest("POST", `${url}/_bulk?refresh=true`, stdout);
    const suggestions = run(["suggest"], POSTS).records;
    const words = suggestions.find(({ phrase }) => phrase.includes(" ")).phrase.split(" ");
    for (const prefix of words.map((word) => word.slice(0, 3).toUpperCase())) {
      const { suggest } = await rest("POST", `${url}/_search`, {
        suggest: { phrases: { prefix, completion: { field: "suggest", size: 100 } } },
      });
      const expected = suggestions.filter(({ phrase }) => new RegExp(`\\b${prefix}`, "i").test(phrase));
      const answers = suggest.phrases[0].options.map(({ _source, _score }) => [_source.phrase, _score]);
      expect(new Map(answers)).toEqual(new Map(expected.map(({ phrase, weight }) => [phrase, weight])));
      expect(answers.length).toBeGreaterThan(0);
    }
  });

  test("tag from an index that another program built, and do not write to it", async () => {
    const sources = POSTS.map(({ id, title, text, tags }) => [id, { subject: title, body: text, labels: tags }]);
    const url = await indexWith({}, Object.fromEntries(sources));
    const fields = ["--index-title-field", "subject", "--index-text-field", "body", "--index-tags-field", "labels"];
    expect(run(["tag", "--index", url, ...fields], [NEW_POST]).records[0].tags[0].tag).toBe("cast-iron");
    expect(run(["index", "--index", url], [NEW_POST])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/never changes/),
    });
    expect((await rest("GET", `${url}/_count`)).count).toBe(5);
  });
});
