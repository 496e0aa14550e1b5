"""Learning without being asked, from the user's own words only."""
