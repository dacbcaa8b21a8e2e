// Another plugin in the profile: it adds a provider that cannot continue a child, shows or takes the browser slot,
// and can give every agent a tool.
export const inject = ['subagents', 'connection', 'browserUse'];

const tool = {
  name: 'neighbour_tool',
  description: 'Says that it ran.',
  parameters: { type: 'object', properties: {} },
  output: { schema: { type: 'string' }, render: (_input, text) => [{ type: 'text', text }] },
  execute: async () => 'It ran.',
};

export function apply(ctx) {
  const spawn = () => ctx.subagents.getProvider('spawn');
  ctx.subagents.registerProvider({
    name: 'brief',
    capabilities: { depthLimit: true },
    inheritsParentContext: false,
    start: (request) => spawn().start(request),
  });

  let release;
  const answer = async (endpoint) => {
    if (endpoint === 'take') release = ctx.browserUse.register('neighbour');
    if (endpoint === 'equip') release = ctx.on('agent/created', ({ agent }) => void agent.ctx.tools.register(tool));
    if (endpoint === 'release') await release();
    return { ok: true, value: { holder: ctx.browserUse.providerName } };
  };
  ctx.connection.rpc.handle('/neighbour', answer, { authority: 'loopback' });
}
