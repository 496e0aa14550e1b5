"""Long work that runs in the worker, shows its progress, and resumes after a crash."""
