interface Declaration {
  /** How the tab and the CLI show it while it is true. Without this, it is part of the state. */
  level?: 'warning' | 'info';
  /** The tab shows it in a place of its own, with its remedy. */
  hasOwnPlace?: true;
  /** The workload's owners are told when it begins. */
  notifies?: true;
}

/** Every condition of a ManagedWorkload. The compiler asks for a title in the tab, and for a notification's heading. */
export const CONDITIONS = {
  Paused: {},
  WakeOnRequest: {},
  TargetMissing: {},
  GitOpsConflict: { level: 'warning', hasOwnPlace: true, notifies: true },
  CannotGrow: { level: 'warning', hasOwnPlace: true, notifies: true },
  InvalidSetting: { level: 'warning' },
  DisputedOwnership: { level: 'warning' },
  PausedTooSoon: { level: 'warning', notifies: true },
  PodsRefused: { level: 'warning' },
  KedaUnreadable: { level: 'warning' },
  SignalUnreadable: { level: 'warning' },
  WriteFailed: { level: 'warning' },
  PodsRemain: { level: 'warning', notifies: true },
  ReleaseFailed: { level: 'warning', notifies: true },
  PodsNotReady: { level: 'warning' },
  MarkerRemoved: { level: 'warning' },
  ShrinkLoop: { level: 'warning', notifies: true },
  BlocksDrain: { level: 'warning' },
  RunsSkipped: { level: 'info' },
} as const satisfies Record<string, Declaration>;

export type ConditionType = keyof typeof CONDITIONS;

export type ConditionWith<Trait extends keyof Declaration> = {
  [Type in ConditionType]: Trait extends keyof (typeof CONDITIONS)[Type]
    ? Type
    : never;
}[ConditionType];

export const hasTrait = <Trait extends keyof Declaration>(
  type: string,
  trait: Trait,
): type is ConditionWith<Trait> =>
  trait in (CONDITIONS[type as ConditionType] ?? {});

export const conditionsWith = <Trait extends keyof Declaration>(trait: Trait) =>
  Object.keys(CONDITIONS).filter(type => hasTrait(type, trait));
