import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findThemes } from "phraserank/collection";
import { describe, expect, it } from "vitest";
import { folderWith, phraserank } from "../../cli/run.js";

const CSV = readFileSync("examples/complaints.csv", "utf8");
const complaints = CSV.trim()
  .split("\n")
  .slice(1)
  .map((line) => line.match(/^(\d+),([\d-]+),"?(.*?)"?$/))
  .map(([, id, created, text]) => ({ id, created, text }));
const textOf = (id) => complaints.find((complaint) => complaint.id === id).text;

describe("findThemes", () => {
  it("finds how many themes there are, and names them as a person would", async () => {
    const { themes } = await findThemes(complaints);
    expect(themes.map(({ label }) => label)).toEqual([
      "charged twice",
      "lost bag",
      expect.stringMatching(/flight.* delayed|delayed flight/),
      expect.stringMatching(/seat/),
    ]);
    expect(themes.map(({ documents }) => documents)).toEqual([16, 14, 12, 10]);
    expect(themes[1].members.map(textOf).filter((text) => !/bag/.test(text))).toEqual([]);
    expect(themes[1].examples.map(({ id, text }) => text === textOf(id))).toEqual([true, true, true]);
  });

  it("gives at most `top`, the same on any number of workers", async () => {
    const found = await findThemes(complaints, { top: 3, workers: 1 });
    expect(found.themes).toHaveLength(3);
    expect(await findThemes(complaints, { top: 3, workers: 2, smallJobSize: 0, chunkSize: 500 })).toEqual(found);
  });

  it("leaves out a document that is like no other", async () => {
    const strays = ["", "Is it?", "Zebras graze quietly."].map((text, id) => ({ id, text }));
    const { membership } = await findThemes([...strays, ...complaints]);
    expect(membership.slice(0, 3)).toEqual([0, 0, 0]);
    expect(membership.slice(3)).not.toContain(0);
  });

  it("copes with no documents, one, and copies of one", async () => {
    expect((await findThemes([])).themes).toEqual([]);
    expect((await findThemes(complaints.slice(0, 1))).themes).toEqual([]);
    const copies = Array.from({ length: 30 }, (_, id) => ({ id, text: "The constructor lost my bag." }));
    const { themes } = await findThemes(copies, { top: 5 });
    expect(themes.map(({ documents, examples }) => [documents, examples.length])).toEqual([[30, 1]]);
  });

  it("writes Chinese labels without spaces", async () => {
    const texts = [
      "我的行李丢失了。",
      "行李丢失，请帮忙。",
      "昨天行李丢失。",
      "航班延误三小时。",
      "航班延误，没有通知。",
      "又是航班延误。",
    ];
    const { themes } = await findThemes(
      texts.map((text, id) => ({ id, text })),
      { top: 2, language: "zh" },
    );
    expect(themes.map(({ label }) => label)).toEqual(["行李丢失", "航班延误"]);
  });

  it("counts by period, and tells what is rising", async () => {
    const { themes, period } = await findThemes(complaints, { dateField: "created", period: "week" });
    expect(period).toBe("week");
    expect(themes.map(({ rising }) => rising)).toEqual([true, false, false, false]);
    expect(themes[0].periods.map(({ documents }) => documents)).toEqual([0, 1, 0, 0, 15]);
    expect(themes[0].growth.since).toBe("2026-11-30");
  });
});

describe("the themes command", () => {
  const run = (csv, ...flags) => phraserank(["themes", "--input", "csv", ...flags], { input: csv });

  it("adds each row's theme to the table, even where ids repeat", () => {
    const lines = run(CSV.replace(/^\d+,/gm, "1,"), "--keep", "--format", "csv").stdout.trim().split(/\r?\n/);
    expect(lines).toHaveLength(53);
    expect(lines[0]).toMatch(/id,created,text,theme$/);
    expect(lines.filter((line) => line.endsWith(",lost bag")).map((line) => /bag.*,lost bag/i.test(line))).toEqual(
      Array(14).fill(true),
    );
  });

  it("asks for an ambiguous date order, and takes it", () => {
    const csv = CSV.replace(/2026-(\d\d)-\d(\d)/g, "$1/01/2026");
    expect(run(csv, "--date-field", "created")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/ambiguous.*--date-order/),
    });
    const { records } = run(
      csv,
      "--date-field",
      "created",
      "--date-order",
      "mdy",
      "--period",
      "month",
      "--format",
      "jsonl",
    );
    expect(records[0].periods.map(({ period }) => period)).toEqual(["2026-11", "2026-12"]);
  });

  it("reports a date that it cannot read, and keeps the row in its theme", () => {
    const { status, stderr, records } = run(
      CSV.replace("2026-11-02", "soon"),
      "--date-field",
      "created",
      "--format",
      "jsonl",
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/:2: "soon" is not a date/)]);
    expect(records.flatMap(({ members }) => members)).toHaveLength(52);
  });

  it("names the columns when the date's is mistyped", () => {
    expect(run(CSV, "--date-field", "date")).toMatchObject({ status: 2, stderr: expect.stringContaining('"created"') });
    expect(run(CSV, "--period", "week").stderr).toContain("--period needs --date-field");
  });

  it("writes a page, but never over an input", () => {
    const cwd = folderWith({ "in.csv": CSV });
    expect(phraserank(["themes", "in.csv", "--plot", "in.csv"], { cwd }).status).toBe(2);
    expect(phraserank(["themes", "in.csv", "--plot", "out.html"], { cwd }).stdout).toContain(
      "2. lost bag (14 documents, 26.9%)",
    );
    expect(readFileSync(join(cwd, "in.csv"), "utf8")).toBe(CSV);
    expect(readFileSync(join(cwd, "out.html"), "utf8")).toContain("charged twice");
  });
});
