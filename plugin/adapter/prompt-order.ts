import type { Context } from './dsh.ts';

/** Our section stands among DSH's own on tools: from 100 to 199 at first, and from 1000 to 3000 once they have names. */
export function guidanceOrder({ systemPrompt }: Context): number {
  return systemPrompt.getSectionOrder ? (systemPrompt.getSectionOrder('TOOL_COMPUTER_USE') ?? 3000) : 150;
}
