import type { OpenIndex } from "../open-index.js";
import { type Exclusion, type Hit, isExcluded } from "../store.js";
import { boostedCount, tellingTerms } from "../telling-terms.js";
import type { TextTerms } from "../text-terms.js";
import { nearNames } from "./near-names.js";
import type { TagCatalogue } from "./tag-catalogue.js";

/** A neighbour's vote is its score, as a share of the best, to this power. */
const VOTE_POWER = 3;

export interface Neighbourhood {
  itself?: Exclusion;
  neighbours: Hit[];
  /** The tags of the document itself, where it is in the index. They are no evidence. */
  ownTags: string[];
}

/** All that is known of one tag for one document. The document itself is left out of every count. */
export interface TagEvidence {
  tag: string;
  /** Its share of the neighbours' weighted votes. */
  votes: number;
  /** The same among the neighbours of the title alone, where it has any. */
  titleVotes: number;
  /** The indexed documents, those that carry it, those that hold its name, and those that do both. */
  documents: number;
  count: number;
  named: number;
  meant: number;
  /** The share of its name's words that the document has, and that its title has. */
  inDocument: number;
  inTitle: number;
  /** How often the document has the rarest word of the name. */
  mentions: number;
  /** The document lacks the name, but has it in another form. */
  nearName: boolean;
}

export async function findNeighbours(
  index: OpenIndex,
  document: TextTerms,
  itself: Exclusion | undefined,
  limit: number,
): Promise<Neighbourhood> {
  const hits = await index.store.nearest({
    terms: await tellingTerms(index, document),
    limit: limit + 1,
    tagged: true,
  });
  const own = hits.find((hit) => isExcluded(hit, itself));
  return { itself, neighbours: hits.filter((hit) => hit !== own).slice(0, limit), ownTags: own?.tags ?? [] };
}

/** Half as many as the whole document has. */
async function titleNeighbours(
  index: OpenIndex,
  document: TextTerms,
  exclude: Exclusion | undefined,
  neighbours: number,
): Promise<Hit[]> {
  const terms = [...document.values()]
    .filter(({ titleCount }) => titleCount > 0)
    .map(({ term, word }) => ({ term, word, weight: 1 }));
  if (terms.length === 0 || neighbours === 0) return [];
  return index.store.nearest({ terms, limit: Math.ceil(neighbours / 2), tagged: true, exclude });
}

/** Each tag's share of the votes, where a neighbour's vote grows with its score to the given power. */
export function countVotes(neighbours: Hit[], power: number): Map<string, number> {
  const votes = new Map<string, number>();
  let total = 0;
  for (const { score, tags } of neighbours) {
    const weight = (score / neighbours[0].score) ** power;
    total += weight;
    for (const tag of tags) votes.set(tag, (votes.get(tag) ?? 0) + weight);
  }
  for (const [tag, weight] of votes) votes.set(tag, weight / total);
  return votes;
}

/** For each tag that a neighbour carries or that the document names. */
export async function gatherEvidence(
  index: OpenIndex,
  catalogue: TagCatalogue,
  document: TextTerms,
  { itself, neighbours, ownTags }: Neighbourhood,
): Promise<TagEvidence[]> {
  const votes = countVotes(neighbours, VOTE_POWER);
  const candidates = [
    ...Array.from(votes.keys(), (tag) => catalogue.get(tag)),
    ...catalogue.namedIn(document).filter(({ tag, count }) => !votes.has(tag) && count > Number(ownTags.includes(tag))),
  ];
  const [nameCounts, titleHits] = await Promise.all([
    index.tagNameCounts(candidates),
    titleNeighbours(index, document, itself, neighbours.length),
  ]);
  const titleVotes = titleHits.length > 0 ? countVotes(titleHits, VOTE_POWER) : votes;
  const hasNearName = nearNames(document);
  return candidates.map(({ tag, count, terms }, position) => {
    const present = terms.map(({ term }) => document.get(term)).filter((counted) => counted !== undefined);
    const isNamed = terms.length > 0 && present.length === terms.length;
    const isOwn = ownTags.includes(tag);
    const { named, meant } = nameCounts[position];
    return {
      tag,
      votes: votes.get(tag) ?? 0,
      titleVotes: titleVotes.get(tag) ?? 0,
      documents: index.documents,
      count: Math.max(1, count - Number(isOwn)),
      named: Math.max(0, named - Number(isNamed && ownTags.length > 0)),
      meant: Math.max(0, meant - Number(isNamed && isOwn)),
      inDocument: present.length / (terms.length || 1),
      inTitle: present.filter(({ titleCount }) => titleCount > 0).length / (terms.length || 1),
      mentions: isNamed ? Math.min(...present.map(boostedCount)) : 0,
      nearName: !isNamed && hasNearName(terms),
    };
  });
}
