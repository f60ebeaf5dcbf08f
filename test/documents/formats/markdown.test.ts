import { expect, test } from "vitest";
import { read, readOne } from "../support.js";

test("only the prose is left, block by block", async () => {
  const source = `# Wind *power*

Read [the guide](https://example.org/target "hover") on **blades** &amp; towers,
then run \`spin --fast\` or see https://example.org/bare.

\`\`\`js
const hidden = 1;
\`\`\`

    indented();

- rotor
- [x] nacelle

| part | cost |
| --- | --- |
| hub | low |

![picture](a.png)<!-- note -->

[ref]: https://example.org/reference
`;
  const { title, text } = await readOne("a.md", source);
  expect(title).toBe("Wind power");
  expect(text.split("\n\n")).toEqual([
    "Read the guide on blades & towers, then run … or see ….",
    ...["rotor", "nacelle", "part", "cost", "hub", "low"],
  ]);
});

test.each([
  ["YAML", '---\nTitle: "Wind: a primer"\nauthor: Ann\ntags:\n  - wind\n  - power\n---\n'],
  ["invalid YAML", "---\ntitle: Wind: a primer\nauthor: Ann\ntags: [wind, power]\n---\n"],
  ["TOML", '+++\ntitle = "Wind: a primer"\nauthor = "Ann"\ntags = ["wind", "power"]\n[extra]\ntitle = "No"\n+++\n'],
  [
    "TOML with a list over lines",
    '+++\ntitle = "Wind: a primer"\ntags = [\n  "wind",\n  "power",\n]\nauthor = "Ann"\n+++\n',
  ],
])("front matter in %s gives the title, tags and fields", async (_, matter) => {
  expect(await readOne("a.md", `${matter}## Blades\n\nLong.`)).toMatchObject({
    title: "Wind: a primer",
    text: "Blades\n\nLong.",
    tags: ["wind", "power"],
    fields: { author: "Ann" },
  });
});

test("the field options reach into front matter", async () => {
  const options = { idField: "slug", tagsField: "topics" };
  expect(await readOne("a.md", "---\nslug: w\ntopics: [a]\n---\nText", options)).toMatchObject({
    id: "w",
    tags: ["a"],
  });
});

test("prose between two rules is not front matter", async () => {
  expect((await readOne("a.md", "---\n\nFirst words.\n\n---\n\nMore.")).text).toBe("First words.\n\nMore.");
});

test("front matter that refers to itself can still be written out", async () => {
  const { fields } = await readOne("a.md", "---\ntitle: T\nloop: &a [*a]\n---\nText");
  expect(JSON.stringify(fields)).toContain('"title":"T"');
});

test("the syntax of site generators is left out", async () => {
  const source =
    'import X from "x";\n\nWind[^1] {{< figure src="a" >}}\n\n{% highlight js %}\nlet a;\n{% endhighlight %}\n';
  expect((await readOne("a.mdx", source)).text).toBe("Wind …");
});

test("a file of nothing but code has no text", async () => {
  expect((await readOne("a.md", "```\nlet a;\n```")).text).toBe("");
});

test.each([
  ["quotes", `${">".repeat(50_000)} a`],
  ["lists", `${"- ".repeat(50_000)}a`],
  ["indented lists", Array.from({ length: 500 }, (_, depth) => `${"  ".repeat(depth)}- a`).join("\n")],
  ["emphasis", `${"*a **b ".repeat(5000)}c${" b** a*".repeat(5000)}`],
])("deeply nested %s are refused", async (_, source) => {
  expect((await read("a.md", source)).problems).toEqual([expect.stringMatching(/nested deeper than the limit/)]);
});

test.each([
  [
    "a nested call-out",
    '??? tip inline "Valves"\n\n    === "Gas"\n\n        Test it.\n\n        ```\n        x\n        ```',
    "Valves|Gas|Test it.",
  ],
  ["a call-out with no blank lines", "Read on.\n!!! note\n    Test it.\nThen stop.", "Read on.|Test it.|Then stop."],
  ["a call-out in a list", "1. Open it.\n\n    !!! warning\n\n        Mind the gas.", "Open it.|Mind the gas."],
  ["a directive", ":::tip[Valves]\nTest it.\n:::", "Valves|Test it."],
  ["a call-out in a quote", "> [!NOTE] Valves\n> Test it.", "Valves|Test it."],
  ["a call-out in a fence", "```{note}\nTest it.\n```", "Test it."],
  [
    "a footnote and a definition",
    "Flue[^1]\n:   A pipe.\n\n    Or a duct.\n\n[^1]:\n    Of steel.",
    "Flue|A pipe.|Or a duct.|Of steel.",
  ],
  [
    "components",
    '<Card title="x" on={() => a > b}>\n\tTest <Icon name="y" /> it.\n</Card>\n\n{count} left',
    "Test … it.|left",
  ],
  ["tags that nothing closes", "Use <script> or <Suspense> here.\n\n<!-- More.", "Use script or Suspense here.|More."],
  ["a fence that nothing closes", "```js\nlet a;\n\nTest it.", "Test it."],
  [
    "inline code",
    "`DataView`, `fetch()`, `--dry-run`, `<dialog>`, `__proto__`, `a = b`",
    "DataView, fetch, dry-run, dialog, __proto__, …",
  ],
  ["maths and money", "It is $x^2$ or \\(a_1\\), for $5 to $10.", "It is … or …, for $5 to $10."],
  ["icons and times", "Go :material-fire:{ .big } at 10:30:15, std::map::at.", "Go at 10:30:15, std::map::at."],
  ["links whose labels are elsewhere", "See [the flue][docs.flue].", "See the flue."],
  [
    "a sentence that starts with import",
    "import duties rose, and\nexport volumes fell {sharply}.",
    "import duties rose, and export volumes fell {sharply}.",
  ],
])("Markdown with %s keeps its prose alone", async (_, source, blocks) => {
  expect((await readOne("a.md", source)).text.split("\n\n").join("|")).toBe(blocks);
});
