"""Figures for Prometheus, summed over every process of every machine."""
