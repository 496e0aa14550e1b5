"""The roles that RoleCall ships."""
