import { readdirSync, readFileSync, statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyze, detectLanguage, tokenize, WordClass } from "../../src/index.js";

describe("detection", () => {
  it.each([
    ["fr", "Le train arrive demain. Marie prend son billet."],
    ["ru", 'Директор сказал: "this is the best thing that we have ever made", и показал новый телефон журналистам.'],
    ["ar", "تعمل الحكومة على توسيع شبكة النقل العام في المدينة."],
    ["hi", "सरकार शहर में सार्वजनिक परिवहन बढ़ा रही है।"],
    ["he", "הממשלה מרחיבה את התחבורה הציבורית בעיר."],
    ["en", "Nike Air Max, Puma Suede, Vans Old Skool"],
    ["en", "12 345 ..."],
  ])("finds %s in %j", (code, text) => expect(detectLanguage(text)).toBe(code));

  it("is not decided by an abstract in another language", () => {
    const abstract = "This paper shows that the method is faster than those which came before it. ".repeat(4);
    const body = "En este trabajo se estudia el transporte público de la ciudad y sus efectos sobre el empleo. ".repeat(
      40,
    );
    expect(detectLanguage(abstract + body)).toBe("es");
  });
});

describe("the tagger", () => {
  it.each([
    ["en", "Engineers test the brakes before each race.", "test"],
    ["en", "ENGINEERS TEST THE BRAKES", "TEST"],
    ["en", "Council Approves New Housing Plan", "Approves"],
    ["en", "does the printer work with linux", "work"],
    ["en", "Restart the router.", "Restart"],
    ["es", "La reforma convertiría el puerto en un parque.", "convertiría"],
    ["de", "Die Stadt renoviert das alte Rathaus.", "renoviert"],
    ["uk", "Уряд підтримує малий бізнес.", "підтримує"],
    ["cs", "Město opravuje starý most.", "opravuje"],
    ["id", "Pemerintah membangun jalan baru di desa.", "membangun"],
  ])("finds the one verb in %s: %s", (language, text, verb) => {
    const { words, classes } = tokenize(text, { language });
    expect(words.filter((_, token) => classes[token] === WordClass.Verb).map((word) => word.text)).toEqual([verb]);
  });

  it.each([
    ["ko", "도서관은 조용하다. 학생들이 도서관을 좋아한다. 도서관의 책은 많다.", "도서관"],
    ["ar", "التعليم مهم للجميع. تهتم الدولة بالتعليم في القرى، والتعليم في المدن مجاني.", "التعليم"],
  ])("cuts particles and clitics off in %s", (language, text, phrase) => {
    const { keyphrases } = analyze(text, { language });
    expect(keyphrases[0]).toMatchObject({ phrase, count: 3 });
    expect(keyphrases[0].occurrences.map(({ start, end }) => text.slice(start, end))).toEqual([phrase, phrase, phrase]);
  });

  it("has tables of under 400 kB that name their treebank and licence", () => {
    const files = readdirSync("model/languages").map((name) => `model/languages/${name}`);
    expect(files).toHaveLength(23);
    for (const file of files) {
      expect(statSync(file).size, file).toBeLessThan(400_000);
      expect(JSON.parse(readFileSync(file, "utf8")).credit).toMatch(/Universal Dependencies.*CC BY-SA/);
    }
  });
});

it("lists no function word in a language that has only a stop list", () => {
  const { language, keyphrases } = analyze(
    "Javni prevoz je v mestu poceni in javni prevoz je tudi hiter, ker ga ljudje radi uporabljajo.",
  );
  expect(language).toBe("sl");
  expect(
    keyphrases.flatMap(({ phrase }) => phrase.split(" ")).filter((word) => /^(je|v|in|tudi|ker|ga)$/.test(word)),
  ).toEqual([]);
  expect(keyphrases[0].count).toBe(2);
});
