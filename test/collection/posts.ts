const post = (id, title, text, tags, author) => ({ id, title, text, tags, fields: { author } });

export const POSTS = [
  post(
    1,
    "Feeding a sourdough starter",
    "My sourdough starter smells of vinegar. The kitchen is warm. A sourdough starter needs rye flour.",
    ["bread"],
    "Ada Marsh",
  ),
  post(
    2,
    "Flat loaves",
    "The sourdough starter is lively, but the crumb is dense. Is rye flour the problem in my kitchen?",
    ["Bread"],
    "Marsh, Ada",
  ),
  post(
    3,
    "Rye flour for a crust",
    "Rye flour gives a dark crust. Two sourdough starters live in the kitchen.",
    ["bread", "storage"],
    "ada  marsh",
  ),
  post(
    4,
    "Grinding for an espresso machine",
    "The espresso machine chokes on fine coffee. The kitchen has a burr grinder.",
    ["coffee"],
    "José Núñez",
  ),
  post(
    5,
    "Cleaning a burr grinder",
    "Old coffee clogs the burr grinder. My espresso machine is in the kitchen.",
    ["coffee"],
    "José Núñez",
  ),
  post(
    6,
    "Stale beans",
    "Coffee goes stale in the kitchen. The espresso machine gives a thin crema.",
    ["coffee", "storage"],
    "Bo Lind",
  ),
];

export const phrasesOf = (list) => list.map(({ phrase }) => phrase);
