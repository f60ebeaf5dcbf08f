export interface LogAxis {
  least: number;
  most: number;
  ticks: number[];
  position(value: number): number;
}

const MARGIN = 1.4;
const MIN_TICK_GAP = 52;

/** An axis that holds the positive ones of `values` between the pixels `from` and `to`. */
export function logAxis(values: number[], from: number, to: number): LogAxis {
  const positive = values.filter((value) => value > 0).sort((a, b) => a - b);
  const least = (positive[0] ?? 1) / MARGIN;
  const most = Math.max((positive.at(-1) ?? 1) * MARGIN, least * 10);
  const decade = (to - from) / Math.log10(most / least);
  const multiples = Math.abs(decade) * Math.log10(2) >= MIN_TICK_GAP ? [1, 2, 5] : [1];
  const stride = Math.ceil(MIN_TICK_GAP / Math.abs(decade));
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(least)); positive.length > 0 && 10 ** power <= most; power += stride) {
    ticks.push(...multiples.map((multiple) => multiple * 10 ** power).filter((tick) => tick >= least && tick <= most));
  }
  return { least, most, ticks, position: (value) => from + decade * Math.log10(value / least) };
}
