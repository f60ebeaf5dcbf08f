import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { summarize, tokenize } from "../../src/index.js";
import { sentencesOf } from "../../src/summary/sentences.js";
import { jsonLines, phraserank } from "../cli/run.js";

const WIND = readFileSync("examples/wind-power.txt", "utf8");
const split = (text, language) =>
  sentencesOf(tokenize(text, { language })).map(({ start, end }) => text.slice(start, end));

describe("sentences", () => {
  it.each([
    ["en", "Dr. Lee met J. R. Smith in the U.S. on Monday.", "They ate at 5 p.m. and left."],
    ["en", "Counts of E. coli rose by 3.5% (see Fig. 2).", "Smith et al. disagree, e.g. on dosage."],
    ["en", '"Why not?" he asked.', '"Because it rains!"', "(Nobody believed her.)", "It stayed dry.[12]"],
    ["en", "She takes vitamin C.", "The doctor approves."],
    ["en", "Read https://example.com/a.b?c=1 first.", "Node.js is next."],
    ["en", "i lost my card.", "can you send a new one?", "thanks a lot"],
    ["en", "He flew on Apollo 11.", "Aldrin went too."],
    ["de", "Am 3. Oktober kam z. B. Frau Dr. Weber.", "„Das ist gut.“", "Sie blieb."],
    ["fr", "« Il pleut encore ! »", "M. Dupont est resté chez lui."],
    ["es", "¿Dónde está la maleta?", "¡No ha llegado!"],
    ["ru", "А. С. Пушкин родился в Москве.", "Он писал стихи."],
    [undefined, "यह पहला वाक्य है।", "यह दूसरा वाक्य है।"],
    [undefined, "أين الحقيبة؟", "لم تصل بعد."],
  ])("in %s: %s", (language, ...sentences) => {
    expect(split(sentences.join(" "), language)).toEqual(sentences);
  });

  it.each([
    ["zh", "风力发电发展很快。", "他说：“海上风电更稳定。”", "“成本呢？”"],
    ["zh", "本文研究了风机的寿命.", "结果表明,寿命为25.5年."],
    ["ja", "風力発電は増えている。", "「本当ですか？」", "費用は下がった。"],
  ])("need no spaces in %s", (language, ...sentences) => {
    expect(split(sentences.join(""), language)).toEqual(sentences);
  });

  it("run over a wrapped line, and end at a heading or an item", () => {
    const wrapped = "The turbine stands on a steel pile that is driven into the\r\nsea bed by a crane ship.";
    expect(split(`# Piles\r\n\r\n${wrapped}\r\n- Cheap steel\r\n- Calm water`)).toEqual([
      "Piles",
      wrapped,
      "Cheap steel",
      "Calm water",
    ]);
  });
});

describe("summarize", () => {
  it("gives whole sentences with their offsets, in reading order, and no heading", () => {
    const summary = summarize(WIND);
    expect(summary).toHaveLength(3);
    expect(summary[0].text).toMatch(/^Most offshore wind farms.*sea bed\.$/s);
    for (const { text, start, end } of summary) expect(WIND.slice(start, end)).toBe(text);
    expect(summary.map(({ start }) => start)).toEqual(summary.map(({ start }) => start).sort((a, b) => a - b));
  });

  it("prefers the sentence that ties the others together to the first", () => {
    const central = "Solar panels charge a battery that feeds the inverter.";
    const text = `Yesterday my aunt baked a lovely lemon cake. The solar panels face south on the roof. The battery holds ten hours of charge. ${central} The inverter feeds the house from the cellar.`;
    expect(summarize(text, { sentences: 1 }).map((sentence) => sentence.text)).toEqual([central]);
  });

  it("says nothing twice", () => {
    const text =
      "The dam broke after heavy rain. THE DAM BROKE AFTER HEAVY RAIN! After the heavy rain, the dam broke. Farmers moved their cattle uphill.";
    expect(summarize(text, { sentences: 4 }).map(({ text }) => text)).toEqual([
      "The dam broke after heavy rain.",
      "Farmers moved their cattle uphill.",
    ]);
  });

  it("cuts a transcript without punctuation into passages", () => {
    const summary = summarize(WIND.toLowerCase().replace(/\W+/g, " "), { sentences: 2 });
    expect(summary.map(({ text }) => text.split(" ").length < 60)).toEqual([true, true]);
  });

  it("gives nothing for no words, and refuses a wrong option", () => {
    expect(summarize(" ... ")).toEqual([]);
    expect(summarize({ title: "Only a title", text: "" })).toEqual([]);
    expect(() => summarize(WIND, { sentences: 0 })).toThrow(/sentences must be/);
  });

  it("gives sentences that never overlap, for any text", () => {
    const piece = fc.constantFrom(
      "Wind",
      "farm",
      "constructor",
      "3",
      "风",
      "😀",
      ". ",
      "。",
      "!",
      "\n",
      "\n\n",
      " ",
      '"',
      "- ",
      "…",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
        let previous = 0;
        for (const { text, start, end, score } of summarize(pieces.join(""), { sentences: 20 })) {
          expect(start).toBeGreaterThanOrEqual(previous);
          expect(text).toMatch(/^\S(.*\S)?$/s);
          expect(score).toBeGreaterThan(0);
          previous = end;
        }
      }),
    );
  });

  it("is a command", () => {
    const input = jsonLines([{ id: 7, text: WIND }]);
    const { records } = phraserank(["summarize", "--input", "jsonl", "--sentences", "2", "--format", "jsonl"], {
      input,
    });
    expect(records).toEqual([{ id: 7, sentences: summarize(WIND, { sentences: 2 }) }]);
  });
});
