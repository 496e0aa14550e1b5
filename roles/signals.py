from django.dispatch import Signal

# Sent with `role`, `reason` and perhaps only one `assistant`, inside the transaction that
# takes the role away.
role_withdrawn = Signal()

# Sent with `assistant_id`, inside the transaction that gives it something new to choose from.
roster_changed = Signal()
