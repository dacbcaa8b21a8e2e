import { defineConfig } from 'wxt';
import { EXTENSION_KEY } from './shared/identity.ts';

export default defineConfig({
  imports: false,
  manifest: {
    name: 'Tabhand',
    key: EXTENSION_KEY,
    minimum_chrome_version: '128',
    permissions: [
      'alarms',
      'debugger',
      'downloads',
      'nativeMessaging',
      'scripting',
      'storage',
      'tabGroups',
      'webNavigation',
    ],
    host_permissions: ['<all_urls>'],
  },
});
