from django.dispatch import Signal

# Sent with `role` and `reason`, inside the transaction that deactivates or deletes the role.
role_withdrawn = Signal()
