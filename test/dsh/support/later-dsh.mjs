// A plugin that makes real DSH 0.1.0-rc.8 look to Tabhand like a later release, none of which installs for the tests.
// The shapes were read in DSH's source. Agents, tools, presets and storage underneath are still those of rc.8.
import { randomUUID } from 'node:crypto';

export const inject = [
  'agents',
  'agentPresets',
  'connection',
  'settings',
  'subagents',
  'systemPrompt',
  'tools',
  'webServer',
];

/** Each has the changes of those before it. The last stands for a release that Tabhand does not know. */
const CHANGES = {
  '0.1.0-rc.8': [],
  '0.1.5': [messagesBothWays, sharedChannel],
  '0.2.0': [settingsInTheRow, namedSections],
  '0.2.1': [activations, ownDirectoryAndModel],
  '0.2.3': [flatRequests, presetsDecideCodeMode, stepsKeepTheirTools],
  unknown: [(dsh) => dsh.replace('subagents', { startActivation: undefined })],
};
export const GENERATIONS = Object.keys(CHANGES).slice(0, -1);

const failure = (code) => Object.assign(new Error(code), { code });

export function apply(ctx) {
  const real = (name) => ctx[name][Symbol.for('cordis.original')];
  let undo = [];
  /** Tests set `directory` and `presetsIgnored` here. */
  const dsh = { ctx, real, presetOf: new Map() };
  dsh.on = (...listener) => undo.push(ctx.on(...listener));
  dsh.provide = (name, service) => undo.push(ctx.provide(name, service));
  dsh.define = (object, name, descriptor) => {
    const before = Object.getOwnPropertyDescriptor(object, name);
    Object.defineProperty(object, name, { ...descriptor, configurable: true });
    undo.push(() => (before ? Object.defineProperty(object, name, before) : delete object[name]));
  };
  /** DSH's own plugins still need the old calls, so only Tabhand's context and those of agents see the new. */
  dsh.replace = (service, members) => {
    for (const [name, member] of Object.entries(members)) {
      const old = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(real(service)), name);
      function get() {
        const isTabhand = this.ctx.fiber.entry?.options.id === 'dsh-browser-use';
        return isTabhand || this.ctx.agent ? member : (old?.get?.call(this) ?? old?.value);
      }
      dsh.define(real(service), name, { get });
    }
  };

  async function answer(endpoint, payload) {
    if (endpoint === 'set') Object.assign(dsh, payload);
    if (endpoint === 'become') {
      for (const step of undo.reverse()) await step();
      undo = [];
      const names = Object.keys(CHANGES);
      for (const name of names.slice(0, names.indexOf(payload.generation) + 1)) {
        for (const change of CHANGES[name]) change(dsh);
      }
    }
    return { ok: true, value: {} };
  }
  ctx.connection.rpc.handle('/later', answer, { authority: 'loopback' });
}

function messagesBothWays(dsh) {
  const { subagents } = dsh.ctx;
  // `report` is gone, and `send_message` serves the child too.
  dsh.define(subagents.setupRegistry, 'apply', { value: () => undefined });
  dsh.replace('subagents', {
    followup: undefined,
    sendMessage(sender, targetId, content, { signal }) {
      const source = { kind: 'coordinator', form: 'relay', senderSessionId: sender.id };
      return subagents.followup(sender, targetId, content, { signal, source });
    },
  });
}

function sharedChannel(dsh) {
  function register({ path, fetch }) {
    async function handler(request, response) {
      const body = Buffer.concat(await request.toArray());
      const reply = await fetch(new Request(`http://localhost${path}`, { method: request.method, body }));
      response.writeHead(reply.status, { 'content-type': 'application/json' }).end(await reply.text());
    }
    dsh.unroute?.();
    dsh.unroute = dsh.ctx.webServer.register({ kind: 'exact', path, handler });
  }
  dsh.replace('connection', { rpc: {}, fetch: { register } });
}

function settingsInTheRow(dsh) {
  let row;
  dsh.replace('settings', {
    register: undefined,
    configure(_page, fiber) {
      row = fiber;
      return () => undefined;
    },
    async mutate(_id, edits) {
      for (const { path, value } of edits) {
        // Only a volatile field has this.
        path.reduce((node, key) => node[key], row.entry.fiber.config)[Symbol.for('cosmokit.volatile.write')](value);
      }
      row.ctx.emit('loader/volatile-update');
    },
  });
}

