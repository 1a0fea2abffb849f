equivalent: []
