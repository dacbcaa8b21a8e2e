# The row keeps the id of the plugin that Tabhand replaces, so that config written for that row still applies.
- insert:
    - id: dsh-browser-use
      name: dsh-tabhand
