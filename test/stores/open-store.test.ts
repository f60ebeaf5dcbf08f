import { expect, test } from "vitest";
import { isUrl, openStore } from "../../src/stores/open-store.js";
import { OptionError } from "../../src/support/errors.js";

test.each([
  "localhost:9200/posts",
  "http:/127.0.0.1:9200",
  "ftp://127.0.0.1/posts",
  "ann:hunter2@localhost:9200/posts",
])("the mistyped URL %s is refused, not taken for a path", async (place) => {
  const error = await openStore(place).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OptionError);
  expect(error.message).not.toContain("hunter2");
});

test.each(["posts.index", "C:/data/posts.index", "C:\\posts.index", "./12:30/posts", "https"])(
  "%s is a path",
  (place) => {
    expect(isUrl(place)).toBe(false);
  },
);

test("a server's options are checked, and refused with a path", async () => {
  await expect(openStore("posts.index", { caFile: "ca.pem" })).rejects.toThrow(/^caFile needs the URL/);
  await expect(openStore("http://127.0.0.1/posts", { retries: -1 })).rejects.toThrow(/^retries must be/);
});
