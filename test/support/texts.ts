import fc from "fast-check";

const WORDS =
  "wind turbine turbines Wind blade grid the of and constructor __proto__ toString large runs 42 C++ café".split(" ");
const SEPARATORS = [" ", " ", " ", " ", ", ", ". ", "\n", "\n\n", "-", " (", "\t", "'s "];

/** Prose-like text from a small vocabulary, so that words and pairs repeat. */
export const prose = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...SEPARATORS)), { maxLength: 60, size: "max" })
  .map((pairs) => pairs.flat().join(""));

const AWKWARD = [
  ..." \n\r\t.'’-_&+#*/@:1aAs人のกяİﬁ½😀𠀀\u00ad\u0301\u200b\u200d\u00a0",
  "\ud800",
  "\udc00",
  "-\n",
  "the ",
  "www.",
];

/** Any UTF-16, with many of the characters that the scanner treats specially. */
export const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 200 }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 80, size: "max" }),
  fc.string({
    unit: fc.oneof(fc.constantFrom(...AWKWARD, ...WORDS), fc.string({ unit: "grapheme", maxLength: 2 })),
    maxLength: 60,
    size: "max",
  }),
);
