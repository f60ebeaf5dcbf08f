const FOODS = "garlic lemon tomato onion butter cheese honey rice pasta olive melon ginger vinegar almond barley".split(
  " ",
);
const TOOLS = ["steel pan", "copper pot", "wooden spoon", "glass bowl", "iron skillet"];

/** Gold with a taste that the shipped scorer lacks: the one word at the very end. */
export const documents = Array.from({ length: 60 }, (_, at) => {
  const [food, tool, other] = [FOODS[at % FOODS.length], TOOLS[at % TOOLS.length], TOOLS[(at + 2) % TOOLS.length]];
  const text = `The ${tool} is on the stove. A ${other} is near the ${tool}. The secret of this dish is the ${food}.`;
  return { id: at, text, keyphrases: [food] };
});
