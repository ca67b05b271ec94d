import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-credentials';
import { providersOf } from './route.ts';

/** A shorter value is a placeholder, such as `none`, and blanking it would garble the text. */
const SHORTEST_KEY = 8;

/**
 * Blanks the keys that a provider's error may quote. Harness does not say which one it sent, so these are all those in
 * the environment, and those that it stores under a provider's name.
 */
export async function withoutKeys(ctx: Context, text: string): Promise<string> {
  const names = ['deepseek', ...providersOf(ctx)].map((name) => `${name.replace(/\W/g, '_').toUpperCase()}_API_KEY`);
  const stored = await Promise.allSettled(names.map(async (name) => ctx.get('credentials')?.resolve(name as never)));
  const keys = [
    ...stored.map((found) => (found.status === 'fulfilled' ? found.value?.value : undefined)),
    ...Object.keys(process.env).map((name) => (/KEY|TOKEN|SECRET/i.test(name) ? process.env[name] : undefined)),
  ];
  return keys.reduce<string>(
    (text, key = '') => (key.length < SHORTEST_KEY ? text : text.replaceAll(key, '[API key]')),
    text,
  );
}