function namedSections(dsh) {
  const { section } = Object.getPrototypeOf(dsh.real('systemPrompt'));
  // The presets still use the old name, so the two change places on the way in.
  const swapped = { 'deployment:persona': 'retired', 'deployment:persona-prefix': 'deployment:persona' };
  dsh.replace('systemPrompt', {
    getSectionOrder: (name) => ({ TOOL_COMPUTER_USE: 3000 })[name],
    section(given) {
      return section.call(this, { ...given, name: swapped[given.name] ?? given.name });
    },
  });
}

function activations(dsh) {
  const { subagents } = dsh.ctx;
  const unannounced = new Set();
  const manager = subagents.continuations;
  const notify = manager.notifySettlement.bind(manager);
  dsh.define(manager, 'notifySettlement', {
    value: (activation, ending) => unannounced.has(activation.childId) || notify(activation, ending),
  });

  // The tool filter is not passed on, and a child for the caller alone is stored like any other.
  dsh.activate = async (
    { provider, label, signal, delivery, childId = randomUUID() },
    { prompt, parent, maxDepth },
  ) => {
    if (delivery === 'caller') unannounced.add(childId);
    const result = new Promise((resolve) => dsh.on('subagent/end', (run) => run.id === childId && resolve(run)));
    await subagents.startContinuable({ provider, label, signal, childId, request: { prompt, parent, maxDepth } });
    return { childId, result, dispose: () => subagents.drainContinuableChildren(parent, [childId]) };
  };
  const startActivation = (spec) => dsh.activate(spec, spec.request);
  dsh.replace('subagents', { start: undefined, startContinuable: undefined, startActivation });
}

function ownDirectoryAndModel(dsh) {
  dsh.provide('workingDirectory', { get: (session) => dsh.directory ?? session.header.cwd });
  const giveSelection = ({ agent }) => {
    const select = ({ provider, model }) =>
      agent.ctx.on('agent/request', async (_step, next) => ({ ...(await next()), provider, model }));
    agent.model = { current: () => agent.session.requestHeader()?.config, select };
  };
  dsh.on('agent/created', giveSelection, { prepend: true });
}

function flatRequests(dsh) {
  const { subagents } = dsh.ctx;
  const names = new Set();
  dsh.replace('subagents', {
    listChildren: undefined,
    async listDescendants(parentId, signal) {
      const unreadable = { kind: 'diagnostic', id: 'tabhand-unreadable', parentId, depth: 1, reason: 'corrupt' };
      return [...(await subagents.listDescendants(parentId, signal)), unreadable];
    },
    async startActivation(spec) {
      const { name = `agent-${names.size}`, parent, agentPreset } = spec;
      if (!/^[a-z][a-z0-9-]{0,31}$/.test(name)) throw failure('INVALID_AGENT_NAME');
      if (names.has(parent.id + name)) throw failure('DUPLICATE_AGENT_NAME');
      names.add(parent.id + name);
      const childId = spec.childId ?? randomUUID();
      dsh.presetOf.set(childId, agentPreset);
      return dsh.activate({ ...spec, childId }, spec);
    },
  });
}

function presetsDecideCodeMode(dsh) {
  const { agents, agentPresets, subagents } = dsh.ctx;
  dsh.replace('tools', { presentAs: undefined });
  dsh.replace('subagents', {
    getProvider(name) {
      const { capabilities, prepareContinuable } = subagents.getProvider(name);
      return { prepareContinuable, capabilities: { ...capabilities, agentPreset: true } };
    },
  });
  dsh.replace('agentPresets', {
    // rc.8 can give a child only the preset of a live agent, so one that has the wanted preset stands in for its parent.
    composeFrom(childCtx, parentCtx) {
      const wanted = !dsh.presetsIgnored && dsh.presetOf.get(childCtx.agent.id);
      const model = agents.list().find((agent) => agentPresets.composedPreset(agent.ctx) === wanted);
      return agentPresets.composeFrom(childCtx, wanted ? model.ctx : parentCtx);
    },
  });
}

function stepsKeepTheirTools(dsh) {
  const { tools } = dsh.ctx;
  const offered = new WeakMap();
  dsh.on('system-prompt/assemble', (_assembly, { agent }, next) => {
    if (agent) offered.set(agent, new Map(tools.schemas(agent).map(({ name }) => [name, tools.get(name, agent)])));
    return next();
  });
  dsh.on('tools/pre-execute', ({ name, agent }, next) =>
    offered.get(agent).get(name) === tools.get(name, agent) ? next() : { kind: 'deny', reason: 'UNKNOWN_TOOL' },
  );
}
