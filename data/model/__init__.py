"""What is stored, as plain values. Nothing here knows SQL."""
