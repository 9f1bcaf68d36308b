import { Sidebar, SidebarItem } from '@backstage/core-components';
import { createFrontendModule } from '@backstage/frontend-plugin-api';
import { NavContentBlueprint } from '@backstage/plugin-app-react';
import { NotificationsSidebarItem } from '@backstage/plugin-notifications';

/** The default sidebar has a plain link to the notifications, without the number of unread ones. */
export const sidebarModule = createFrontendModule({
  pluginId: 'app',
  extensions: [
    NavContentBlueprint.make({
      params: {
        component: ({ navItems }) => (
          <Sidebar>
            {navItems
              .rest()
              .map(({ node: { spec }, href, icon, title }) =>
                spec.id === 'page:notifications' ? (
                  <NotificationsSidebarItem
                    key={spec.id}
                    snackbarEnabled={false}
                    titleCounterEnabled={false}
                  />
                ) : (
                  <SidebarItem
                    key={spec.id}
                    to={href}
                    icon={() => icon}
                    text={title}
                  />
                ),
              )}
          </Sidebar>
        ),
      },
    }),
  ],
});
