import { defineConfig } from 'wxt';
import { EXTENSION_KEY } from './shared/identity.ts';

export default defineConfig({
  imports: false,
  manifest: {
    name: 'Tabhand',
    description: '__MSG_description__',
    default_locale: 'en',
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+H' } } },
    key: EXTENSION_KEY,
    minimum_chrome_version: '128',
    permissions: [
      'alarms',
      'debugger',
      'declarativeNetRequestWithHostAccess',
      'downloads',
      'nativeMessaging',
      'notifications',
      'scripting',
      'storage',
      'tabGroups',
      'webNavigation',
      'webRequest',
      'webRequestAuthProvider',
    ],
    host_permissions: ['<all_urls>'],
  },
});
