/** For sw.js: the integrity hash of every file of the site, by path. The build defines it. */
declare const FILES: Record<string, string>;
/** The paths among them that are stored only once they have been used. */
declare const ON_DEMAND: string[];
