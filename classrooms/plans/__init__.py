"""The shipped course as a teacher meets it: lesson plans, worksheets and a map of standards."""
