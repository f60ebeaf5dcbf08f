import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { addTagsToFile } from "../../src/documents/add-tags.js";
import { parseDocument } from "../../src/documents/index.js";
import { folderWith } from "../cli/run.js";

const BODY = "# Title\n\ntags: [in the text]\n\n---\nEnd  ";
const fileWith = (content) => join(folderWith({ "post.md": content }), "post.md");

/** Each `«...»` is what must be added. */
const CASES = {
  "no front matter": "«---\ntags: [wind, sea bed]\n---\n»",
  "a rule, not front matter": "«---\ntags: [wind, sea bed]\n---\n»---\nSome prose here.\n---\n",
  "empty front matter": "---\n«tags: [wind, sea bed]\n»---\n",
  "no tags": "---\ntitle:   'A'  # kept\nnote: |\n  tags: [no]\nseo:\n  tags: [no]\n«tags: [wind, sea bed]\n»---\n",
  "a list on one line": "---\ntags: [ 'a', \"b\"«, wind, sea bed» ] # c\nx: 1\n---\n",
  "a list over lines": "---\ntags: [\n  a, # first\n  b«, wind, sea bed»,\n]\n...\n",
  "an empty list": "---\ntags: [«wind, sea bed»]\n---\n",
  "a block list": "---\nTags:\n    - a\n    - b # last«\n    - wind\n    - sea bed»\n\n# next\nx: 1\n---\n",
  "a block list at the margin": "---\ntags:\n- 2024«\n- wind\n- sea bed»\n---\n",
  "no value": "---\ntags:« [wind, sea bed]» # later\nx: 1\n---\n",
  "one word": "---\ntags: «[»a«, wind, sea bed]»\n---\n",
  "words and commas": "---\ntags: «[»a, b c«, wind, sea bed]»\n---\n",
  "a tag that is there in another spelling": "---\ntags: [Sea-Beds«, wind»]\n---\n",
  "TOML without tags": '+++\ndate = 2024-01-02\n«tags = ["wind", "sea bed"]\n»\n[extra]\ntags = ["no"]\n+++\n',
  "a TOML list": '+++\n# tags = []\ntags = [\n  \'a]\', # "b" ]\n  "c"«, "wind", "sea bed"», # d\n]\n+++\n',
  "an empty TOML list": '+++\ntags=[«"wind", "sea bed"»]\n+++\n',
  "Zola's taxonomies": '+++\ntitle = "A"\n[taxonomies]\n«tags = ["wind", "sea bed"]\n»authors = ["b"]\n+++\n',
};
const SAVED = {
  "UTF-8": (text) => Buffer.from(text),
  "a byte-order mark and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "Windows-1252": (text) => Buffer.from(`${text}café`, "latin1"),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

it.each(Object.entries(CASES))("only inserts, and only once: %s", async (_, marked) => {
  for (const save of Object.values(SAVED)) {
    const path = fileWith(save(marked.replace(/«.*?»/gs, "") + BODY));
    await addTagsToFile(path, ["wind", "sea bed"]);
    expect(readFileSync(path, "latin1")).toBe(save(marked.replace(/[«»]/g, "") + BODY).toString("latin1"));
    const { ino } = statSync(path);
    expect(await addTagsToFile(path, ["wind", "sea bed"])).toEqual([]);
    expect(statSync(path).ino).toBe(ino);
  }
});

it.each([
  ["---\ntitle: Wind: a primer\n---\n", /not valid YAML/],
  ["+++\ntitle = Wind\n+++\n", /not valid TOML/],
  ["---\ntags: one two\n---\n", /not a plain list/],
  ["---\ntags: &all [a]\nkeywords: *all\n---\n", /not a plain list/],
  ["---\ntags:\n  a: 1\n---\n", /not a plain list/],
  ["---\ntitle: Never closed\n", /not YAML or TOML/],
  ['{\n  "title": "Hugo"\n}\n', /not YAML or TOML/],
])("leaves alone what it cannot add to safely: %j", async (content, cause) => {
  const path = fileWith(`${content}Text`);
  await expect(addTagsToFile(path, ["wind"])).rejects.toThrow(cause);
  expect(readFileSync(path, "utf8")).toBe(`${content}Text`);
});

it("writes any tag so that it is read back as it was", async () => {
  const tricky = fc.constantFrom("no", "null", "1.0", "C#", "a, b", "a: b", '"', "é", "風", "---", "a\nb", "$&");
  const tag = fc.oneof(tricky, fc.string({ unit: "binary", minLength: 1 })).filter((text) => text.trim() === text);
  const start = fc.constantFrom("", "+++\n+++\n", "---\ntags:\n  - zz\n---\n");
  await fc.assert(
    fc.asyncProperty(tag, start, fc.constantFrom("utf8", "latin1"), async (text, matter, encoding) => {
      const path = fileWith(Buffer.from(`${matter}Un café près de la fenêtre`, encoding));
      await addTagsToFile(path, [text]);
      expect((await parseDocument(readFileSync(path), { input: "markdown" })).fields.tags.at(-1)).toBe(text);
    }),
  );
});
