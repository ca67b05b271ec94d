import { Problem } from './sandbox/problem.ts';

/** Reads a budget as a person types it: `200000`, `money 7.50`, both, or neither. */
export function parseBudget(text: string): { tokens?: number; money?: number } {
  const match = /^([1-9]\d{0,14})?\s*(?:\bmoney\s+(\d{1,12}(?:\.\d+)?))?$/.exec(text.trim());
  if (!match) {
    const forms = 'tokens as digits alone (200000), an amount (money 7.50), or both (200000 money 7.50)';
    throw new Problem('invalid', 'invalid-budget', `${JSON.stringify(text)} is no budget; give ${forms}`);
  }
  const [tokens, money] = match.slice(1).map((digits) => (digits === undefined ? undefined : Number(digits)));
  return { tokens, money };
}
