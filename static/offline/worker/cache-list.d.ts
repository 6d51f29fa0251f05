/** The server writes this above sw.js. See solitaire_site/offline/cache_list.py. */
declare const CACHE_LIST: {
  generation: number;
  version: string;
  prefix: string;
  folder: string;
  files: string[];
  pages: string[];
  fallback: string;
  pools: string[];
};
