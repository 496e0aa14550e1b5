"""Installs, starts, watches and ends the processes that make up a running RoleCall."""
