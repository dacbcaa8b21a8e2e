// Has xterm.js draw its text as elements. With its WebGL or canvas add-on, a terminal's output is only pixels.
import { queueMicrotask, Reflect } from './builtins.ts';

interface RenderService {
  setRenderer(renderer: unknown): void;
  handleResize(columns: number, rows: number): void;
}

/** The inner object of a terminal, under the names that its own add-ons use. */
interface Core {
  element?: Element;
  cols: number;
  rows: number;
  _createRenderer?(): unknown;
}

const SERVICE = '_renderService';

/** Does what an add-on does when it loses its graphics context. */
function keepElements(core: Core, service: RenderService): void {
  const setRenderer = service.setRenderer.bind(service);
  service.setRenderer = (renderer) => {
    setRenderer(renderer);
    queueMicrotask(() => {
      if (!core._createRenderer || !core.element?.querySelector('.xterm-screen > canvas')) return;
      setRenderer(core._createRenderer());
      service.handleResize(core.cols, core.rows);
    });
  };
}

/**
 * Call as a listener is added. Nothing leads from a terminal's elements to its object. But as it opens, it listens on
 * its input and then gives itself a new property, and for that moment a setter stands ready to learn who does so.
 */
export function noticeTerminal(target: unknown): void {
  if (!(target instanceof HTMLTextAreaElement) || !target.classList.contains('xterm-helper-textarea')) return;
  const withdraw = (): unknown => Reflect.deleteProperty(Object.prototype, SERVICE);
  Reflect.defineProperty(Object.prototype, SERVICE, {
    configurable: true,
    set(this: Core, service: RenderService | undefined) {
      withdraw();
      Reflect.set(this, SERVICE, service);
      if (service?.setRenderer) keepElements(this, service);
    },
  });
  queueMicrotask(withdraw);
}
