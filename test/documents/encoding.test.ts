import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect, test } from "vitest";
import { readDocuments } from "../../src/documents/index.js";
import { read, readOne } from "./support.js";

const encode = (text, encoding) =>
  (/jp|jis|gbk|big5|kr/.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text);

test.each([
  ["windows-1250", "Pompa ciepła głośno pracuje w nocy. Łożysko wentylatora jest zużyte."],
  ["windows-1251", "Тепловий насос дуже шумить уночі. Підшипник вентилятора зношений."],
  ["ibm866", "Тепловой насос сильно шумит ночью."],
  ["windows-1254", "Isı pompası geceleri çok gürültülü çalışıyor. Fan yatağı aşınmış."],
  ["windows-1256", "مضخة الحرارة تصدر ضوضاء عالية في الليل."],
  ["euc-kr", "열 펌프가 밤에 큰 소리를 냅니다. 팬 베어링이 마모되었습니다."],
  ["big5", "熱泵在夜間發出很大的噪音。風扇軸承已經磨損。"],
  ["euc-jp", "ヒートポンプは夜に大きな音を立てます。"],
  ["iso-2022-jp", "ヒートポンプは夜に大きな音を立てます。"],
])("%s is detected in text, tables, pages and mail", async (encoding, text) => {
  const sources = { "a.txt": text, "a.csv": `id;text\n1;${text}\n`, "a.html": `<p>${text}</p>` };
  if (encoding !== "iso-2022-jp") sources["a.eml"] = `To: a\n\n${text}`;
  for (const [name, source] of Object.entries(sources)) {
    expect((await readOne(name, encode(source, encoding))).text).toBe(text);
  }
});

test("an unclear encoding is refused, and the option settles it", async () => {
  const bytes = encode("naïve approach", "windows-1252");
  expect((await read("a.txt", bytes)).problems).toEqual([expect.stringContaining("--encoding")]);
  expect((await readOne("a.txt", bytes, { encoding: "Latin1" })).text).toBe("naïve approach");
});

test("a named encoding reads UTF-16 without a mark, and leaves UTF-8 as it is", async () => {
  for (const [name, source] of Object.entries({ "a.txt": "café", "a.csv": "text\ncafé\n" })) {
    expect((await readOne(name, Buffer.from(source, "utf16le"), { encoding: "utf-16le" })).text).toBe("café");
    expect((await readOne(name, source, { encoding: "cp932" })).text).toBe("café");
  }
});

test("an unknown encoding is refused at the call", () => {
  expect(() => readDocuments(["a"], { encoding: "klingon" })).toThrow(/encoding must be the name of an encoding/);
});
