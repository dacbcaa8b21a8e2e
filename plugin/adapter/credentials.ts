import type { Context } from './dsh.ts';

/** The value of one of DSH's credentials. The headless profile of 0.2 has no store, only the environment it began in. */
export async function credential(ctx: Context, name: string): Promise<string | undefined> {
  const store = ctx.get('credentials');
  if (store) return (await store.resolve(name))?.value;
  const environment = ctx.get('launchEnvironment');
  return environment ? environment.get(name)?.value : process.env[name];
}

/** Stores a credential, or with no value removes it. */
export async function storeCredential(ctx: Context, name: string, value: string | undefined): Promise<void> {
  const store = ctx.get('credentials');
  if (!store) throw new Error('This DSH profile stores no credentials. Set jev.typesafe.apiKeyEnv in the config row.');
  await (value ? store.set(name, value) : store.unset(name));
}
