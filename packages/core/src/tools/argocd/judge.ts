import { because, withNotes } from '../../model/messages/fact';
import { MANAGED } from '../../model/objects/names';
import { quote } from '../../model/parsing/parsed';
import { isoTime } from '../../model/time/time';
import { isAsleep, pointerOf } from '../../model/ways/way';
import { annotatedCount } from '../../model/workloads/pauseAnnotations';
import { Workload } from '../../model/workloads/workload';
import {
  isOwned,
  Judgement,
  Outlook,
  Subject,
} from '../../repository/descriptors/tool';
import {
  holds,
  mayRevert,
  reverts,
  revertsOnSync,
} from '../../repository/verdicts/judgement';
import { ownershipOf } from '../../repository/verdicts/ownership';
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
import { ignoreNearMiss, misspeltOption, RESPECT_OPTION } from './nearMisses';
import { blockedUntil } from './project';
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
    text: `The sync options hold ${RESPECT_OPTION}`,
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
    return revertsOnSync(
      because(
        'argocd.option-missing',
      )`Argo CD will undo a pause at the next sync of the app ${{ name }}: its ignore rule hides the difference, but a sync still applies Git's ${{ field }} without ${RESPECT_OPTION}.`,
    );
  if ('doubt' in coverage)
    return mayRevert(
      because(
        'argocd.rule-unreadable',
      )`The Argo CD app ${{ name }} may undo a pause: ${{ problem: coverage.doubt }}.`,
    );
  const heals = selfHeal && !replacesWithDefault(app, subject);
  const windowEnd = heals ? blockedUntil(app, subject) : undefined;
  if (windowEnd)
    return revertsOnSync(
      because(
        'argocd.window-closed',
      )`A pause holds for now: a sync window keeps Argo CD from syncing the app ${{ name }} by itself until ${{ until: isoTime(windowEnd) }} at least. After that it will undo the pause within seconds, because the app self-heals and no rule ignores ${{ field }}.`,
    );
  if (heals)
    return reverts(
      because(
        'argocd.self-heals',
      )`Argo CD will undo a pause within seconds: the app ${{ name }} self-heals, and no rule ignores ${{ field }}.`,
    );
  if (replacesWithDefault(app, subject))
    return revertsOnSync(
      because(
        'argocd.replaces-at-sync',
      )`Argo CD will undo a pause at the next sync of the app ${{ name }}.`,
    );
  const [code, when] = automated
    ? ['argocd.syncs-on-change', 'the next change in Git']
    : ['argocd.syncs-by-hand', 'the next manual sync'];
  return revertsOnSync(
    because(
      code,
    )`Argo CD will show the app ${{ name }} as OutOfSync, and undo a pause at ${when}: no rule ignores ${{ field }}.`,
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
    const reason = because(
      'argocd.ignores',
    )`The Argo CD app ${{ name }} ignores ${{ field }}, also when it syncs, so a pause holds.`;
    // The options of one sync replace the app's own.
    const exception =
      app.lastSyncOptions && !app.lastSyncOptions.includes(RESPECT_OPTION)
        ? `The fix is in, but that sync was started with sync options of its own, and ${RESPECT_OPTION} was not among them.`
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
    return holds(
      workload,
      because(
        'argocd.manifest-omits',
      )`The manifest that the Argo CD app ${{ name }} applies has no ${{ field }}, so a pause holds.`,
    );

  const { verdict, reason } = outlookOf(app, coverage, subject);
  if (verdict === 'unknown' && hasOption && subject.evidence?.survivedApply)
    return holds(
      workload,
      because(
        'survived-deploy',
      )`A pause has survived a deploy by ${{ tool: ARGO_CD.name }}.`,
      'A pause has survived a sync',
    );
  const nearMiss = hasRule ? undefined : ignoreNearMiss(app, config, workload);
  const misspelt = hasOption ? undefined : misspeltOption(app.syncOptions);
  const notes = [
    nearMiss && because('argocd.near-miss')`${{ problem: nearMiss.why }}`,
    misspelt !== undefined &&
      because(
        'argocd.option-misspelt',
      )`Its sync option ${{ option: quote(misspelt) }} does nothing: it must be exactly ${RESPECT_OPTION}.`,
    replacesWithDefault(app, subject) &&
      (workload.lastAppliedSetsReplicas === false
        ? because(
            'argocd.replaces',
          )`Its manifest has no ${{ field }}, but Replace=true sets the default.`
        : because(
            'argocd.replaces-unseen',
          )`Replace=true sets one replica even if the manifest has no ${{ field }}. If it has that field, self-heal may undo a pause sooner.`),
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
    why = `several Applications could be the one that deploys it (${applications.map(app => `${app.namespace}/${app.name} in ${app.cluster}`).join(', ')})`;
  } else if (first?.malformed) {
    why = `the Application ${first.name} cannot be read (${first.malformed})`;
  }
  return {
    verdict: 'unknown',
    reason: because(
      'argocd.app-unseen',
    )`Argo CD may undo a pause: ${{ problem: why }}.`,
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
