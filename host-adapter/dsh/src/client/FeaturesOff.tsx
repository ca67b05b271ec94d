import { Notice } from './kit/Notice.tsx';
import { useQuery } from './kit/useQuery.ts';
import { useCommonText } from './text/common.ts';

/** Says what this Harness cannot give, and why. */
export function FeaturesOff() {
  const text = useCommonText();
  const { off = [], mcpRow } = useQuery('plugin.off', {}).value ?? {};
  if (off.length === 0) return null;
  const items = off.map(({ feature, lacks }) => text.lacks(text.features[feature], lacks.join(', ')));
  return (
    <>
      <Notice tone="warning" title={text.offTitle} items={items} />
      {off.some(({ feature }) => feature === 'runs') && (
        <>
          <p className="tc-muted">{text.mcpInstead}</p>
          <pre className="tc-prose">{mcpRow}</pre>
        </>
      )}
    </>
  );
}
