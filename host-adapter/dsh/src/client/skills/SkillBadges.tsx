import type { ListedSkill } from '#contract';
import { Badge } from '../kit/Badge.tsx';
import { useSkillsText } from '../text/skills.ts';

const TONES = { builtin: 'blue', custom: 'purple', override: 'amber', project: 'green' } as const;

export const lacking = ({ missing }: ListedSkill): string[] => [...missing.executables, ...missing.otherSkills];

export function SkillBadges({ skill }: { skill: ListedSkill }) {
  const text = useSkillsText();
  return (
    <>
      <Badge tone={TONES[skill.origin]}>{text.origins[skill.origin]}</Badge>
      {skill.updateAvailable && <Badge tone="green">{text.updateAvailable}</Badge>}
      {lacking(skill).length > 0 && <Badge tone="red">{text.needs(lacking(skill).join(', '))}</Badge>}
    </>
  );
}
