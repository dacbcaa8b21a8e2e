// What building the extension for dist/ and zipping it for a store have in common.
import type { InlineConfig } from 'wxt';
import { Licences } from './licences.ts';
import { unmaskForms } from './unmask-forms.ts';

export function extensionConfig(hooks: InlineConfig['hooks'] = {}): InlineConfig {
  const licences = new Licences();
  return {
    logger: { ...console, fatal: console.error, success() {}, info() {}, log() {}, debug() {}, level: 1 },
    hooks: {
      ...hooks,
      'vite:build:extendConfig': (_entrypoints, config) =>
        void (config.plugins ??= []).push(licences.forVite(), unmaskForms),
      'build:done': (wxt) => licences.writeTo(wxt.config.outDir),
    },
  };
}
