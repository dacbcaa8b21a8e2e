// The raw results of a run, and what follows from them.

export const PEERS = ['Playwright MCP', 'DevTools MCP', 'agent-browser'] as const;
export const CONTENDERS = ['Tabhand', ...PEERS] as const;
export type ContenderName = (typeof CONTENDERS)[number];

/** Each is one table in docs/performance.md. */
export const DOCUMENTED = ['speed', 'find', 'floors', 'size', 'correctness', 'growth', 'sessions', 'hotel'] as const;
export const SECTIONS = [...DOCUMENTED, 'profile'] as const;
export type Section = (typeof SECTIONS)[number];

/** From the top of the chart down. */
export const CHART_GROUPS = ['steps', 'tables', 'size'] as const;

export interface Measure {
  section: Section;
  title: string;
  unit: 'ms' | 'tokens' | 'MB' | '%' | 'times' | 'count';
  /** The most that Tabhand's median may be: as a share of the best peer's, or in the unit. */
  target?: { ratio: number } | { atMost: number };
  /** Where the chart draws it, if at all. */
  chart?: (typeof CHART_GROUPS)[number];
}

export interface Figure extends Measure {
  samples: Partial<Record<ContenderName, number[]>>;
  /** In the unit: what the job takes with none of Tabhand in the way. */
  floor?: number;
}

export interface Results {
  version: 1;
  date: string;
  quick: boolean;
  seconds: number;
  machine: { system: string; processor: string; cores: number; gigabytes: number; loadAtStart: number };
  versions: Record<string, string>;
  figures: Figure[];
}

export interface Standing {
  /** Among the peers that have a figure, the lowest median. */
  best?: { name: ContenderName; median: number };
  ratio?: number;
  /** Undefined with no target, or no peer to hold it against. */
  met?: boolean;
}

/** Interpolates between the two nearest samples. */
export function quantile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}

export function median(samples: number[]): number {
  return quantile(samples, 0.5);
}

export function standingOf({ samples, target }: Figure): Standing {
  const [best] = PEERS.flatMap((name) => (samples[name] ? [{ name, median: median(samples[name]) }] : [])).sort(
    (a, b) => a.median - b.median,
  );
  if (!samples.Tabhand) return { best };
  const ours = median(samples.Tabhand);
  const ratio = best?.median ? ours / best.median : undefined;
  if (target && 'atMost' in target) return { best, met: ours <= target.atMost };
  return { best, ratio, met: target && ratio !== undefined ? ratio <= target.ratio : undefined };
}
