// These two carry all that their pages load. What they depend on only builds them, and is large.
const SELF_CONTAINED = ['admin-lte', 'todomvc'];

module.exports.hooks = {
  readPackage: (manifest) => (SELF_CONTAINED.includes(manifest.name) ? { ...manifest, dependencies: {} } : manifest),
};
