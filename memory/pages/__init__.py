"""The Memories pages. They read here, and change things through the API."""
