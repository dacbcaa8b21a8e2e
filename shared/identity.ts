/** The public half of the key that fixes the extension's ID, however and wherever it is loaded. */
export const EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAvurs5D/8yiNdzlg5JhpmTG2K+PTo7rFT5/QtKwEzu+pLPoGtIVczLlnoFLKb11yEBRByn8PMo+Du4wgw42FYJ9Jwqqv2zLNFQA76SlXiO8xbfHW6LbqXurtgkLjxT67zXLUUGiMfuxG35Rj0HdIMr0RYWtLGuPkC217bTGBEEiRi6bxfFmQiH8votgEJF9dlkXiiWHZ9i1DEtfa+C43siU4TOHcAHBioLcV9ON7S0oYVMQLO/UH0NCEpgv+zWyrMgge/dVDw/4Qjdx1js3edYWeLOK97oeKIVdSbS0XX+VdjY4rM6lYQoBwu7HjilpVSbzBXk9O3rVcVQ2xlvnPS1wIDAQAB';

/** Derived from the key: the first 32 hex digits of its SHA-256, with 0-f written as a-p. */
export const EXTENSION_ID = 'fgeigegemockkeemaamegckbdohbgpip';

/** The IDs that stores have given the extension: the default of the setting `storeExtensionIds`. */
export const STORE_EXTENSION_IDS: string[] = [];

export const NATIVE_HOST_NAME = 'dev.tabhand.bridge';

/** Raised with any change that the client, bridge or extension of an earlier release would misread. */
export const PROTOCOL_VERSION = 2;
