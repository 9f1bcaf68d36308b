export * from './claim';
export * from './claimIndex';
export * from './consent';
export * from './controlPlane';
export * from './enrolment';
export * from './markers';
export * from './protections';
export * from './writeScope';
