import { NapwakeClient } from '@napwake/backstage-plugin-napwake-common';

// Constants, since `useLive` starts afresh for each new function.

export const loadClusters = (client: NapwakeClient) => client.listClusters();
export const loadEmergencyStop = (client: NapwakeClient) =>
  client.getEmergencyStop();
export const loadFixes = (client: NapwakeClient) => client.getFixes();
export const loadMonthsSavings = (client: NapwakeClient) =>
  client.getSavings(1);
export const loadPolicies = (client: NapwakeClient) => client.listPolicies();
export const loadSummary = (client: NapwakeClient) => client.getSummary();
