import type { ReactNode } from 'react';
import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import { Failure } from './Failure.tsx';
import type { Query } from './useQuery.ts';

/** Shows a query's loading or error state, and otherwise its answer. */
export function Loaded<T>({ query, children }: { query: Query<T>; children(value: T): ReactNode }) {
  const text = useCommonText();
  if (query.problem) {
    const retry = (
      <Button variant="outline" size="sm" onClick={query.reload}>
        {text.retry}
      </Button>
    );
    return <Failure problem={query.problem} actions={retry} />;
  }
  if (query.value === undefined) {
    return (
      <p className="tc-loading" role="status">
        {text.loading}
      </p>
    );
  }
  return children(query.value);
}
