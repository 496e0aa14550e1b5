"""A user's conversations as a whole: listing, naming, searching and exporting them."""
