import {
  annotatedCount,
  isAsleep,
  isoTime,
  MANAGED,
  pointerOf,
  quote,
  someOf,
  withNotes,
  Workload,
} from '../../model';
import {
  holds,
  isOwned,
  Judgement,
  mayRevert,
  Outlook,
  ownershipOf,
  reverts,
  revertsOnSync,
  Subject,
  survivedDeploy,
} from '../../repository';
import {
  Application,
  APPLICATIONS,
  ARGO_CD,
  createsNamespace,
  syncsWith,
} from './application';
import { placeInApplication } from './applicationFix';
import { Coverage, isCovered } from './coverage';
import { configOf, parentOf, Tracking, trackingOf } from './findApplication';
import { argoFixes } from './fixes';
import { ignoreCoverage } from './ignoreRules';
import { ignoreNearMiss, misspeltOption } from './nearMisses';
import { blockedUntil } from './project';
import { fact, RESPECT_OPTION } from './reasons';
import { healthAdvice } from './scaledObject';

const checklist = (
  workload: Workload,
  hasRule: boolean,
  hasOption: boolean,
) => [
  {
    step: 'ignore-differences',
    done: hasRule,
    text: `An ignoreDifferences rule covers ${pointerOf(workload)}`,
    action: `add an ignoreDifferences rule for ${pointerOf(workload)}`,
  },
  {
    step: 'respect-ignore-differences',
    done: hasOption,
    text: `The sync options include ${RESPECT_OPTION}`,
    action: `add ${RESPECT_OPTION} to the sync options`,
  },
];

function gitOmitsReplicas(app: Application, subject: Subject): boolean {
  const { managers, lastAppliedSetsReplicas } = subject.workload;
  const applies = managers.filter(
    manager => ARGO_CD.managers.includes(manager.name) && manager.applies,
  );
  // Under server-side apply, the last-applied annotation is a leftover that nothing updates.
  if (syncsWith('ServerSideApply', app, subject.workload))
    return applies.length > 0 && ownershipOf(subject, ARGO_CD).git === 'omits';
  return (
    lastAppliedSetsReplicas === false &&
    !applies.some(manager => manager.ownsReplicas)
  );
}

/** A manifest without the field differs from no count, so there is nothing to heal. Only a sync sets the default. */
function replacesWithDefault(
  app: Application,
  { workload, conflict }: Subject,
) {
  if (!syncsWith('Replace', app, workload)) return false;
  const { lastAppliedSetsReplicas: sets, replicas, way } = workload;
  if (sets !== undefined) return !sets;
  // A replace leaves no copy of the manifest. Only self-heal itself shows that one replica is from Git.
  const count = isAsleep(workload) ? annotatedCount(workload) : replicas;
  return way.countsPods && count === 1 && !(conflict && app.lastSyncHealed);
}

function outlookOf(
  app: Application,
  coverage: Coverage,
  subject: Subject,
): Outlook {
  const [{ name, selfHeal, automated }, { field }] = [
    app,
    subject.workload.way,
  ];
  if (isCovered(coverage))
    return revertsOnSync(fact('argocd.option-missing', { name, field }));
  if ('doubt' in coverage)
    return mayRevert(
      fact('argocd.rule-unreadable', { name, problem: coverage.doubt }),
    );
  const heals = selfHeal && !replacesWithDefault(app, subject);
  const windowEnd = heals ? blockedUntil(app, subject) : undefined;
  if (windowEnd)
    return revertsOnSync(
      fact('argocd.window-closed', { name, until: isoTime(windowEnd), field }),
    );
  if (heals) return reverts(fact('argocd.self-heals', { name, field }));
  if (replacesWithDefault(app, subject))
    return revertsOnSync(fact('argocd.replaces-at-sync', { name }));
  return revertsOnSync(
    automated
      ? fact('argocd.syncs-on-change', { name, field })
      : fact('argocd.syncs-by-hand', { name, field }),
  );
}

