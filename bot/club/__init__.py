"""What all features share: people, servers, their calendars, ratings and reviews."""
