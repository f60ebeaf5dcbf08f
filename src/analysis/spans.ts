import { Gap, type TokenLists } from "./types.js";

/** The field that a token's offsets point into. */
export function sourceOf(tokens: Pick<TokenLists, "title" | "text" | "titleLength">, token: number): string {
  return token < tokens.titleLength ? tokens.title : tokens.text;
}

/** The same for a phrase's case, number, hyphen and Unicode variants, in any document of its language. */
export function phraseKey({ words }: TokenLists, first: number, length: number): string {
  let key = words[first].lemma;
  for (let token = first + 1; token < first + length; token++) key += ` ${words[token].lemma}`;
  return key;
}

/** The phrase as the text spells it, with any run of spaces or a line break as one space. */
export function phraseSpelling(tokens: TokenLists, first: number, length: number): string {
  const { words, starts, ends, gaps } = tokens;
  const source = sourceOf(tokens, first);
  let spelling = words[first].text;
  for (let token = first + 1; token < first + length; token++) {
    const end = ends[token - 1];
    if (starts[token] === end + 1 && source.charCodeAt(end) === 32) spelling += " ";
    else if (starts[token] > end) {
      const between = source.slice(end, starts[token]).replace(/[\s\u0085\u200b]+/g, " ");
      const wrapsUnspaced =
        gaps[token] === Gap.None &&
        (tokens.language === "zh" || tokens.language === "ja") &&
        /[^ -ӿ]/.test(words[token].text);
      if (!wrapsUnspaced) spelling += between;
    }
    spelling += words[token].text;
  }
  return spelling;
}
