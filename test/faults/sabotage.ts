/** For each of the checker's rules, a change to the controller's source that breaks it. */
export const SABOTAGE = {
  lost: {
    file: 'lifecycle/decision/wakeStage.ts',
    from: 'hpa) : recorded;',
    to: 'hpa) : 1;',
  },
  overslept: {
    file: 'lifecycle/rules/obstacles.ts',
    from: "return why && { reason: 'let-go', why };",
    to: 'return undefined;',
  },
  unrecorded: {
    file: 'lifecycle/stages/fieldStages.ts',
    from: 'if (record.length > 0)',
    to: 'if (false)',
  },
  outside: {
    file: 'onboarding/writeScope.ts',
    from: '!anyMatches(rule.except, namespace)',
    to: 'true',
  },
  fought: {
    file: 'lifecycle/rules/times.ts',
    from: 'Date.parse(conflict.time) + waits.retryAfter',
    to: '0',
  },
  broken: {
    file: 'lifecycle/steps/intents.ts',
    from: 'if (!pause) return {};',
    to: 'return {};',
  },
  untrue: {
    file: 'lifecycle/observation/report.ts',
    from: "if (hasNoReadyPod(workload)) return 'waking';",
    to: '',
  },
  misled: {
    file: 'api/readiness.ts',
    from: 'if (silent) return silent;',
    to: "if (silent || view.name === 'second') return { ...view, state: 'ready', checks: [] };",
  },
  stuck: {
    file: 'lifecycle/policies/emergencyStop.ts',
    from: 'lastSwitch(policies)?.by ??',
    to: 'policies.find(one => one.emergencyStop)?.emergencyStop ??',
  },
};
