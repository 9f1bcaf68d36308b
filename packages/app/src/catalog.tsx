import { coreExtensionData } from '@backstage/frontend-plugin-api';
import plugin from '@backstage/plugin-catalog/alpha';
import { createNapwakeColumn } from '@napwake/backstage-plugin-napwake';

/** The catalog has no extension for a column, so its page is given one. */
export const catalogPlugin = plugin.withOverrides({
  extensions: [
    plugin.getExtension('page:catalog').override({
      factory: (original, { inputs }) =>
        original({
          params: {
            loader: async () => {
              const { CatalogIndexPage } =
                await import('@backstage/plugin-catalog/alpha');
              const { CatalogTable } =
                await import('@backstage/plugin-catalog');
              return (
                <CatalogIndexPage
                  pagination
                  filters={
                    <>
                      {inputs.filters.map(one =>
                        one.get(coreExtensionData.reactElement),
                      )}
                    </>
                  }
                  columns={context => [
                    // The samples have no tags and one lifecycle, and the names need the room.
                    ...CatalogTable.defaultColumnsFunc(context)
                      .filter(
                        ({ field }) =>
                          field !== 'entity.metadata.tags' &&
                          field !== 'entity.spec.lifecycle',
                      )
                      .map(column => ({
                        ...column,
                        cellStyle: { wordBreak: 'normal' as const },
                      })),
                    createNapwakeColumn(),
                  ]}
                />
              );
            },
          },
        }),
    }),
  ],
});
