import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serve } from './port.ts';

export default defineUnlistedScript(() => {
  // A restarted worker injects again. The first copy keeps serving, with its guards.
  if (Reflect.has(globalThis, 'tabhandServing')) return;
  Reflect.set(globalThis, 'tabhandServing', true);
  serve();
});
