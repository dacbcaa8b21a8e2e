// How the service worker names a target to the page script, and what it hears when that is fit for input.

export interface TargetCheck {
  guard: number;
  /** A later step of a list: only what the number stands for is compared. */
  identityOnly?: boolean;
  /** Digits that were seen changing again and again are ignored. */
  live?: boolean;
}

export interface Ready {
  kind: 'ready';
  label: string;
}
