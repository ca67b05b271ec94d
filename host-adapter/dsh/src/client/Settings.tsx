import { useEffect } from 'react';
import { AuditPage } from './audit/AuditPage.tsx';
import { useTeamChanges } from './composer/useSelection.ts';
import { FeaturesOff } from './FeaturesOff.tsx';
import type { SettingsProps } from './harness.ts';
import { Tabs } from './kit/Tabs.tsx';
import { useKept } from './kit/useKept.ts';
import { RosterPage } from './roster/RosterPage.tsx';
import { SkillsPage } from './skills/SkillsPage.tsx';
import { TeamsPage } from './teams/TeamsPage.tsx';
import { useCommonText } from './text/common.ts';

const PAGES = { teams: TeamsPage, skills: SkillsPage, roster: RosterPage, audit: AuditPage };
type Tab = keyof typeof PAGES;

/** The plugin's section of Harness's Settings. */
export function Settings({ conversation }: SettingsProps) {
  const text = useCommonText();
  const [tab, setTab] = useKept<Tab>('tab', 'teams');
  const tabs = (Object.keys(PAGES) as Tab[]).map((id): [Tab, string] => [id, text[id]]);
  const [, countChange] = useTeamChanges();
  useEffect(() => () => countChange((count) => count + 1), [countChange]);
  const Page = PAGES[tab];
  return (
    <div className="tc tc-stack tc-section">
      <h2>{text.section}</h2>
      <p className="tc-muted">{text.intro}</p>
      <FeaturesOff />
      <Tabs label={text.section} tabs={tabs} value={tab} onChange={setTab}>
        <Page conversation={conversation} />
      </Tabs>
    </div>
  );
}
