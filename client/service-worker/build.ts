/** What scripts/service-worker.ts tells the worker of the build that it belongs to. */
export interface Build {
  /** Changes with any file of the page. */
  id: string;
  /** The address of the script that the page starts with. */
  entry: string;
  /** All that the home page needs, in any language. */
  files: string[];
}
