"""What minirig keeps on disk for its user: settings, credentials and sessions."""
