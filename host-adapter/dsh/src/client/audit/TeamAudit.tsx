import { Fragment } from 'react';
import { Button } from '../harness.ts';
import { Fold } from '../kit/Fold.tsx';
import { download } from '../kit/files.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useAuditText } from '../text/audit.ts';
import { GrantGrid } from './GrantGrid.tsx';

/** Without `team`, it is of the conversation's captain and members. */
export function TeamAudit({ team, conversation }: { team?: string; conversation?: string }) {
  const text = useAuditText();
  return (
    <Loaded query={useQuery('tools.audit', { team, conversation })}>
      {(manifest) => (
        <>
          <GrantGrid
            roles={[...manifest.roles, ...manifest.instances.filter((grant) => 'name' in grant && grant.name)]}
          />
          <Notice tone="warning" title={text.notConfined} items={manifest.notConfined.map(text.gap)} />
          <dl className="tc-facts">
            <dt>{text.workspace}</dt>
            <dd>
              <code>{manifest.workspace}</code>
            </dd>
            <dt>{text.component}</dt>
            <dd>
              <code className="tc-fine">{manifest.component.sha256}</code>
            </dd>
          </dl>
          <Fold title={text.routes}>
            <dl className="tc-facts">
              {manifest.roles.map(({ name, routes }, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a member may have the captain's name
                <Fragment key={index}>
                  <dt>{name}</dt>
                  <dd>{routes.map(({ route }) => route).join(' → ') || text.conversationsModel}</dd>
                </Fragment>
              ))}
            </dl>
          </Fold>
          <Fold title={text.imports} status={String(manifest.component.imports.length)}>
            <pre className="tc-prose">{manifest.component.imports.join('\n')}</pre>
          </Fold>
          <div>
            <Button
              variant="outline"
              size="sm"
              onClick={() => download(`${manifest.team}.manifest.json`, `${JSON.stringify(manifest, null, 2)}\n`)}
            >
              {text.download}
            </Button>
          </div>
        </>
      )}
    </Loaded>
  );
}
