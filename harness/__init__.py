"""What tests and benchmarks share to drive RoleCall from outside. Not part of the product."""
