import { MANAGED } from '../../names';
import { quote } from '../../text/parsed';
import { Verdict } from '../assessment';
import { holds } from '../judgement';
import { ownershipOf } from '../ownership';
import { Judgement, Subject, Tool } from '../tool';
import { Application, createsNamespace } from './application';
import { placeInApplication } from './applicationFix';
import { isCovered, isOwned } from './coverage';
import {
  ARGO_MANAGERS,
  configOf,
  parentOf,
  Tracking,
  trackingOf,
} from './findApplication';
import { argoFixes } from './fixes';
import { ignoreCoverage } from './ignoreRules';
import { ignoreNearMiss, misspeltOption, RESPECT_OPTION } from './nearMisses';

const checklist = (
  hasRule: boolean,
  hasOption: boolean,
): Judgement['checklist'] => [
  {
    step: 'ignore-differences',
    done: hasRule,
    text: 'An ignoreDifferences rule covers /spec/replicas',
  },
  {
    step: 'respect-ignore-differences',
    done: hasOption,
    text: `The sync options hold ${RESPECT_OPTION}`,
  },
];

/** The workload can switch either option on, but only server-side apply off. */
function syncsWith(
  option: 'Replace' | 'ServerSideApply',
  app: Application,
  { workload }: Subject,
): boolean {
  const own = (workload.annotations['argocd.argoproj.io/sync-options'] ?? '')
    .split(',')
    .map(text => text.trim());
  if (option === 'ServerSideApply' && own.includes('ServerSideApply=false'))
    return false;
  return [...own, ...app.syncOptions].includes(`${option}=true`);
}

function gitOmitsReplicas(app: Application, subject: Subject): boolean {
  const { managers, lastAppliedSetsReplicas } = subject.workload;
  const applies = managers.filter(
    manager => ARGO_MANAGERS.includes(manager.name) && manager.applies,
  );
  // Under server-side apply, the last-applied annotation is a leftover that nothing updates.
  if (syncsWith('ServerSideApply', app, subject))
    return applies.length > 0 && ownershipOf(subject, 'argocd').git === 'omits';
  return (
    lastAppliedSetsReplicas === false &&
    !applies.some(manager => manager.ownsReplicas)
  );
}

function withoutRule(app: Application): { verdict: Verdict; reason: string } {
  if (app.selfHeal) {
    return {
      verdict: 'reverts',
      reason: `Argo CD will undo a pause within seconds: the app ${app.name} self-heals, and no rule ignores replicas.`,
    };
  }
  const when = app.automated
    ? 'the next change in Git'
    : 'the next manual sync';
  return {
    verdict: 'reverts-on-sync',
    reason: `Argo CD will show the app ${app.name} as OutOfSync, and undo a pause at ${when}: no rule ignores replicas.`,
  };
}

function judgeApplication(app: Application, subject: Subject): Judgement {
  const { workload } = subject;
  const config = configOf(app, subject);
  const coverage = ignoreCoverage(app, config, subject);
  const hasRule = isCovered(coverage);
  const hasOption = app.syncOptions.includes(RESPECT_OPTION);
  const replaces = syncsWith('Replace', app, subject);

  if (hasRule && hasOption) {
    return {
      verdict: 'holds',
      reason: `The Argo CD app ${app.name} ignores replicas, also when it syncs, so a pause holds.`,
      fixes: [],
      checklist: checklist(true, true),
    };
  }
  if (!replaces && gitOmitsReplicas(app, subject)) {
    return holds(
      `The manifest that the Argo CD app ${app.name} applies has no replicas, so a pause holds.`,
    );
  }

  let outcome = withoutRule(app);
  if (hasRule) {
    outcome = {
      verdict: 'reverts-on-sync',
      reason: `Argo CD will undo a pause at the next sync of the app ${app.name}: its ignore rule hides the difference, but a sync still applies Git's replicas without ${RESPECT_OPTION}.`,
    };
  } else if ('doubt' in coverage) {
    outcome = {
      verdict: 'unknown',
      reason: `The Argo CD app ${app.name} may undo a pause: ${coverage.doubt}.`,
    };
  }
  const nearMiss = hasRule ? undefined : ignoreNearMiss(app, config, workload);
  const misspelt = hasOption ? undefined : misspeltOption(app.syncOptions);
  const notes = [
    nearMiss?.why,
    misspelt &&
      `Its sync option ${quote(misspelt)} does nothing: it must be exactly ${RESPECT_OPTION}.`,
    replaces &&
      workload.lastAppliedSetsReplicas === false &&
      'Its manifest has no replicas, but Replace=true sets the default.',
  ];
  const metadata = { name: app.name, namespace: app.namespace };
  return {
    verdict: outcome.verdict,
    reason: [outcome.reason, ...notes].filter(Boolean).join(' '),
    fixes: argoFixes({
      workload,
      metadata,
      app,
      parent: parentOf(app, subject),
      config,
      needsRule: !hasRule,
      needsOption: !hasOption,
      nearMiss,
      replaces,
      owned: isOwned(subject),
    }),
    checklist: checklist(hasRule, hasOption),
  };
}

function judgeUnseen(
  { appId, applications }: Tracking,
  { workload, index }: Subject,
): Judgement {
  const [first] = applications;
  const [prefix = 'APP', rest] = appId?.split('_') ?? [];
  const metadata = first
    ? { name: first.name, namespace: first.namespace }
    : {
        name: rest ?? prefix,
        namespace: rest === undefined ? 'argocd' : prefix,
      };

  let why = `${appId ? `the Application ${metadata.name}` : 'its Application'} ${index.whyMissing('Application')}`;
  if (applications.length > 1) {
    why = `several Applications could be the one that deploys it (${applications.map(app => `${app.namespace}/${app.name} in ${app.cluster}`).join(', ')})`;
  } else if (first?.malformed) {
    why = `the Application ${first.name} cannot be read (${first.malformed})`;
  }
  return {
    verdict: 'unknown',
    reason: `Argo CD may undo a pause: ${why}.`,
    fixes: argoFixes({
      workload,
      metadata,
      needsRule: true,
      needsOption: true,
    }),
    checklist: checklist(false, false),
  };
}

function namespaceOptIn(
  app: Application,
  subject: Subject,
): Judgement['namespaceOptIn'] {
  if (!createsNamespace(app, subject.workload.namespace)) return undefined;
  const labels = { ...app.namespaceLabels, [MANAGED]: 'true' };
  const metadata = { name: app.name, namespace: app.namespace };
  return placeInApplication(
    { metadata, app, parent: parentOf(app, subject) },
    { syncPolicy: { managedNamespaceMetadata: { labels } } },
  );
}

export const argoCd: Tool = {
  id: 'argocd',
  managers: ARGO_MANAGERS,
  recognise: subject => trackingOf(subject) !== undefined,
  judge(subject) {
    const tracking = trackingOf(subject) ?? { applications: [] };
    const [app, rival] = tracking.applications;
    if (!app || rival || app.malformed) return judgeUnseen(tracking, subject);
    const { cluster, namespace, name, syncStatus, health } = app;
    return {
      ...judgeApplication(app, subject),
      deployedBy: {
        kind: 'Application',
        cluster,
        namespace,
        name,
        syncStatus,
        health,
      },
      namespaceOptIn: namespaceOptIn(app, subject),
    };
  },
};
