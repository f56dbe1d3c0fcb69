"""Buttons and menus: which action each id stands for."""
