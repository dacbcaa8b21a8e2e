/**
 * Runs in DSH's page before its own scripts. It gives Tabhand's web half the right sidebar of 0.2, whose tab is drawn
 * in an overlay once it has been opened.
 */
export function addSidebar() {
  function withSidebar(plugin, { createElement }) {
    const apply = (ctx) => {
      const [tabs, parts] = [[], {}];
      const isSidebars = (name) => name.startsWith('sidebar.right.');
      const slots = {
        inject: (name, register) => (isSidebars(name) ? register() : ctx.slots.inject(name, register)),
        register(options, component) {
          if (!isSidebars(options.name)) return ctx.slots.register(options, component);
          parts[`${options.name} ${options.key}`] = component;
          return () => undefined;
        },
      };
      function openTab(kind) {
        const { id } = tabs.find((tab) => tab.kind === kind);
        const title = createElement('h1', {}, createElement(parts[`sidebar.right.pane.tab.title ${id}`]));
        const body = createElement(parts[`sidebar.right.pane.tab ${id}`], { sessionId: window.shownSession });
        ctx.slots.register({ name: 'shell.overlay', id }, () => createElement('aside', { id: 'sidebar' }, title, body));
      }
      ctx.provide('sidebarRightTabs', { register: (tab) => tabs.push(tab) && (() => undefined) });
      ctx.provide('sidebarRight', { openTab });
      plugin.apply(ctx.extend({ slots }));
    };
    return { ...plugin, apply };
  }

  let loader;
  const intercept = (load) => (module) =>
    load(
      module.id === 'dsh-tabhand'
        ? { ...module, factory: (require) => withSidebar(module.factory(require), require('react')) }
        : module,
    );
  Object.defineProperty(window, '__ModuleLoader__', {
    get: () => loader,
    set(given) {
      const get = (target, name) => (name === 'load' ? intercept(target.load.bind(target)) : target[name]);
      loader = new Proxy(given, { get });
    },
  });
}
