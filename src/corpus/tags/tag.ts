import { InputError } from "../../support/errors.js";
import { callback, checkOptions, flag, numberBetween, oneOf, type Rules, wholeNumber } from "../../support/rules.js";
import { answerEach, type CorpusDocument, type Stream, type StreamOptions } from "../answer-each.js";
import { DEFAULT_TOP, heading } from "../modes.js";
import { type OpenIndex, openIndex } from "../open-index.js";
import { type Probe, probeAnalyser } from "../probes.js";
import type { DocumentId, Hit, Store } from "../store.js";
import { MOST_TAGS, TagCatalogue } from "./tag-catalogue.js";
import { countVotes, findNeighbours, gatherEvidence } from "./tag-evidence.js";
import { tagFeatures, tagProbability } from "./tag-model.js";

export const DEFAULT_NEIGHBOURS = { weighted: 200, vote: 30 };
const NEIGHBOURS_SHOWN = 3;

export interface TagOptions {
  /** Tags to give. Default 10. */
  top?: number;
  /** Tags that score less are left out. */
  minScore?: number;
  /** `vote`: each neighbour has one vote. `weighted`, the default: closer ones have more, and tag names count. */
  method?: keyof typeof DEFAULT_NEIGHBOURS;
  /** Tagged documents to consult. Default 200, or 30 for `vote`. */
  neighbours?: number;
  /** Give each tag its evidence. */
  explain?: boolean;
}

export interface SuggestedTag {
  tag: string;
  /** From 0 to 1: the estimated chance that the tag is right, or for `vote` its share of the neighbours. */
  score: number;
  /** With `explain`: how many of the neighbours carry the tag. */
  votes?: number;
  /** With `explain`: the closest of them. */
  neighbours?: { id: DocumentId; score: number; title?: string; snippet?: string }[];
  /** With `explain`, where the document names the tag: how many others do, and how many of those carry it. */
  name?: { named: number; meant: number };
}

export const tagRules: Rules<TagOptions> = {
  top: wholeNumber(1),
  minScore: numberBetween(0, 1),
  method: oneOf(Object.keys(DEFAULT_NEIGHBOURS)),
  neighbours: wholeNumber(1, 5000),
  explain: flag,
};

export type Tagger = (document: Probe) => Promise<SuggestedTag[]>;

/** Tags a document the way those in the index were tagged. For many documents, `tagDocuments` is faster. */
export async function suggestTags(store: Store, document: Probe, options: TagOptions = {}): Promise<SuggestedTag[]> {
  checkOptions(options, tagRules);
  const index = await openIndex(store);
  const tagger = await createTagger(index, options);
  return tagger(document);
}

/** `suggestTags` for many documents, answered in their order. */
export async function* tagDocuments(
  store: Store,
  documents: Stream<CorpusDocument>,
  options: TagOptions & StreamOptions = {},
): AsyncGenerator<{ id: DocumentId; tags: SuggestedTag[] }> {
  checkOptions(options, { ...tagRules, onProblem: callback });
  const index = await openIndex(store);
  const tagger = await createTagger(index, options);
  yield* answerEach(documents, options, async (document) => ({
    id: document.id,
    tags: await tagger(document),
  }));
}

export async function createTagger(index: OpenIndex, options: TagOptions): Promise<Tagger> {
  const { top = DEFAULT_TOP, minScore = 0, method = "weighted", explain = false } = options;
  const tagCounts = await index.store.tagCounts(MOST_TAGS);
  if (tagCounts.size === 0) {
    throw new InputError(
      `no document in ${index.store.place} has tags; index them with --tags-field naming their column`,
    );
  }
  const catalogues = new Map<string, TagCatalogue>();
  function catalogueIn(language: string): TagCatalogue {
    const catalogue = catalogues.get(language) ?? new TagCatalogue(tagCounts, index.settings, language);
    catalogues.set(language, catalogue);
    return catalogue;
  }
  const analyse = await probeAnalyser(index);
  return async (probe) => {
    const { terms: document, itself, language } = analyse(probe);
    const neighbourhood = await findNeighbours(
      index,
      document,
      itself,
      options.neighbours ?? DEFAULT_NEIGHBOURS[method],
    );
    const scored: SuggestedTag[] =
      method === "vote"
        ? Array.from(countVotes(neighbourhood.neighbours, 0), ([tag, score]) => ({ tag, score }))
        : (await gatherEvidence(index, catalogueIn(language), document, neighbourhood)).map((evidence) => {
            const { tag, mentions, named, meant } = evidence;
            const score = tagProbability(tagFeatures(evidence));
            return explain && mentions > 0 ? { tag, score, name: { named, meant } } : { tag, score };
          });
    // The sort is stable, so of two equal tags the one with the closer neighbour wins.
    const best = scored
      .filter(({ score }) => score >= minScore)
      .sort((a, b) => b.score - a.score)
      .slice(0, top);
    return explain ? best.map((suggested) => withNeighbours(suggested, neighbourhood.neighbours)) : best;
  };
}

function withNeighbours(suggested: SuggestedTag, all: Hit[]): SuggestedTag {
  const voters = all.filter(({ tags }) => tags.includes(suggested.tag));
  const neighbours = voters.slice(0, NEIGHBOURS_SHOWN).map(heading);
  return { ...suggested, votes: voters.length, neighbours };
}
