# For the last check before a set goes out: `extends: release`.
rules:
  path-case: warning
  unused-level: warning
  missing-replay: {always: true}
