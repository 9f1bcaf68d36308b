// What the package promises, and its types. Made by: npm run check -- --write

import * as _backstage_plugin_catalog_react_alpha from '@backstage/plugin-catalog-react/alpha';
import * as _backstage_catalog_model from '@backstage/catalog-model';
import * as _backstage_filter_predicates from '@backstage/filter-predicates';
import * as react from 'react';
import * as _backstage_frontend_plugin_api from '@backstage/frontend-plugin-api';

/**
 * Napwake, for the new frontend system.
 * @alpha
 */
declare const _default: _backstage_frontend_plugin_api.OverridableFrontendPlugin<
  {
    root: _backstage_frontend_plugin_api.RouteRef<undefined>;
  },
  {},
  {
    'api:napwake': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'api';
      name: undefined;
      config: {};
      configInput: {};
      output: _backstage_frontend_plugin_api.ExtensionDataRef<
        _backstage_frontend_plugin_api.ApiFactory<
          unknown,
          unknown,
          {
            [x: string]: unknown;
          }
        >,
        'core.api.factory',
        {}
      >;
      inputs: {};
      params: <
        TApi,
        TImpl extends TApi,
        TDeps extends { [name in string]: unknown },
      >(
        params: _backstage_frontend_plugin_api.ApiFactory<TApi, TImpl, TDeps>,
      ) => _backstage_frontend_plugin_api.ExtensionBlueprintParams<_backstage_frontend_plugin_api.ApiFactory>;
    }>;
    'catalog-filter:napwake': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'catalog-filter';
      name: undefined;
      config: {};
      configInput: {};
      output: _backstage_frontend_plugin_api.ExtensionDataRef<
        react.JSX.Element,
        'core.reactElement',
        {}
      >;
      inputs: {};
      params: {
        loader: () => Promise<JSX.Element>;
      };
    }>;
    'entity-card:napwake': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'entity-card';
      name: undefined;
      config: {
        filter:
          string | _backstage_filter_predicates.FilterPredicate | undefined;
        type: 'content' | 'info' | undefined;
      };
      configInput: {
        filter?:
          string | _backstage_filter_predicates.FilterPredicate | undefined;
        type?: 'content' | 'info' | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            (entity: _backstage_catalog_model.Entity) => boolean,
            'catalog.entity-filter-function',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_plugin_catalog_react_alpha.EntityCardType,
            'catalog.entity-card-type',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'catalog.entity-filter-expression',
            {
              optional: true;
            }
          >;
      inputs: {};
      params: {
        loader: () => Promise<JSX.Element>;
        filter?:
          | string
          | _backstage_filter_predicates.FilterPredicate
          | ((entity: _backstage_catalog_model.Entity) => boolean);
        type?: _backstage_plugin_catalog_react_alpha.EntityCardType;
      };
    }>;
    'entity-content:napwake': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'entity-content';
      name: undefined;
      config: {
        path: string | undefined;
        title: string | undefined;
        filter:
          string | _backstage_filter_predicates.FilterPredicate | undefined;
        group: string | false | undefined;
        icon: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
        filter?:
          string | _backstage_filter_predicates.FilterPredicate | undefined;
        group?: string | false | undefined;
        icon?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            (entity: _backstage_catalog_model.Entity) => boolean,
            'catalog.entity-filter-function',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'catalog.entity-content-group',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'catalog.entity-content-title',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'catalog.entity-filter-expression',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            | string
            | react.ReactElement<
                any,
                string | react.JSXElementConstructor<any>
              >,
            'catalog.entity-content-icon',
            {
              optional: true;
            }
          >;
      inputs: {};
      params: {
        defaultPath?: [Error: `Use the 'path' param instead`];
        path: string;
        defaultTitle?: [Error: `Use the 'title' param instead`];
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        defaultGroup?: [Error: `Use the 'group' param instead`];
        group?:
          | (
              | 'deployment'
              | 'development'
              | 'documentation'
              | 'observability'
              | 'operation'
              | 'overview'
            )
          | (string & {});
        icon?: string | react.ReactElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
        filter?:
          | string
          | _backstage_filter_predicates.FilterPredicate
          | ((entity: _backstage_catalog_model.Entity) => boolean);
      };
    }>;
    'page:napwake': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'page';
      name: undefined;
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {
              optional: true;
            }
          >;
      inputs: {
        pages: _backstage_frontend_plugin_api.ExtensionInput<
          | _backstage_frontend_plugin_api.ConfigurableExtensionDataRef<
              react.JSX.Element,
              'core.reactElement',
              {}
            >
          | _backstage_frontend_plugin_api.ConfigurableExtensionDataRef<
              string,
              'core.routing.path',
              {}
            >
          | _backstage_frontend_plugin_api.ConfigurableExtensionDataRef<
              _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
              'core.routing.ref',
              {
                optional: true;
              }
            >
          | _backstage_frontend_plugin_api.ConfigurableExtensionDataRef<
              string,
              'core.title',
              {
                optional: true;
              }
            >
          | _backstage_frontend_plugin_api.ConfigurableExtensionDataRef<
              _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
              'core.titleTranslation',
              {
                optional: true;
              }
            >
          | _backstage_frontend_plugin_api.ConfigurableExtensionDataRef<
              _backstage_frontend_plugin_api.IconElement,
              'core.icon',
              {
                optional: true;
              }
            >,
          {
            singleton: false;
            optional: false;
            internal: false;
          }
        >;
      };
      params: {
        path: string;
        title?:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader?: () => Promise<react.JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
        noHeader?: boolean;
      };
    }>;
    'sub-page:napwake/clusters': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'sub-page';
      name: 'clusters';
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {}
          >;
      inputs: {};
      params: {
        path: string;
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
      };
    }>;
    'sub-page:napwake/environments': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'sub-page';
      name: 'environments';
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {}
          >;
      inputs: {};
      params: {
        path: string;
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
      };
    }>;
    'sub-page:napwake/fixes': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'sub-page';
      name: 'fixes';
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {}
          >;
      inputs: {};
      params: {
        path: string;
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
      };
    }>;
    'sub-page:napwake/policies': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'sub-page';
      name: 'policies';
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {}
          >;
      inputs: {};
      params: {
        path: string;
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
      };
    }>;
    'sub-page:napwake/savings': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'sub-page';
      name: 'savings';
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {}
          >;
      inputs: {};
      params: {
        path: string;
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
      };
    }>;
    'sub-page:napwake/workloads': _backstage_frontend_plugin_api.OverridableExtensionDefinition<{
      kind: 'sub-page';
      name: 'workloads';
      config: {
        path: string | undefined;
        title: string | undefined;
      };
      configInput: {
        path?: string | undefined;
        title?: string | undefined;
      };
      output:
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.IconElement,
            'core.icon',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.RouteRef<_backstage_frontend_plugin_api.AnyRouteRefParams>,
            'core.routing.ref',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            _backstage_frontend_plugin_api.TranslationRefTuple<undefined>,
            'core.titleTranslation',
            {
              optional: true;
            }
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            react.JSX.Element,
            'core.reactElement',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.routing.path',
            {}
          >
        | _backstage_frontend_plugin_api.ExtensionDataRef<
            string,
            'core.title',
            {}
          >;
      inputs: {};
      params: {
        path: string;
        title:
          | string
          | _backstage_frontend_plugin_api.TranslationRefTuple<undefined>;
        icon?: _backstage_frontend_plugin_api.IconElement;
        loader: () => Promise<JSX.Element>;
        routeRef?: _backstage_frontend_plugin_api.RouteRef;
      };
    }>;
  }
>;

export { _default as default };
