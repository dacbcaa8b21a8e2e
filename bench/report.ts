// Draws the chart and rewrites the tables of docs/performance.md, so that no figure is typed by hand.
//   npx tsx bench/report.ts           from bench/results.json
//   npx tsx bench/report.ts FILE      from another run, which then becomes bench/results.json
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { messageOf } from '../shared/errors.ts';
import { drawChart } from './figures/chart.ts';
import { DOCUMENTED, type Results } from './figures/results.ts';
import { conditions, figureTable } from './figures/tables.ts';

const RESULTS = resolve(import.meta.dirname, 'results.json');
const DOCUMENT = resolve(import.meta.dirname, '../docs/performance.md');
const CHART = resolve(import.meta.dirname, '../docs/images/performance.svg');

const PICTURE = '![Tabhand beside three peers, as in the tables below](images/performance.svg)';

export async function publish(results: Results): Promise<void> {
  let document = fill(readFileSync(DOCUMENT, 'utf8'), 'chart', `${PICTURE}\n\n${conditions(results)}`);
  for (const section of DOCUMENTED) {
    const figures = results.figures.filter((figure) => figure.section === section);
    if (figures.length === 0) throw new Error(`The results have no ${section} figures. Use a run without --only.`);
    document = fill(document, section, figureTable(figures));
  }
  await writeFormatted(RESULTS, JSON.stringify(results));
  await writeFormatted(DOCUMENT, document);
  mkdirSync(dirname(CHART), { recursive: true });
  writeFileSync(CHART, drawChart(results));
  console.log('Wrote bench/results.json, docs/performance.md and docs/images/performance.svg.');
}

function fill(document: string, name: string, text: string): string {
  const [start, end] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const [from, to] = [document.indexOf(start), document.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`docs/performance.md must hold ${start} and then ${end}.`);
  return `${document.slice(0, from)}${start}\n\n${text}\n\n${document.slice(to)}`;
}

async function writeFormatted(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

function readResults(file: string): Results {
  try {
    const results = JSON.parse(readFileSync(file, 'utf8')) as Results;
    if (results.version !== 1 || !results.figures) throw new Error('it is not of format version 1');
    return results;
  } catch (error) {
    throw new Error(`${file} holds no results (${messageOf(error)}). Run "npm run bench".`);
  }
}

if (process.argv[1] === import.meta.filename) {
  try {
    await publish(readResults(process.argv[2] ?? RESULTS));
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
