"""The Talent pages. They read here, and change things through the API."""
