"""Checks, named tasks and devices: what characters do outside an attack."""
