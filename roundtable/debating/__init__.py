"""What the worker does with a roundtable."""
