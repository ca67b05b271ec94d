// Makes the types of `#contract` from wit/schema. Every build does, so they cannot be stale.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'json-schema-to-typescript';
import { BUILD, PACKAGE } from './paths.ts';

/** The generator predates keywords that stand beside `$ref` or `oneOf`, so they are said with `allOf`. */
function spelledOut(key: string, schema: Record<string, unknown> | null): unknown {
  const { $ref, oneOf, properties, required } = schema ?? {};
  if (key === 'properties' || !($ref || oneOf)) return schema;
  const base = $ref ? { $ref } : { oneOf };
  return properties ? { allOf: [base, { type: 'object', properties, required }] } : base;
}

export async function writeContractTypes(): Promise<void> {
  const schema = JSON.parse(readFileSync(join(PACKAGE, '../../wit/schema/teamcell.json'), 'utf8'), spelledOut);
  const options = { additionalProperties: false, unreachableDefinitions: true, ignoreMinAndMaxItems: true };
  writeFileSync(join(BUILD, 'contract.d.ts'), await compile({ ...schema, type: 'object' }, 'Contract', options));
}
