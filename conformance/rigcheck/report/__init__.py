"""Stage 6: reports and baselines. They read results only."""
