import { SignInPage } from '@backstage/core-components';
import {
  BackstageIdentityApi,
  BackstageIdentityResponse,
  createApiRef,
  DiscoveryApi,
  discoveryApiRef,
  ProfileInfoApi,
  SessionApi,
} from '@backstage/core-plugin-api';
import {
  ApiBlueprint,
  createFrontendModule,
} from '@backstage/frontend-plugin-api';
import { SignInPageBlueprint } from '@backstage/plugin-app-react';

type VisitorApi = ProfileInfoApi & BackstageIdentityApi & SessionApi;

const apiRef = createApiRef<VisitorApi>({ id: 'app.visitor' });

/** A token lasts an hour. */
const RENEW_MS = 30 * 60_000;

function visitorApi(discovery: DiscoveryApi): VisitorApi {
  let session: { identity: BackstageIdentityResponse; at: number } | undefined;
  return {
    async getBackstageIdentity() {
      if (!session || Date.now() - session.at > RENEW_MS) {
        const response = await fetch(
          `${await discovery.getBaseUrl('auth')}/visitor/refresh`,
        );
        if (!response.ok)
          throw new Error(`The sign-in answered ${response.status}.`);
        session = {
          identity: (await response.json()).backstageIdentity,
          at: Date.now(),
        };
      }
      return session.identity;
    },
    getProfile: async () => ({ displayName: 'Visitor' }),
    async signIn() {},
    async signOut() {
      session = undefined;
    },
    sessionState$() {
      throw new Error('The sign-in page does not follow a session.');
    },
  };
}

const VISITOR = {
  id: 'visitor',
  title: 'Visitor',
  message:
    'Owns one preview and is no admin, so it shows what a non-owner sees.',
  apiRef,
};

/** Guest, and a second sample identity. */
export const signInModule = createFrontendModule({
  pluginId: 'app',
  extensions: [
    ApiBlueprint.make({
      name: 'visitor',
      params: define =>
        define({
          api: apiRef,
          deps: { discovery: discoveryApiRef },
          factory: ({ discovery }) => visitorApi(discovery),
        }),
    }),
    SignInPageBlueprint.make({
      params: {
        loader: async () => props => (
          <SignInPage {...props} providers={['guest', VISITOR]} />
        ),
      },
    }),
  ],
});
