import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { evaluateRatings } from "../../src/evaluation/ratings.js";
import { parseRatings, RATINGS_FORMAT } from "../../src/evaluation/ratings-file.js";
import { InputError } from "../../src/support/errors.js";
import { folderWith, phraserank } from "../cli/run.js";

const fixture = readFileSync(new URL("fixtures/ratings-v1.json", import.meta.url), "utf8");

/** One character a phrase: its rating, or "." for none. */
const file = (rater, marks, { saved = "2027-01-01T00:00:00Z", digest = "d", document = "a.txt" } = {}) => ({
  ...RATINGS_FORMAT,
  rater,
  saved,
  ratings: [...marks].flatMap((mark, at) =>
    mark === "." ? [] : { document, digest, phrase: `phrase ${at}`, rank: at + 1, rating: Number(mark) },
  ),
});

describe("evaluateRatings", () => {
  it("opens version 1 and gives each step's share", () => {
    const summary = evaluateRatings([parseRatings(fixture)]);
    expect(summary).toMatchObject({ raters: 1, documents: 2, phrases: 4, ratings: 4, agreement: null, sameStep: null });
    expect(summary.steps.map(({ step, share }) => [step, share])).toEqual([
      ["totally relevant", 0.5],
      ["somewhat relevant", 0.25],
      ["undecided", 0],
      ["somewhat irrelevant", 0],
      ["totally irrelevant", 0.25],
    ]);
  });

  it("opens whole a file of release 0.1.0, and pools it with a new one", () => {
    const text = readFileSync(new URL("fixtures/ratings-0.1.0.json", import.meta.url), "utf8");
    const released = parseRatings(text);
    const count = text.match(/"rating":/g).length;
    expect(evaluateRatings([released])).toMatchObject({ raters: 1, ratings: count });
    const pooled = evaluateRatings([released, { ...file("B", ""), ratings: released.ratings }]);
    expect(pooled).toMatchObject({ raters: 2, sharedPhrases: count, agreement: 1 });
  });

  it("gives the ordinal alpha of Krippendorff's worked example, with four raters and gaps", () => {
    const marks = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
    const summary = evaluateRatings(marks.map((own, at) => file(`rater ${at}`, own)));
    expect(summary.agreement).toBeCloseTo(0.815, 3);
    expect(summary).toMatchObject({ ratings: 41, phrases: 12, sharedPhrases: 11 });
    expect(summary.sameStep).toBeCloseTo(9 / 11);
  });

  it("is 1 for equal ratings, negative for opposite ones and null without variation", () => {
    const agreement = (one, other) => evaluateRatings([file("a", one), file("b", other)]).agreement;
    expect(agreement("1354", "1354")).toBe(1);
    expect(agreement("1515", "5151")).toBeCloseTo(-0.75);
    expect(agreement("555", "555")).toBeNull();
  });

  it("counts one rater's later rating, whatever the order of the files and the case of the name", () => {
    const files = [file("Rater A", "5", { saved: "2027-02-01T00:00:00Z" }), file(" rater  a", "11")];
    for (const order of [files, files.toReversed()]) {
      const summary = evaluateRatings(order);
      expect(summary).toMatchObject({ raters: 1, sharedPhrases: 0 });
      expect(summary.steps.map(({ count }) => count)).toEqual([1, 0, 0, 0, 1]);
    }
  });

  it("matches documents by their text, not their id", () => {
    const shared = (other) => evaluateRatings([file("__proto__", "5"), file("b", "5", other)]).sharedPhrases;
    expect(shared({ document: "copy/a.txt" })).toBe(1);
    expect(shared({ digest: "other" })).toBe(0);
  });

  it("keeps to the best phrases when asked", () => {
    expect(evaluateRatings([file("a", "5511")], { top: 2 }).steps[0]).toMatchObject({ count: 2, share: 1 });
  });

  it("gives zeros for no ratings", () => {
    expect(evaluateRatings([file("a", "")]).steps.map(({ share }) => share)).toEqual([0, 0, 0, 0, 0]);
  });
});

it.each([
  ["<!doctype html>", /not a ratings file/],
  ["null", /not a ratings file/],
  [fixture.replace('"version": 1', '"version": 2'), /version 2; this phraserank reads version 1/],
  [fixture.replace('"rating": 4', '"rating": 6'), /entry 2: "rating" must be a whole number from 1 to 5, not 6/],
  [fixture.replace('"rater": "fixture",', ""), /"rater" must be a name, but is missing/],
  [fixture.replace("2027-01-02T12:00:00.000Z", "01/02/2027"), /"saved" must be a time/],
])("names the fault in a bad file (%#)", (text, message) => {
  expect(() => parseRatings(text)).toThrow(InputError);
  expect(() => parseRatings(text)).toThrow(message);
});

describe("evaluate ratings", () => {
  const saved = { "in/a.json": JSON.stringify(file("a", "5421")), "in/b.json": JSON.stringify(file("b", "5422")) };

  it("pools a folder, leaving the page in it alone", () => {
    const cwd = folderWith({ ...saved, "in/rate.html": "<p>" });
    const { status, stdout, stderr } = phraserank(["evaluate", "ratings", "in"], { cwd });
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/5 +totally relevant +2 +25\.0%/);
    expect(stdout).toMatch(/alpha\): 0\.9\d\d, same step: 75\.0%/);
    const [header, first] = phraserank(["evaluate", "ratings", "in", "--format", "csv"], { cwd }).stdout.split("\n");
    expect(header).toBe("raters,documents,phrases,ratings,sharedPhrases,agreement,sameStep,rating,step,count,share");
    expect(first).toMatch(/^2,1,4,8,4,0\.9\d+,0\.75,5,totally relevant,2,0\.25$/);
  });

  it("reports bad files and a repeated rater, and scores the rest", () => {
    const cwd = folderWith({ ...saved, "in/a (1).json": saved["in/a.json"], "in/c.json": "{}" });
    const { status, stderr, records } = phraserank(["evaluate", "ratings", "in", "gone.json", "--format", "jsonl"], {
      cwd,
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /c\.json: not a ratings file.*\nphraserank: gone\.json: no such file.*\n.*2 files are by "a"/,
    );
    expect(records).toMatchObject([{ raters: 2, ratings: 8 }]);
  });
});
