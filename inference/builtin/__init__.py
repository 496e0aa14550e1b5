"""The models that RoleCall fetches and runs itself."""
