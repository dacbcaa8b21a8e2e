import { serveWebHalf } from './adapter/channel.ts';
import type { Context } from './adapter/dsh.ts';
import { skippedRow } from './adapter/skipped-row.ts';
import type { Layer } from './adapter/settings-store.ts';
import { watchArchive } from './adapter/workspace.ts';
import { addCommands } from './commands.ts';
import { Conversations } from './conversations.ts';
import { followAgents } from './delegation/follow-agents.ts';
import { LiveSettings } from './live-settings.ts';
import { ROW_ID } from './names.ts';
import { Offer } from './offer.ts';
import { missingBrowser } from './probe.ts';
import { holdProviderSlot } from './provider-slot.ts';
import { answerWebHalf } from './web/answers.ts';
import { warn } from './warn.ts';

export { Config } from './adapter/settings-store.ts';
export const name = ROW_ID;
export const inject = ['agents', 'tools', 'systemPrompt'];

export function apply(ctx: Context, config: Layer = {}): void {
  const settings = new LiveSettings(ctx, config);
  const conversations = new Conversations(ctx, () => settings.current);
  const offer = new Offer(ctx, settings, conversations);

  for (const fault of [skippedRow(ctx), missingBrowser(settings.current)]) if (fault) warn(fault);

  settings.watch(() => offer.refresh());
  ctx.on('subagent/provider-added', () => offer.refresh());
  ctx.on('subagent/provider-removed', () => offer.refresh());
  followAgents(ctx, conversations, (child, conversation) => offer.equip(child, conversation));
  if (settings.current.reserveBrowserUseSlot) holdProviderSlot(ctx, conversations);
  watchArchive(ctx, (archivedIds) => conversations.closeArchived(archivedIds));
  addCommands(ctx, conversations);
  serveWebHalf(ctx, (request) => answerWebHalf(ctx, request, settings, conversations));

  ctx.effect(() => () => {
    conversations.refusal = 'The browser plugin has been unloaded.';
    offer.withdraw();
    return conversations.endAll();
  });
}
