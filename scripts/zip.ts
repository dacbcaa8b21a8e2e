// Packs the extension for the Chrome Web Store or Edge Add-ons, and prints the archive's path.
import { zip } from 'wxt';
import { extensionConfig } from './extension-config.ts';

// A store signs with a key of its own, and refuses a manifest that names one.
const config = extensionConfig({ 'build:manifestGenerated': (_wxt, manifest) => void delete manifest.key });
const archives = await zip(config);
console.log(archives.join('\n'));
