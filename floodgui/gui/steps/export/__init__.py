"""Step 6: attention over time, the workbook and the report."""
