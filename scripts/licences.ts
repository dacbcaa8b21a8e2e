// The notices that bundled libraries ask for, gathered from the files that the bundlers really used.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

export class Licences {
  private readonly packages = new Set<string>();

  forEsbuild(): EsbuildPlugin {
    return {
      name: 'licences',
      setup: (build) => {
        build.initialOptions.metafile = true;
        build.onEnd(({ metafile }) => this.add(Object.keys(metafile?.inputs ?? {})));
      },
    };
  }

  forVite(): VitePlugin {
    return {
      name: 'licences',
      generateBundle: (_options, bundle) => {
        this.add(Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])));
      },
    };
  }

  writeTo(folder: string): void {
    const notices = [...this.packages].map(noticeOf).sort();
    const text = ['This build includes the following libraries.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`);
    writeFileSync(join(folder, 'THIRD_PARTY_LICENSES.txt'), text + '\n');
  }

  private add(files: string[]): void {
    for (const file of files) {
      const folder = /^(?!\0)(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
      if (folder) this.packages.add(resolve(folder));
    }
  }
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
