"""All the data of an instance, in one file that every later release can restore."""
