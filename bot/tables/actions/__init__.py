"""What people can ask for at any table."""
