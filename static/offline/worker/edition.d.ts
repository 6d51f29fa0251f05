/** The server writes this above sw.js. See solitaire_site/offline/edition.py. */
declare const EDITION: {
  version: string;
  folder: string;
  files: string[];
  pages: string[];
  fallback: string;
  pool: string;
};