function judgeApplication(app: Application, subject: Subject): Judgement {
  const { workload } = subject;
  const config = configOf(app, subject);
  const coverage = ignoreCoverage(app, config, subject);
  const hasOption = app.syncOptions.includes(RESPECT_OPTION);
  const hasRule = isCovered(coverage);
  const replaces = syncsWith('Replace', app, workload);

  const [{ name, namespace }, { field }] = [app, workload.way];
  const steps = checklist(workload, hasRule, hasOption);
  if (hasRule && hasOption) {
    const reason = fact('argocd.ignores', { name, field });
    // The options of one sync replace the app's own.
    const exception =
      app.lastSyncOptions && !app.lastSyncOptions.includes(RESPECT_OPTION)
        ? `The fix is in place, but that sync was started with sync options of its own, and ${RESPECT_OPTION} was not among them.`
        : undefined;
    return {
      verdict: 'holds',
      reason,
      fixes: [],
      checklist: steps,
      activity: { exception, keepsLiveCount: !exception },
    };
  }
  if (!replaces && gitOmitsReplicas(app, subject))
    return holds(workload, fact('argocd.manifest-omits', { name, field }));

  const { verdict, reason } = outlookOf(app, coverage, subject);
  if (verdict === 'unknown' && hasOption && subject.evidence?.survivedApply)
    return holds(
      workload,
      survivedDeploy(ARGO_CD.name),
      'It has stayed asleep through a sync',
    );
  const nearMiss = hasRule ? undefined : ignoreNearMiss(app, config, workload);
  const misspelt = hasOption ? undefined : misspeltOption(app.syncOptions);
  const notes = [
    nearMiss && fact('argocd.near-miss', { problem: nearMiss.why }),
    misspelt !== undefined &&
      fact('argocd.option-misspelt', { option: quote(misspelt) }),
    replacesWithDefault(app, subject) &&
      (workload.lastAppliedSetsReplicas === false
        ? fact('argocd.replaces', { field })
        : fact('argocd.replaces-unseen', { field })),
  ];
  return {
    verdict,
    reason: withNotes(reason, ...notes),
    fixes: subject.needsNoFixes
      ? []
      : argoFixes({
          workload,
          metadata: { name, namespace },
          app,
          parent: parentOf(app, subject),
          config,
          needsRule: !hasRule,
          needsOption: !hasOption,
          nearMiss,
          replaces,
          owned: isOwned(subject),
        }),
    checklist: steps,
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

  let why = `${appId ? `the Application ${metadata.name}` : 'its Application'} ${index.whyMissing(APPLICATIONS)}`;
  if (applications.length > 1) {
    why = `several Applications could be the one that deploys it (${someOf(applications.map(app => `${app.namespace}/${app.name} in ${app.cluster}`))})`;
  } else if (first?.malformed) {
    why = `the Application ${first.name} cannot be read (${first.malformed})`;
  }
  return {
    verdict: 'unknown',
    reason: fact('argocd.app-unseen', { problem: why }),
    fixes: argoFixes({
      workload,
      metadata,
      needsRule: true,
      needsOption: true,
    }),
    checklist: checklist(workload, false, false),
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

export function judgeUnderArgoCd(subject: Subject): Judgement {
  const tracking = trackingOf(subject) ?? { applications: [] };
  const [app, rival] = tracking.applications;
  if (!app || rival || app.malformed) return judgeUnseen(tracking, subject);
  const { cluster, namespace, name, syncStatus, health } = app;
  const judgement = judgeApplication(app, subject);
  return {
    ...judgement,
    activity: { ...judgement.activity, checksHealth: true },
    deployedBy: {
      kind: 'Application',
      cluster,
      namespace,
      name,
      syncStatus,
      health,
    },
    namespaceOptIn: namespaceOptIn(app, subject),
    advice: healthAdvice(subject),
  };
}
