// What a run was measured on.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import manifest from '../../package.json' with { type: 'json' };
import type { Results } from '../figures/results.ts';
import { PINNED } from './packages.ts';

export function describeMachine(): Results['machine'] {
  return {
    system: `${type()} ${process.arch}`,
    processor: cpus()[0]?.model.trim() ?? 'an unknown processor',
    cores: availableParallelism(),
    gigabytes: Math.round(totalmem() / 2 ** 30),
    loadAtStart: Number(loadavg()[0]?.toFixed(2)),
  };
}

export function listVersions(browser: string): Results['versions'] {
  const answer = execFileSync(browser, ['--version'], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  const [, name = 'Browser', version = answer.trim()] = /^(.+?) (\d[\d.]+)/.exec(answer) ?? [];
  return { Tabhand: manifest.version, [name]: version, Node: process.versions.node, ...PINNED };
}
