import { expect, test } from "vitest";
import { read, readOne } from "../support.js";

const cues = (...texts) =>
  texts.map((text, at) => `cue-${at}\n00:0${at}.000 --> 00:0${at + 1}.000 align:start\n${text}`);
const textOf = async (...texts) =>
  (await readOne("a.vtt", ["WEBVTT", "NOTE by Ann", ...cues(...texts)].join("\n\n"))).text;

test.each([
  [["<v Ann Lee>The heat</v>", "<v Ann Lee>pump &amp; fan</v>", "<v Bo>Yes</v>"], "The heat pump & fan\n\nYes"],
  [["ANN: [coughs] The <i>heat</i>", "pump", ">> Yes", "- No"], "The heat pump\n\nYes\n\nNo"],
  [["the<00:00:00.500><c> heat</c>", "the heat\npump", "pump\nis loud"], "the heat pump is loud"],
  [["There is one catch: rust"], "There is one catch: rust"],
  [["热", "泵"], "热泵"],
])("the cues %j read %j", async (texts, text) => {
  expect(await textOf(...texts)).toBe(text);
});

test("a silence ends a paragraph, and SRT needs no empty lines", async () => {
  const source = "1\r\n00:00:01,000 --> 00:00:02,000\r\nPumps\r\n2\r\n00:00:09,000 --> 00:00:10,000\r\n{\\an8}Fans";
  expect((await readOne("a.srt", source)).text).toBe("Pumps\n\nFans");
});

test("a file without cues is refused", async () => {
  expect((await read("a.srt", "Dear Ann")).problems).toEqual([expect.stringContaining("not captions")]);
});
