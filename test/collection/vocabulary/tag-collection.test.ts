import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { readVocabulary, tagCollection } from "../../../src/collection/index.js";
import { folderWith, phraserank } from "../../cli/run.js";

const posts = readFileSync("examples/posts.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const names = ({ tags }) => tags.map(({ tag }) => tag);

describe("with a list", () => {
  const vocabulary = {
    "Machine Learning": ["ML"],
    "sha-256": [],
    cornstarch: [],
    "ice cream": [],
    cream: [],
    IT: [],
    REST: [],
    Go: [],
    "C++": [],
    C: [],
    "modes-of-operation": [],
    baking: [],
    constructor: [],
    Wärmepumpe: [],
    风力发电: [],
  };

  it.each([
    ["We tried ML on the logs.", ["Machine Learning"]],
    ["A machine-learning model helps.", ["Machine Learning"]],
    ["Is SHA256 still safe?", ["sha-256"]],
    ["Thicken it with corn starch.", ["cornstarch"]],
    ["My ice creams melt.", ["ice cream"]],
    ["Ask the IT department.", ["IT"]],
    ["It is what it is.", []],
    ["We go home for the rest of the day.", []],
    ["A REST service written in Go.", ["Go", "REST"]],
    ["The C++ constructor throws.", ["C++", "constructor"]],
    ["Which mode of operation is best?", ["modes-of-operation"]],
    ["I baked all day.", ["baking"]],
    ["Die neuen Wärmepumpen sind leise und nicht teuer.", ["Wärmepumpe"]],
    ["海上风力发电的成本下降了。", ["风力发电"]],
    ["The machine broke. Learning takes time.", []],
  ])("answers in the list's spelling: %s", async (text, tags) => {
    const { documents } = await tagCollection([{ id: 1, text }], { vocabulary });
    expect(names(documents[0]).sort()).toEqual(tags);
  });

  it("puts the title's tag first, and heeds top and minScore", async () => {
    const documents = [{ id: 1, title: "Baking for beginners", text: "Serve it with cream." }];
    const tagsWith = async (options) =>
      names((await tagCollection(documents, { vocabulary, ...options })).documents[0]);
    expect(await tagsWith({})).toEqual(["baking", "cream"]);
    expect(await tagsWith({ top: 1 })).toEqual(["baking"]);
    expect(await tagsWith({ minScore: 1 })).toEqual([]);
  });

  it.each([
    ["\ufeffwind\r\n\r\n# sea\r\n  C# = csharp, c sharp \r\n", { wind: [], "C#": ["csharp", "c sharp"] }],
    ['wind;;\n"salt, coarse";;\n;;\n', { wind: [], "salt, coarse": [] }],
    ['["wind"]', ["wind"]],
    ['{"wind": "breeze"}', { wind: "breeze" }],
  ])("reads the file %j", async (content, expected) => {
    expect(await readVocabulary(join(folderWith({ list: content }), "list"))).toEqual(expected);
  });

  it.each([
    ["", /no tags/],
    ['{"a": [1]}', /expected a list/],
    ['{"a": [}', /not valid JSON/],
    ["a,b\nc,d", /one tag a line/],
  ])("refuses the file %j", async (content, cause) => {
    await expect(readVocabulary(join(folderWith({ list: content }), "list"))).rejects.toThrow(cause);
  });
});

describe("with no list", () => {
  it("finds a short list in which every tag is shared", async () => {
    const { vocabulary, documents } = await tagCollection(posts);
    const given = documents.flatMap(names);
    expect(Object.keys(vocabulary).length).toBeLessThan(posts.length);
    expect(Object.keys(vocabulary)).toEqual(expect.arrayContaining(["bike chain", "cast iron"]));
    expect(given.filter((tag) => given.indexOf(tag) === given.lastIndexOf(tag))).toEqual([]);
  });

  it("takes no notice of the tags that documents have", async () => {
    expect(await tagCollection(posts.map(({ id, title, text }) => ({ id, title, text })))).toEqual(
      await tagCollection(posts),
    );
  });

  it("gives one topic one spelling", async () => {
    const added = [
      ["Garbage collection pauses", "Garbage collection (GC) stops the program. GC frees memory."],
      ["Tuning garbage collection", "Garbage collection is slow when the GC runs often."],
      ["Faster GC", "The GC now works in parallel, so the GC is brief."],
      ["Logs of the GC", "Each GC writes a line."],
    ].map(([title, text], id) => ({ id, title, text }));
    const { documents } = await tagCollection([...added, ...posts]);
    const tags = documents
      .slice(0, 4)
      .flatMap(names)
      .filter((tag) => /gc|garbage/i.test(tag));
    expect(tags).toEqual(Array(4).fill(tags[0]));
  });
});

describe("the tag command", () => {
  const blog = () =>
    folderWith(Object.fromEntries(posts.map(({ id, title, text }) => [`blog/${id}.md`, `# ${title}\n\n${text}\n`])));
  const contents = (cwd) => posts.map(({ id }) => readFileSync(join(cwd, `blog/${id}.md`), "utf8"));

  it.each(["tags.txt", "tags.json"])(
    "gives the same tags from the list that it saved as %s, and touches no post",
    (list) => {
      const cwd = blog();
      const before = contents(cwd);
      const found = phraserank(["tag", "blog", "--save-vocabulary", list, "--format", "jsonl"], { cwd }).records;
      expect(found.flatMap(names)).toContain("bike chain");
      expect(phraserank(["tag", "blog", "--vocabulary", list, "--format", "jsonl"], { cwd }).records).toEqual(found);
      expect(contents(cwd)).toEqual(before);
    },
  );

  it("writes the tags that it shows, once", () => {
    const cwd = blog();
    const before = contents(cwd);
    const { records, status } = phraserank(["tag", "blog", "--write", "--format", "jsonl"], { cwd });
    const after = contents(cwd);
    expect([status, after[0]]).toEqual([0, `---\ntags: [${names(records[0]).join(", ")}]\n---\n${before[0]}`]);
    expect(phraserank(["tag", "blog", "--write"], { cwd }).stderr).toContain("added tags to 0 of 24");
    expect(contents(cwd)).toEqual(after);
  });

  it("writes an index's likely tags, whatever the ids, and goes on after a file that it cannot change", () => {
    const text = readFileSync("examples/draft.md", "utf8");
    const cwd = folderWith({ "a.md": `---\ntitle: A: b\n---\n${text}`, "b.md": `---\nslug: a.md\n---\n${text}` });
    phraserank(["index", resolve("examples/posts.jsonl"), "--index", "posts.idx"], { cwd });
    const { status, stderr } = phraserank(
      ["tag", "a.md", "b.md", "--index", "posts.idx", "--write", "--id-field", "slug"],
      { cwd },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/a\.md: its front matter is not valid YAML/)]);
    expect(readFileSync(join(cwd, "b.md"), "utf8")).toMatch(/^---\nslug: a\.md\ntags: \[.*sourdough.*\]\n---\n#/);
  });

  it("says when there is nothing to write to, and refuses flags that would do nothing", () => {
    expect(phraserank(["tag", "examples/tickets.csv", "--write"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no input is a Markdown file"),
    });
    expect(phraserank(["tag", "examples/draft.md", "--explain"]).stderr).toContain("--explain needs --index");
    expect(phraserank(["tag", "examples/draft.md", "--index", "a", "--vocabulary", "b"]).status).toBe(2);
  });
});
