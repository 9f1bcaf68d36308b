export * from './claim';
export * from './claimIndex';
export * from './controlPlane';
export * from './enrolment';
export * from './protections';
export * from './writeScope';
