import type { Context } from './adapter/dsh.ts';
import type { Conversations } from './conversations.ts';
import { warn } from './warn.ts';

const PROVIDER_NAME = 'browser-use';

/** Takes DSH's one browser provider slot, where the profile has it, and frees it only once every browser has closed. */
export function holdProviderSlot(root: Context, conversations: Conversations): void {
  root.inject(['browserUse'], (ctx) => {
    const holder = ctx.browserUse.providerName;
    ctx.effect(function* () {
      if (holder === undefined) {
        yield ctx.browserUse.register(PROVIDER_NAME);
        yield () => conversations.endAll();
        return;
      }
      const fix = 'Remove that provider from the profile, or set reserveBrowserUseSlot to false.';
      const refusal = `DSH's browser slot is held by "${holder}". ${fix}`;
      warn(refusal);
      conversations.refusal = refusal;
      yield () => {
        if (conversations.refusal === refusal) conversations.refusal = undefined;
      };
    });
  });
}
