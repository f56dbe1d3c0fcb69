"""What people can ask for. A slash command and a button that do the same call the same action."""
