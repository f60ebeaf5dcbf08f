import { assets } from "../generated/plot-assets.js";
import { checkOptions, string } from "../support/rules.js";
import { htmlPage } from "./html.js";
import type { PlotData, PlottedPhrase } from "./page-data.js";

export interface PlotPoint {
  phrase: string;
  /** The phrase's count over the group's words. */
  frequency: number;
  /** The same in the reference; 0 where it never occurs. */
  referenceFrequency: number;
  count: number;
  winner: boolean;
}

export interface PlotGroup {
  id: string | number;
  /** Winners are listed in the order given. */
  points: readonly PlotPoint[];
}

export interface PlotOptions {
  /** Names the reference on its axis, as in "general English". */
  reference?: string;
}

const MAX_OTHERS_IN_GROUP = 2_000;
const MAX_OTHERS_IN_PAGE = 200_000;

/** One self-contained page that draws each group's phrases by frequency there and in the reference. */
export function plotPage(groups: readonly PlotGroup[], options: PlotOptions = {}): string {
  checkOptions(options, { reference: string });
  const room = Math.min(MAX_OTHERS_IN_GROUP, Math.floor(MAX_OTHERS_IN_PAGE / groups.length));
  const data: PlotData = {
    reference: options.reference ?? "the reference",
    groups: groups.map(({ id, points }) => {
      const present = points.filter((point) => point.frequency > 0);
      const others = present.filter((point) => !point.winner).sort((a, b) => b.frequency - a.frequency);
      return {
        id: String(id),
        winners: present.filter((point) => point.winner).map(compact),
        others: others.slice(0, room).map(compact),
        omitted: Math.max(0, others.length - room),
      };
    }),
  };
  return htmlPage(assets, "Distinctive phrases", data);
}

function compact({ phrase, count, frequency, referenceFrequency }: PlotPoint): PlottedPhrase {
  return [phrase, count, perMillion(frequency), perMillion(referenceFrequency)];
}

function perMillion(share: number): number {
  return Number((share * 1e6).toPrecision(4));
}
