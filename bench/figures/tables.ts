// Figures as Markdown tables, which read in a terminal too.
import { CONTENDERS, type Figure, median, PEERS, quantile, type Results, standingOf } from './results.ts';

interface Column {
  head: string;
  cell(figure: Figure): string;
}

export function amount(value: number): string {
  const size = Math.abs(value);
  const digits = size >= 100 ? 0 : size >= 1 ? 1 : 2;
  return value.toLocaleString('en', { maximumFractionDigits: digits, signDisplay: 'negative' });
}

export function times(ratio: number): string {
  return `${ratio.toLocaleString('en', { maximumSignificantDigits: 2 })}×`;
}

const COLUMNS: Column[] = [
  { head: 'Work', cell: ({ title, unit }) => (unit === 'count' ? title : `${title}, ${unit}`) },
  { head: 'Median', cell: ({ samples }) => (samples.Tabhand ? amount(median(samples.Tabhand)) : '') },
  { head: 'p90', cell: ({ samples: { Tabhand = [] } }) => (Tabhand.length > 1 ? amount(quantile(Tabhand, 0.9)) : '') },
  ...PEERS.map((name) => ({
    head: name,
    cell: ({ samples }: Figure) => (samples[name] ? amount(median(samples[name])) : ''),
  })),
  { head: 'Ratio', cell: ratioCell },
  { head: 'Target', cell: targetCell },
  { head: 'Floor', cell: floorCell },
  { head: 'Samples', cell: samplesCell },
];

function ratioCell(figure: Figure): string {
  const { ratio } = standingOf(figure);
  return ratio === undefined ? '' : times(ratio);
}

function targetCell(figure: Figure): string {
  const { target } = figure;
  if (!target) return '';
  const { met } = standingOf(figure);
  const limit = 'ratio' in target ? times(target.ratio) : `≤ ${amount(target.atMost)}`;
  return met === undefined ? limit : `${limit} ${met ? 'met' : 'MISSED'}`;
}

/** As a ratio too, to be read beside the target. */
function floorCell(figure: Figure): string {
  const [{ floor }, { best }] = [figure, standingOf(figure)];
  if (!floor) return '';
  return best ? `${amount(floor)} = ${times(floor / best.median)}` : amount(floor);
}

/** Tabhand's count, then the peers' if it differs. */
function samplesCell({ samples }: Figure): string {
  const counts = [...new Set(CONTENDERS.flatMap((name) => samples[name]?.length ?? []))];
  return counts.some((count) => count > 1) ? counts.join(' / ') : '';
}

/** Columns with nothing in them are left out. */
export function figureTable(figures: Figure[]): string {
  const compared = figures.some((figure) => standingOf(figure).best);
  const sampled = figures.some(samplesCell);
  const ours = compared ? 'Tabhand' : sampled ? 'Median' : 'Result';
  const columns = COLUMNS.filter(({ cell }) => figures.some(cell)).map(({ head, cell }, index) => {
    const [top = '', ...cells] = [head === 'Median' ? ours : head, ...figures.map(cell)];
    const width = Math.max(3, top.length, ...cells.map(({ length }) => length));
    const pad = (text: string): string => (index === 0 ? text.padEnd(width) : text.padStart(width));
    return [pad(top), index === 0 ? '-'.repeat(width) : ':'.padStart(width, '-'), ...cells.map(pad)];
  });
  const line = (_: unknown, row: number): string => `| ${columns.map((cells) => cells[row]).join(' | ')} |`;
  return Array.from({ length: figures.length + 2 }, line).join('\n');
}

export function conditions({ date, quick, seconds, machine, versions }: Results): string {
  const { processor, cores, gigabytes, system, loadAtStart } = machine;
  const software = Object.entries(versions).map(([name, version]) => `${name} ${version}`);
  return (
    `Measured on ${date} in ${quick ? 'a quick run' : 'one run'} of ${seconds} s, on ${cores} cores of ${processor} ` +
    `with ${gigabytes} GB, ${system}; the load average at the start was ${loadAtStart}. ${software.join(', ')}.`
  );
}
