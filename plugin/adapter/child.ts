// Setting up a browser subagent that DSH has just created: what it may call, its prompt and its model.
import type { Agent } from './dsh.ts';

const BROWSER_TOOL = /^browser_\w+$/;

/** A preset's own prompt, by its name before and in 0.2. It may be marked complete, and DSH allows only one such. */
const PERSONA_SECTIONS = ['deployment:persona', 'deployment:persona-prefix'];

const DENIAL = 'The browser subagent may use only its browser tools. To report, write the report as your last message.';

const NO_TOOLS = [
  'DSH offers the browser subagent none of its tools, as happens when the whole profile is in code mode.',
  'Set delegate to false, or turn code mode on by a preset and start again with fresh.',
].join(' ');

/** Leaves a child only the tools and prompt that are put in its own scope. */
export function confine({ ctx }: Agent): void {
  const { tools, systemPrompt } = ctx;
  // This hides `send_message` too: it reaches every agent in the tree, and after it DSH drops the closing text.
  tools.restrict({ allow: [] });
  // The filter spares what other plugins put in each agent's own scope, which may be a way to start another agent.
  // `report` is the tool with which a child of 0.1.0 writes to its parent alone.
  tools.guard(({ name }) => (BROWSER_TOOL.test(name) || name === 'report' ? undefined : DENIAL));
  // In code mode a child would reach its tools through a JavaScript runtime, which can also reach files.
  tools.presentAs?.('native');
  systemPrompt.suppressRuntimeContext?.();
  for (const name of PERSONA_SECTIONS) systemPrompt.section({ name, order: 0, text: '' });

  // A child with nothing to call would write some excuse, and DSH would report its task as completed.
  ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next();
    if (assembly.tools?.every(({ name }) => !BROWSER_TOOL.test(name))) throw new Error(NO_TOOLS);
    return assembly;
  });
}

/** Left alone, a child keeps the model that its parent was created with, whatever the user has picked since. */
export function followModel(child: Agent, parent: Agent): void {
  // Where an agent has a selection of its own, a request's route may no longer be changed.
  if (child.model?.select) {
    const selection = parent.model?.current();
    if (selection) child.model.select(selection);
    return;
  }
  child.ctx.on('agent/request', async (_step, next) => {
    const own = await next();
    const route = parent.session.requestHeader()?.config;
    if (!route) return own;
    const { reasoningEffort: _ownEffort, ...rest } = own;
    const { provider, model, reasoningEffort } = route;
    return { ...rest, provider, model, ...(reasoningEffort && { reasoningEffort }) };
  });
}
