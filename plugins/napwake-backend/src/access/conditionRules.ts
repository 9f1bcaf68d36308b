import {
  AuthService,
  PermissionsRegistryService,
} from '@backstage/backend-plugin-api';
import { Entity, RELATION_OWNED_BY } from '@backstage/catalog-model';
import { CatalogService } from '@backstage/plugin-catalog-node';
import {
  createPermissionResourceRef,
  createPermissionRule,
  PermissionRuleset,
} from '@backstage/plugin-permission-node';
import {
  napwakePermissions,
  napwakeWorkloadReadPermission,
} from '@napwake/backstage-plugin-napwake-common';
import { z } from 'zod';

const resourceRef = createPermissionResourceRef<Entity, never>().with({
  pluginId: 'napwake',
  resourceType: napwakeWorkloadReadPermission.resourceType,
});

const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Without `value`, any value will do. */
const has = (map: Record<string, string> = {}, key: string, value?: string) =>
  Object.entries(map).some(
    ([name, text]) =>
      isSame(name, key) && (value === undefined || isSame(text, value)),
  );

function toQuery(): never {
  throw new Error('Napwake applies conditions to entities, not to queries.');
}

const value = z.string().optional().describe('Its value. Without one, any');

/** They have the names and parameters of the catalog's, so one condition means the same to either plugin. */
const rules = [
  createPermissionRule({
    name: 'IS_ENTITY_OWNER',
    description: 'Allow the workloads of entities that one of these owns',
    resourceRef,
    paramsSchema: z.object({
      claims: z.array(z.string()).describe('Entity refs of users or groups'),
    }),
    apply: ({ relations = [] }, { claims }) =>
      relations.some(
        ({ type, targetRef }) =>
          type === RELATION_OWNED_BY && claims.includes(targetRef),
      ),
    toQuery,
  }),
  createPermissionRule({
    name: 'IS_ENTITY_KIND',
    description: 'Allow the workloads of entities of one of these kinds',
    resourceRef,
    paramsSchema: z.object({
      kinds: z.array(z.string()).describe('Kinds, such as Component'),
    }),
    apply: (entity, { kinds }) => kinds.some(kind => isSame(kind, entity.kind)),
    toQuery,
  }),
  createPermissionRule({
    name: 'HAS_LABEL',
    description: 'Allow the workloads of entities that have this label',
    resourceRef,
    paramsSchema: z.object({
      label: z.string().describe("The label's name"),
      value,
    }),
    apply: ({ metadata }, params) =>
      has(metadata.labels, params.label, params.value),
    toQuery,
  }),
  createPermissionRule({
    name: 'HAS_ANNOTATION',
    description: 'Allow the workloads of entities that have this annotation',
    resourceRef,
    paramsSchema: z.object({
      annotation: z.string().describe("The annotation's name"),
      value,
    }),
    apply: ({ metadata }, params) =>
      has(metadata.annotations, params.annotation, params.value),
    toQuery,
  }),
];

export const ruleset: PermissionRuleset<Entity, never> = {
  getRuleByName(name) {
    const rule = rules.find(one => one.name === name);
    if (!rule) throw new Error(`Napwake has no rule ${name}.`);
    return rule;
  },
};

/**
 * The RBAC plugin files a condition under the plugin that lists the permission, and that plugin is then asked to apply it.
 * So Napwake needs rules of its own, although the resource is the catalog's.
 */
export function registerPermissions({
  auth,
  catalog,
  permissionsRegistry,
}: {
  auth: AuthService;
  catalog: CatalogService;
  permissionsRegistry: PermissionsRegistryService;
}): void {
  permissionsRegistry.addPermissions(napwakePermissions);
  permissionsRegistry.addResourceType({
    resourceRef,
    rules,
    async getResources(entityRefs) {
      const { items } = await catalog.getEntitiesByRefs(
        {
          entityRefs,
          fields: [
            'kind',
            'metadata.labels',
            'metadata.annotations',
            'metadata.name',
            'relations',
          ],
        },
        { credentials: await auth.getOwnServiceCredentials() },
      );
      return items;
    },
  });
}
