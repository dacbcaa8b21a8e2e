export const PACKAGE_NAME = 'dsh-tabhand';

/** The plugin's row in a DSH profile, its settings namespace and its log prefix. */
export const ROW_ID = 'dsh-browser-use';
