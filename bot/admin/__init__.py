"""What a server's managers see: the greeting and the settings."""
