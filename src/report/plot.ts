import { assets } from "../generated/plot-assets.js";
import { checkOptions, string } from "../support/rules.js";
import { withoutFolders } from "./file-names.js";
import { htmlPage } from "./html.js";
import type { PlotData, PlottedPhrase } from "./page-data.js";

export interface PlotPoint {
  phrase: string;
  /** The phrase's count over the group's words. */
  frequency: number;
  /** The same in the reference; 0 where it never occurs. */
  referenceFrequency: number;
  /** `referenceFrequency` is no measurement, but the most that it can be. */
  estimated?: boolean;
  count: number;
  winner: boolean;
}

export interface PlotGroup {
  id: string | number;
  /** Winners are listed in the order given. */
  points?: readonly PlotPoint[];
  documents?: number;
  /** What the group was compared with, as `distinctive` says. */
  reference?: keyof typeof REFERENCE_NAMES;
}

export interface PlotOptions {
  /** Names the reference, as in "last year's posts". A group that says it had general English keeps that name. */
  reference?: string;
}

const REFERENCE_NAMES = { rest: "the other documents", counts: "the reference counts", general: "general English" };
const MAX_OTHERS_IN_GROUP = 2_000;
const MAX_OTHERS_IN_PAGE = 200_000;

/** One self-contained page that draws each group's phrases by frequency there and in the reference. */
export function plotPage(groups: readonly PlotGroup[], options: PlotOptions = {}): string {
  checkOptions(options, { reference: string });
  const room = Math.min(MAX_OTHERS_IN_GROUP, Math.floor(MAX_OTHERS_IN_PAGE / groups.length));
  const names = withoutFolders(groups);
  const data: PlotData = {
    groups: groups.map(({ points = [], documents, reference }, at) => {
      const isGeneral = reference === "general";
      const ownName = reference ? REFERENCE_NAMES[reference] : "the reference";
      const present = points.filter((point) => point.frequency > 0);
      const others = present.filter((point) => !point.winner).sort((a, b) => b.frequency - a.frequency);
      return {
        id: String(names[at]),
        documents,
        reference: isGeneral ? ownName : (options.reference ?? ownName),
        isGeneral,
        winners: present.filter((point) => point.winner).map(compact),
        others: others.slice(0, room).map(compact),
        omitted: Math.max(0, others.length - room),
      };
    }),
  };
  return htmlPage(assets, "Distinctive phrases", data);
}

function compact({ phrase, count, frequency, referenceFrequency, estimated }: PlotPoint): PlottedPhrase {
  const figures = [phrase, count, perMillion(frequency), perMillion(referenceFrequency)] as const;
  return estimated ? [...figures, 1] : [...figures];
}

function perMillion(share: number): number {
  return Number((share * 1e6).toPrecision(4));
}
