import { Field, type FieldProps } from './Field.tsx';

interface Props extends FieldProps {
  value: number | undefined;
  placeholder?: string;
  fractions?: boolean;
  onChange(value: number | undefined): void;
}

export function NumberField({ label, hint, value, placeholder, fractions, onChange }: Props) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          className="tc-input"
          type="number"
          min={0}
          step={fractions ? 'any' : 1}
          placeholder={placeholder}
          value={value ?? ''}
          onChange={({ target }) => onChange(target.value === '' ? undefined : target.valueAsNumber)}
        />
      )}
    </Field>
  );
}
