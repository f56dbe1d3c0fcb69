"""Live tables: their one writer, lobbies and clocks. Nothing here sends anything."""
