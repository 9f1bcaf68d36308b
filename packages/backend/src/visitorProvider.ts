import { createBackendModule } from '@backstage/backend-plugin-api';
import {
  authProvidersExtensionPoint,
  createProxyAuthenticator,
  createProxyAuthProviderFactory,
} from '@backstage/plugin-auth-node';

const VISITOR = 'user:default/visitor';

/** A second sample identity, which owns one preview. Like Guest, it needs no password. */
export default createBackendModule({
  pluginId: 'auth',
  moduleId: 'visitor-provider',
  register(env) {
    env.registerInit({
      deps: { providers: authProvidersExtensionPoint },
      async init({ providers }) {
        providers.registerProvider({
          providerId: 'visitor',
          factory: createProxyAuthProviderFactory({
            authenticator: createProxyAuthenticator({
              defaultProfileTransform: async () => ({
                profile: { displayName: 'Visitor' },
              }),
              initialize: () => undefined,
              authenticate: async () => ({ result: {} }),
            }),
            signInResolver: (_info, context) =>
              context.issueToken({ claims: { sub: VISITOR, ent: [VISITOR] } }),
          }),
        });
      },
    });
  },
});
