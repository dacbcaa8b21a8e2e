import type { Context } from './adapter/dsh.ts';
import type { Conversations } from './conversations.ts';

/** DSH's own stop button ends only the conversation's turn, and a conversation that has handed over is idle. */
export function addCommands(ctx: Context, conversations: Conversations): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'browser-stop',
      description: 'Stop the running browser task',
      async handler({ agent }) {
        const stopped = await conversations.find(agent.id)?.stopForUser();
        return { kind: 'success', text: stopped ? 'The browser task was stopped.' : 'No browser task is running.' };
      },
    });
    commands.register({
      name: 'browser-close',
      description: "Close this conversation's browser, or its tabs in yours",
      async handler({ agent }) {
        await conversations.find(agent.id)?.closeForUser();
        return { kind: 'success', text: 'The browser is closed.' };
      },
    });
  });
}
