import { State } from '../decision/state';
import { Step } from '../decision/step';

export const handOver =
  ({ resource, donor }: Extract<State, { name: 'handing-over' }>): Step =>
  ({ otherResources }) => {
    const { lastChange } = resource.status;
    return {
      writes: donor
        ? [
            {
              type: 'write-status',
              resource,
              status: { ...donor.status, lastChange },
            },
          ]
        : otherResources
            .filter(other => other.generated)
            .map(other => ({ type: 'delete-resource', resource: other })),
    };
  };
