// Writes all that the Chrome Web Store or Edge Add-ons asks for into one folder: the archive, the policy, the pictures.
import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zip } from 'wxt';
import { extensionConfig } from '../extension-config.ts';
import { drawPictures } from './pictures.ts';

const FOLDER = join('.output', 'store');
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });

// A store signs with a key of its own, and refuses a manifest that names one.
const config = extensionConfig({ 'build:manifestGenerated': (_wxt, manifest) => void delete manifest.key });
for (const archive of await zip(config)) renameSync(archive, join(FOLDER, basename(archive)));
copyFileSync('docs/privacy.md', join(FOLDER, 'privacy.md'));
copyFileSync('public/icon/128.png', join(FOLDER, 'icon-128.png'));
await drawPictures(FOLDER);

for (const name of readdirSync(FOLDER)) console.log(join(FOLDER, name));
