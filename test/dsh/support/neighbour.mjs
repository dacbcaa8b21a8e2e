// Another plugin in the profile: it adds a provider that cannot continue a child, and shows or takes the browser slot.
export const inject = ['subagents', 'connection', 'browserUse'];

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
    if (endpoint === 'release') await release();
    return { ok: true, value: { holder: ctx.browserUse.providerName } };
  };
  ctx.connection.rpc.handle('/neighbour', answer, { authority: 'loopback' });
}
