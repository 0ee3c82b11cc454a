"""Printing our pack as a PDF."""
