// Copies the package's version and registry name into the manifests that repeat them.
import { readFileSync, writeFileSync } from 'node:fs';
import manifest from '../package.json' with { type: 'json' };

if (process.argv.includes('--publishing') && manifest.mcpName.includes('OWNER')) {
  console.error('Replace OWNER in the mcpName of package.json with your GitHub account, then run "npm version".');
  process.exit(1);
}

for (const file of ['server.json', '.claude-plugin/plugin.json']) {
  const stamped = readFileSync(file, 'utf8')
    .replace(/(?<="version": "|"dsh-tabhand@)[^"]+/g, manifest.version)
    .replace(/(?<=")io\.github\.[^"]+/, manifest.mcpName);
  writeFileSync(file, stamped);
}
