import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { indexDocuments, removeDocuments, search, suggestTags } from "../../../src/corpus/index.js";
import { openStore } from "../../../src/stores/index.js";
import { InputError } from "../../../src/support/errors.js";
import { folderWith } from "../../cli/run.js";
import { emptyStore, idsOf, indexed, posts } from "../../corpus/support.js";

const fixtureOf = (format) => readFileSync(new URL(`fixtures/format-${format}.idx`, import.meta.url));
const fixture = fixtureOf(2);
const VERSION_OFFSET = 16;

async function storeOf(bytes) {
  const store = await emptyStore();
  writeFileSync(store.place, bytes);
  return store;
}

function withByte(offset: number, value: number, bytes = fixture) {
  return Buffer.from(bytes).fill(value, offset, offset + 1);
}

describe("the index file", () => {
  it.each([1, 2])("of format %i opens, answers in every mode, and takes more documents", async (format) => {
    const store = await storeOf(fixtureOf(format));
    for (const mode of ["blend", "bm25", "lsa", "vectors"]) {
      expect(idsOf(await search(store, "compost", { mode }))[0]).toBe(3);
    }
    expect(idsOf(await search(store, "chain oil", { top: 2 }))).toEqual([2, 1]);
    expect((await suggestTags(store, "compost"))[0].tag).toBe("garden");
    expect((await indexDocuments(store, [{ id: 4, text: "more" }])).documents).toBe(4);
  });

  it.each([
    ["foreign", Buffer.from("my only copy of the thesis"), /not a phraserank index/],
    ["empty", Buffer.alloc(0), /not a phraserank index/],
    ["newer", withByte(VERSION_OFFSET, 3), /format 3.*install a newer/],
    ["cut short", fixture.subarray(0, -1), /damaged: it is cut short/],
    ["too long", Buffer.concat([fixture, fixture]), /damaged/],
  ])("when %s is named as such and never overwritten", async (_, bytes, message) => {
    const store = await storeOf(bytes);
    await expect(search(store, "oil")).rejects.toThrow(message);
    await expect(indexDocuments(store, posts)).rejects.toThrow(message);
    await expect(store.write({ settings: { language: "en" } })).rejects.toThrow(message);
    expect(readFileSync(store.place).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(store.place))).toHaveLength(1);
  });

  it.each([1, 2])("of format %i fails to open if any one byte is changed", async (format) => {
    const fixture = fixtureOf(format);
    const store = await emptyStore();
    for (let offset = 0; offset < fixture.length; offset += offset < 40 ? 1 : 7) {
      writeFileSync(store.place, withByte(offset, fixture[offset] ^ 1, fixture));
      await expect(store.describe()).rejects.toThrow(InputError);
    }
  });

  describe("when large", () => {
    const record = (id) => ({
      id,
      title: `${id} `.repeat(300),
      tags: [],
      keyphrases: [],
      titleTerms: [],
      textTerms: [`w${id}`],
    });
    const find = (store, id) => store.nearest({ terms: [{ term: `w${id}`, word: "", weight: 1 }], limit: 1 });
    async function largeStore() {
      const store = await emptyStore();
      await store.write({
        settings: { language: "en" },
        put: Array.from({ length: 4000 }, (_, id) => record(id)),
        dimensions: 0,
      });
      return store;
    }

    it("is read in part, and a changed byte fails the questions and writes that meet it", async () => {
      const store = await largeStore();
      const bytes = readFileSync(store.place);
      writeFileSync(store.place, withByte(bytes.indexOf("3999 3999"), 0x38, bytes));
      expect(await find(store, 5)).toMatchObject([{ id: 5 }]);
      await expect(find(store, 3999)).rejects.toThrow(/damaged/);
      await expect(removeDocuments(store, [5])).rejects.toThrow(/damaged/);
    });

    it("answers from the file as it was opened, until it is closed", async () => {
      const store = await largeStore();
      await store.describe();
      await removeDocuments(await openStore(store.place), [0, 3999]);
      expect(await find(store, 3999)).toMatchObject([{ id: 3999 }]);
      await store.close();
      expect([await find(store, 3999), await find(store, 3998)]).toMatchObject([[], [{ id: 3998 }]]);
    });
  });

  it("is not a folder", async () => {
    await expect((await openStore(folderWith())).describe()).rejects.toThrow(/is a folder/);
  });

  it("is the same, byte for byte, for the same documents", async () => {
    expect(readFileSync((await indexed()).place).equals(readFileSync((await indexed()).place))).toBe(true);
  });

  it("keeps no word of a removed document", async () => {
    const store = await indexed([...posts, { id: "secret", title: "Xyzzy", text: "xyzzy plugh", tags: ["xyzzy"] }]);
    expect(readFileSync(store.place, "latin1")).toMatch(/plugh/);
    expect((await removeDocuments(store, ["secret"])).lsa).toBe("folded");
    expect(readFileSync(store.place, "latin1")).not.toMatch(/xyzz|plugh|secret/i);
  });
});
