"""Workbooks, tables and reports."""
