import { Toolbox } from '../repository';
import { argoCd } from './argocd/tool';
import { configSync } from './configsync/tool';
import { fleet } from './fleet/tool';
import { flux } from './flux/tool';
import { helm } from './helm/tool';
import { kapp } from './kapp/tool';
import { kluctl } from './kluctl/tool';
import { resourceSet } from './resourceset/tool';

export const builtInTools = new Toolbox([
  argoCd,
  flux,
  resourceSet,
  fleet,
  kapp,
  kluctl,
  configSync,
  helm,
]);
