"""Rebuilds all that the expert has learned: python -m training"""
