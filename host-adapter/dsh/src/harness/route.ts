import type { Context } from '@deepseek-ai/cordis';
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm';
import type { Route } from '#contract';

export type ModelChoice = Pick<LlmCallConfig, 'provider' | 'model' | 'reasoningEffort'>;

/** Teams are shared with the CLI, which knows Harness's own provider by both names. */
export const PROVIDER_ALIAS = { alias: 'deepseek', provider: 'deepseek-official' };

export function providersOf(ctx: Context): string[] {
  const providers = ctx.get('llm')?.listProviders?.() ?? [];
  return providers.map(({ id }) => id);
}

/** Splits a route that the component has checked. */
export function choiceOf(route: Route, providers: string[]): ModelChoice {
  const [, named = '', model = '', effort] = /^([^/]*)\/([^$]*)(?:\$(.*))?$/.exec(route) ?? [];
  const provider = named === PROVIDER_ALIAS.alias && !providers.includes(named) ? PROVIDER_ALIAS.provider : named;
  return { provider, model, ...(effort && { reasoningEffort: effort as ModelChoice['reasoningEffort'] }) };
}

export function routeOf({ provider, model, reasoningEffort }: Partial<ModelChoice>): Route | undefined {
  return provider && model ? `${provider}/${model}${reasoningEffort ? `$${reasoningEffort}` : ''}` : undefined;
}
