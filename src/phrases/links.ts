import { Casing, Gap, isContent, isHead, Role, type Tokens, WordClass } from "../analysis/types.js";

/** How a token that is no content word can stand inside a phrase. */
export const Link = {
  None: 0,
  /** Joins two phrases into a longer one: quality of service, Parkinson's disease. */
  Loose: 1,
  /** Is part of a name: Bank of England. */
  Name: 2,
  /** Is part of a name only if the text repeats it: Food and Drug Administration, Windows 10. */
  IfRepeated: 3,
} as const;
export type Link = (typeof Link)[keyof typeof Link];

const NAME_LINKER = /^(?:and|for|on|in|upon|the|de|du|la|van|von|der|al)$/;
const NUMBERED_PART =
  /^(?:fig|figure|table|section|chapter|page|step|eq|equation|theorem|lemma|example|definition|corollary|proposition|algorithm|case|part|vol|volume|line)$/;

/** Finds the stop words and numbers that a phrase may run through. */
export function findLinks(tokens: Tokens): Int32Array {
  const { words, classes, gaps } = tokens;
  const links = new Int32Array(words.length + 1);
  const continues = (token: number): boolean => token < gaps.length && gaps[token] === Gap.None;
  for (let token = 1; token < words.length; token++) {
    if (classes[token] < WordClass.Number || !isHead(classes[token - 1]) || gaps[token] !== Gap.None) continue;
    const { role, normal } = words[token];
    const followsName = classes[token - 1] === WordClass.ProperNoun;
    if (classes[token] === WordClass.Number) {
      if (/^\d{1,3}(?:\.\d+)?$/.test(normal) && !NUMBERED_PART.test(words[token - 1].lemma))
        links[token] = Link.IfRepeated;
      continue;
    }
    const hasArticle =
      continues(token + 1) && words[token + 1].role === Role.Article && classes[token + 1] === WordClass.Stop;
    const next = token + (hasArticle ? 2 : 1);
    if (!continues(next) || !isContent(classes[next])) continue;
    const joinsNames = followsName && words[next].casing !== Casing.Lower && (!hasArticle || normal !== "and");
    let link: Link = Link.None;
    if (role === Role.Possessive) link = hasArticle ? Link.None : Link.Loose;
    else if (normal === "&") link = joinsNames ? Link.Name : Link.IfRepeated;
    else if (role === Role.Of) {
      const isPlainName =
        joinsNames && words[token - 1].casing === Casing.Capital && words[next].casing === Casing.Capital;
      if (isPlainName && (!hasArticle || words[token + 1].normal.length > 2)) link = Link.Name;
      else if (!hasArticle || tokens.language !== "en") link = Link.Loose;
    } else if (joinsNames && words[next].casing === Casing.Capital && NAME_LINKER.test(normal)) link = Link.IfRepeated;
    links[token] = link;
    if (hasArticle) links[token + 1] = link;
  }
  return links;
}
