export type FilesToRender = ReadonlyMap<string, string | Uint8Array>;

/** How a chart is installed. */
export interface Release {
  name: string;
  namespace: string;
  /** As YAML. The last one wins. */
  values: string[];
  /** Helm's own options, which come after the values. */
  options: (readonly [
    name:
      'set' | 'set-string' | 'set-literal' | 'kube-version' | 'api-versions',
    value: string,
  ])[];
}

/** Runs the real programs on a copy of `files`, and resolves with their YAML. It rejects with why it could not. */
export interface Renderer {
  kustomize(files: FilesToRender, folder: string): Promise<string>;
  /** The chart is at the root of `files`. Calls that overlap and give the same map share one copy. */
  helm(files: FilesToRender, release: Release): Promise<string>;
}
