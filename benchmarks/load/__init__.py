"""Many users talking at once, to RoleCall or to its peer."""
