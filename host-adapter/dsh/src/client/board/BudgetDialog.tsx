import { useState } from 'react';
import type { Budget, View } from '#contract';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import { useBoardText } from '../text/board.ts';
import type { Act } from './acts.ts';

export const spentBudgets = ({ budgetLeft }: View) =>
  (['tokens', 'money'] as const).filter((kind) => budgetLeft[kind] === 0);

/** Resumes a run that would pause again at once, unless it is given more. */
export function BudgetDialog({ view, act, onClose }: { view: View; act: Act; onClose(): void }) {
  const text = useBoardText();
  const [budget, setBudget] = useState<Budget>({});
  const spent = spentBudgets(view);
  const used = { tokens: view.usage.input + view.usage.output, money: view.cost ?? 0 };
  return (
    <ConfirmDialog
      title={text.budgetTitle}
      verb={text.resume}
      disabled={spent.some((kind) => (budget[kind] ?? 0) <= Math.max(used[kind], view.budget[kind] ?? 0))}
      onConfirm={(call) => call('run.resume', { ...act, budget })}
      onClose={onClose}
    >
      <p>{view.reason}</p>
      {spent.map((kind) => (
        <NumberField
          key={kind}
          label={text.budgets[kind]}
          hint={text.budgetHint(Number(used[kind].toFixed(4)))}
          fractions={kind === 'money'}
          value={budget[kind] ?? undefined}
          onChange={(amount) => setBudget({ ...budget, [kind]: amount })}
        />
      ))}
    </ConfirmDialog>
  );
}
