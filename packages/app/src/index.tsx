import '@backstage/cli/asset-types';
import { createApp } from '@backstage/frontend-defaults';
import notificationsPlugin from '@backstage/plugin-notifications/alpha';
import signalsPlugin from '@backstage/plugin-signals/alpha';
import userSettingsPlugin from '@backstage/plugin-user-settings/alpha';
import '@backstage/ui/css/styles.css';
import napwakePlugin from '@napwake/backstage-plugin-napwake/alpha';
import ReactDOM from 'react-dom/client';
import { catalogPlugin } from './catalog';
import { sidebarModule } from './sidebar';
import { signInModule } from './signIn';

const app = createApp({
  features: [
    catalogPlugin,
    napwakePlugin,
    notificationsPlugin,
    sidebarModule,
    signalsPlugin,
    signInModule,
    userSettingsPlugin,
  ],
});

ReactDOM.createRoot(document.getElementById('root')!).render(app.createRoot());
