from django.dispatch import Signal

# Sent under the lock of the `store`, with the `fact`, a filter for the messages `linked` to it,
# and the `message_ids` of those that were found to mention it.
fact_forgotten = Signal()
# Sent under the lock of the `store`, before all its memories are deleted.
everything_forgotten = Signal()
# Sent under the lock of the `store`, with a `fact` that was forgotten, replaced or edited away.
fact_withdrawn = Signal()
