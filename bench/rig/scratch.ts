// A run's own folder, and the one browser that every contender starts.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../../host/browser/launch/find-browser.ts';

const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // Nothing that a page or a peer's browser asks for leaves the machine.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export class Scratch {
  readonly program = requireBrowser();
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'bench-')));
  readonly browser = this.wrapBrowser();

  /** All that a contender gets, so that none reads the user's settings. */
  readonly env = { PATH: process.env.PATH ?? '', HOME: this.root, TABHAND_HOME: join(this.root, 'tabhand') };

  folder(): string {
    return mkdtempSync(join(this.root, 'f'));
  }

  /** A script that starts the browser with these flags and variables, whatever the caller passes. */
  wrapBrowser(flags: string[] = [], variables: Record<string, string> = {}): string {
    return this.script('chromium', [this.program, ...BROWSER_FLAGS, ...flags], variables);
  }

  /** A program that runs `command`, followed by its own arguments. */
  script(name: string, command: string[], variables: Record<string, string>): string {
    const path = join(this.folder(), name);
    const exports = Object.entries(variables).map(([key, value]) => `export ${key}=${forShell(value)}`);
    const lines = ['#!/bin/sh', ...exports, `exec ${command.map(forShell).join(' ')} "$@"`];
    writeFileSync(path, `${lines.join('\n')}\n`, { mode: 0o755 });
    return path;
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }
}

function requireBrowser(): string {
  if (process.platform === 'win32') throw new Error('The benchmark needs sh and ps. Run it on Linux or macOS.');
  const program = findBrowser();
  if (!program) throw new Error('No browser was found. Start the benchmark with "npm run bench", which installs one.');
  return program;
}

function forShell(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
