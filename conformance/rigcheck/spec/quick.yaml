format: 1
cases: {}
