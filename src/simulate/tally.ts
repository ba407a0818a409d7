export interface Distribution {
  readonly mean: number;
  readonly min: number;
  readonly max: number;
  /** How many games had each value. */
  readonly histogram: Readonly<Record<number, number>>;
  /** Present if there were too many values to list: each key then stands for this many, from it up. */
  readonly binWidth?: number;
}

const SMALL = 1024;
const MOST_KEYS = 100_000;

/** Counts whole numbers, 0 or more, in memory that does not grow with how many are added. */
export class Tally {
  /** An array is several times quicker than a map, and lab-sized games need no more. */
  private readonly small = new Float64Array(SMALL);
  private large = new Map<number, number>();
  private readonly ofLarge = { min: Infinity, max: 0, sum: 0 };
  private binWidth = 1;

  add(value: number, times = 1): void {
    if (value < SMALL) (this.small[value] as number) += times;
    else this.addLarge(value, times);
  }

  summary(): Distribution {
    const small = [...this.small.entries()].filter(([, times]) => times > 0);
    const counts = rebin([...small, ...this.large], this.binWidth);
    const sum = small.reduce((total, [value, times]) => total + value * times, this.ofLarge.sum);
    return {
      mean: sum / [...counts.values()].reduce((total, times) => total + times, 0),
      min: small[0]?.[0] ?? this.ofLarge.min,
      max: Math.max(small.at(-1)?.[0] ?? 0, this.ofLarge.max),
      histogram: Object.fromEntries(counts),
      ...(this.binWidth > 1 && { binWidth: this.binWidth }),
    };
  }

  private addLarge(value: number, times: number): void {
    this.ofLarge.min = Math.min(this.ofLarge.min, value);
    this.ofLarge.max = Math.max(this.ofLarge.max, value);
    this.ofLarge.sum += value * times;
    addTo(this.large, value - (value % this.binWidth), times);
    while (this.large.size > MOST_KEYS) {
      this.binWidth *= 10;
      this.large = rebin(this.large, this.binWidth);
    }
  }
}

export interface Bar {
  readonly label: string;
  readonly games: number;
}

/** At most `most` bars of one round width, for drawing. Values come in multiples of `step`. */
export function bars(distribution: Distribution, step: number, most: number): Bar[] {
  const { min, max, histogram, binWidth = 1 } = distribution;
  const widths = Array.from({ length: 10 }, (_, power) =>
    [1, 2, 5].map((digit) => digit * 10 ** power),
  );
  const fits = (width: number): boolean => Math.floor(max / width) - Math.floor(min / width) < most;
  const width = widths
    .flat()
    .find((width) => width % step === 0 && width >= binWidth && fits(width)) as number;
  const entries = Object.entries(histogram).map(
    ([value, games]) => [Number(value), games] as const,
  );
  const counts = rebin(entries, width);
  const result: Bar[] = [];
  for (let from = min - (min % width); from <= max; from += width) {
    const label = width === step ? `${from}` : `${from}-${from + width - step}`;
    result.push({ label, games: counts.get(from) ?? 0 });
  }
  return result;
}

function rebin(counts: Iterable<readonly [number, number]>, width: number): Map<number, number> {
  const bins = new Map<number, number>();
  for (const [value, times] of counts) addTo(bins, value - (value % width), times);
  return bins;
}

function addTo(counts: Map<number, number>, key: number, times: number): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}
