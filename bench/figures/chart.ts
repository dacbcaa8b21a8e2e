// The chart: a small panel of bars for each headline figure.
import {
  CHART_GROUPS,
  CONTENDERS,
  type ContenderName,
  type Figure,
  median,
  type Results,
  standingOf,
} from './results.ts';
import { amount, times } from './tables.ts';

const COLUMNS = 3;
const MARGIN = 20;
const HEADER = 46;
const FOOTER = 34;
const PANEL = { width: 320, height: 116 };
const BAR = { left: 102, longest: 110, height: 12, pitch: 18 };

/** It has its own background, since a page's theme need not be the system's, which is all that an image can see. */
const STYLE = `
  svg { --paper: #ffffff; --ink: #1f2328; --faint: #59636e; --ours: #0969da; --peer: #afb8c1; }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --ours: #4493f8; --peer: #4d5561; }
  }
  text { font: 12px system-ui, sans-serif; fill: var(--faint); }
  .paper { fill: var(--paper); }
  .heading { font-size: 16px; font-weight: 600; fill: var(--ink); }
  .title { font-weight: 600; fill: var(--ink); }
  .ours text { font-weight: 600; fill: var(--ours); }
  .ours rect { fill: var(--ours); }
  .peer rect { fill: var(--peer); }
`;

export function drawChart({ figures }: Results): string {
  const panels = CHART_GROUPS.flatMap((group) => figures.filter(({ chart }) => chart === group));
  const width = COLUMNS * PANEL.width + 2 * MARGIN;
  const height = HEADER + Math.ceil(panels.length / COLUMNS) * PANEL.height + FOOTER;
  const note =
    "Tabhand's table is bounded, and starts with the viewport. A peer's snapshot covers the whole page. Ratios are to the best peer.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    '<title>Tabhand beside three peers</title>',
    `<style>${STYLE}</style>`,
    `<rect class="paper" width="${width}" height="${height}" rx="8"/>`,
    label(MARGIN, 30, 'Medians of one run. Shorter is better, and each panel has its own scale.', 'heading'),
    ...panels.map(drawPanel),
    label(MARGIN, height - 16, note),
    '</svg>\n',
  ].join('\n');
}

function drawPanel(figure: Figure, index: number): string {
  const x = MARGIN + (index % COLUMNS) * PANEL.width;
  const y = HEADER + Math.floor(index / COLUMNS) * PANEL.height;
  const longest = Math.max(...Object.values(figure.samples).map(median));
  const { ratio } = standingOf(figure);

  const drawBar = (name: ContenderName, row: number): string => {
    const samples = figure.samples[name];
    const top = 28 + row * BAR.pitch;
    const baseline = top + BAR.height - 2;
    if (!samples) return label(0, baseline, name) + label(BAR.left, baseline, 'not offered');
    const length = Math.max(1, Math.round((median(samples) / longest) * BAR.longest));
    const comparison = name === 'Tabhand' && ratio !== undefined ? ` (${times(ratio)})` : '';
    return [
      `<g class="${name === 'Tabhand' ? 'ours' : 'peer'}">`,
      label(0, baseline, name),
      `<rect x="${BAR.left}" y="${top}" width="${length}" height="${BAR.height}" rx="1"/>`,
      label(BAR.left + length + 5, baseline, amount(median(samples)) + comparison),
      '</g>',
    ].join('');
  };
  const title = label(0, 18, `${figure.title}, ${figure.unit}`, 'title');
  return [`<g transform="translate(${x} ${y})">`, title, ...CONTENDERS.map(drawBar), '</g>'].join('\n');
}

function label(x: number, y: number, text: string, kind?: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y}"${kind ? ` class="${kind}"` : ''}>${escaped}</text>`;
}
