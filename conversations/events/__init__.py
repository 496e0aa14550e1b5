"""A conversation's numbered events: writing them, announcing them and following them."""
