import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DirectedGraph } from "graphology";
import { parse } from "graphology-gexf";
import { expect, test } from "vitest";
import { rankedGraph } from "../../../dist/index.js";
import { folderWith, jsonLines, phraserank } from "../run.js";

const TEXT = "The constructor of AT&T builds wind turbines. Wind turbines need a constructor.";

test("JSON imports as the library's graph", () => {
  const graph = DirectedGraph.from(JSON.parse(phraserank(["graph", "--window", "3"], { input: TEXT }).stdout));
  expect(graph.export()).toEqual(rankedGraph(TEXT, { window: 3 }).export());
  expect(graph.size).toBeGreaterThan(3);
});

test("GEXF reads back with labels, ranks and weights, whatever the words hold", () => {
  const terms = ['a<b>"\x01c'];
  const text = `${TEXT} The ${terms[0]} model.`;
  const cwd = folderWith({ "a.txt": text });
  phraserank(["graph", "a.txt", "--terms", terms[0], "--out", "a.gexf"], { cwd });
  const xml = readFileSync(join(cwd, "a.gexf"), "utf8");
  const [read, expected] = [parse(DirectedGraph, xml), rankedGraph(text, { terms })];
  expect(xml).not.toContain("\x01");
  expect(read.mapNodes((_, { label }) => label)).toEqual(expect.arrayContaining(["AT&T", 'a<b>"\\u0001c']));
  expect(read.mapNodes((_, { rank }) => rank)).toEqual(expected.mapNodes((_, { rank }) => rank));
  expect(read.mapEdges((_, { weight }) => weight)).toEqual(expected.mapEdges((_, { weight }) => weight));
});

test("among several documents, --id must choose", () => {
  const input = jsonLines([
    { id: 1, text: TEXT },
    { id: 2, text: "Solar panels" },
  ]);
  const graph = (...flags: string[]) => phraserank(["graph", "--input", "jsonl", ...flags], { input });
  expect(graph()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--id 1") });
  expect(graph("--id", "2").records[0].nodes.map(({ attributes }) => attributes.label)).toEqual(["Solar", "panels"]);
  expect(graph("--id", "3")).toMatchObject({ status: 1, stdout: "" });
});
