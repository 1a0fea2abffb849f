format: 1
cases:
  own.habits.greets/known-failure:
    verdict: fail
    reason: 'the exit status: expected 7; saw 0'
  own.habits.greets/only-for-another-agent:
    verdict: unsupported
    reason: the adapter offers no settings.dry_run
