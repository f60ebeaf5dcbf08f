import { expect, test } from "vitest";
import { read, readOne } from "../support.js";

const PARAGRAPH = "Offshore turbines stand in shallow water, where the wind is steady, and feed the grid by cable. "
  .repeat(4)
  .trim();
const page = (body) =>
  `<!doctype html><html><head><title>Sea wind | The Example Energy Gazette</title><style>p{}</style></head><body>${body}</body></html>`;
const ARTICLE = `<h1>Sea wind</h1><p>${PARAGRAPH}</p><h2 id="cookies">Cables</h2><p>${PARAGRAPH} Again.</p>`;
const LINKS = '<a href="/">Home</a> <a href="/shop">Shop</a>';

test.each([
  ["main", `<header>${LINKS}</header><main>${ARTICLE}<div class="comments">Nice!</div></main><footer>Legal</footer>`],
  ["one article", `<div>${LINKS}</div><article class="has-sidebar">${ARTICLE}<aside>Also</aside></article>`],
  ["no marks", `<div id="top">${LINKS}</div><div><div>${ARTICLE}</div></div><div><ul><li>${LINKS}</ul></div>`],
])("the content of a page with %s is found", async (_, body) => {
  expect(await readOne("a.html", page(body))).toMatchObject({
    title: "Sea wind",
    text: `${PARAGRAPH}\n\nCables\n\n${PARAGRAPH} Again.`,
  });
});

test("blocks stay apart and inline elements do not split words", async () => {
  const source =
    "<UL><LI>tur<b>bine</b><LI>rotor</UL>hub<br>mast<table><tr><td>a<td>b</table>caf&eacute;\n  au&nbsp;lait";
  const { text } = await readOne("a.html", source);
  expect(text.split("\n\n")).toEqual(["turbine", "rotor", "hub", "mast", "a", "b", "café au lait"]);
});

test("scripts, code and what is hidden are left out", async () => {
  const source = `<h2>C#<a href="#c">#</a></h2><p>Call <code>spin()</code> now.</p><script>a<b</script><pre>x = 1</pre>
    <p hidden>no</p><p style="display: none">no</p><svg><title>icon</title></svg>`;
  expect(await readOne("a.html", source)).toMatchObject({ text: "C#\n\nCall spin now." });
});

test("a page that is all preformatted keeps its text", async () => {
  expect((await readOne("a.html", "<pre>Dear all,\n\nthe mast\nis up.</pre>")).text).toBe(
    "Dear all,\n\nthe mast is up.",
  );
});

test("a page without body tags, or with only a few words, keeps them", async () => {
  expect(await readOne("a.html", "<title>Masts</title><p>Tall.")).toMatchObject({ title: "Masts", text: "Tall." });
  expect((await readOne("a.html", page("<p>Tall.</p>"))).text).toBe("Tall.");
});

test("a wrapper named like furniture does not take the content with it", async () => {
  const source = page(
    `<div class="layout sidebar"><nav>Home</nav><p>${PARAGRAPH}</p></div><div class="footer">Legal</div>`,
  );
  expect((await readOne("a.html", source)).text).toBe(PARAGRAPH);
});

test("a page that is all links keeps them", async () => {
  const links = `<div>${'<a href="a">offshore turbine</a><br>'.repeat(100)}</div>`;
  const { text } = await readOne("a.html", page(`<table><tr><td><h1>Index</h1>${links}</td></tr></table>`));
  expect(text).toContain("offshore turbine");
});

test("a declared legacy encoding is honoured", async () => {
  const source = Buffer.from('<meta charset="windows-1251"><p>\xe2\xe5\xf2\xe5\xf0', "latin1");
  expect((await readOne("a.html", source)).text).toBe("ветер");
});

test("a page too large to search for its content is read whole", async () => {
  expect((await readOne("a.html", page("&amp;".repeat(200_000)))).text).toBe("&".repeat(200_000));
});

test("nesting is limited", async () => {
  expect((await readOne("a.html", page(`${"<div>".repeat(990)}deep`))).text).toBe("deep");
  expect((await read("a.html", "<div>".repeat(100_000))).problems).toEqual([
    "a.html: the HTML is nested deeper than the limit of 1000 levels",
  ]);
});

test("an accordion's questions and answers are read, and other buttons and hidden text are not", async () => {
  const body = `<main><button aria-expanded="false" aria-controls="a">Why?</button><p id="a" hidden>Rust.</p>
    <div class="faq-answer" style="display:none">Oil it.</div><button>Buy</button><p hidden>Saved!</p></main>`;
  expect((await readOne("a.html", page(body))).text).toBe("Why?\n\nRust.\n\nOil it.");
});

test("a menu of dishes stays, and a menu of links goes", async () => {
  const body = `<main><ul class="menu"><li>${LINKS}</ul><p>Open daily.</p><div id="menu">Lemon ravioli</div></main>`;
  expect((await readOne("a.html", page(body))).text).toBe("Open daily.\n\nLemon ravioli");
});

test("teasers within the main element are left out, but a manual's links and short sections stay", async () => {
  const teaser = '<p><a href="/x">Ten towers that you must see</a></p>';
  expect((await readOne("a.html", page(`<main>${ARTICLE}${teaser}</main>`))).text).not.toContain("Ten towers");
  const manual = `<main>${ARTICLE}<dl><dt><code>spin</code><dd>${teaser}</dl></main>`;
  expect((await readOne("a.html", page(manual))).text).toContain("spin\n\nTen towers");
});

test("a long menu beside an introduction stays, and so does a manual's call-out", async () => {
  const dishes = `<ul id="menu">${"<li><b>Lemon ravioli</b> 12</li>".repeat(30)}</ul>`;
  expect((await readOne("a.html", page(`<div>${ARTICLE}</div><div>${dishes}</div>`))).text).toContain("Lemon ravioli");
  const note = '<main><p>Oil it.</p><aside class="admonition">Mind the gas.</aside><aside>Also</aside></main>';
  expect((await readOne("a.html", page(note))).text).toBe("Oil it.\n\nMind the gas.");
});
