"""All that is sent to Discord, and what is done when Discord refuses."""
