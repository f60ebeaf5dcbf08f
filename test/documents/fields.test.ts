import { expect, test } from "vitest";
import { fieldValue, findField, parseTags } from "../../src/documents/index.js";

test("a field is found whatever its case and spacing, and an exact match wins", () => {
  expect(findField({ "Ticket ID": 1 }, "ticket_id")).toBe("Ticket ID");
  expect(fieldValue({ Author: "a", author: "b" }, "author")).toBe("b");
  expect(fieldValue({ User: { Name: "a" }, "a.b": 2 }, "user.name")).toBe("a");
  expect(fieldValue({ "a.b": 2 }, "A.B")).toBe(2);
});

test("inherited names are no fields", () => {
  expect(fieldValue({}, "constructor")).toBeUndefined();
  expect(fieldValue({ a: {} }, "a.__proto__")).toBeUndefined();
  expect(fieldValue(JSON.parse('{"__proto__":"x"}'), "__proto__")).toBe("x");
});

test.each([
  [["c++", " wind power ", "c++", "", null]],
  [[{ name: "c++" }, { name: "wind power" }]],
  ["c++, wind power,"],
  ["c++;wind power"],
  ["|c++|wind power|"],
  ["<c++><wind power>"],
  ['["c++", "wind power"]'],
  ["['c++', 'wind power']"],
  ["[c++, wind power]"],
])("tags are read from %j", (value) => {
  expect(parseTags(value)).toEqual(["c++", "wind power"]);
});

test("a comma inside a tag survives another separator; no value is no tags", () => {
  expect(parseTags("salt, coarse; pepper")).toEqual(["salt, coarse", "pepper"]);
  expect([null, undefined, "", "[]"].flatMap(parseTags)).toEqual([]);
  expect(parseTags([2024])).toEqual(["2024"]);
});
