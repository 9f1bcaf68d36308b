import { NapwakeApi } from './api';

// Constants, since `useLive` starts afresh for each new function.

export const loadClusters = (client: NapwakeApi) => client.listClusters();
export const loadEmergencyStop = (client: NapwakeApi) =>
  client.getEmergencyStop();
export const loadFixes = (client: NapwakeApi) => client.getFixes();

export const loadPolicies = (client: NapwakeApi) => client.listPolicies();
export const loadTools = (client: NapwakeApi) => client.listTools();
export const loadSummary = (client: NapwakeApi) => client.getSummary();

export const loadRepositories = (client: NapwakeApi) =>
  client.listRepositories();

export const loadEnvironments = (client: NapwakeApi) =>
  client.listEnvironments();
