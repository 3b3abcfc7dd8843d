/** For sw.js: the integrity hash of every file of the site, by path. The build defines it. */
declare const FILES: Record<string, string>;
