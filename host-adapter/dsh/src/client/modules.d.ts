/** The part of Harness's shared components that has one name in every release. Harness supplies the module in the browser. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, ReactNode } from 'react';

  export const Button: FC<
    ButtonHTMLAttributes<HTMLButtonElement> & {
      variant?: 'primary' | 'ghost' | 'outline';
      size?: 'md' | 'sm';
      icon?: ReactNode;
    }
  >;
  export const StateDot: FC<{ state: 'done' | 'warning' | 'ongoing' | 'error' }>;
}

/** The build gives a stylesheet as text. */
declare module '*.css' {
  const text: string;
  export default text;
}
