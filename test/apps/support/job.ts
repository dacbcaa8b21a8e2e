// A job is done through the tools alone, from the text that a model would see, and is checked in the application's data.
import { afterAll, beforeAll, beforeEach, onTestFailed } from 'vitest';
import { Agent } from '../../support/agent.ts';
import { useApplication } from './application.ts';

/** Each method fails the test unless its step ran. A row is given by a pattern for its line in the latest result. */
class Clerk extends Agent {
  /** The calls of the running test, each with its result. */
  transcript = [];

  constructor(application) {
    super();
    this.application = application;
  }

  async call(name, input = {}) {
    const result = await super.call(name, input);
    this.transcript.push(`> ${name} ${JSON.stringify(input)}\n${result.text}`);
    return result;
  }

  /** A pattern that fits two rows is a fault: a model could not have told them apart either. */
  numberOf(target) {
    const lines = target instanceof RegExp ? this.rows(target) : [];
    if (lines.length > 1) throw new Error(`${target} fits ${lines.length} rows:\n${lines.join('\n')}`);
    return super.numberOf(target);
  }

  async open(path = '/') {
    return (await this.call('browser_open', { url: this.application.url + path })).text;
  }

  find(words) {
    return this.page({ find: words });
  }

  click(row) {
    return this.run('CLICK', row);
  }

  type(row, text) {
    return this.run('TYPE_TEXT', row, text);
  }

  press(key, row = undefined) {
    return this.run('PRESS_KEY', row, key);
  }

  /** `points` are `at` and `toAt`. */
  drag(row, to, points = {}) {
    return this.run('DRAG', row, undefined, { to: this.numberOf(to), ...points });
  }

  waitFor(text, seconds = 30) {
    return this.run('WAIT', undefined, text, { seconds });
  }
}

/**
 * One application and one browser for all the jobs of a file. A job that fails prints its last calls.
 *
 *     const { app, clerk } = useJobs(nodeRed);
 *     test('…', async () => {
 *       await clerk.open('/');
 *       await clerk.click(/button Deploy/);
 *       expect(await (await fetch(`${app.url}/flows`)).json()).toEqual(…);
 *     });
 */
export function useJobs(recipe, options = {}) {
  const app = useApplication(recipe);
  const clerk = new Clerk(app);
  beforeAll(() => clerk.start(options));
  afterAll(() => clerk.stop());
  beforeEach(() => {
    clerk.transcript = [];
    onTestFailed(() => console.log(clerk.transcript.slice(-3).join('\n\n')));
  });
  return { app, clerk };
}
