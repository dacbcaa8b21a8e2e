// DSH's page supplies this module at run time, and publishes no types for it.
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, InputHTMLAttributes, ReactElement } from 'react';

  export function Button(
    props: ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'primary' | 'outline'; size?: 'sm' | 'md' },
  ): ReactElement;
  export function Input(props: InputHTMLAttributes<HTMLInputElement>): ReactElement;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.svg' {
  const text: string;
  export default text;
}
