import type { Provider } from '../harness.ts';
import { Button, ChevronUpIcon, PlusIcon, TrashIcon } from '../harness.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { moved } from '../kit/lists.ts';
import { RouteField } from '../role/RouteField.tsx';
import { useCommonText } from '../text/common.ts';
import { useEditorText } from '../text/editor.ts';

interface Props {
  providers: Provider[];
  value: string[] | undefined;
  onChange(value: string[]): void;
}

export function Fallbacks({ providers, value = [], onChange }: Props) {
  const text = useEditorText();
  const common = useCommonText();
  const rows = value.map((route, index) => ({ route, index, label: text.fallback(index + 1) }));
  return (
    <>
      {rows.map(({ route, index, label }) => (
        <div key={label} className="tc-row tc-fallback">
          <RouteField
            label={label}
            providers={providers}
            blank={text.chooseModel}
            value={route}
            onChange={(next = '') => onChange(value.with(index, next))}
          />
          <IconButton
            icon={ChevronUpIcon}
            label={common.moveUp(label)}
            disabled={index === 0}
            onClick={() => onChange(moved(value, index, index - 1))}
          />
          <IconButton
            icon={TrashIcon}
            label={common.remove(label)}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="tc-row">
        <small className="tc-grow">{text.fallbacksHint}</small>
        <Button variant="outline" size="sm" icon={<PlusIcon size={14} />} onClick={() => onChange([...value, ''])}>
          {text.addFallback}
        </Button>
      </div>
    </>
  );
}
